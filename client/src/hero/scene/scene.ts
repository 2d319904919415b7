import { type Application, Container, Graphics, Sprite } from "pixi.js";
import type { HeroMap } from "../../../../schema/hero-api.ts";
import type { Side } from "../../../../src/hero/hero.ts";
import type { Point } from "../../../../src/hero/roads.ts";
import { enemyArt } from "../art/enemies.ts";
import { textureOf } from "../art/paint.ts";
import { HERO, SWORD, WANDERING_MERCHANT } from "../art/people.ts";
import { CAMPFIRE, GRAVE } from "../art/scenery.ts";
import { type HeroEvent, type HeroSnapshot, onHeroEvent, useTrip } from "../trip.ts";
import { capitalised, debuffColor, rarityColor } from "../words.ts";
import { Actor } from "./actor.ts";
import { Captions } from "./captions.ts";
import { Glide } from "./glide.ts";
import { Land } from "./land.ts";
import { TILE } from "./terrain.ts";

const WHITE = 0xffffff;
/** How far from the hero an enemy or the merchant stands, in pixels of art. */
const ARMS_LENGTH = 37;

function frameOf<Frame>(frames: readonly Frame[], now: number, frameMs: number): Frame {
  return frames[Math.floor(now / frameMs) % frames.length] as Frame;
}

function tintOf(hero: HeroSnapshot, side: Side): number {
  const debuff = Object.values(hero.debuffs).find(({ target }) => target === side);
  return debuff ? parseInt(debuffColor(debuff.type).slice(1), 16) : WHITE;
}

/** Draws the hero's surroundings from the store, and acts out the messages. */
export class Scene {
  private readonly world = new Container();
  private readonly captions = new Captions();
  private readonly hero = new Actor(0x74cf8b);
  /** The enemy, the wandering merchant, or nobody. */
  private readonly other = new Actor(0xf2685f);
  private readonly sword = new Sprite({ texture: textureOf(SWORD), x: 4, y: -7 });
  private readonly fire = new Actor(WHITE);
  private readonly land: Land;
  private readonly glide: Glide;
  private readonly stopListening: () => void;
  private otherSize = 1;
  private steppedAt = -Infinity;

  constructor(
    private readonly app: Application,
    map: HeroMap,
  ) {
    const floor = new Container();
    const standing = new Container({ sortableChildren: true });
    this.land = new Land(map, floor, standing);
    this.glide = new Glide(map.movementTickMs);
    this.hero.body.addChild(this.sword);
    this.other.alpha = 0;
    const glow = [26, 17].map((radius) =>
      new Graphics().ellipse(0, -2, radius, radius * 0.6).fill({ color: 0xffc45c, alpha: 0.16 }),
    );
    for (const ring of glow) this.fire.addChildAt(ring, 0);
    standing.addChild(this.hero, this.other, this.fire);
    this.world.addChild(floor, standing);
    for (const npc of map.towns.flatMap((town) => town.npcs)) {
      this.captions.pin(npc.name, { x: (npc.x + 1) * TILE, y: npc.y * TILE }, "#f1ecdf", 13);
    }
    app.stage.addChild(this.world, this.captions);
    app.ticker.add(this.draw);
    this.stopListening = onHeroEvent((event) => this.act(event));
  }

  destroy(): void {
    this.stopListening();
    if (this.world.destroyed) return;
    this.app.ticker.remove(this.draw);
    this.land.destroy();
    for (const layer of [this.world, this.captions]) layer.destroy({ children: true });
  }

  private readonly draw = (): void => {
    const { hero } = useTrip.getState();
    if (!hero) return;
    const now = performance.now();
    this.glide.moveTo(hero, now);
    this.drawHero(hero, now);
    this.drawOther(hero, now);

    const { width, height } = this.app.screen;
    const zoom = Math.max(2, Math.round(Math.min(width / 300, height / 230)));
    this.world.tint = hero.state === "dead" ? 0x7d7a9e : WHITE;
    this.world.scale.set(zoom);
    this.world.position.set(Math.round(width / 2 - this.hero.x * zoom), Math.round(height * 0.53 - this.hero.y * zoom));
    this.land.show(this.hero, width / zoom / 2, height / zoom / 2);
    this.captions.update(now, ({ x, y }: Point) => ({ x: this.world.x + x * zoom, y: this.world.y + y * zoom }), zoom);
  };

  private drawHero(hero: HeroSnapshot, now: number): void {
    const actor = this.hero;
    const place = this.glide.at(now);
    const [dx, dy] = [place.x * TILE - actor.x, place.y * TILE - actor.y];
    if (Math.hypot(dx, dy) > 0.01) this.steppedAt = now;
    if (Math.abs(dx) > Math.abs(dy) / 4 + 0.01 && !hero.enemy) actor.facing = Math.sign(dx);
    if (hero.townTourPhase === "at_npc" && now > this.steppedAt) actor.facing = 1;
    actor.position.set(place.x * TILE, place.y * TILE);

    const isWalking = now - this.steppedAt < 120;
    const isSitting = hero.state === "resting" && hero.speed === 0 && !isWalking;
    const isDead = hero.state === "dead";
    actor.wear(isDead ? GRAVE : isSitting ? HERO.sitting : isWalking ? frameOf(HERO.walking, now, 130) : HERO.standing);
    actor.showHealth(hero.enemy || isSitting ? hero.hp / hero.maxHp : undefined);
    const swing = actor.pose(now, tintOf(hero, "hero"));
    this.sword.visible = !isDead && !isSitting;
    this.sword.rotation = (hero.enemy ? 0.35 : 0.7) + swing * 1.6;
    this.sword.tint = hero.weapon ? rarityColor(hero.weapon.rarity) : 0xb98f5e;

    this.fire.visible = isSitting && hero.restKind !== "town";
    this.fire.position.set(actor.x + actor.facing * 19, actor.y + 1);
    this.fire.wear(frameOf(CAMPFIRE, now, 160));
    this.fire.pose(now, WHITE);
  }

  /** Whoever has gone fades where they stood. */
  private drawOther(hero: HeroSnapshot, now: number): void {
    const { other } = this;
    const { enemy } = hero;
    const isHere = Boolean(enemy) || hero.merchantLeavesAt > 0;
    other.alpha = Math.min(1, Math.max(0, other.alpha + this.app.ticker.elapsedMS / (isHere ? 350 : -600)));
    other.showHealth(enemy ? enemy.hp / enemy.maxHp : undefined);
    if (isHere) {
      other.wear(enemy ? enemyArt(enemy.type) : WANDERING_MERCHANT);
      other.facing = -this.hero.facing;
      other.position.set(this.hero.x + this.hero.facing * (ARMS_LENGTH + 30 * (1 - other.alpha) ** 2), this.hero.y);
      this.otherSize = enemy?.isElite ? 4 / 3 : 1;
    }
    other.pose(now, tintOf(hero, "enemy"), this.otherSize);
    other.body.y = enemy ? -Math.round(Math.abs(Math.sin(now / 260))) : 0;
  }

  private act({ type, payload }: HeroEvent): void {
    const { hero, other, captions } = this;
    switch (type) {
      case "attack": {
        const [striker, target] = payload.source === "hero" ? [hero, other] : [other, hero];
        striker.lunge();
        target.flinch();
        const color = payload.isCrit ? "#ffd166" : target === hero ? "#ff8a7d" : "#ffffff";
        captions.float(`${payload.damage}${payload.isCrit ? "!" : ""}`, target, color, payload.isCrit ? 34 : 24);
        if (payload.debuffApplied)
          captions.float(capitalised(payload.debuffApplied), target, debuffColor(payload.debuffApplied), 16);
        break;
      }
      case "debuff_tick":
        return captions.float(
          String(payload.damage),
          payload.target === "hero" ? hero : other,
          debuffColor(payload.debuffType),
          17,
        );
      case "combat_end":
        captions.float(`+${payload.xpGained} XP`, other, "#c9b3ff", 18);
        captions.float(`+${payload.goldGained} gold`, other, "#f0b654", 18);
        for (const { name, rarity } of payload.loot) captions.float(name, other, rarityColor(rarity), 18);
        break;
      case "potion_used":
        return captions.float(`+${payload.healed}`, hero, "#8ff0a6", 26);
      case "level_up":
        return captions.float(`Level ${payload.newLevel}!`, hero, "#ffd166", 32);
      case "buff_applied":
        return captions.float(capitalised(payload.buffType), hero, "#9fd0ff");
      case "quest_complete":
        return captions.float("Quest complete!", hero, "#8ff0a6");
      default:
    }
  }
}
