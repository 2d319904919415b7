import { BASIC_LAND_MANA, type Modification, type TypeLine } from "../../abilities/index.ts";
import { COLORS, type Color } from "../../cards/card.ts";
import { colors } from "../effects/tokens.ts";
import { chosenValue } from "../effects/values.ts";
import { flag, list, oneOf, optional, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { reject } from "../grammar/scope.ts";
import { countNodes, rewrite } from "../grammar/tree.ts";
import { grantedAbilities } from "../lines.ts";
import { quantity } from "../nouns/amounts.ts";
import { stats } from "../nouns/numbers.ts";
import { cardType, subtype, supertype } from "../nouns/types.ts";
import type { Sentence } from "../sentences/sentences.ts";
import { merged, modify, type Change } from "./changes.ts";

const EVERY_CREATURE_TYPE: Modification = { kind: "addTypes", everyCreatureType: true };

function namesOf(words: readonly { readonly name: string }[] | undefined): string[] | undefined {
  return words?.map(({ name }) => name);
}

const typeLine: Phrase<TypeLine> = oneOf<TypeLine>(() => [
  phrase`${list(subtype, "[,|and|, and]")} ${optional(list(cardType))}`((subtypes, types) => ({
    subtypes: namesOf(subtypes),
    types: namesOf(types),
  })),
  phrase`${list(cardType)}`((types) => ({ types: namesOf(types) })),
]);

const hue: Phrase<Color[]> = oneOf<Color[]>(() => [
  colors,
  table<Color[]>({ colorless: [], "all colors": [...COLORS] }),
]);

/** What follows "with" in "a 3/3 creature with flying and all creature types". */
const trimming: Phrase<Change> = oneOf<Change>(() => [
  phrase`${grantedAbilities}`((abilities) => modify({ kind: "addAbilities", abilities })),
  phrase`base power and toughness ${stats}`((size) => modify({ kind: "setStats", ...size })),
  phrase`[base] power and [base] toughness each equal to ${quantity}`((size) =>
    modify({ kind: "setStats", power: size, toughness: size }),
  ),
  phrase`all creature types`(() => modify(EVERY_CREATURE_TYPE)),
]);

const keeping = table<"nothing" | "types" | "both">({
  "in addition to (its|their|his|her) other [creature|land] types": "types",
  "in addition to (its|their) other (colors and types|types and colors)": "both",
  "(that's still a land|that are still lands|that's still a planeswalker|that's still an enchantment|that's still an artifact)":
    "types",
  "": "nothing",
});

function retyped(line: TypeLine, keeps: boolean): Modification[] {
  if (keeps) return [{ kind: "addTypes", ...line }];
  const { types = [], subtypes, supertypes } = line;
  if (!types.includes("Artifact") || !types.includes("Creature")) return [{ kind: "setTypes", ...line }];
  // Becoming an artifact creature keeps the other card types, but not the other creature types (CR 205.1b).
  return [{ kind: "addTypes", types, supertypes }, ...(subtypes ? [{ kind: "setTypes" as const, subtypes }] : [])];
}

const becoming: Phrase<Change> = oneOf<Change>(() => {
  const trimmings = optional(phrase`with ${list(trimming, "(,|and|, and)")}`(merged));
  const addsColor = flag("in addition to its|their other colors");
  return [
    phrase`${hue} ${addsColor}`((shades, add) => modify({ kind: "colors", colors: shades, add: add || undefined })),
    phrase`the chosen color ${addsColor}`((add) =>
      modify({ kind: "colors", colors: [], chosen: true, add: add || undefined }),
    ),
    phrase`${supertype}`((name) => modify({ kind: "addTypes", supertypes: [name] })),
    phrase`every creature type`(() => modify(EVERY_CREATURE_TYPE)),
    phrase`every basic land type in addition to its|their other types`(() =>
      modify({ kind: "addTypes", subtypes: Object.keys(BASIC_LAND_MANA) }),
    ),
    phrase`${chosenValue} ${keeping}`((chosen, keeps) =>
      chosen === "color"
        ? modify({ kind: "colors", colors: [], chosen: true, add: keeps !== "nothing" || undefined })
        : modify(...retyped({ chosen }, keeps !== "nothing")),
    ),
    phrase`the chosen [creature] type ${keeping}`((keeps, scope) =>
      /card type/.test(scope.face.text)
        ? reject("a chosen card type")
        : modify(...retyped({ chosen: "type" }, keeps !== "nothing")),
    ),
    phrase`[a|an] ${optional(supertype)} ${optional(stats)} ${optional(hue)} ${typeLine} ${trimmings} ${keeping}`(
      (rank, size, shades, line, more, keeps) =>
        merged([
          modify(...retyped({ ...line, supertypes: rank ? [rank] : undefined }, keeps !== "nothing")),
          shades ? modify({ kind: "colors", colors: shades, add: keeps === "both" || undefined }) : {},
          size ? modify({ kind: "setStats", ...size }) : {},
          more ?? {},
        ]),
    ),
  ];
});

export const typeChange: Phrase<Change> = oneOf<Change>(() => [
  phrase`is|are|'s|'re|becomes? ${becoming}`((became) => became),
  phrase`(isn't|aren't|is no longer|are no longer|'s not|is not) [a|an] ${cardType}`(({ name }) =>
    modify({ kind: "removeTypes", types: [name] }),
  ),
  phrase`(isn't|aren't|is no longer|are no longer) ${supertype}`((name) =>
    modify({ kind: "removeTypes", supertypes: [name] }),
  ),
  phrase`gains? all creature types`(() => modify(EVERY_CREATURE_TYPE)),
  phrase`loses? all creature types`(() => modify({ kind: "removeTypes", everyCreatureType: true })),
  phrase`(is|are|becomes?) ${becoming} and loses? all other card types and abilities`((became) =>
    became.modifications?.[0]?.kind === "setTypes"
      ? merged([became, modify({ kind: "removeAbilities" })])
      : reject("other types that are kept"),
  ),
]);

export const stillItsType: Phrase<true> = table({
  "(it's|they're|he's|she's) still [a|an] (lands?|planeswalker|enchantment|artifact)": true,
});

/** Makes the type changes in a tree add to the types instead of replacing them (CR 205.1b). */
export function keepingTypes<Tree>(tree: Tree): Tree {
  if (countNodes(tree, ({ kind }) => kind === "setTypes" || kind === "addTypes") === 0)
    reject("a rider with nothing to amend");
  return rewrite(tree, (node) => (node.kind === "setTypes" ? { ...node, kind: "addTypes" } : node));
}

export const typeRider: Phrase<Sentence> = oneOf(() => [
  phrase`${stillItsType}`((): Sentence => (earlier) => [...earlier.slice(0, -1), ...keepingTypes(earlier.slice(-1))]),
]);
