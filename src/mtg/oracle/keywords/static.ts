import type { Ability, Filter, Rule } from "../../abilities/index.ts";
import { all, ANYTHING, compare, countOf, ITSELF, not, ofType, or, status } from "../grammar/build.ts";
import { oneOf, oneOrSeries, phrase, table, word, type Phrase } from "../grammar/phrase.ts";
import { adjective, ofSubtype } from "../nouns/adjectives.ts";
import { plural, queryOf, singular } from "../nouns/descriptions.ts";
import { SUBTYPE_WORDS } from "../nouns/types.ts";
import type { Expansion } from "./keywords.ts";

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
  table<Filter>({
    everything: ANYTHING,
    "(all colors|each color)": { kind: "compare", statistic: "colors", is: ">=", to: 1 },
    "the chosen color": { kind: "hasChosen", choice: "color" },
  }),
]);

export const staticKeyword: Phrase<Expansion> = oneOf<Expansion>(() => [
  table<Expansion>({
    fear: blockableOnlyBy("fear", or(ofType("Artifact"), { kind: "color", color: "B" })),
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
  phrase`${word((text) => (text.endsWith("walk") ? SUBTYPE_WORDS.get(text.slice(0, -4))?.name : undefined))}`(
    (land) => {
      const lands = all("battlefield", ofSubtype(land), { kind: "controlledBy", who: { kind: "defendingPlayer" } });
      const ability: Ability = {
        kind: "static",
        text: land,
        affects: ITSELF,
        rules: [{ kind: "cantBeBlocked" }],
        condition: compare(countOf(lands), ">=", 1),
      };
      return [`${land.toLowerCase()}walk`, [ability]];
    },
  ),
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
