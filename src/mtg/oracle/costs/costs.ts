import type {
  Amount,
  BindingName,
  Choice,
  Cost,
  CostAction,
  Effect,
  Filter,
  ManaCostText,
  Reference,
} from "../../abilities/index.ts";
import { playerAction } from "../effects/actions.ts";
import { energy } from "../effects/players.ts";
import { all, cardsIn, stepsOf, YOU } from "../grammar/build.ts";
import { record } from "../grammar/outcomes.ts";
import {
  deferred,
  list,
  oneOf,
  optional,
  phrase,
  series,
  startingWith,
  withText,
  word,
  type Phrase,
} from "../grammar/phrase.ts";
import { reject, within, type Scope } from "../grammar/scope.ts";
import { usesOf } from "../grammar/tree.ts";
import { spell } from "../grammar/words.ts";
import { ofSubtype } from "../nouns/adjectives.ts";
import { measured, multiplier, quantity } from "../nouns/amounts.ts";
import { description } from "../nouns/descriptions.ts";
import { count, number } from "../nouns/numbers.ts";
import { self } from "../nouns/objects.ts";
import { definitionOfX } from "../sentences/sentences.ts";

const MANA_SYMBOL = /^\{(\d+|[xcs]|[wubrg](\/[wubrg])?(\/p)?|[2c]\/[wubrg])\}$/;

export const manaCost: Phrase<ManaCostText> =
  phrase`${list(word((text) => (MANA_SYMBOL.test(text) ? text.toUpperCase() : undefined)))}`((symbols) =>
    symbols.join(""),
  );

export const genericMana: Phrase<Amount> = word<Amount>((text) =>
  text === "{x}" ? { kind: "x" } : /^\{\d+\}$/.test(text) ? Number(text.slice(1, -1)) : undefined,
);

const PAYABLE: readonly CostAction["kind"][] = [
  "sacrifice",
  "discard",
  "move",
  "mill",
  "reveal",
  "tap",
  "untap",
  "addCounters",
  "removeCounters",
];

function asCost(effect: Effect, scope: Scope): Cost {
  if (effect.kind === "discard" && effect.what.kind === "self") scope.selfZone = "hand";
  const action = stepsOf(record(scope, effect)).at(-1);
  const payable = action && stepsOf(effect).length === 1 && PAYABLE.some((kind) => kind === action.kind);
  return payable ? { kind: "action", action: action as CostAction } : reject("an action that cannot be a cost");
}

/** "Sacrifice this and a creature" is two costs. */
function separated(effect: Effect, { choices }: Scope): Effect[] {
  if (!("what" in effect) || effect.what.kind !== "union") return [effect];
  return effect.what.of.map((member) => {
    const choice = choices.find(({ bind }) => usesOf(member, bind ?? "") > 0);
    return { ...effect, what: choice?.kind === "select" ? choice.what : member } as Effect;
  });
}

const actionCosts: Phrase<Cost[]> = oneOf(() => [
  phrase`${withText(deferred(startingWith((verb) => !/^pays?$/.test(verb), playerAction)))}`(({ value, text }, scope) =>
    within(scope, { verb: spell(text)[0], partners: [], choices: [] }, () =>
      separated(value(scope), scope).map((effect) => asCost(effect, scope)),
    ),
  ),
]);

const paid: Phrase<Cost> = oneOf<Cost>(() => [
  phrase`${manaCost} ${multiplier}`((mana, factor) => ({
    kind: "mana",
    mana,
    times: factor === 1 ? undefined : factor,
  })),
  phrase`{x} ${optional(definitionOfX)}`((x, scope) => ({
    kind: "mana",
    mana: "{1}",
    times: x ?? scope.x ?? { kind: "x" },
  })),
  phrase`twice {x}`(() => ({ kind: "mana", mana: "{X}{X}" })),
  phrase`mana equal to ${quantity}`((times) => ({ kind: "mana", mana: "{1}", times })),
  phrase`${measured("life")}`((amount) => ({ kind: "life", amount })),
  phrase`${energy}`((amount) => ({
    kind: "action",
    action: { kind: "removeCounters", from: YOU, counter: "energy", amount },
  })),
]);

/** A cost with a verb, as after "unless you": "pay {2}", "discard a card". */
export const payment: Phrase<Cost[]> = oneOf<Cost[]>(() => [
  phrase`pays? ${list(paid, "and")}`((costs) => costs),
  actionCosts,
  keywordActionCost,
]);

function picking(from: Reference, count: Amount | "any" = 1): Choice {
  return { kind: "choice", by: YOU, from, count };
}

/** The permanents that the payer controls. */
export function yours(...filters: readonly Filter[]): Reference {
  return all("battlefield", ...filters, { kind: "controlledBy", who: YOU });
}

export function sacrificing(filter: Filter): Extract<Cost, { kind: "action" }> {
  return { kind: "action", action: { kind: "sacrifice", what: picking(yours(filter)), by: YOU } };
}

export function returning(filter: Filter, bind?: BindingName): Cost {
  return { kind: "action", action: { kind: "move", what: picking(yours(filter)), to: { zone: "hand" }, bind } };
}

function exilingFromGraveyard(count: Amount | "any"): Extract<Cost, { kind: "action" }> {
  return {
    kind: "action",
    action: { kind: "move", what: picking(cardsIn("graveyard", YOU), count), to: { zone: "exile" } },
  };
}

/** CR 701.4a, 701.43a, 701.59a, 701.61a and 701.67a. */
const keywordActionCost: Phrase<Cost[]> = oneOf<Cost[]>(() => [
  phrase`behold ${count} ${description}`((howMany, { filter }) => {
    const from: Reference = { kind: "union", of: [yours(filter), cardsIn("hand", YOU, filter)] };
    return [{ kind: "action", action: { kind: "reveal", what: picking(from, howMany) } }];
  }),
  phrase`collect evidence ${number}`((atLeast) => [
    { ...exilingFromGraveyard("any"), total: { statistic: "manaValue", atLeast } },
  ]),
  phrase`forage`(() => [{ kind: "either", options: [[exilingFromGraveyard(3)], [sacrificing(ofSubtype("Food"))]] }]),
  phrase`waterbend ${manaCost}`((mana) => [{ kind: "mana", mana, waterbend: true }]),
  phrase`exert ${self}`(() => [{ kind: "exertSelf" }]),
  phrase`unattach ${self}`(() => [{ kind: "unattachSelf" }]),
]);

/** Costs as they stand before a colon. */
export const costs: Phrase<Cost[]> = oneOf(() => {
  const part = oneOf<Cost[]>(() => [
    phrase`${manaCost}`((mana) => [{ kind: "mana", mana }]),
    phrase`{t}`(() => [{ kind: "tapSelf" }]),
    phrase`{q}`(() => [{ kind: "untapSelf" }]),
    payment,
    phrase`${series(
      oneOf<Cost[]>(() => [payment, phrase`${manaCost}`((mana) => [{ kind: "mana", mana }])]),
      "or",
    )}`((options) => [{ kind: "either", options }]),
  ]);
  return [
    phrase`${list(part, ",|and")}`((parts, scope) =>
      scope.targets.length > 0 ? reject("a target in a cost") : parts.flat(),
    ),
  ];
});

/** The cost after a keyword: mana, or a dash and any costs. */
export const keywordCost: Phrase<Cost[]> = oneOf<Cost[]>(() => [
  phrase`${manaCost}`((mana) => [{ kind: "mana", mana }]),
  phrase`— ${costs}`((paid) => paid),
]);
