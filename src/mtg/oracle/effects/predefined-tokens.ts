import type { TokenDefinition } from "../../abilities/index.ts";
import { oneOf, phrase, word, type Phrase } from "../grammar/phrase.ts";
import { reject, type Scope } from "../grammar/scope.ts";
import { abilitiesFromRules } from "../lines.ts";
import { definitions } from "./rules-text.ts";

/** The artifact tokens of CR 111.10. */
const ARTIFACTS: Readonly<Record<string, string>> = {
  Treasure: "{T}, Sacrifice this token: Add one mana of any color.",
  Gold: "Sacrifice this token: Add one mana of any color.",
  Food: "{2}, {T}, Sacrifice this token: You gain 3 life.",
  Clue: "{2}, Sacrifice this token: Draw a card.",
  Blood: "{1}, {T}, Discard a card, Sacrifice this token: Draw a card.",
  Powerstone: "{T}: Add {C}. This mana can't be spent to cast a nonartifact spell.",
  Vibranium: "Indestructible\n{T}: Add {C}. This mana can't be spent to cast a nonartifact spell.",
  Incubator: "{2}: Transform this token.",
  Map: "{1}, {T}, Sacrifice this token: Target creature you control explores. Activate only as a sorcery.",
  Junk: "{T}, Sacrifice this token: Exile the top card of your library. You may play that card this turn. Activate only as a sorcery.",
  Lander:
    "{2}, {T}, Sacrifice this token: Search your library for a basic land card, put it onto the battlefield tapped, then shuffle.",
  Mutagen: "{1}, {T}, Sacrifice this token: Put a +1/+1 counter on target creature. Activate only as a sorcery.",
};

const ROLES: Readonly<Record<string, string>> = {
  Cursed: "Enchanted creature has base power and toughness 1/1.",
  Monster: "Enchanted creature gets +1/+1 and has trample.",
  Royal: "Enchanted creature gets +1/+1 and has ward {1}.",
  Sorcerer: 'Enchanted creature gets +1/+1 and has "Whenever this creature attacks, scry 1."',
  Virtuous: "Enchanted creature gets +1/+1 for each enchantment you control.",
  Wicked:
    "Enchanted creature gets +1/+1.\nWhen this token is put into a graveyard from the battlefield, each opponent loses 1 life.",
  "Young Hero":
    'Enchanted creature has "Whenever this creature attacks, if its toughness is 3 or less, put a +1/+1 counter on it."',
};

const BLANK: TokenDefinition = { name: "", colors: [], supertypes: [], types: [], subtypes: [], abilities: [] };
const PHYREXIAN: TokenDefinition = {
  ...BLANK,
  name: "Phyrexian Token",
  types: ["Artifact", "Creature"],
  subtypes: ["Phyrexian"],
  power: 0,
  toughness: 0,
};

export function tokenNamed(name: string, scope: Scope): TokenDefinition {
  const abilities = abilitiesFromRules(ARTIFACTS[name] ?? reject("an unknown token"), scope);
  return {
    ...BLANK,
    name: `${name} Token`,
    types: ["Artifact"],
    subtypes: [name],
    abilities,
    back: name === "Incubator" ? PHYREXIAN : undefined,
  };
}

export const predefinedToken: Phrase<TokenDefinition> = oneOf<TokenDefinition>(() => [
  phrase`${word((_, printed) => (Object.hasOwn(ARTIFACTS, printed) ? printed : undefined))}`(tokenNamed),
  phrase`${definitions(ROLES)} role`(([name, rules], scope) => ({
    ...BLANK,
    name,
    types: ["Enchantment"],
    subtypes: ["Aura", "Role"],
    abilities: abilitiesFromRules(`Enchant creature\n${rules}`, scope),
  })),
  phrase`walker`(() => ({
    ...BLANK,
    name: "Walker",
    colors: ["B"],
    types: ["Creature"],
    subtypes: ["Zombie"],
    power: 2,
    toughness: 2,
  })),
  phrase`shard`((scope) => ({
    ...BLANK,
    name: "Shard Token",
    types: ["Enchantment"],
    subtypes: ["Shard"],
    abilities: abilitiesFromRules("{2}, Sacrifice this token: Scry 1, then draw a card.", scope),
  })),
]);
