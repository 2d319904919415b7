import { cardTypeOf, type Amount, type Modification, type TypeLine } from "../../abilities/index.ts";
import { COLORS } from "../../cards/card.ts";
import { Characteristics } from "../state/characteristics.ts";
import type { GameObject } from "../state/object.ts";
import { isBasicLandType, withLandAbilities } from "./intrinsic.ts";

/** The layers after the first, in order (613.1, 613.4). Characteristic-defining abilities go first within each. */
export const LAYERS = ["control", "types", "colors", "abilities", "setStats", "boost", "switchStats"] as const;
export type Layer = (typeof LAYERS)[number];

export const LAYER_OF: Record<Modification["kind"], Layer | undefined> = {
  copy: undefined,
  name: "types",
  control: "control",
  addTypes: "types",
  setTypes: "types",
  removeTypes: "types",
  colors: "colors",
  addAbilities: "abilities",
  removeAbilities: "abilities",
  borrowAbilities: "abilities",
  setStats: "setStats",
  boost: "boost",
  switchStats: "switchStats",
};

function union<Item>(items: readonly Item[], more: readonly Item[] = []): readonly Item[] {
  return more.length === 0 ? items : [...new Set([...items, ...more])];
}

function without<Item>(items: readonly Item[], unwanted: readonly Item[] = []): readonly Item[] {
  return items.filter((item) => !unwanted.includes(item));
}

/** An object keeps only the subtypes of the card types that it has (205.3d). */
function withTypeLine(
  values: Characteristics,
  line: Pick<Characteristics, "supertypes" | "types" | "subtypes">,
): Characteristics {
  const { supertypes, types } = line;
  const has = (type: string): boolean =>
    types.includes(type) ||
    (type === "Creature" && types.includes("Kindred")) ||
    (type === "Instant" && types.includes("Sorcery"));
  const subtypes = line.subtypes.filter((subtype) => has(cardTypeOf(subtype)));
  return values.with({
    supertypes,
    types,
    subtypes,
    everyCreatureType: values.everyCreatureType && has("Creature"),
    abilities: withLandAbilities(values.abilities, subtypes),
  });
}

function hasTypeLine(values: Characteristics, line: TypeLine): boolean {
  const has = (own: readonly string[], wanted?: readonly string[]): boolean =>
    wanted?.every((one) => own.includes(one)) ?? true;
  return (
    (values.everyCreatureType || !line.everyCreatureType) &&
    has(values.types, line.types) &&
    has(values.subtypes, line.subtypes) &&
    has(values.supertypes, line.supertypes)
  );
}

function setTypes(values: Characteristics, { supertypes, types, subtypes = [] }: TypeLine): Characteristics {
  const replaced = new Set(subtypes.map(cardTypeOf));
  // 305.7: a land that is given a basic land type outright loses the abilities of its own text.
  const text = subtypes.some(isBasicLandType) ? { abilities: [], unread: [] } : {};
  return withTypeLine(
    values.with({ ...text, everyCreatureType: values.everyCreatureType && !replaced.has("Creature") }),
    {
      supertypes: union(values.supertypes, supertypes),
      types: types ?? values.types,
      subtypes: [...values.subtypes.filter((subtype) => !replaced.has(cardTypeOf(subtype))), ...subtypes],
    },
  );
}

/** The modification with what was chosen for its source spelled out. */
export function withChoices(modification: Modification, chosen: GameObject["chosen"]): Modification {
  if (!("chosen" in modification) || !modification.chosen) return modification;
  if (modification.kind === "colors") {
    return { ...modification, chosen: undefined, colors: COLORS.filter((color) => color === chosen?.color) };
  }
  const subtype = chosen?.[modification.chosen];
  return {
    ...modification,
    chosen: undefined,
    subtypes: [...(modification.subtypes ?? []), ...(subtype ? [subtype] : [])],
  };
}

function reshape(
  values: Characteristics,
  modification: Exclude<Modification, { kind: "setStats" | "boost" | "switchStats" }>,
): Characteristics {
  switch (modification.kind) {
    case "borrowAbilities":
    case "copy":
    case "control":
      return values;
    case "name":
      return values.with({ name: modification.name });
    case "addTypes":
    case "removeTypes": {
      const adds = modification.kind === "addTypes";
      if (adds && hasTypeLine(values, modification)) return values;
      const combine = adds ? union : without;
      const all = modification.everyCreatureType;
      const kept =
        all && !adds ? values.subtypes.filter((subtype) => cardTypeOf(subtype) !== "Creature") : values.subtypes;
      return withTypeLine(all ? values.with({ everyCreatureType: adds }) : values, {
        supertypes: combine(values.supertypes, modification.supertypes),
        types: combine(values.types, modification.types),
        subtypes: combine(kept, modification.subtypes),
      });
    }
    case "setTypes":
      return setTypes(values, modification);
    case "colors":
      return values.with({
        colors: modification.add ? union(values.colors, modification.colors) : modification.colors,
      });
    case "addAbilities":
      return new Characteristics(values, joinAbilities(values.abilities, modification.abilities));
    case "removeAbilities": {
      const { keyword } = modification;
      if (keyword === undefined) return values.with({ abilities: NO_ABILITIES, unread: [] });
      return values.with({ abilities: values.abilities.filter((ability) => ability.keyword !== keyword) });
    }
  }
}

const reshaped = new WeakMap<Modification, WeakMap<Characteristics, Characteristics>>();

/** Applies one modification. Those that depend on other objects are not done here. */
export function modify(
  values: Characteristics,
  modification: Modification,
  evaluate: (amount: Amount) => number,
): Characteristics {
  switch (modification.kind) {
    case "setStats": {
      const { power, toughness } = modification;
      return values.withStats(
        power === undefined ? values.power : evaluate(power),
        toughness === undefined ? values.toughness : evaluate(toughness),
      );
    }
    case "boost":
      return boost(values, evaluate(modification.power), evaluate(modification.toughness));
    case "switchStats":
      return values.withStats(values.toughness, values.power);
    default: {
      // The others need no number from the game, so the same values always give the same object.
      let results = reshaped.get(modification);
      if (!results) reshaped.set(modification, (results = new WeakMap()));
      let result = results.get(values);
      if (!result) results.set(values, (result = reshape(values, modification)));
      return result;
    }
  }
}

/** Keeps numbers exact: a power that doubles without end would otherwise become Infinity, which JSON cannot hold. */
const STAT_LIMIT = 1e12;

function addStat(value: number | undefined, change: number): number {
  const sum = (value ?? 0) + change;
  return Math.abs(sum) > STAT_LIMIT ? Math.sign(sum) * STAT_LIMIT : sum;
}

export function boost(values: Characteristics, power: number, toughness: number): Characteristics {
  if (!values.isCreature) return values;
  return values.withStats(addStat(values.power, power), addStat(values.toughness, toughness));
}

type Abilities = Characteristics["abilities"];

const NO_ABILITIES: Abilities = [];
const joined = new WeakMap<Abilities, WeakMap<Abilities, Abilities>>();

/** The same two lists always give the same list, so that what is cached about it stays useful. */
function joinAbilities(first: Abilities, second: Abilities): Abilities {
  let bySecond = joined.get(first);
  if (!bySecond) joined.set(first, (bySecond = new WeakMap()));
  let both = bySecond.get(second);
  if (!both) bySecond.set(second, (both = [...first, ...second]));
  return both;
}
