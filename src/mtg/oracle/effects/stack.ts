import type { Effect } from "../../abilities/index.ts";
import { and, status } from "../grammar/build.ts";
import { flag, oneOf, phrase, type Phrase } from "../grammar/phrase.ts";
import { reject } from "../grammar/scope.ts";
import { objectReference } from "../nouns/objects.ts";
import type { Sentence } from "../sentences/sentences.ts";
import { amend } from "./riders.ts";
import { repeated, repetitions } from "./rules-text.ts";

export const stackAction: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`counter ${objectReference}`((what) => ({ kind: "counter", what })),
  phrase`copy|copies ${objectReference} ${repetitions} ${flag("[,] and [you] may choose (new targets|a new target) for (the|that) copy")}`(
    (what, count, newTargets, scope) => {
      const { nouns } = scope.mentions.findLast((each) => each.selection === what) ?? { nouns: [] as string[] };
      const isThisSpell = what.kind === "self" && /\bthis spell\b/i.test(scope.text);
      if (!nouns.includes("spell") && !nouns.includes("ability") && !isThisSpell) {
        const isCast =
          nouns.includes("card") && scope.actor.kind === "you" && /\bcast (any number of )?the cop/.test(scope.text);
        return isCast ? { kind: "copyCard", what, count } : reject("a copy of a card");
      }
      return repeated({ kind: "copySpell", what, who: scope.actor, newTargets: newTargets || undefined }, count);
    },
  ),
  phrase`change the target of ${objectReference} with a single target`((what, scope) => {
    const last = scope.targets.at(-1);
    if (what.kind !== "bound" || last?.name !== what.name) reject("a change of target that has no target");
    const query = { ...last.query, filter: and(last.query.filter, status("singleTarget")) };
    scope.targets = [...scope.targets.slice(0, -1), { ...last, query }];
    return { kind: "retarget", what, must: true };
  }),
]);

export const stackRider: Phrase<Sentence> = oneOf(() => [
  phrase`(you|they|that player) may choose (new targets|a new target) for (the copy|that copy|the copies)`(() =>
    amend("copySpell", { newTargets: true }),
  ),
  phrase`if that spell is countered this way , exile it instead of putting it into its owner's graveyard`(() =>
    amend("counter", { to: "exile" }),
  ),
]);
