import type { CopyException, Modification } from "../../abilities/index.ts";
import { ITSELF } from "../grammar/build.ts";
import { deferred, list, oneOf, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { reject, within } from "../grammar/scope.ts";
import { stats } from "../nouns/numbers.ts";
import { changes } from "../statics/changes.ts";

export const copyExceptionPart: Phrase<readonly Modification[]> = oneOf<readonly Modification[]>(() => {
  const copy = table({ "(it|he|she|they|the token|the tokens|the copy|that token)": true, "": true });
  return [
    phrase`${copy} (isn't|aren't|'s not|is not) legendary [if it's legendary|if that creature is legendary|if equipped creature is legendary]`(
      () => [{ kind: "removeTypes", supertypes: ["Legendary"] }],
    ),
    phrase`they're not legendary`(() => [{ kind: "removeTypes", supertypes: ["Legendary"] }]),
    phrase`${copy} (is|'s) legendary [in addition to its other types]`(() => [
      { kind: "addTypes", supertypes: ["Legendary"] },
    ]),
    phrase`${copy} (is|'s|are|they're) [a|an] ${stats}`((_, size) => [{ kind: "setStats", ...size }]),
    phrase`${copy} ${deferred(changes)}`((_, meaning, scope) => {
      const { modifications = [], rules } = within(scope, { subject: ITSELF }, meaning);
      const copiable = !rules && modifications.every(({ kind }) => kind !== "boost" && kind !== "control");
      return copiable ? modifications : reject("an exception that is no copiable value");
    }),
  ];
});

/** ", except it has haste" (CR 707.9). */
export const copyException: Phrase<CopyException> = oneOf(() => [
  phrase`[,] except ${list(copyExceptionPart, "(,|and|, and)")}`((parts) => parts.flat()),
]);
