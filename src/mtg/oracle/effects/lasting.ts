import {
  BOUND,
  type Amount,
  type Duration,
  type Effect,
  type Filter,
  type Modification,
  type Reference,
  type Statistic,
  type Zone,
} from "../../abilities/index.ts";
import { all, and, bound, compare, countOf, ifThen, is, matches, not, sequence } from "../grammar/build.ts";
import { affectedBy } from "../grammar/outcomes.ts";
import { flag, oneOf, phrase, type Phrase } from "../grammar/phrase.ts";
import { freshName, reject, type Scope } from "../grammar/scope.ts";
import { grantedAbilities } from "../lines.ts";
import { multiplier } from "../nouns/amounts.ts";
import { singular } from "../nouns/descriptions.ts";
import { duration, lasting } from "../nouns/durations.ts";
import { objectPossessive, objectReference } from "../nouns/objects.ts";
import { changes, scaled } from "../statics/changes.ts";
import { becomingCopy } from "../statics/copying.ts";
import { gainingFlashback } from "../statics/granted-casting.ts";
import { layoutObjectAction } from "../statics/layouts.ts";

export const lastingObjectAction: Phrase<Effect> = oneOf<Effect>(() => [
  becomingCopy,
  gainingFlashback,
  layoutObjectAction,
  phrase`${changes} ${lasting}`((change, duration, scope) => ({
    kind: "continuous",
    affects: scope.subject,
    ...change,
    duration,
  })),
  phrase`${changes} ${duration} ${multiplier}`((change, duration, factor, scope) => ({
    kind: "continuous",
    affects: scope.subject,
    ...scaled(change, factor),
    duration,
  })),
]);

export const lastingAction: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`double ${objectPossessive} ${doubled} ${duration}`((affects, boost, duration) => ({
    kind: "continuous",
    affects,
    modifications: [boost],
    duration,
  })),
  phrase`double the ${doubled} of ${objectReference} ${duration}`((boost, affects, duration) => ({
    kind: "continuous",
    affects,
    modifications: [boost],
    duration,
  })),
  phrase`exchange control of ${objectReference}`(exchangeControl),
  phrase`gains? control of ${objectReference} ${lasting}`((affects, duration, scope) => ({
    kind: "continuous",
    affects,
    modifications: [{ kind: "control", player: scope.actor }],
    duration,
  })),
  phrase`switch ${objectReference} 's power and toughness ${lasting}`((affects, duration) => ({
    kind: "continuous",
    affects,
    modifications: [{ kind: "switchStats" }],
    duration,
  })),
  phrase`gets? an emblem with ${grantedAbilities}`((abilities, scope) => ({
    kind: "emblem",
    who: scope.actor,
    abilities: abilities.map((ability) =>
      ability.kind === "keyword" || ability.kind === "casting" || ability.kind === "spell"
        ? reject("an emblem with a keyword")
        : { ...ability, zone: "command" as const },
    ),
  })),
]);

function own(statistic: Statistic): Amount {
  return { kind: "statistic", statistic, of: bound(BOUND.affected) };
}

/** CR 701.10b. */
const doubled: Phrase<Modification> = oneOf(() => [
  phrase`power ${flag("and toughness")}`((both) => ({
    kind: "boost",
    power: own("power"),
    toughness: both ? own("toughness") : 0,
  })),
]);

/** CR 701.12a, 701.12b. */
function exchangeControl(what: Reference, scope: Scope): Effect {
  const [pair, owners] = [bound(freshName(scope, "pair")), bound(freshName(scope, "players"))];
  const controller: Reference = { kind: "controllerOf", of: bound(BOUND.affected) };
  const player: Reference = { kind: "among", of: owners, filter: not(is(controller)) };
  const swap: Effect = {
    kind: "continuous",
    affects: pair,
    modifications: [{ kind: "control", player }],
    duration: { kind: "forever" },
  };
  if (/\bspell\b/.test(scope.text)) reject("an exchange of a spell");
  return sequence(
    { kind: "select", what: all("battlefield", is(what)), bind: pair.name },
    { kind: "select", what: { kind: "controllerOf", of: pair }, bind: owners.name },
    ifThen({ kind: "and", of: [compare(countOf(pair), "=", 2), compare(countOf(owners), "=", 2)] }, swap),
  );
}

function exileInstead(subject: Filter, to: Zone | undefined, duration: Duration): Effect {
  return {
    kind: "replace",
    replacement: { kind: "redirect", event: { kind: "zoneChange", subject, from: "battlefield", to }, to: "exile" },
    duration,
  };
}

/** Whole sentences that set up a replacement. */
export const exilingInstead: Phrase<Effect> = oneOf<Effect>(() => {
  const doomed = oneOf<Filter>(() => [
    phrase`a|an ${singular} dealt damage this way`(({ filter }, scope) =>
      and(filter, is(affectedBy(scope, ({ kind }) => kind === "damage"))),
    ),
    phrase`a|an ${singular}`(({ filter }) => filter),
    phrase`${objectReference}`(is),
  ]);
  return [
    phrase`if ${doomed} would die this turn , exile it instead`((subject) =>
      exileInstead(subject, "graveyard", { kind: "endOfTurn" }),
    ),
    phrase`if ${objectReference} would leave the battlefield , exile it instead of putting it anywhere else`((what) =>
      exileInstead(is(what), undefined, { kind: "while", condition: matches(all("battlefield"), is(what)) }),
    ),
  ];
});
