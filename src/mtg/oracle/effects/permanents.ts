import type { Amount, CounterKind, Effect } from "../../abilities/index.ts";
import { sequence, times } from "../grammar/build.ts";
import { record } from "../grammar/outcomes.ts";
import { oneOf, oneOrSeries, phrase, series, type Phrase } from "../grammar/phrase.ts";
import { asNamed } from "../grammar/pronouns.ts";
import { reject } from "../grammar/scope.ts";
import { multiplier, quantity } from "../nouns/amounts.ts";
import { count, counterKind } from "../nouns/numbers.ts";
import { objectReference, objects } from "../nouns/objects.ts";
import { divideAmongLastTarget, target } from "../nouns/targets.ts";

export interface Counters {
  readonly counter: CounterKind;
  readonly amount: Amount;
}

export const counters: Phrase<Counters> = oneOf<Counters>(() => [
  phrase`${count} [additional] ${counterKind} counters?`((amount, counter) => ({ counter, amount })),
  phrase`another ${counterKind} counter`((counter) => ({ counter, amount: 1 })),
  phrase`a number of ${counterKind} counters equal to ${quantity}`((counter, amount) => ({ counter, amount })),
]);

export const permanentAction: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`unattach ${objectReference}`((what) => ({ kind: "unattach", what })),
  phrase`remove ${objectReference} from combat`((what) => ({ kind: "removeFromCombat", what })),
  phrase`turn ${objectReference} face up`((what, scope) =>
    /\bexile/.test(scope.text) ? reject("an exiled card turned face up") : { kind: "turnFaceUp", what },
  ),
  phrase`taps? ${objects}`((what) => ({ kind: "tap", what })),
  phrase`untaps? ${objects}`((what) => ({ kind: "untap", what })),
  phrase`tap or untap ${objectReference}`((what, scope) => ({
    kind: "either",
    who: scope.actor,
    options: [
      { text: "Tap", effect: { kind: "tap", what } },
      { text: "Untap", effect: { kind: "untap", what } },
    ],
  })),
  phrase`puts? ${oneOrSeries(counters, "and")} on ${objects} ${multiplier}`((kinds, on, factor, scope) => {
    if (kinds.length > 1 && on.kind === "choice") reject("several counters on one choice");
    return sequence(
      ...kinds.map(({ counter, amount }) =>
        record(scope, {
          kind: "addCounters",
          who: scope.actor.kind === "you" ? undefined : scope.actor,
          on,
          counter,
          amount: times(amount, factor),
        }),
      ),
    );
  }),
  phrase`puts? ${series(
    phrase`${counters} on ${objects}`((added, on, scope) => record(scope, { kind: "addCounters", on, ...added })),
    "and",
  )}`((placed) => sequence(...placed)),
  phrase`puts? a number of ${counterKind} counters on ${objects} equal to ${quantity}`((counter, on, amount) => ({
    kind: "addCounters",
    on,
    counter,
    amount,
  })),
  phrase`distribute ${counters} among ${target}`(({ counter, amount }, among, scope) => {
    divideAmongLastTarget(scope, amount);
    return { kind: "addCounters", on: asNamed(among), counter, amount: "share" };
  }),
  phrase`removes? ${counters} from ${objects}`((removed, from) => ({ kind: "removeCounters", from, ...removed })),
  phrase`attach|attaches ${objectReference} to ${objects}`((what, to) => ({ kind: "attach", what, to })),
  phrase`transform ${objectReference}`((what) => ({ kind: "transform", what })),
  phrase`regenerate ${objectReference}`((what) => ({ kind: "regenerate", what })),
]);

export const permanentObjectAction: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`doesn't|don't untap during (its controller's|their controller's|their controllers'|your|that player's) next untap steps?`(
    (scope) => ({
      kind: "skipNextUntap",
      what: scope.subject,
    }),
  ),
]);
