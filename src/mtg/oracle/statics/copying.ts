import type { Ability, Choice, CopyException, Effect, Modification } from "../../abilities/index.ts";
import { copyExceptionPart } from "../effects/copies.ts";
import { is, ITSELF, YOU } from "../grammar/build.ts";
import { deferred, flag, list, nothing, oneOf, phrase, type Phrase } from "../grammar/phrase.ts";
import { reject, within } from "../grammar/scope.ts";
import { queryOf, singular } from "../nouns/descriptions.ts";
import { lasting } from "../nouns/durations.ts";
import { inspectedObject, self } from "../nouns/objects.ts";
import { enters } from "./replacements.ts";

const keepsName = phrase`(its|his|her) name is ~`((scope): Modification => ({ kind: "name", name: scope.face.name }));

interface Exceptions {
  readonly except: CopyException;
  readonly keepsAbility?: true;
}

/** CR 707.9, with the exceptions that only a card which copies something itself can have. */
const exceptions: Phrase<Exceptions> = oneOf<Exceptions>(() => {
  const part = oneOf<Exceptions>(() => [
    phrase`${keepsName}`((name) => ({ except: [name] })),
    phrase`[it|he|she] has this ability`(() => ({ except: [], keepsAbility: true })),
    phrase`${copyExceptionPart}`((except) => ({ except })),
  ]);
  return [
    nothing({ except: [] }),
    phrase`[,] except ${list(part, "(,|and|, and)")}`((parts) => ({
      except: parts.flatMap(({ except }) => except),
      keepsAbility: parts.some(({ keepsAbility }) => keepsAbility) || undefined,
    })),
  ];
});

/** "You may have this creature enter as a copy of any creature on the battlefield." */
export const cloneLine: Phrase<Ability[]> = oneOf(() => [
  phrase`you may have ${self} enter [the battlefield] ${flag("tapped")} as a copy of a|an|any|another ${singular} [on the battlefield] ${exceptions}`(
    (_, tapped, original, { except, keepsAbility }, scope) => {
      if (keepsAbility) reject("a copy that copies again");
      const of: Choice = {
        kind: "choice",
        by: YOU,
        from: { kind: "all", query: queryOf(original) },
        count: 1,
        upTo: true,
      };
      return enters(is(ITSELF), [{ kind: "copy", of, except, tapped: tapped || undefined }], undefined, scope);
    },
  ),
]);

/** What is copied is not what a later "if it's" asks about. */
const original = oneOf(() => [
  phrase`${deferred(inspectedObject)}`((meaning, scope) => within(scope, { inspected: scope.inspected }, meaning)),
]);

/** "Becomes a copy of target creature until end of turn, except it has haste." */
export const becomingCopy: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`becomes? (a copy|copies) of ${original} ${lasting} ${exceptions}`((of, duration, terms, scope) => ({
    kind: "continuous",
    affects: scope.subject,
    modifications: [{ kind: "copy", of: of.kind === "all" ? reject("a copy of several") : of, ...terms }],
    duration,
  })),
]);
