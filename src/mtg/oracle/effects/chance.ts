import type { Amount, Condition, Effect, Filter, Reference } from "../../abilities/index.ts";
import {
  all,
  bound,
  compare,
  countOf,
  happened,
  ifThen,
  is,
  matches,
  not,
  OPPONENT,
  sequence,
  YOU,
} from "../grammar/build.ts";
import { lastOutcome } from "../grammar/outcomes.ts";
import {
  deferred,
  flag,
  list,
  oneOf,
  optional,
  phrase,
  series,
  table,
  withText,
  word,
  type Phrase,
} from "../grammar/phrase.ts";
import { freshName, reject, within, type Scope } from "../grammar/scope.ts";
import { CHOOSER } from "../nouns/choices.ts";
import { integer } from "../nouns/numbers.ts";
import { mentionPlayer } from "../nouns/players.ts";
import { sentences } from "../sentences/sentences.ts";
import { youPick } from "./keyword-actions.ts";
import { announce } from "./rules-text.ts";

const die: Phrase<number> = oneOf(() => [
  word((text) => (/^d\d{1,3}$/.test(text) ? Number(text.slice(1)) : undefined)),
  phrase`${table({ "four-sided": 4, "six-sided": 6, "twenty-sided": 20 })} die`((sides) => sides),
]);

function resultOf(kind: Effect["kind"], scope: Scope): string {
  return lastOutcome(scope, (effect) => effect.kind === kind, kind).name;
}

/** CR 705.2: nobody calls a flip of which only the side matters. */
function isCalled({ text }: Scope): boolean {
  return !/\b(heads|tails)\b/.test(text);
}

/** With no flip, nobody has lost one either, and no coin shows tails. */
function flipOutcome(wanted: boolean, scope: Scope): Condition {
  if (!wanted && /\bmay flip\b/.test(scope.text)) reject("a loss of a flip that may not happen");
  const outcome = happened(resultOf("flipCoin", scope));
  return wanted ? outcome : not(outcome);
}

/** CR 701.30. It is "happened" when you win. */
function clash(scope: Scope): Effect {
  const [rival, cards, one, won] = ["rival", "cards", "each", "won"].map((stem) => bound(freshName(scope, stem))) as [
    Bound,
    Bound,
    Bound,
    Bound,
  ];
  const both: Reference = { kind: "union", of: [YOU, rival] };
  const card = (owned: Filter): Reference => ({ kind: "among", of: cards, filter: owned });
  const own: Filter = { kind: "ownedBy", who: one };
  const rivalValue: Amount = {
    kind: "when",
    condition: matches(cards, not(own)),
    then: { kind: "statistic", statistic: "manaValue", of: card(not(own)) },
    otherwise: -1,
  };
  const highest = matches(card(own), { kind: "compare", statistic: "manaValue", is: ">", to: rivalValue });
  const bury: Effect = {
    kind: "move",
    what: card({ kind: "ownedBy", who: CHOOSER }),
    to: { zone: "library", position: "bottom" },
  };
  mentionPlayer(scope, rival);
  const winner = (effect: Effect): Effect => ({
    kind: "forEach",
    of: both,
    as: one.name,
    effect: ifThen(highest, effect),
  });
  scope.outcomes = [...scope.outcomes, { effect: announce("wins a clash", YOU), name: won.name }];
  return sequence(
    { kind: "calculate", amount: 0, bind: won.name },
    { kind: "select", what: youPick(all("players", OPPONENT)), bind: rival.name },
    { kind: "reveal", what: { kind: "libraryTop", of: both, count: 1 }, bind: cards.name },
    { kind: "may", text: "put your card on the bottom", who: both, effect: bury },
    winner(
      sequence(announce("wins a clash", one), {
        kind: "select",
        what: { kind: "among", of: one, filter: is(YOU) },
        bind: won.name,
      }),
    ),
  );
}

type Bound = ReturnType<typeof bound>;

export const chanceAction: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`flips? a coin`((scope) => ({
    kind: "flipCoin",
    who: scope.actor,
    ...(!isCalled(scope) && { uncalled: true }),
  })),
  phrase`roll a ${die}`((sides, scope) => ({ kind: "rollDie", who: scope.actor, sides })),
  phrase`clash with an opponent`(clash),
]);

const ballotWord = word((text, printed) =>
  text === printed && /^\p{L}+$/u.test(text) && text !== "or" ? text : undefined,
);

export const voting: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`starting with you , each player votes for ${series(ballotWord, "or")}`((words) => ({
    kind: "vote",
    options: words.map((text) => ({ text, name: `votes for ${text}` })),
  })),
]);

function ballot(text: string, scope: Scope): { readonly own: Amount; readonly rivals: Amount[] } {
  const { effect } = lastOutcome(scope, ({ kind }) => kind === "vote", "vote");
  const options = effect.kind === "vote" ? effect.options : [];
  const own = options.find((option) => option.text === text) ?? reject("a vote for something else");
  return {
    own: countOf(bound(own.name)),
    rivals: options.filter((option) => option !== own).map(({ name }) => countOf(bound(name))),
  };
}

export const voteTally: Phrase<Amount> = oneOf(() => [
  phrase`${ballotWord} votes?`((text, scope) => ballot(text, scope).own),
]);

export const chanceQuantity: Phrase<Amount> = oneOf(() => [
  phrase`(the|that) result`((scope) => bound(resultOf("rollDie", scope))),
]);

export const chanceCondition: Phrase<Condition> = oneOf<Condition>(() => [
  phrase`(you|they|that player) ${table({ "wins?": true, "loses?": false })} the flip`((wins, scope) =>
    isCalled(scope) ? flipOutcome(wins, scope) : reject("a win of a flip that nobody calls"),
  ),
  phrase`(it|the coin) comes up ${table({ heads: true, tails: false })}`(flipOutcome),
  phrase`you win`((scope) => happened(resultOf("announce", scope))),
  phrase`${ballotWord} gets more votes ${flag("or the vote is tied")}`((text, orTied, scope) => {
    const { own, rivals } = ballot(text, scope);
    return { kind: "and", of: rivals.map((rival) => compare(own, orTied ? ">=" : ">", rival)) };
  }),
]);

/** One row of a results table (CR 706.3a). */
const resultRow: Phrase<Effect> = oneOf(() => {
  const range = oneOf<readonly [number, number | undefined]>(() => [
    phrase`${integer} ${optional(phrase`—  ${integer}`((most) => most))}`((least, most) => [least, most ?? least]),
    phrase`${word((text) => /^(\d+)-(\d+)$/.exec(text) ?? undefined)}`(([, least, most]) => [
      Number(least),
      Number(most),
    ]),
    phrase`${integer} +`((least) => [least, undefined]),
  ]);
  return [
    phrase`${range} ${word((text) => text === "|" || undefined)} ${withText(deferred(sentences))}`(
      ([least, most], _, { value: meaning, text }, scope) => {
        if (text.includes("|")) reject("a row inside a row");
        const result = bound(resultOf("rollDie", scope));
        const limits = [compare(result, ">=", least), ...(most === undefined ? [] : [compare(result, "<=", most)])];
        return ifThen(
          { kind: "and", of: limits },
          within(scope, { mentions: scope.mentions, outcomes: scope.outcomes, x: scope.x }, meaning),
        );
      },
    ),
  ];
});

/** The rows take the rest of the text with them. */
export const resultTable: Phrase<Effect> = oneOf(() => [phrase`${list(resultRow, ".")}`((rows) => sequence(...rows))]);
