import type { Amount, Effect, Reference, TokenDefinition } from "../../abilities/index.ts";
import {
  all,
  bound,
  cardsIn,
  compare,
  countOf,
  happened,
  ifThen,
  is,
  matches,
  not,
  ofType,
  PLAYER,
  sequence,
} from "../grammar/build.ts";
import { oneOf, optional, phrase, type Phrase } from "../grammar/phrase.ts";
import { freshName, reject, type Scope } from "../grammar/scope.ts";
import { usesOf } from "../grammar/tree.ts";
import { CHOOSER } from "../nouns/choices.ts";
import { number } from "../nouns/numbers.ts";
import { announce, PLUS_ONE, repeated, repetitions } from "./rules-text.ts";

type Act = (permanent: Reference, controller: Reference) => Effect;

/** What a permanent does by itself. Several do it one at a time, as their controllers choose in turn (CR 701.44d). */
function byPermanent(scope: Scope, act: Act): Effect {
  const { subject } = scope;
  const actedBy = (one: Reference): Effect => act(one, { kind: "controllerOf", of: one });
  if (subject.kind !== "all" && !scope.mentions.some((each) => each.selection === subject && each.plural)) {
    return ifThen(compare(countOf(subject), ">=", 1), actedBy(subject));
  }
  const [waiting, player, next] = [
    bound(freshName(scope, "waiting")),
    bound(freshName(scope, "each")),
    bound(freshName(scope, "next")),
  ];
  const theirs: Reference = { kind: "among", of: waiting, filter: { kind: "controlledBy", who: player } };
  const turn = sequence(
    { kind: "select", what: { kind: "choice", by: player, from: theirs, count: 1 }, bind: next.name },
    { kind: "select", what: { kind: "among", of: waiting, filter: not(is(next)) }, bind: waiting.name },
    ifThen(happened(next.name), actedBy(next)),
  );
  if (subject.kind !== "all" && !usesOf(subject, scope.targets.at(-1)?.name ?? ""))
    reject("a keyword action by permanents that may have left");
  return sequence(
    { kind: "select", what: subject, bind: waiting.name },
    { kind: "forEach", of: all("players", PLAYER), as: player.name, effect: repeated(turn, countOf(theirs)) },
  );
}

/** CR 701.44a. */
function explore(permanent: Reference, who: Reference, scope: Scope): Effect {
  const card = bound(freshName(scope, "card"));
  return sequence(
    { kind: "reveal", what: { kind: "libraryTop", of: who, count: 1 }, bind: card.name },
    {
      kind: "if",
      condition: matches(card, ofType("Land")),
      then: { kind: "move", what: card, to: { zone: "hand" } },
      otherwise: sequence(
        { kind: "addCounters", on: permanent, counter: PLUS_ONE, amount: 1 },
        {
          kind: "may",
          text: "put the revealed card into your graveyard",
          who,
          effect: { kind: "move", what: card, to: { zone: "graveyard" } },
        },
      ),
    },
    announce("explores", who, permanent),
  );
}

/** CR 701.50. */
function connive(permanent: Reference, who: Reference, amount: Amount, scope: Scope): Effect {
  const [count, discarded] = [bound(freshName(scope, "count")), bound(freshName(scope, "cards"))];
  const conniving = sequence(
    { kind: "draw", who, count },
    { kind: "discard", what: { kind: "choice", by: who, from: cardsIn("hand", CHOOSER), count }, bind: discarded.name },
    {
      kind: "addCounters",
      on: permanent,
      counter: PLUS_ONE,
      amount: countOf({ kind: "among", of: discarded, filter: not(ofType("Land")) }),
    },
    announce("connives", who, permanent),
  );
  return sequence({ kind: "calculate", amount, bind: count.name }, ifThen(compare(count, ">", 0), conniving));
}

/** CR 701.63. */
function endure(permanent: Reference, who: Reference, amount: Amount): Effect {
  const token: TokenDefinition = {
    name: "Spirit Token",
    colors: ["W"],
    supertypes: [],
    types: ["Creature"],
    subtypes: ["Spirit"],
    power: amount,
    toughness: amount,
    abilities: [],
  };
  return ifThen(compare(amount, ">", 0), {
    kind: "either",
    who,
    options: [
      {
        text: "Put the +1/+1 counters on it",
        effect: { kind: "addCounters", on: permanent, counter: PLUS_ONE, amount },
      },
      { text: "Create a Spirit token", effect: { kind: "createToken", who, count: 1, token } },
    ],
  });
}

export const permanentKeywordAction: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`explores? [again] ${repetitions}`((count, scope) =>
    byPermanent(scope, (one, who) => repeated(explore(one, who, scope), count)),
  ),
  phrase`connives? ${optional(number)}`((amount, scope) =>
    byPermanent(scope, (one, who) => connive(one, who, amount ?? 1, scope)),
  ),
  phrase`endures? ${number}`((amount, scope) => byPermanent(scope, (one, who) => endure(one, who, amount))),
  phrase`(is|'s|are) no longer suspected`((scope) => ({
    kind: "designate",
    what: scope.subject,
    name: "suspected",
    remove: true,
  })),
]);
