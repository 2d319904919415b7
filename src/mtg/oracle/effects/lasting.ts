import type { Effect } from "../../abilities/index.ts";
import { oneOf, phrase, type Phrase } from "../grammar/phrase.ts";
import { reject } from "../grammar/scope.ts";
import { grantedAbilities } from "../lines.ts";
import { multiplier } from "../nouns/amounts.ts";
import { duration, lasting } from "../nouns/durations.ts";
import { objectReference } from "../nouns/objects.ts";
import { changes, scaled } from "../statics/changes.ts";

export const lastingObjectAction: Phrase<Effect> = oneOf<Effect>(() => [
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
