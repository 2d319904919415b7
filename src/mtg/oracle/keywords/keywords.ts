import { PRIMITIVE_KEYWORDS, type Ability } from "../../abilities/index.ts";
import { oneOf, phrase, table, withText, type Phrase } from "../grammar/phrase.ts";
import { castingKeyword } from "./casting.ts";
import { staticKeyword } from "./static.ts";
import { triggeredKeyword } from "./triggered.ts";

/** A keyword's name in lower case, and the abilities that it stands for. */
export type Expansion = readonly [keyword: string, abilities: readonly Ability[]];

function names<const Name extends string>(all: readonly Name[]): Phrase<Name> {
  return table(Object.fromEntries(all.map((name) => [name, name])));
}

/** One keyword with its parameters. */
export const keyword: Phrase<Ability[]> = oneOf<Ability[]>(() => [
  phrase`${withText(names(PRIMITIVE_KEYWORDS))}`(({ value, text }) => [{ kind: "keyword", keyword: value, text }]),
  phrase`${withText(oneOf(() => [castingKeyword, staticKeyword, triggeredKeyword]))}`(
    ({ value: [name, abilities], text }) =>
      abilities.map((ability) =>
        ability.kind === "keyword"
          ? { ...ability, text }
          : {
              ...ability,
              keyword: name,
              text: name === "reconfigure" && ability.text.endsWith(".") ? `${text}: ${ability.text}` : text,
            },
      ),
  ),
]);

/** A keyword that text asks about, as in "with flying". Only those that always compile can be asked about. */
export const keywordName: Phrase<string> = oneOf<string>(() => [
  names([
    ...PRIMITIVE_KEYWORDS,
    "shadow",
    "horsemanship",
    "fear",
    "flanking",
    "cycling",
    "flashback",
    "prowess",
    "exalted",
    "toxic",
  ]),
]);
