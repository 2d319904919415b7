import type { Body, Filter, ManaRestriction } from "../../abilities/index.ts";
import { and, ANYTHING, not, or } from "../grammar/build.ts";
import { deferred, flag, oneOf, oneOrSeries, phrase, table, withText, type Phrase } from "../grammar/phrase.ts";
import { reject } from "../grammar/scope.ts";
import { description } from "../nouns/descriptions.ts";
import { sentences, separately, type Sentence } from "../sentences/sentences.ts";
import { ON_BATTLEFIELD, subject } from "../triggers/participants.ts";
import { amend } from "./riders.ts";

const use: Phrase<ManaRestriction> = oneOf<ManaRestriction>(() => [
  phrase`[to] cast ${oneOrSeries(
    phrase`[a|an] ${description}`(({ filter }) => filter),
    "or",
  )}`((kinds) => ({ spells: or(...kinds) })),
  phrase`[to] activate (equip abilities|an equip ability)`(() => ({ abilitiesOf: ANYTHING, keyword: "equip" })),
  phrase`[to] cast your commander`(() => ({ spells: YOUR_COMMANDER })),
  phrase`[to] activate (abilities|an ability)`(() => ({ abilitiesOf: ANYTHING })),
  phrase`[to] activate (abilities|an ability) of|from [a|an] ${description}`(({ filter, places }) => ({
    abilitiesOf: places.includes("battlefield") ? and(filter, ON_BATTLEFIELD) : filter,
  })),
]);

const YOUR_COMMANDER: Filter = {
  kind: "and",
  of: [
    { kind: "status", status: "commander" },
    { kind: "ownedBy", who: { kind: "you" } },
  ],
};

function anyOf(uses: readonly ManaRestriction[]): ManaRestriction {
  const joined = (filters: Filter[]): Filter | undefined => (filters.length > 0 ? or(...filters) : undefined);
  return {
    spells: joined(uses.flatMap(({ spells }) => spells ?? [])),
    abilitiesOf: joined(uses.flatMap(({ abilitiesOf }) => abilitiesOf ?? [])),
    keyword:
      uses.filter((each) => each.abilitiesOf).length === 1
        ? uses.find((each) => each.keyword)?.keyword
        : uses.some((each) => each.keyword)
          ? reject("two like uses of mana")
          : undefined,
  };
}

const spentOn: Phrase<Filter> = oneOf(() => [
  phrase`(that mana is spent|this mana is spent|you spend this mana) (to cast|on) ${subject}`(({ filter }) => filter),
]);

const UNCOUNTERABLE: Body = {
  targets: [],
  effect: {
    kind: "continuous",
    affects: { kind: "bound", name: "subject" },
    rules: [{ kind: "cantBeCountered" }],
    duration: { kind: "endOfTurn" },
  },
};

export const manaRider: Phrase<Sentence> = oneOf(() => [
  phrase`this mana can't be spent to cast [a|an] ${description}`(({ filter }) =>
    amend("addMana", { only: { spells: not(filter), abilitiesOf: ANYTHING, anythingElse: true } }),
  ),
  phrase`until end of ${table({ turn: "endOfTurn", combat: "endOfCombat" })} , you don't lose this mana as steps [and phases] end`(
    (lasts) => amend("addMana", { lasts }),
  ),
  phrase`spend this mana only ${oneOrSeries(use, "or|and")} ${flag(", and that spell can't be countered")}`(
    (uses, safe, scope) =>
      amend("addMana", {
        only: anyOf(uses),
        whenSpent: safe ? { spells: ANYTHING, body: UNCOUNTERABLE, text: scope.text, immediate: true } : undefined,
      }),
  ),
  phrase`${table({ when: undefined, if: true })} ${spentOn} , ${withText(deferred(sentences))}`(
    (immediate, spells, { value, text }, scope) => {
      const body = separately(scope, value);
      return immediate && body.targets.length > 0
        ? reject("a target outside the stack")
        : amend("addMana", { whenSpent: { spells, body, text, immediate } });
    },
  ),
]);
