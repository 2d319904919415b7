import type { HeroMap } from "../../../schema/hero-api.ts";
import type { BuffView } from "../../../src/hero/view.ts";
import type { HeroEvent, HeroSnapshot } from "./trip.ts";

const RARITY_COLORS = new Map(
  Object.entries({ uncommon: "#74cf8b", rare: "#76b6f2", epic: "#c59cf5", legendary: "#ffb347" }),
);
const DEBUFF_COLORS = new Map(
  Object.entries({ poison: "#a5e86b", burn: "#ffa45c", bleed: "#ff8f9c", stun: "#fff08a", slow: "#9fd8ff" }),
);
const BUFF_EFFECTS = new Map(
  Object.entries({
    attack: "attack",
    defense: "defense",
    attackSpeed: "attack speed",
    moveSpeed: "walking speed",
    loot: "chance of loot",
    xp: "XP",
  }),
);

export const rarityColor = (rarity: string): string => RARITY_COLORS.get(rarity) ?? "#f1ecdf";
export const debuffColor = (type: string): string => DEBUFF_COLORS.get(type) ?? "#d5b8ff";
export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1).replaceAll("_", " ");
export const figure = (value: number): string => value.toLocaleString("en");

export function countdown(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The two largest units, such as "3 days 4 hours". */
export function duration(ms: number): string {
  const minutes = Math.max(1, Math.round(ms / 60_000));
  const parts = { day: Math.floor(minutes / 1440), hour: Math.floor(minutes / 60) % 24, minute: minutes % 60 };
  const counted = Object.entries(parts).filter(([, count]) => count > 0);
  return counted
    .slice(0, 2)
    .map(([unit, count]) => `${count} ${unit}${count === 1 ? "" : "s"}`)
    .join(" ");
}

export function buffEffect({ magnitude, effect, duration: ms }: BuffView): string {
  return `+${Math.round(magnitude * 100)}% ${BUFF_EFFECTS.get(effect)} for ${duration(ms)}`;
}

/** What the hero is doing, in a few words. */
export function doing(hero: HeroSnapshot, map: HeroMap): string {
  const town = map.towns.find(({ id }) => id === hero.destinationTownId)?.name ?? "the next town";
  if (hero.state === "dead") return "Fallen";
  if (hero.enemy) return `Fighting ${hero.enemy.name}, level ${hero.enemy.level}`;
  if (hero.merchantLeavesAt > 0) return "Stopped by a stranger";
  if (hero.currentTownId > 0) return `${hero.state === "resting" ? "Resting in" : "Looking around"} ${town}`;
  if (hero.excursionPhase === "return") return "Heading back to the road";
  if (hero.excursionKind === "roadside")
    return hero.excursionPhase === "out" ? "Hurt, and looking for shelter" : "Resting by the road";
  if (hero.excursionPhase === "out") return "Setting off on an adventure";
  if (hero.excursionPhase === "wild") return hero.restKind ? "Camping in the wilds" : "Exploring the wilds";
  return `On the road to ${town}`;
}

export interface FeedLine {
  readonly text: string;
  readonly color?: string;
}

/** Newest first. */
export function feedLinesFor({ type, payload }: HeroEvent): FeedLine[] {
  switch (type) {
    case "combat_start":
      return [{ text: `${payload.enemy.name} attacks.`, color: payload.enemy.isElite ? "var(--red)" : "var(--muted)" }];
    case "combat_end":
      return [
        ...payload.loot.map(({ name, rarity, equipped, soldFor }) => ({
          text: equipped ? `Found and equipped ${name}.` : `Found ${name}, and sold it for ${figure(soldFor)} gold.`,
          color: rarityColor(rarity),
        })),
        { text: `Victory: +${figure(payload.xpGained)} XP, +${figure(payload.goldGained)} gold.` },
      ];
    case "level_up":
      return [
        {
          text: `Level ${payload.newLevel}: +${payload.statChanges.hp} HP, +${payload.statChanges.attack} attack.`,
          color: "var(--gold)",
        },
      ];
    case "potion_used":
      return [{ text: `Drank a potion: +${figure(payload.healed)} HP.`, color: "var(--green)" }];
    case "potion_collected":
      return [{ text: "Found a potion.", color: "var(--green)" }];
    case "quest_complete":
      return [{ text: `“${payload.title}” is ready to claim.`, color: "var(--gold)" }];
    case "town_enter":
      return [{ text: `Reached ${payload.townName}.`, color: "var(--blue)" }];
    case "hero_died":
      return [{ text: `Fell to ${payload.killedBy}.`, color: "var(--red)" }];
    case "hero_revived":
      return [{ text: "Rose again.", color: "var(--green)" }];
    default:
      return [];
  }
}
