import { BOUND, type Amount, type CounterKind, type Effect, type Reference } from "../../abilities/index.ts";
import { bound } from "../grammar/build.ts";
import { oneOf, optional, phrase, series, type Phrase } from "../grammar/phrase.ts";
import { reject, type Scope } from "../grammar/scope.ts";
import { chosenNumber } from "../nouns/choices.ts";
import { count, counterKind, number } from "../nouns/numbers.ts";
import { objectPossessive, objectReference, objects } from "../nouns/objects.ts";
import { counters, type Counters } from "./permanents.ts";

type Portioned = Pick<Extract<Effect, { kind: "moveCounters" }>, "counter" | "amount">;

const some: Phrase<Portioned> = oneOf<Portioned>(() => [
  phrase`${count} ${optional(counterKind)} counters?`((amount, counter) => ({ amount, counter })),
  phrase`all ${optional(counterKind)} counters`((counter) => ({ counter })),
  phrase`any number of ${optional(counterKind)} counters`((counter) => ({ amount: "any", counter })),
]);

function onEach(counter: CounterKind): Amount {
  return { kind: "counters", counter, on: bound(BOUND.affected) };
}

export const movingCounters: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`removes? all ${counterKind} counters from ${objects}`((counter, from) => ({
    kind: "removeCounters",
    from,
    counter,
    amount: onEach(counter),
  })),
  phrase`remove ${some} from ${objectReference}`((portion, from) => ({ kind: "moveCounters", from, ...portion })),
  phrase`move ${some} from ${objectReference} onto ${objectReference}`((portion, from, to, scope) =>
    scope.mentions.at(-1)?.plural
      ? reject("counters moved onto several")
      : { kind: "moveCounters", from, to, ...portion },
  ),
  phrase`put ${objectPossessive} counters on ${objectReference}`((from, to, scope) =>
    // CR 122.8 is only about an object that has left the battlefield.
    /\b(dies|leaves the battlefield)\b|Sacrifice/.test(scope.text)
      ? { kind: "copyCounters", from, to }
      : reject("counters of an object that still has them"),
  ),
  phrase`put ${objectPossessive} ${counterKind} counters on ${objects}`((from, counter, on, scope) =>
    /\b(dies|leaves the battlefield)\b/.test(scope.text)
      ? { kind: "addCounters", on, counter, amount: { kind: "counters", counter, on: from } }
      : reject("counters of an object that still has them"),
  ),
  phrase`put those counters on ${objectReference}`((to, scope) =>
    scope.inspected && scope.inspected.kind !== "choice" && /\bhad (one or more )?counters on\b/.test(scope.text)
      ? { kind: "copyCounters", from: scope.inspected, to }
      : reject('an unclear "those counters"'),
  ),
  phrase`remove up to ${number} ${optional(counterKind)} counters from ${objectReference}`(
    (most, counter, from, scope) => ({
      kind: "moveCounters",
      from,
      counter,
      amount: chosenNumber(most, scope),
    }),
  ),
  phrase`double the number of ${counterKind} counters on ${objects}`((counter, on) => ({
    kind: "addCounters",
    on,
    counter,
    amount: onEach(counter),
  })),
  phrase`double the number of each kind of counter on ${objectReference}`((from) => ({ kind: "copyCounters", from })),
  phrase`put your choice of ${series(counters, "or")} on ${objectReference}`(oneKind),
  phrase`put ${series(counters, "or")} on ${objectReference}`(oneKind),
]);

function oneKind(kinds: readonly Counters[], on: Reference, scope: Scope): Effect {
  return {
    kind: "either",
    who: scope.actor,
    options: kinds.map((kind) => ({ text: `${kind.counter} counter`, effect: { kind: "addCounters", on, ...kind } })),
  };
}
