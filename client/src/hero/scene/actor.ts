import { Container, Graphics, Sprite } from "pixi.js";
import { type Shape, textureOf } from "../art/paint.ts";

const LUNGE_MS = 260;
const FLINCH_MS = 220;
const BAR_WIDTH = 22;

/** Someone on the stage: a body that faces a way, lunges and flinches, with a shadow and a health bar. */
export class Actor extends Container {
  readonly body = new Container();
  readonly sprite = new Sprite();
  facing = 1;
  private readonly bar = new Container({ visible: false });
  private readonly health: Graphics;
  private lungedAt = -Infinity;
  private flinchedAt = -Infinity;

  constructor(barColor: number) {
    super();
    this.health = new Graphics().rect(0, 0, BAR_WIDTH, 2).fill(barColor);
    this.bar.addChild(new Graphics().rect(-1, -1, BAR_WIDTH + 2, 4).fill(0x1d1626), this.health);
    this.bar.position.set(-BAR_WIDTH / 2, 5);
    this.body.addChild(this.sprite);
    this.addChild(new Graphics().ellipse(0, 0, 9, 3).fill({ color: 0, alpha: 0.25 }), this.body, this.bar);
  }

  wear(art: readonly Shape[]): void {
    const texture = textureOf(art);
    this.sprite.texture = texture;
    this.sprite.anchor.copyFrom(texture.defaultAnchor ?? { x: 0.5, y: 1 });
  }

  /** Undefined hides the bar. */
  showHealth(share: number | undefined): void {
    this.bar.visible = share !== undefined;
    this.health.scale.x = share ?? 1;
  }

  lunge(): void {
    this.lungedAt = performance.now();
  }

  flinch(): void {
    this.flinchedAt = performance.now();
  }

  /** Poses the body for this frame, and gives how far into a swing it is, from 0 to 1 and back. */
  pose(now: number, tint: number, size = 1): number {
    const arc = (since: number, duration: number): number => Math.sin(Math.PI * Math.min(1, (now - since) / duration));
    const swing = arc(this.lungedAt, LUNGE_MS);
    const recoil = arc(this.flinchedAt, FLINCH_MS);
    this.body.scale.set(this.facing * size, size);
    this.body.x = this.facing * (swing * 9 - recoil * 3);
    this.sprite.tint = recoil > 0.01 ? 0xff7a6b : tint;
    this.zIndex = this.y;
    return swing;
  }
}
