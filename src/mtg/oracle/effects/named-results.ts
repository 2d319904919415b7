import { BOUND, ZONES, type Amount, type Condition, type Reference } from "../../abilities/index.ts";
import { all, and, bound, matches, status, YOU } from "../grammar/build.ts";
import { oneOf, phrase, type Phrase } from "../grammar/phrase.ts";
import { it, that } from "../grammar/pronouns.ts";
import { mention, reject, type Mention, type Scope } from "../grammar/scope.ts";
import { singular } from "../nouns/descriptions.ts";
import { askedObject, inspectedObject } from "../nouns/objects.ts";
import { BEARER } from "./titles.ts";

/** Your commanders, wherever they are (CR 903.3d). */
function commanders(): Reference {
  return { kind: "all", query: { in: ZONES, filter: and(status("commander"), { kind: "ownedBy", who: YOU }) } };
}

function recalled(scope: Scope, stem: string, nouns: readonly string[]): Mention {
  const found = scope.mentions.findLast(
    ({ selection }) => selection.kind === "bound" && selection.name.startsWith(stem),
  );
  return mention(scope, { ...(found ?? reject(`an unclear "the ${stem}"`)), nouns });
}

/** What the rules, or a keyword action, give a name to. */
export const namedObject: Phrase<Mention> = oneOf<Mention>(() => [
  phrase`both creatures`((scope) => that(scope, "creature", true)),
  phrase`(the amassed army|the army you amassed)`((scope) =>
    recalled(scope, "army", ["army", "creature", "permanent"]),
  ),
  phrase`that spell or ability`((scope) => that(scope, "ability", false)),

  phrase`your ring-bearer`((scope) =>
    mention(scope, {
      selection: all("battlefield", BEARER),
      origin: "result",
      plural: false,
      nouns: ["creature", "permanent"],
    }),
  ),
  // The card is only followed as far as the graveyard, so it is either there or out of reach.
  phrase`(it|that card) from your|their graveyard`((scope) => {
    const card = it(scope, "object");
    if (card.origin === "self" && !/\b(dies|graveyard from|discard)/.test(scope.text)) scope.selfZone ??= "graveyard";
    return card;
  }),
]);

/** "Your commander", where it is only asked about. */
export const askedCommander: Phrase<Reference> = oneOf(() => [phrase`your commander`(commanders)]);

export const namedTally: Phrase<Amount> = oneOf<Amount>(() => [
  phrase`times? you've cast (your|a) commander from the command zone this game`(() => ({
    kind: "commanderCasts",
    of: commanders(),
  })),
  phrase`times? ${askedObject} (has|'s) been cast from the command zone this game`((of) => ({
    kind: "commanderCasts",
    of,
  })),
  phrase`cards? looked at while scrying this way`((scope) =>
    /you scry,/.test(scope.text) ? bound(BOUND.amount) : reject('an unclear "this way"'),
  ),
]);

/** "This creature is paired with another creature", after which they are "both creatures". */
export const pairedCondition: Phrase<Condition> = oneOf(() => [
  phrase`${inspectedObject} is|'s paired with a|another ${singular}`((one, { filter }, scope) => {
    const partner: Reference = { kind: "partnerOf", of: one };
    mention(scope, { selection: partner, origin: "bystander", plural: false, nouns: ["creature"] });
    mention(scope, {
      selection: { kind: "union", of: [one, partner] },
      origin: "group",
      plural: true,
      nouns: ["creature"],
    });
    return matches(partner, filter);
  }),
]);
