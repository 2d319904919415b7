import { BOUND, type Amount, type Condition, type Effect, type Reference } from "../../abilities/index.ts";
import { payment } from "../costs/costs.ts";
import { bound, ifThen, times, YOU } from "../grammar/build.ts";
import { thatMuch } from "../grammar/outcomes.ts";
import { deferred, flag, list, oneOf, phrase, series, startingWith, table, type Phrase } from "../grammar/phrase.ts";
import { asItIs, asNamed } from "../grammar/pronouns.ts";
import { reject, within, type Scope } from "../grammar/scope.ts";
import { measured, quantity } from "../nouns/amounts.ts";
import { choice } from "../nouns/choices.ts";
import { count } from "../nouns/numbers.ts";
import { playerPossessive } from "../nouns/players.ts";
import { target } from "../nouns/targets.ts";

export const energy: Phrase<number> = oneOf(() => [phrase`${list(table({ "{e}": 1 }))}`((symbols) => symbols.length)]);

export const resourceAction: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`skips? your|their next turn`((scope) => ({ kind: "skipTurn", who: scope.actor })),
  phrase`gets? (that many {e}|that much {e})`((scope) => ({
    kind: "addCounters",
    on: scope.actor,
    counter: "energy",
    amount: thatMuch(scope),
  })),
  phrase`loses? half your|their life [,] rounded ${table({ up: "up", down: "down" })}`((round, scope) => ({
    kind: "loseLife",
    who: scope.actor,
    amount: { kind: "half", of: lifeOf(bound(BOUND.affected)), round },
  })),
  phrase`double ${playerPossessive} life total`((who) => ({
    kind: "setLife",
    who,
    to: times(2, lifeOf(bound(BOUND.affected))),
  })),
  phrase`chooses? a ${table({ color: "color", "creature type": "creatureType" })}`((choice, scope) =>
    scope.actor.kind === "you" ? { kind: "chooseValue", choice } : reject("a value that another player chooses"),
  ),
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
  phrase`chooses? ${series(target, "and")}`((chosen) => ({
    kind: "select",
    what: { kind: "union", of: chosen.map(asNamed) },
  })),
  phrase`chooses? ${oneOf(() => [target, choice])}`((chosen) => ({ kind: "select", what: asItIs(chosen) })),
]);

function lifeOf(of: Reference): Amount {
  return { kind: "statistic", statistic: "life", of };
}

/** Clauses about players and turns that have no player as their subject. */
export const turnAction: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`${playerPossessive} life total becomes [equal to] ${quantity}`((who, to) => ({ kind: "setLife", who, to })),
  phrase`after this [main|combat] phase , there is an additional combat phase ${flag("followed by an additional main phase")}`(
    extraCombat,
  ),
  phrase`there is an additional combat phase after this phase ${flag("[,] followed by an additional main phase")}`(
    extraCombat,
  ),
]);

function extraCombat(thenMain: boolean, scope: Scope): Effect {
  const effect: Effect = { kind: "extraCombat", thenMain: thenMain || undefined };
  const inMainPhase: Condition = { kind: "duringStep", steps: ["precombatMain", "postcombatMain"] };
  return /after this main phase/i.test(scope.text) ? ifThen(inMainPhase, effect) : effect;
}
