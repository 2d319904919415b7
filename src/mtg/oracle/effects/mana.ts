import {
  BOUND,
  type Effect,
  type ManaPalette,
  type ManaProduction,
  type ManaType,
  type Reference,
} from "../../abilities/index.ts";
import { COLORS } from "../../cards/card.ts";
import { times, YOU } from "../grammar/build.ts";
import { lastOutcome } from "../grammar/outcomes.ts";
import { list, oneOf, phrase, series, table, word, type Phrase } from "../grammar/phrase.ts";
import { reject } from "../grammar/scope.ts";
import { usesOf } from "../grammar/tree.ts";
import { multiplier, quantity, tally } from "../nouns/amounts.ts";
import { queryOf, singular } from "../nouns/descriptions.ts";
import { number } from "../nouns/numbers.ts";
import { askedObject, everything, objectPossessive } from "../nouns/objects.ts";

export const manaType: Phrase<ManaType> = word((text) =>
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
  phrase`[an additional] ${number} mana of ${palette} ${multiplier}`((amount, among, factor) => {
    // "One mana of any color for each ..." is a separate choice each time.
    if (amount !== 1 && !("kind" in among && among.kind === "chosenColor")) reject("several mana of any color");
    return { kind: "choice", among, amount: times(amount, factor), mixed: factor === 1 ? undefined : true };
  }),
  phrase`an amount of mana of (the chosen|that) color equal to ${quantity}`((amount) => ({
    kind: "choice",
    among: { kind: "chosenColor" },
    amount,
  })),
  phrase`${number} mana of any one color [they choose] ${multiplier}`((amount, factor) => ({
    kind: "choice",
    among: COLORS,
    amount: times(amount, factor),
  })),
  phrase`[an additional] ${number} mana in any combination of colors`((amount) => ({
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
]);

const palette: Phrase<readonly ManaType[] | ManaPalette> = oneOf<readonly ManaType[] | ManaPalette>(() => {
  const producers = oneOf<Reference>(() => [
    phrase`a|an ${singular}`((noun) => ({ kind: "all", query: queryOf(noun) })),
    askedObject,
  ]);
  return [
    table<readonly ManaType[] | ManaPalette>({
      "any color [they choose]": COLORS,
      "the chosen color": { kind: "chosenColor" },
      "any color in your commander's color identity": { kind: "commanderIdentity" },
    }),
    phrase`that color`((scope) => {
      lastOutcome(scope, ({ kind }) => kind === "chooseValue", "that color");
      return { kind: "chosenColor" };
    }),
    phrase`any ${table({ color: true, type: undefined })} [that] ${producers} could produce`((colorsOnly, of) => ({
      kind: "producibleBy",
      of,
      colorsOnly,
    })),
    phrase`any type ${askedObject} produced`((source) =>
      usesOf(source, BOUND.subject) > 0 ? { kind: "produced" } : reject('an unclear "produced"'),
    ),
    phrase`any color among ${everything}`(({ of }) => ({ kind: "colorsOf", of })),
    phrase`any of ${objectPossessive} colors`((of) => ({ kind: "colorsOf", of })),
  ];
});

export const manaOfEachColor: Phrase<Effect> = oneOf(() => [
  phrase`for each color among ${everything} , add one mana of that color`(({ of }) => ({
    kind: "addMana",
    who: YOU,
    options: [{ kind: "oneOfEach", among: { kind: "colorsOf", of } }],
  })),
]);

export const manaAction: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`adds? two mana of different colors`((scope) => ({
    kind: "addMana",
    who: scope.actor,
    options: COLORS.flatMap((first, index) =>
      COLORS.slice(index + 1).map((second) => ({ kind: "fixed", mana: [first, second] }) as const),
    ),
  })),
  phrase`adds? ${number} mana of that type`((amount, scope) => {
    const { effect } = lastOutcome(scope, ({ kind }) => kind === "addMana", "that type");
    const [only, ...others] = effect.kind === "addMana" ? effect.options : [];
    if (only?.kind !== "choice" || others.length > 0 || !scope.text.includes(" instead"))
      reject('an unclear "that type"');
    return { kind: "addMana", who: scope.actor, options: [{ ...only, amount }] };
  }),
  phrase`adds? ${series(manaType, "or")} for each ${tally}`((among, amount, scope) => ({
    kind: "addMana",
    who: scope.actor,
    options: [{ kind: "choice", among, amount, mixed: true }],
  })),
  phrase`adds? ${production}`((only, scope) => ({ kind: "addMana", who: scope.actor, options: [only] })),
  phrase`adds? ${series(production, "or")}`((options, scope) =>
    options.some((option) => "times" in option && option.times) && /\bfor each\b/.test(scope.text)
      ? reject("a choice of mana that is multiplied")
      : { kind: "addMana", who: scope.actor, options },
  ),
]);
