import type { Reference, Selection, Zone } from "../../abilities/index.ts";
import { askedCommander, namedObject } from "../effects/named-results.ts";
import { all, and, ANYTHING, bound, cardsIn, is, ITSELF, not, OPPONENT, or } from "../grammar/build.ts";
import { mentionMember } from "../grammar/members.ts";
import { drawFrom, notYetMoved, theRest } from "../grammar/outcomes.ts";
import {
  deferred,
  flag,
  nothing,
  oneOf,
  optional,
  phrase,
  series,
  table,
  word,
  type Phrase,
} from "../grammar/phrase.ts";
import {
  asItIs,
  asNamed,
  isObject,
  it,
  otherThan,
  that,
  thatPlayerOrObject,
  them,
  type Role,
} from "../grammar/pronouns.ts";
import { mention, mentionInPassing, reject, within, type Mention, type Scope } from "../grammar/scope.ts";
import { usesOf } from "../grammar/tree.ts";
import { multiplier, quantity } from "./amounts.ts";
import { choice, confined, earlierGroup, settled, shownHand } from "./choices.ts";
import { description, filterOf, narrowed, queryOf, type Description } from "./descriptions.ts";
import { number } from "./numbers.ts";
import { onePlayer, playerPossessive } from "./players.ts";
import { qualifier } from "./qualifiers.ts";
import { attackedBy } from "./relations.ts";
import { participle } from "./results.ts";
import { target } from "./targets.ts";
import { CARD_TYPE_WORDS, subtype, SUBTYPE_WORDS } from "./types.ts";
import { place, playerZone } from "./zones.ts";

const GENERAL_NOUNS = /^(card|spell|permanent|token|source|ability|emblem)(s?)$/;

/** The noun after "this", "that" or "enchanted". */
export const bareNoun: Phrase<{ readonly noun: string; readonly plural: boolean }> = word((text, printed) => {
  const type = CARD_TYPE_WORDS.get(text) ?? (printed === text ? undefined : SUBTYPE_WORDS.get(text));
  if (type) return { noun: type.name.toLowerCase(), plural: type.plural === true };
  const [, noun, ending] = GENERAL_NOUNS.exec(text) ?? [];
  return noun ? { noun, plural: ending === "s" } : undefined;
});

/** The card's name, or "this creature". Reading it names the card only in passing. */
export const self: Phrase<Reference> = oneOf<Reference>(() => {
  const named = (scope: Scope): Reference => {
    mentionInPassing(scope, SELF_MENTION);
    return ITSELF;
  };
  return [
    phrase`~`((scope) => (scope.granted ? reject("the card's name inside a granted ability") : named(scope))),
    phrase`this ${bareNoun}`(({ plural }, scope) => (plural ? reject('a plural after "this"') : named(scope))),
  ];
});

const SELF_MENTION: Mention = { selection: ITSELF, origin: "self", plural: false, nouns: ["permanent", "card"] };

export function mentionSelf(scope: Scope): Mention {
  return mention(scope, SELF_MENTION);
}

const GRANTOR: Reference = { kind: "grantor" };
const HOST: Reference = { kind: "host" };

export const host: Phrase<Mention> = oneOf(() => [
  phrase`enchanted|equipped [artifact] ${bareNoun}`(({ noun, plural }, scope) =>
    plural
      ? reject('a plural after "enchanted"')
      : mention(scope, { selection: HOST, origin: "host", plural, nouns: [noun, "permanent", "card"] }),
  ),
]);

function group(scope: Scope, selection: Reference, nouns: readonly string[], plural = true): Mention {
  return mention(scope, { selection, origin: "group", plural, nouns });
}

/** Everything that fits a description, which may be limited to what an earlier instruction affected. */
export const everything: Phrase<Everything> = everythingThat((described) => described);

const confinedGroup = everythingThat((described, scope) => confined(described, scope, scope.actor));

interface Everything {
  readonly of: Reference;
  readonly described: Description;
}

function everythingThat(adjust: (described: Description, scope: Scope) => Description): Phrase<Everything> {
  return oneOf(() => {
    const limit = oneOf<Reference>(() => [
      phrase`[you|they|that|that was|that were] ${participle} this way`((affected, scope) =>
        // "The rest" of what was picked from a group is still the rest of that group.
        scope.pool && scope.outcomes.some(({ effect, name }) => effect.kind === "select" && usesOf(affected, name) > 0)
          ? affected
          : drawFrom(scope, affected),
      ),
      phrase`[from] among ${earlierGroup}`((earlier) => earlier),
    ]);
    return [
      phrase`${flag("other")} ${description} ${optional(limit)}`((other, plain, among, scope) => {
        const described = other
          ? narrowed(plain, (among && notYetMoved(scope, among)) ?? otherThan(scope, plain.nouns, false))
          : plain;
        const of: Reference = among
          ? { kind: "among", of: among, filter: filterOf(described) }
          : { kind: "all", query: queryOf(adjust(described, scope)) };
        return { of, described };
      }),
    ];
  });
}

const groups: Phrase<Mention> = oneOf<Mention>(() => [
  phrase`${number} cards from the top of ${playerPossessive} library`((count, of, scope) =>
    group(scope, { kind: "libraryTop", of, count }, ["card"]),
  ),
  phrase`a number of cards from the top of ${playerPossessive} library equal to ${quantity}`((of, count, scope) =>
    group(scope, { kind: "libraryTop", of, count }, ["card"]),
  ),
  phrase`a card from the top of ${playerPossessive} library ${multiplier}`((of, count, scope) =>
    group(scope, { kind: "libraryTop", of, count }, ["card"], count !== 1),
  ),
  phrase`${table({ each: true, "all [the]": false })} ${confinedGroup}`((each, { of, described }, scope) => {
    const whole = group(scope, of, described.nouns);
    if (each && scope.verb) mentionMember(scope, of, described.nouns);
    return whole;
  }),
  phrase`${playerPossessive} ${series(playerZone, "and")}`((owner, zones, scope) =>
    group(scope, { kind: "all", query: { in: zones, filter: { kind: "ownedBy", who: owner } } }, ["card"]),
  ),
  phrase`all ${description} from ${shownHand} ${optional(qualifier)}`((described, of, more, scope) =>
    group(scope, { kind: "among", of, filter: and(described.filter, more?.filter ?? ANYTHING) }, described.nouns),
  ),
  phrase`${everything}`(({ of, described }, scope) =>
    described.plural === false ? reject("a noun with no article") : group(scope, of, described.nouns),
  ),
  phrase`the top card of ${playerPossessive} library`((of, scope) =>
    group(scope, { kind: "libraryTop", of, count: 1 }, ["card"], false),
  ),
  phrase`the top ${number} cards of ${playerPossessive} library`((count, of, scope) =>
    group(scope, { kind: "libraryTop", of, count }, ["card"]),
  ),
  phrase`${playerPossessive} ${playerZone}`((owner, zone, scope) => group(scope, cardsIn(zone, owner), ["card"])),
  phrase`the (rest|others|other cards|rest of the cards|rest of those cards|rest of the revealed cards)`((scope) =>
    group(scope, theRest(scope), ["card"]),
  ),
  phrase`the other [card]`((scope) => group(scope, theRest(scope), ["card"], false)),
  phrase`each creature that convoked ${self}`((_, scope) =>
    group(scope, { kind: "convokers" }, ["creature", "permanent"]),
  ),
  phrase`all graveyards`((scope) => group(scope, all("graveyard"), ["card"])),
]);

/** "The sacrificed creature". "The exiled card" may also be from a linked ability (CR 607.2a). */
const result: Phrase<Mention> = oneOf<Mention>(() => [
  phrase`the ${participle} ${bareNoun}`((selection, { noun, plural }, scope) =>
    mention(scope, { selection, origin: "result", plural, nouns: [noun, "card"] }),
  ),
  phrase`the chosen ${bareNoun}`(({ noun, plural }, scope) =>
    /\bchoose (an?|another) /.test(scope.face.text) && !/\bchooses? /i.test(scope.text)
      ? mention(scope, { selection: { kind: "remembered" }, origin: "result", plural, nouns: [noun] })
      : reject('an unclear "chosen"'),
  ),
  phrase`the exiled cards?`((scope) =>
    // What has the quoted ability did not exile the card.
    scope.granted && /"[^"]*the exiled card[^"]*"/.test(scope.face.text)
      ? reject("cards exiled with another object")
      : group(scope, { kind: "exiledWithSelf" }, ["card"], false),
  ),
]);

function pronoun(role: Role): Phrase<Mention> {
  return oneOf<Mention>(() => [
    phrase`he|she|him|her`(mentionSelf),
    phrase`it`((scope) => it(scope, role)),
    phrase`(them|they|each of them)`(them),
    phrase`(that|those|the|each of those) ${bareNoun}`(({ noun, plural }, scope) => that(scope, noun, plural)),
    phrase`the ${description}`((described, scope) => {
      // "The creature you control", after two targets that differ in that.
      const fitting = scope.targets.filter(
        ({ query }) => JSON.stringify(query.filter) === JSON.stringify(described.filter),
      );
      const found = scope.mentions.findLast(
        (each) => each.origin === "target" && usesOf(each.selection, fitting[0]?.name ?? "") > 0,
      );
      return found && fitting.length === 1 && scope.targets.length > 1
        ? mention(scope, found)
        : reject('an unclear "the"');
    }),
    phrase`that (permanent or player|creature or player|player or planeswalker)`(thatPlayerOrObject),
    phrase`that target`((scope) =>
      mention(
        scope,
        scope.mentions.findLast((each) => each.origin === "target" && !each.plural) ??
          reject('an unclear "that target"'),
      ),
    ),
    phrase`that ${subtype} or ${subtype}`(({ name }, _, scope) => that(scope, name.toLowerCase(), false)),
    phrase`that spell or ability`((scope) => that(scope, "spell", false)),
    phrase`that (creature or planeswalker|artifact or creature|artifact or enchantment)`((scope) =>
      that(scope, "permanent", false),
    ),
  ]);
}

const selfInZone = table<Zone>({ "from your graveyard": "graveyard", "from your hand": "hand", "from exile": "exile" });

/** The noun phrases that point at something in particular. */
function definite(role: Exclude<Role, "controlled">): Phrase<Mention> {
  return oneOf<Mention>(() => [
    phrase`${self} ${role === "asked" ? nothing(undefined) : optional(selfInZone)}`((_, zone, scope) => {
      scope.selfZone ??= zone;
      return mentionSelf(scope);
    }),
    phrase`~`((scope) =>
      scope.hasGrantor
        ? mention(scope, { ...SELF_MENTION, selection: GRANTOR, origin: "host" })
        : reject("the card's name inside a granted ability"),
    ),
    host,
    pronoun(role),
    result,
    namedObject,
    target,
  ]);
}

const DEFINITE = { subject: definite("subject"), object: definite("object"), asked: definite("asked") };

function single(role: Exclude<Role, "controlled">): Phrase<Mention> {
  return oneOf<Mention>(() => [DEFINITE[role], groups, choice]);
}

const SINGLES = { subject: single("subject"), object: single("object"), asked: single("asked") };

function together(members: readonly Mention[], scope: Scope): Mention {
  noteZoneOfSelf(members, scope);
  const of: Reference[] = [];
  for (const member of members) {
    const { selection } = member;
    // One thing cannot be sacrificed or moved as two members of the list. A cost sees to that by itself.
    const distinct =
      selection.kind === "choice" && of.length > 0 && scope.variation && !scope.verb?.startsWith("choose");
    const fresh = distinct
      ? { ...selection, from: { kind: "among", of: selection.from, filter: not(or(...of.map(is))) } as const }
      : selection;
    of.push(settled(member, scope, fresh));
  }
  return group(
    scope,
    { kind: "union", of },
    members.flatMap((member) => member.nouns),
  );
}

/** In "this card and target land card from your graveyard", the zone is also that of this card (CR 113.6m). */
function noteZoneOfSelf(members: readonly Mention[], scope: Scope): void {
  if (members[0]?.origin !== "self") return;
  const [, zone] = /\bthis card and [^.:]* from your (graveyard|hand)\b/.exec(scope.text) ?? [];
  if (zone === "graveyard" || zone === "hand") scope.selfZone ??= zone;
}

function nounPhrase(role: Exclude<Role, "controlled">): Phrase<Mention> {
  return oneOf<Mention>(() => [
    SINGLES[role],
    phrase`${series(SINGLES[role], "and")}`(together),
    phrase`${deferred(series(SINGLES[role], "and"))} from ${place}`((members, sharedPlace, scope) =>
      together(within(scope, { sharedPlace }, members), scope),
    ),
  ]);
}

const objectPhrase = nounPhrase("object");

function notPlayers(mentioned: Mention): Selection {
  return isObject(mentioned) ? asItIs(mentioned) : reject("a player where an object is meant");
}

/** The objects that a verb acts on. */
export const objects: Phrase<Selection> = oneOf(() => [phrase`${actedObjects}`(asItIs)]);

const actedObjects: Phrase<Mention> = oneOf(() => [
  phrase`${objectPhrase}`((mentioned, scope) => {
    scope.partners = [...scope.partners, notPlayers(mentioned)];
    return mentioned;
  }),
]);

/** As `objects`, with any choice made beforehand. */
export const objectReference: Phrase<Reference> = oneOf(() => [phrase`${actedObjects}`(settled)]);

/** The objects before a verb. */
export const subjectObjects: Phrase<Reference> = oneOf(() => [
  phrase`${nounPhrase("subject")} [each]`((mentioned) => asNamed({ ...mentioned, selection: notPlayers(mentioned) })),
]);

/** Objects that a condition or a copy asks about, as they were if they have moved. */
export const inspectedObject: Phrase<Reference> = oneOf(() => [
  phrase`${SINGLES.asked}`((mentioned, scope) => (scope.inspected = settled(mentioned, scope))),
]);

/** As `inspectedObject`, but named only in passing, so that no later pronoun means it unless it is a target. */
export const askedObject: Phrase<Reference> = oneOf(() => [
  askedCommander,
  phrase`${deferred(DEFINITE.asked)}`((meaning, scope) => {
    const targets = scope.targets.length;
    const mentioned = within(scope, { mentions: scope.mentions }, meaning);
    if (scope.targets.length > targets) mention(scope, mentioned);
    else mentionInPassing(scope, mentioned);
    return asNamed(mentioned);
  }),
]);

/** "Its", "that creature's". */
export const objectPossessive: Phrase<Reference> = oneOf<Reference>(() => [
  phrase`his|her`(() => ITSELF),
  phrase`its`((scope) => asNamed(it(scope, "asked"))),
  phrase`their`((scope) => (scope.members[0] ? bound(scope.members[0].name) : reject('an unclear "their"'))),
  phrase`${askedObject} 's`((owner) => owner),
]);

/** Objects, players or both, as after "deals damage to". */
export const recipients: Phrase<Selection> = oneOf<Selection>(() => {
  const one = oneOf<Selection>(() => [
    phrase`${SINGLES.object}`(asItIs),
    onePlayer,
    table({ "each of your opponents": all("players", OPPONENT) }),
    phrase`the player or planeswalker ${askedObject} is|'s attacking`(attackedBy),
    phrase`itself|himself|herself`((scope) => {
      const member = scope.members.find(({ group }) => group === scope.subject);
      return member ? bound(member.name) : scope.subject;
    }),
  ]);
  return [
    one,
    phrase`${series(one, "and")}`((members) => ({
      kind: "union",
      of: members.map((member) => (member.kind === "choice" ? reject("a list of choices") : member)),
    })),
  ];
});
