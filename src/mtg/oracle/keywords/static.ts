import type { Ability, Filter, Rule } from "../../abilities/index.ts";
import { all, and, ANYTHING, compare, countOf, ITSELF, not, ofType, or, status, YOU } from "../grammar/build.ts";
import { oneOf, oneOrSeries, optional, phrase, table, word, type Phrase } from "../grammar/phrase.ts";
import { adjective, ofSubtype } from "../nouns/adjectives.ts";
import { plural, queryOf, singular } from "../nouns/descriptions.ts";
import { integer } from "../nouns/numbers.ts";
import { colorOfChoice, SUBTYPE_WORDS } from "../nouns/types.ts";
import type { Expansion } from "./keywords.ts";
import { replacementKeyword } from "./replacement.ts";

function ruled(name: string, ...rules: Rule[]): Expansion {
  return [name, [{ kind: "static", text: name, affects: ITSELF, rules }]];
}

function blockableOnlyBy(name: string, blockers: Filter): Expansion {
  return ruled(name, { kind: "cantBeBlocked", by: not(blockers) });
}

const SHADOW: Filter = { kind: "keyword", keyword: "shadow" };

const quality: Phrase<Filter> = oneOf<Filter>(() => [
  adjective,
  phrase`${plural}`(({ filter, nouns }) =>
    nouns.includes("spell") ? { kind: "and", of: [filter, status("spell")] } : filter,
  ),
  phrase`the color of your choice`((scope): Filter => ({ kind: "color", color: colorOfChoice(scope) })),
  table<Filter>({
    everything: ANYTHING,
    "(all colors|each color)": { kind: "compare", statistic: "colors", is: ">=", to: 1 },
    "the chosen color": { kind: "hasChosen", choice: "color" },
  }),
]);

const landwalked = word<readonly [keyword: string, land: Filter]>((text) => {
  if (text === "landwalk") return [text, ofType("Land")];
  const land = text.endsWith("walk") ? SUBTYPE_WORDS.get(text.slice(0, -4))?.name : undefined;
  return land ? [text, ofSubtype(land)] : undefined;
});

export const staticKeyword: Phrase<Expansion> = oneOf<Expansion>(() => [
  table<Expansion>({
    fear: blockableOnlyBy("fear", or(ofType("Artifact"), { kind: "color", color: "B" })),
    intimidate: blockableOnlyBy("intimidate", or(ofType("Artifact"), { kind: "shares", trait: "color", with: ITSELF })),
    horsemanship: blockableOnlyBy("horsemanship", { kind: "keyword", keyword: "horsemanship" }),
    shadow: ruled("shadow", { kind: "cantBeBlocked", by: not(SHADOW) }, { kind: "cantBlock", attackers: not(SHADOW) }),
    skulk: ruled("skulk", {
      kind: "cantBeBlocked",
      by: { kind: "compare", statistic: "power", is: ">", to: { kind: "statistic", statistic: "power", of: ITSELF } },
    }),
    devoid: [
      "devoid",
      [
        {
          kind: "static",
          text: "Devoid",
          affects: ITSELF,
          modifications: [{ kind: "colors", colors: [] }],
          defining: true,
        },
      ],
    ],
  }),
  phrase`${optional(adjective)} ${landwalked}`((quality = ANYTHING, [name, land]) => {
    const lands = all("battlefield", land, quality, { kind: "controlledBy", who: { kind: "defendingPlayer" } });
    const condition = compare(countOf(lands), ">=", 1);
    return [name, [{ kind: "static", text: name, affects: ITSELF, rules: [{ kind: "cantBeBlocked" }], condition }]];
  }),
  phrase`toxic ${integer}`((amount) => ["toxic", [{ kind: "keyword", keyword: "toxic", amount, text: "Toxic" }]]),
  phrase`hexproof from ${oneOrSeries(quality, "(and|and from)")}`((qualities) =>
    ruled("hexproof from", {
      kind: "cantBeTargeted",
      by: and(or(...qualities), not({ kind: "controlledBy", who: YOU })),
    }),
  ),
  phrase`living metal`(() => {
    const modifications = [{ kind: "addTypes", types: ["Artifact", "Creature"] }] as const;
    return [
      "living metal",
      [{ kind: "static", text: "", affects: ITSELF, modifications, condition: { kind: "turnOf", who: YOU } }],
    ];
  }),
  replacementKeyword,
  phrase`protection ${oneOrSeries(
    phrase`from ${quality}`((from) => from),
    "and",
  )}`((qualities) => [
    "protection",
    qualities.map((from): Ability => ({ kind: "keyword", keyword: "protection", from, text: "Protection" })),
  ]),
  phrase`enchant ${singular}`((host) => [
    "enchant",
    [{ kind: "keyword", keyword: "enchant", host: queryOf(host), text: "Enchant" }],
  ]),
]);
