import { z } from "zod";
import { InputError } from "../shared/input-error.ts";
import { type Atlas, layRoads } from "./roads.ts";
import { amount, chance, duration, positive, tuningShape } from "./tuning.ts";

export const DEBUFF_EFFECTS = ["damage", "stun", "attack", "defense", "attackSpeed"] as const;

const id = z.int().min(1).max(1_000_000);
const key = z.string().regex(/^[a-z][a-z0-9_]{0,31}$/, "must be up to 32 lower-case letters, digits or underscores");
const name = z.string().min(1).max(40);
const sentence = z.string().min(1).max(200);
const coordinate = z.number().min(-100_000).max(100_000);
const inflicts = z.strictObject({ debuff: key, chance }).optional();

function table<Row extends z.ZodType>(row: Row, least = 1): z.ZodArray<Row> {
  return z.array(row).min(least).max(1000);
}

const npcShape = z.strictObject({ id, name, type: z.enum(["quest_giver", "merchant", "healer"]), dialogue: sentence });
const gearShape = z.strictObject({ name, inflicts });

const tablesShape = z.object({
  tuning: tuningShape,
  towns: table(z.strictObject({ id, name, biome: key, x: coordinate, y: coordinate, npcs: table(npcShape) }), 2),
  enemies: table(
    z.strictObject({
      type: key,
      name,
      biomes: table(key),
      hp: positive,
      attack: positive,
      defense: amount,
      speed: positive,
      reward: amount,
      inflicts,
    }),
  ),
  debuffs: table(
    z.strictObject({
      type: key,
      effect: z.enum(DEBUFF_EFFECTS),
      magnitude: z.number().min(0).max(0.95),
      durationMs: duration,
    }),
    0,
  ),
  buffs: table(
    z.strictObject({
      type: key,
      name,
      effect: z.enum(["attack", "defense", "attackSpeed", "moveSpeed", "loot", "xp"]),
      magnitude: amount,
      durationMs: duration,
      charges: z.int().min(0).max(1000),
      price: amount,
    }),
    0,
  ),
  items: z.strictObject({
    rarities: table(z.strictObject({ rarity: key, prefix: name, weight: positive, power: positive })),
    weapon: table(gearShape),
    armor: table(gearShape.omit({ inflicts: true })),
  }),
  quests: table(
    z.strictObject({
      id,
      npcId: id,
      title: name,
      description: sentence,
      kind: z.enum(["kill", "collect"]),
      enemyType: key.optional(),
      dropChance: z.number().min(0.001).max(1).default(1),
      target: id,
      xp: amount,
      gold: amount,
    }),
    0,
  ),
  merchant: z.strictObject({ id, name, dialogues: table(sentence) }),
});

type Tables = z.infer<typeof tablesShape>;
export type TableName = keyof Tables;
export type Town = Tables["towns"][number];
export type Npc = Town["npcs"][number];
export type EnemyKind = Tables["enemies"][number];
export type DebuffKind = Tables["debuffs"][number];
export type BuffKind = Tables["buffs"][number];
export type Quest = Tables["quests"][number];
export type Infliction = NonNullable<EnemyKind["inflicts"]>;

export const TABLE_NAMES = tablesShape.keyof().options;

export interface Content extends Omit<Tables, "towns"> {
  readonly atlas: Atlas;
  readonly enemiesByBiome: ReadonlyMap<string, readonly EnemyKind[]>;
}

function brokenLinks({ towns, enemies, debuffs, buffs, items, quests, merchant }: Tables): string[] {
  const problems: string[] = [];
  const unique = <Key>(file: TableName, what: string, keys: Key[]): Set<Key> => {
    const seen = new Set<Key>();
    for (const each of keys) {
      if (seen.has(each)) problems.push(`${file}.json: ${what} ${String(each)} is used twice`);
      seen.add(each);
    }
    return seen;
  };
  const npcs = towns.flatMap((town) => town.npcs);
  unique(
    "towns",
    "town id",
    towns.map((town) => town.id),
  );
  unique(
    "towns",
    "the position",
    towns.map((town) => `${town.x}, ${town.y}`),
  );
  unique(
    "towns",
    "NPC id",
    [...npcs, merchant].map((npc) => npc.id),
  );
  unique(
    "quests",
    "id",
    quests.map((quest) => quest.id),
  );
  unique(
    "buffs",
    "type",
    buffs.map((buff) => buff.type),
  );
  const enemyTypes = unique(
    "enemies",
    "type",
    enemies.map((enemy) => enemy.type),
  );
  const debuffTypes = unique(
    "debuffs",
    "type",
    debuffs.map((debuff) => debuff.type),
  );
  const givers = new Set(npcs.filter((npc) => npc.type === "quest_giver").map((npc) => npc.id));
  const inhabited = new Set(enemies.flatMap((enemy) => enemy.biomes));

  for (const town of towns) {
    if (!inhabited.has(town.biome)) problems.push(`towns.json: no enemy lives in ${town.name}'s biome, ${town.biome}`);
  }
  for (const [file, rows] of Object.entries({ enemies, items: items.weapon })) {
    for (const row of rows) {
      if (row.inflicts && !debuffTypes.has(row.inflicts.debuff)) {
        problems.push(`${file}.json: ${row.name} inflicts ${row.inflicts.debuff}, which is not in debuffs.json`);
      }
    }
  }
  for (const quest of quests) {
    if (!givers.has(quest.npcId)) problems.push(`quests.json: ${quest.title}: NPC ${quest.npcId} is not a quest giver`);
    if (quest.enemyType !== undefined && !enemyTypes.has(quest.enemyType)) {
      problems.push(`quests.json: ${quest.title}: ${quest.enemyType} is not in enemies.json`);
    }
  }
  return problems;
}

function refuseContent(problems: string[]): never {
  throw new InputError(["The hero content is not valid.", ...problems.slice(0, 20)].join("\n  "));
}

/** Checks the tables and the links between them, once. The rest of the game trusts the result. */
export function parseContent(unchecked: Record<TableName, unknown>): Content {
  const parsed = tablesShape.safeParse(unchecked);
  if (!parsed.success) {
    refuseContent(
      parsed.error.issues.map(({ path: [file, ...path], message }) =>
        [`${String(file)}.json`, z.core.toDotPath(path), message].filter(Boolean).join(": "),
      ),
    );
  }
  const problems = brokenLinks(parsed.data);
  if (problems.length > 0) refuseContent(problems);

  const { towns, ...tables } = parsed.data;
  const enemiesByBiome = new Map(
    towns.map(({ biome }) => [biome, tables.enemies.filter((enemy) => enemy.biomes.includes(biome))]),
  );
  return { ...tables, enemiesByBiome, atlas: layRoads(towns, tables.tuning) };
}
