import { BOUND, type Amount, type Condition, type Cost, type Effect, type Reference } from "../../abilities/index.ts";
import { payment } from "../costs/costs.ts";
import { bound, ifThen, times, YOU } from "../grammar/build.ts";
import { deferred, flag, list, oneOf, phrase, series, startingWith, table, type Phrase } from "../grammar/phrase.ts";
import { asItIs, asNamed } from "../grammar/pronouns.ts";
import { freshName, mention, reject, within, type Scope } from "../grammar/scope.ts";
import { usesX } from "../grammar/tree.ts";
import { measured, multiplier, quantity } from "../nouns/amounts.ts";
import { choice, chosenNumber, numberChoice } from "../nouns/choices.ts";
import { count, number } from "../nouns/numbers.ts";
import { onePlayer, playerPossessive } from "../nouns/players.ts";
import { target } from "../nouns/targets.ts";
import { valueAction } from "./values.ts";

export const energy: Phrase<Amount> = oneOf<Amount>(() => [
  phrase`${list(table({ "{e}": 1 }))} ${multiplier}`((symbols, factor) => times(symbols.length, factor)),
  phrase`${number} {e}`((amount) => amount),
  phrase`an amount of {e} equal to ${quantity}`((amount) => amount),
]);

export const resourceAction: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`exchange life totals with ${onePlayer}`((other, scope) => ({
    kind: "exchangeLife",
    who: { kind: "union", of: [scope.actor, other] },
  })),
  phrase`skips? your|their next turn`((scope) => ({ kind: "skipTurn", who: scope.actor })),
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
  valueAction,
  phrase`gains? ${measured("life")}`((amount, scope) => ({ kind: "gainLife", who: scope.actor, amount })),
  phrase`loses? ${measured("life")}`((amount, scope) => ({ kind: "loseLife", who: scope.actor, amount })),
  phrase`gets? ${energy}`((amount, scope) => ({ kind: "addCounters", on: scope.actor, counter: "energy", amount })),
  phrase`gets? ${count} ${table({ poison: "poison", experience: "experience" })} counters?`(
    (amount, counter, scope) => ({ kind: "addCounters", on: scope.actor, counter, amount }),
  ),
  phrase`takes? an extra turn after this one`((scope) => ({ kind: "extraTurn", who: scope.actor })),
  phrase`wins? the game`((scope) => ({ kind: "winGame", who: scope.actor })),
  phrase`loses? the game`((scope) => ({ kind: "loseGame", who: scope.actor })),
  phrase`${deferred(startingWith((verb) => verb === "pay", payment))}`((meaning, scope) => {
    const costs = within(scope, { actor: YOU }, meaning);
    const hasX = usesX(costs) || costs.some((cost) => cost.kind === "mana" && cost.mana.includes("{X}"));
    const isOpen = hasX && !/where X is|^[^:"]*X[^:"]*:/.test(scope.text) && !scope.face.manaCost?.includes("{X}");
    return isOpen ? payingAnyX(costs, scope) : { kind: "mayPay", who: scope.actor, costs };
  }),
  phrase`pay any amount of ${table<Cost>({
    "{e}": { kind: "action", action: { kind: "removeCounters", from: YOU, counter: "energy", amount: { kind: "x" } } },
    life: { kind: "life", amount: { kind: "x" } },
    mana: { kind: "mana", mana: "{X}" },
  })}`((cost, scope) => payingAnyX([cost], scope)),
  phrase`draws? up to ${number} cards?`((most, scope) => ({
    kind: "draw",
    who: scope.actor,
    count: chosenNumber(most, scope),
  })),
  numberChoice,
  phrase`repeat this process`(() => ({ kind: "again" })),
  phrase`chooses? ${series(target, "and")}`((chosen, scope) => {
    const what: Reference = { kind: "union", of: chosen.map(asNamed) };
    mention(scope, { selection: what, origin: "group", plural: true, nouns: chosen.flatMap(({ nouns }) => nouns) });
    return { kind: "select", what };
  }),
  phrase`chooses? ${oneOf(() => [target, choice])}`((chosen, scope) => ({
    kind: "select",
    what: asItIs(chosen),
    remember: isRemembered(scope),
  })),
]);

function payingAnyX(costs: readonly Cost[], scope: Scope): Effect {
  const choosesX = freshName(scope, "x");
  scope.x = bound(choosesX);
  return { kind: "mayPay", who: scope.actor, costs, choosesX };
}

/** Another ability of the card speaks of what was chosen (CR 607.2d). */
function isRemembered({ face, text }: Scope): true | undefined {
  const mentions = (words: string): number => words.match(/\bthe chosen (?!type|color|name|number)/gi)?.length ?? 0;
  return mentions(face.text) > mentions(text) || undefined;
}

function lifeOf(of: Reference): Amount {
  return { kind: "statistic", statistic: "life", of };
}

/** Clauses about players and turns that have no player as their subject. */
export const turnAction: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`end the turn`(() => ({ kind: "endTurn" })),
  phrase`${target} exchange life totals`((players) =>
    players.nouns.includes("player") ? { kind: "exchangeLife", who: asNamed(players) } : reject("life of an object"),
  ),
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
