import { BOUND, type Choice, type Reference } from "../../abilities/index.ts";
import { bound, YOU } from "../grammar/build.ts";
import { flag, oneOf, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { asItIs, otherThan, them } from "../grammar/pronouns.ts";
import { mention, reject, type Mention, type Scope } from "../grammar/scope.ts";
import { description, filterOf, narrowed, queryOf, type Description } from "./descriptions.ts";
import { count, number } from "./numbers.ts";
import { participle } from "./results.ts";

export type ChoiceSize = Pick<Choice, "count" | "upTo">;

export const CHOOSER = bound(BOUND.chooser);

export const choiceSize: Phrase<ChoiceSize> = oneOf<ChoiceSize>(() => [
  phrase`${count}`((count) => ({ count })),
  phrase`up to ${number}`((count) => ({ count, upTo: true })),
  phrase`any number of`(() => ({ count: "any", upTo: true })),
]);

export interface Counted {
  readonly size: ChoiceSize;
  readonly described: Description;
}

/** "A land", "another creature", "up to two artifact cards". */
export const counted: Phrase<Counted> = oneOf<Counted>(() => {
  const agree = (size: ChoiceSize, other: boolean, described: Description, scope: Scope): Counted => {
    const single = size.count === 1;
    if (described.plural === single || (described.joined && single)) reject("a noun whose number is unclear");
    return { size, described: other ? narrowed(described, otherThan(scope, described.nouns, false)) : described };
  };
  return [
    phrase`${choiceSize} ${flag("other")} ${description}`(agree),
    phrase`another ${description}`((described, scope) => agree({ count: 1 }, true, described, scope)),
  ];
});

const manner = table({ "at random": "random", "of their choice": "theirs", "of your choice": "yours", "": "plain" });

function choose(scope: Scope, size: ChoiceSize, from: Reference, nouns: readonly string[], how: string): Mention {
  const by = how === "yours" ? YOU : scope.actor;
  if (how === "theirs" && by.kind === "you") reject('an unclear "their choice"');
  const selection: Choice = { kind: "choice", by, from, ...size, random: how === "random" || undefined };
  return mention(scope, { selection, origin: "choice", plural: size.count !== 1, nouns });
}

/** Things that the actor picks as the instruction is carried out. `confine` adds what the verb implies. */
export function choiceOf(confine: (described: Description) => Description): Phrase<Mention> {
  return oneOf(() => [
    phrase`${counted} ${manner}`(({ size, described }, how, scope) =>
      choose(scope, size, { kind: "all", query: queryOf(confine(described)) }, described.nouns, how),
    ),
  ]);
}

/** Things that were named before: "them", "the milled cards". */
export const earlierGroup: Phrase<Reference> = oneOf<Reference>(() => [
  phrase`(them|those cards)`((scope) => asItIs(them(scope)) as Reference),
  phrase`the ${participle} cards`((group) => group),
  phrase`[the] cards ${participle} this way`((group) => group),
]);

export const choice: Phrase<Mention> = oneOf<Mention>(() => [
  choiceOf((described) => described),
  phrase`${counted} from among ${earlierGroup}`(({ size, described }, of, scope) =>
    choose(scope, size, { kind: "among", of, filter: filterOf(described) }, described.nouns, "plain"),
  ),
  phrase`${choiceSize} of ${earlierGroup} ${manner}`((size, from, how, scope) =>
    choose(scope, size, from, scope.mentions.at(-1)?.nouns ?? [], how),
  ),
]);
