import type { Amount, ContinuousEffect, Modification, Rule } from "../../abilities/index.ts";
import { goaded } from "../effects/keyword-actions.ts";
import { bound, times } from "../grammar/build.ts";
import { deferred, list, oneOf, oneOrSeries, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { reject, within } from "../grammar/scope.ts";
import { yourChoiceOf } from "../grammar/variations.ts";
import { keywordName } from "../keywords/keywords.ts";
import { grantedAbilities } from "../lines.ts";
import { multiplier, quantity } from "../nouns/amounts.ts";
import { number, statChange, stats } from "../nouns/numbers.ts";
import { combatChange, permanentChange } from "./object-rules.ts";
import { typeChange } from "./types.ts";

/** What a static ability or a lasting effect does to its subject. */
export type Change = Omit<ContinuousEffect, "affects">;

export function modify(...modifications: Modification[]): Change {
  return { modifications };
}

export function rule(...rules: Rule[]): Change {
  return { rules };
}

export function merged(parts: readonly Change[]): Change {
  const stated = parts.flatMap((part) => part.modifications ?? []);
  // "Has flying and loses all other abilities" keeps what the same effect gives.
  const isTotalLoss = (one: Modification): boolean => one.kind === "removeAbilities" && one.keyword === undefined;
  const modifications = [...stated.filter(isTotalLoss), ...stated.filter((one) => !isTotalLoss(one))];
  const isLinked = (one: Modification): boolean => {
    const text = one.kind === "addAbilities" ? JSON.stringify(one.abilities) : "";
    return text.includes('"grantor"') || (text.includes('"hasChosen"') && !text.includes('"chooseValue"'));
  };
  const rules = parts.flatMap((part) => part.rules ?? []);
  return {
    modifications:
      modifications.length > 0
        ? modifications.map((one) => (isLinked(one) ? { ...one, linked: true } : one))
        : undefined,
    rules: rules.length > 0 ? rules : undefined,
  };
}

/** "Gets +1/+1 until end of turn for each ...". */
export function scaled(change: Change, factor: Amount): Change {
  const [boost, ...others] = change.modifications ?? [];
  if (boost?.kind !== "boost" || others.length > 0 || change.rules) reject('an unclear "for each"');
  return modify({ kind: "boost", power: times(boost.power, factor), toughness: times(boost.toughness, factor) });
}

const change: Phrase<Change> = oneOf<Change>(() => [
  phrase`is|are goaded`(() => rule(...goaded())),
  phrase`gets? [an additional] ${oneOf(() => [statChange, yourChoiceOf(statChange)])} ${multiplier}`((size, factor) =>
    scaled(modify({ kind: "boost", ...size }), factor),
  ),
  phrase`gains?|has|have ${grantedAbilities}`((abilities) => modify({ kind: "addAbilities", abilities })),
  phrase`loses? all [other] abilities`(() => modify({ kind: "removeAbilities" })),
  phrase`loses? ${oneOrSeries(keywordName, "and")}`((names) =>
    modify(...names.map((keyword) => ({ kind: "removeAbilities" as const, keyword }))),
  ),
  phrase`has|have base power and toughness ${stats}`((size) => modify({ kind: "setStats", ...size })),
  phrase`has|have base ${table({ power: "power", toughness: "toughness" })} ${number}`((name, amount) =>
    modify({ kind: "setStats", [name]: amount }),
  ),
  phrase`has|have base power and [base] toughness each equal to ${quantity}`((size) =>
    modify({ kind: "setStats", power: size, toughness: size }),
  ),
  typeChange,
  combatChange,
  permanentChange,
]);

/** Changes to `scope.subject`. When that is a group, "it" is each member. */
export const changes: Phrase<Change> = oneOf(() => [
  phrase`${deferred(list(change, "(,|and|, and)"))}`((meaning, scope) => {
    if (scope.subject.kind !== "all") return merged(meaning(scope));
    const member = {
      selection: bound("affected"),
      origin: "event",
      plural: false,
      nouns: ["permanent", "creature"],
    } as const;
    return merged(
      within(
        scope,
        { mentions: [...scope.mentions, member], partners: [...scope.partners, member.selection] },
        meaning,
      ),
    );
  }),
]);
