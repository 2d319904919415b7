import { z } from "zod";
import { accept, refuse, type Result } from "../shared/result.ts";
import { DEBUFF_EFFECTS } from "./content.ts";
import { ACTIVITIES, type Activity, type Hero } from "./hero.ts";
import type { Milestone } from "./summary.ts";

export const SAVE_VERSION = 1;

export interface SavedHero {
  readonly version: typeof SAVE_VERSION;
  readonly hero: Hero;
  /** The real time, in Unix milliseconds, that the hero's `time` counts from. */
  readonly epoch: number;
  /** The hero as the owner last saw it. */
  readonly seen: Milestone;
}

const number = z.number();
const count = z.number().min(0);
const text = z.string();
const inflicts = z.object({ debuff: text, chance: count }).nullable();
const item = z
  .object({ itemType: z.enum(["weapon", "armor"]), name: text, rarity: text, level: count, power: count, inflicts })
  .nullable();
const totals = z.object({
  kills: count,
  eliteKills: count,
  deaths: count,
  townVisits: count,
  excursions: count,
  xpGained: count,
  goldGained: count,
  itemsFound: count,
  potionsFound: count,
  questsClaimed: count,
});

const fight = z.object({
  enemy: z.object({
    name: text,
    type: text,
    level: count,
    hp: count,
    maxHp: count,
    attack: count,
    defense: count,
    speed: count,
    isElite: z.boolean(),
  }),
  inflicts,
  reward: count,
  heroSwingAt: count,
  enemySwingAt: count,
  debuffs: z.array(
    z.object({
      type: text,
      target: z.enum(["hero", "enemy"]),
      effect: z.enum(DEBUFF_EFFECTS),
      magnitude: count,
      endsAt: count,
      dueAt: count,
    }),
  ),
});

const savedShape: z.ZodType<SavedHero> = z.object({
  version: z.literal(SAVE_VERSION),
  epoch: number,
  seen: z.object({ time: count, level: count, totals }),
  hero: z.object({
    time: count,
    dice: z.object({ a: number, b: number, c: number, counter: number }),
    level: count,
    xp: count,
    hp: count,
    gold: count,
    potions: count,
    weapon: item,
    armor: item,
    buffs: z.array(z.object({ type: text, endsAt: count })),
    spentCharges: z.array(text),
    chargesRefillAt: count,
    quests: z.array(z.object({ id: count, progress: count })),
    activity: z.enum(Object.keys(ACTIVITIES) as Activity[]),
    wakeAt: count,
    fight: fight.nullable(),
    reviveAt: count,
    x: number,
    y: number,
    movedAt: count,
    targetX: number,
    targetY: number,
    arrivesAt: count,
    roadId: count,
    along: count,
    surprise: z.enum(["encounter", "adventure", "merchant"]),
    safeUntil: count,
    encounterAt: count,
    excursionEndsAt: count,
    tourStop: count,
    lingerUntil: count,
    visitedTownIds: z.array(count),
    totals,
  }),
});

export function readSave(stored: unknown): Result<SavedHero, "newer_format" | "damaged_save"> {
  const version = z.object({ version: number }).safeParse(stored).data?.version ?? 0;
  if (version > SAVE_VERSION) {
    return refuse(
      "newer_format",
      `This hero was saved by a newer Tickhall (format ${version}). The server needs an upgrade.`,
    );
  }
  const parsed = savedShape.safeParse(stored);
  if (parsed.success) return accept(parsed.data);
  return refuse(
    "damaged_save",
    `This hero's save is damaged at ${parsed.error.issues[0]?.path.join(".") || "its start"}.`,
  );
}
