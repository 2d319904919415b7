import type { Effect } from "../../abilities/index.ts";
import { oneOf, phrase, type Phrase } from "../grammar/phrase.ts";
import { objectReference } from "../nouns/objects.ts";
import type { Sentence } from "../sentences/sentences.ts";
import { reject } from "../grammar/scope.ts";
import { amend } from "./riders.ts";

export const stackAction: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`counter ${objectReference}`((what) => ({ kind: "counter", what })),
  phrase`copy ${objectReference}`((what, scope) => {
    const { nouns } = scope.mentions.at(-1) ?? { nouns: [] as string[] };
    const onStack = nouns.includes("spell") || nouns.includes("ability");
    return onStack && scope.actor.kind === "you" ? { kind: "copySpell", what } : reject("a copy of a card");
  }),
]);

export const stackRider: Phrase<Sentence> = oneOf(() => [
  phrase`you may choose (new targets|a new target) for the|that copy`(() => amend("copySpell", { newTargets: true })),
  phrase`if that spell is countered this way , exile it instead of putting it into its owner's graveyard`(() =>
    amend("counter", { to: "exile" }),
  ),
]);
