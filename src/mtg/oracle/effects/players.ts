import type { Effect } from "../../abilities/index.ts";
import { payment } from "../costs/costs.ts";
import { YOU } from "../grammar/build.ts";
import { deferred, list, oneOf, phrase, startingWith, table, type Phrase } from "../grammar/phrase.ts";
import { asItIs } from "../grammar/pronouns.ts";
import { within } from "../grammar/scope.ts";
import { measured } from "../nouns/amounts.ts";
import { choice } from "../nouns/choices.ts";
import { count } from "../nouns/numbers.ts";
import { target } from "../nouns/targets.ts";

export const energy: Phrase<number> = oneOf(() => [phrase`${list(table({ "{e}": 1 }))}`((symbols) => symbols.length)]);

export const resourceAction: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`gains? ${measured("life")}`((amount, scope) => ({ kind: "gainLife", who: scope.actor, amount })),
  phrase`loses? ${measured("life")}`((amount, scope) => ({ kind: "loseLife", who: scope.actor, amount })),
  phrase`gets? ${energy}`((amount, scope) => ({ kind: "addCounters", on: scope.actor, counter: "energy", amount })),
  phrase`gets? ${count} ${table({ poison: "poison", experience: "experience" })} counters?`(
    (amount, counter, scope) => ({ kind: "addCounters", on: scope.actor, counter, amount }),
  ),
  phrase`takes? an extra turn after this one`((scope) => ({ kind: "extraTurn", who: scope.actor })),
  phrase`wins? the game`((scope) => ({ kind: "winGame", who: scope.actor })),
  phrase`loses? the game`((scope) => ({ kind: "loseGame", who: scope.actor })),
  phrase`${deferred(startingWith((verb) => verb === "pay", payment))}`((costs, scope) => ({
    kind: "mayPay",
    who: scope.actor,
    costs: within(scope, { actor: YOU }, costs),
  })),
  phrase`chooses? ${oneOf(() => [target, choice])}`((chosen) => ({ kind: "select", what: asItIs(chosen) })),
]);
