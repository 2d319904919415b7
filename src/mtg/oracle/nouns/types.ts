import {
  ARTIFACT_TYPES,
  CREATURE_TYPES,
  ENCHANTMENT_TYPES,
  LAND_TYPES,
  PLANESWALKER_TYPES,
  SPELL_TYPES,
} from "../../abilities/index.ts";
import type { Color } from "../../cards/card.ts";
import { oneOf, phrase, word, type Phrase } from "../grammar/phrase.ts";
import type { Scope } from "../grammar/scope.ts";
import { pickOne } from "../grammar/variations.ts";

export const PERMANENT_TYPES = ["Artifact", "Battle", "Creature", "Enchantment", "Land", "Planeswalker"];
const CARD_TYPES = [...PERMANENT_TYPES, "Instant", "Sorcery", "Kindred"];

export const COLOR_WORDS: ReadonlyMap<string, Color> = new Map([
  ["white", "W"],
  ["blue", "U"],
  ["black", "B"],
  ["red", "R"],
  ["green", "G"],
]);
export const SUPERTYPE_WORDS: ReadonlyMap<string, string> = new Map([
  ["legendary", "Legendary"],
  ["basic", "Basic"],
  ["snow", "Snow"],
]);

const IRREGULAR_PLURALS: Readonly<Record<string, string>> = {
  Mouse: "Mice",
  Ox: "Oxen",
  Fungus: "Fungi",
  Homunculus: "Homunculi",
  Pegasus: "Pegasi",
  Cyclops: "Cyclopes",
  Hero: "Heroes",
  Child: "Children",
};
const SAME_IN_PLURAL = new Set(
  "Merfolk Treefolk Moonfolk Kithkin Eldrazi Equipment Plains Myr Kor Samurai Fish Jellyfish Elk Sheep Kavu Aurochs Spacecraft Vedalken Djinn Efreet Zubera Astartes Aetherborn Food Spawn Kree".split(
    " ",
  ),
);

function pluralOf(singular: string): string {
  return (
    IRREGULAR_PLURALS[singular] ??
    `${singular
      .replace(/(?<=[lr])f$/, "ve")
      .replace(/(?<![aeo])y$/, "ie")
      .replace(/(s|x|ch|sh)$/, "$1e")}s`
  );
}

export interface TypeWord {
  readonly name: string;
  /** Undefined for a word that is the same in both numbers. */
  readonly plural: boolean | undefined;
}

function formsOf(names: readonly string[]): ReadonlyMap<string, TypeWord> {
  return new Map(
    names.flatMap((name): [string, TypeWord][] => [
      [pluralOf(name).toLowerCase(), { name, plural: true }],
      [name.toLowerCase(), { name, plural: SAME_IN_PLURAL.has(name) ? undefined : false }],
    ]),
  );
}

export const CARD_TYPE_WORDS = formsOf(CARD_TYPES);
export const SUBTYPE_WORDS = formsOf([
  ...ARTIFACT_TYPES,
  ...CREATURE_TYPES,
  ...ENCHANTMENT_TYPES,
  ...LAND_TYPES,
  ...PLANESWALKER_TYPES,
  ...SPELL_TYPES,
  "Siege",
]);

export const color: Phrase<Color> = oneOf(() => [
  word((text) => COLOR_WORDS.get(text)),
  phrase`the color of your choice`(colorOfChoice),
]);
export const supertype: Phrase<string> = word((text) => SUPERTYPE_WORDS.get(text));
export const cardType: Phrase<TypeWord> = word((text) => CARD_TYPE_WORDS.get(text));

export const subtype: Phrase<TypeWord> = oneOf<TypeWord>(() => [
  word((text, printed) => (printed === text ? undefined : SUBTYPE_WORDS.get(text))),
  phrase`time lord`(() => ({ name: "Time Lord", plural: false })),
  phrase`urza's`(() => ({ name: "Urza's", plural: false })),
]);

export function colorOfChoice(scope: Scope): Color {
  return pickOne(
    scope,
    [...COLOR_WORDS].map(([text, value]) => ({ text, value })),
  );
}
