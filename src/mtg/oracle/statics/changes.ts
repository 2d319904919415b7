import type { Amount, ContinuousEffect, Modification, Rule, TypeLine } from "../../abilities/index.ts";
import { colors } from "../effects/tokens.ts";
import { bound, not, times } from "../grammar/build.ts";
import {
  deferred,
  flag,
  list,
  nothing,
  oneOf,
  oneOrSeries,
  optional,
  phrase,
  table,
  type Phrase,
} from "../grammar/phrase.ts";
import { reject, within } from "../grammar/scope.ts";
import { keywordName } from "../keywords/keywords.ts";
import { grantedAbilities } from "../lines.ts";
import { multiplier } from "../nouns/amounts.ts";
import { plural } from "../nouns/descriptions.ts";
import { integer, statChange, stats } from "../nouns/numbers.ts";
import { cardType, subtype } from "../nouns/types.ts";

/** What a static ability or a lasting effect does to its subject. */
export type Change = Omit<ContinuousEffect, "affects">;

function modify(...modifications: Modification[]): Change {
  return { modifications };
}

export function rule(...rules: Rule[]): Change {
  return { rules };
}

function merged(parts: readonly Change[]): Change {
  const modifications = parts.flatMap((part) => part.modifications ?? []);
  const rules = parts.flatMap((part) => part.rules ?? []);
  return {
    modifications: modifications.length > 0 ? modifications : undefined,
    rules: rules.length > 0 ? rules : undefined,
  };
}

/** "Gets +1/+1 until end of turn for each ...". */
export function scaled(change: Change, factor: Amount): Change {
  const [boost, ...others] = change.modifications ?? [];
  if (boost?.kind !== "boost" || others.length > 0 || change.rules) reject('an unclear "for each"');
  return modify({ kind: "boost", power: times(boost.power, factor), toughness: times(boost.toughness, factor) });
}

const typeLine = oneOf<Required<Omit<TypeLine, "supertypes">>>(() => {
  const names = (words: readonly { readonly name: string }[] = []): string[] => words.map(({ name }) => name);
  return [
    phrase`${list(subtype)} ${optional(list(cardType))}`((subtypes, types) => ({
      subtypes: names(subtypes),
      types: names(types),
    })),
    phrase`${list(cardType)}`((types) => ({ subtypes: [], types: names(types) })),
  ];
});

const becoming: Phrase<Change> = oneOf<Change>(() => {
  const granted = oneOf(() => [
    phrase`with ${grantedAbilities}`((abilities) => modify({ kind: "addAbilities", abilities })),
    nothing({}),
  ]);
  const keeps = flag(
    "(in addition to its other types|in addition to their other types|that's still a land|that are still lands)",
  );
  return [
    phrase`${colors}`((colors) => modify({ kind: "colors", colors })),
    phrase`[a|an] ${optional(stats)} ${optional(colors)} ${typeLine} ${granted} ${keeps}`(
      (size, colors, line, abilities, keeps) => {
        // Becoming an artifact creature keeps the other types too (CR 205.1b).
        const adds = keeps || (line.types.includes("Artifact") && line.types.includes("Creature"));
        return merged([
          modify({
            kind: adds ? "addTypes" : "setTypes",
            types: line.types.length > 0 ? line.types : undefined,
            subtypes: line.subtypes.length > 0 ? line.subtypes : undefined,
          }),
          colors ? modify({ kind: "colors", colors }) : {},
          size ? modify({ kind: "setStats", ...size }) : {},
          abilities,
        ]);
      },
    ),
  ];
});

const combatChange: Phrase<Change> = oneOf<Change>(() => [
  table<Change>({
    "can't attack": rule({ kind: "cantAttack" }),
    "can't block": rule({ kind: "cantBlock" }),
    "can't attack or block": rule({ kind: "cantAttack" }, { kind: "cantBlock" }),
    "can't be blocked": rule({ kind: "cantBeBlocked" }),
    "attacks? each combat if able": rule({ kind: "mustAttack" }),
    "blocks? each combat if able": rule({ kind: "mustBlock" }),
    "must be blocked if able": rule({ kind: "mustBeBlocked" }),
    "can attack as though it|they didn't have defender": rule({ kind: "ignoresDefender" }),
  }),
  phrase`can't block ${plural}`(({ filter }) => rule({ kind: "cantBlock", attackers: filter })),
  phrase`can block only ${plural}`(({ filter }) => rule({ kind: "cantBlock", attackers: not(filter) })),
  phrase`can't be blocked by ${plural}`(({ filter }) => rule({ kind: "cantBeBlocked", by: filter })),
  phrase`can't be blocked except by ${plural}`(({ filter }) => rule({ kind: "cantBeBlocked", by: not(filter) })),
  phrase`can't be blocked by more than ${integer} creatures?`((maximum) => rule({ kind: "blockerCount", maximum })),
  phrase`can't be blocked except by ${integer} or more creatures`((minimum) => rule({ kind: "blockerCount", minimum })),
]);

const change: Phrase<Change> = oneOf<Change>(() => [
  phrase`gets? [an additional] ${statChange} ${multiplier}`((size, factor) =>
    scaled(modify({ kind: "boost", ...size }), factor),
  ),
  phrase`gains?|has|have ${grantedAbilities}`((abilities) => modify({ kind: "addAbilities", abilities })),
  phrase`loses? all abilities`(() => modify({ kind: "removeAbilities" })),
  phrase`loses? ${oneOrSeries(keywordName, "and")}`((names) =>
    modify(...names.map((keyword) => ({ kind: "removeAbilities" as const, keyword }))),
  ),
  phrase`has|have base power and toughness ${stats}`((size) => modify({ kind: "setStats", ...size })),
  phrase`is|are|'s|becomes? ${becoming}`((became) => became),
  combatChange,
  table<Change>({
    "doesn't|don't untap during (its controller's|their controllers'|your) untap steps?": rule({ kind: "doesntUntap" }),
    "its|their activated abilities can't be activated": rule({ kind: "cantActivate" }),
    "can't be regenerated": rule({ kind: "cantBeRegenerated" }),
    "can't be countered": rule({ kind: "cantBeCountered" }),
  }),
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
    return merged(within(scope, { mentions: [...scope.mentions, member] }, meaning));
  }),
]);
