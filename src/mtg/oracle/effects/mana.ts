import type { Effect, ManaProduction, ManaRestriction, ManaType } from "../../abilities/index.ts";
import { COLORS } from "../../cards/card.ts";
import { ANYTHING, not, times } from "../grammar/build.ts";
import { list, oneOf, phrase, series, table, word, type Phrase } from "../grammar/phrase.ts";
import { reject } from "../grammar/scope.ts";
import { multiplier, quantity } from "../nouns/amounts.ts";
import { description } from "../nouns/descriptions.ts";
import { number } from "../nouns/numbers.ts";
import type { Sentence } from "../sentences/sentences.ts";
import { amend } from "./riders.ts";

const manaType: Phrase<ManaType> = word((text) =>
  [...COLORS, "C" as const].find((type) => text === `{${type.toLowerCase()}}`),
);

const production: Phrase<ManaProduction> = oneOf<ManaProduction>(() => [
  phrase`[an additional] ${list(manaType)} ${multiplier}`((mana, factor) => ({
    kind: "fixed",
    mana,
    times: factor === 1 ? undefined : factor,
  })),
  phrase`${number} ${manaType}`((amount, type) => ({ kind: "fixed", mana: [type], times: amount })),
  phrase`an amount of ${manaType} equal to ${quantity}`((type, amount) => ({
    kind: "fixed",
    mana: [type],
    times: amount,
  })),
  phrase`one mana of any color`(() => ({ kind: "choice", among: COLORS, amount: 1 })),
  phrase`${number} mana of any one color ${multiplier}`((amount, factor) => ({
    kind: "choice",
    among: COLORS,
    amount: times(amount, factor),
  })),
  phrase`${number} mana in any combination of colors`((amount) => ({
    kind: "choice",
    among: COLORS,
    amount,
    mixed: true,
  })),
  phrase`${number} mana in any combination of ${series(manaType, "and/or")}`((amount, among) => ({
    kind: "choice",
    among,
    amount,
    mixed: true,
  })),
  phrase`one mana of the chosen color`(() => ({ kind: "chosenColor" })),
  phrase`one mana of any color in your commander's color identity`(() => ({ kind: "commanderIdentity" })),
]);

export const manaAction: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`adds? ${production}`((only, scope) => ({ kind: "addMana", who: scope.actor, options: [only] })),
  phrase`adds? ${series(production, "or")}`((options, scope) =>
    options.some((option) => "times" in option && option.times)
      ? reject("a choice of mana that is multiplied")
      : { kind: "addMana", who: scope.actor, options },
  ),
]);

const use: Phrase<ManaRestriction> = oneOf<ManaRestriction>(() => [
  phrase`cast [a|an] ${description}`(({ filter }) => ({ spells: filter })),
  phrase`activate (abilities|an ability)`(() => ({ abilitiesOf: ANYTHING })),
  phrase`activate (abilities|an ability) of [a|an] ${description}`(({ filter }) => ({ abilitiesOf: filter })),
]);

export const manaRider: Phrase<Sentence> = oneOf(() => [
  phrase`this mana can't be spent to cast [a|an] ${description}`(({ filter }) =>
    amend("addMana", { only: { spells: not(filter), abilitiesOf: ANYTHING, anythingElse: true } }),
  ),
  phrase`until end of ${table({ turn: "endOfTurn", combat: "endOfCombat" })} , you don't lose this mana as steps [and phases] end`(
    (lasts) => amend("addMana", { lasts }),
  ),
  phrase`spend this mana only to ${use}`((only) => amend("addMana", { only })),
  phrase`spend this mana only to ${use} or [to] ${use}`((first, second) =>
    first.spells && second.abilitiesOf
      ? amend("addMana", { only: { ...first, ...second } })
      : reject("two like uses of mana"),
  ),
]);
