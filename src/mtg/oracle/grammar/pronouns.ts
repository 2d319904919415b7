import type { Filter, Reference, Selection } from "../../abilities/index.ts";
import { is, ITSELF, not, or } from "./build.ts";
import { mention, reject, type Mention, type Scope } from "./scope.ts";
import { usesOf } from "./tree.ts";

/** Where a pronoun stands: before a verb, after one, where it is only asked about, or in "its controller". */
export type Role = "subject" | "object" | "asked" | "controlled";

export function isPlayer(mentioned: Mention): boolean {
  return mentioned.nouns.includes("player");
}

export function isObject(mentioned: Mention): boolean {
  return mentioned.nouns.some((noun) => noun !== "player" && noun !== "opponent");
}

export function isOnlySpell({ nouns, moved }: Mention): boolean {
  return nouns.includes("spell") && !nouns.includes("permanent") && !moved;
}

/** The thing named, where no choice can be made. */
export function asNamed({ selection }: Mention): Reference {
  return selection.kind === "choice" ? reject("a choice where none can be made") : selection;
}

export function asItIs({ selection }: Mention): Selection {
  return selection;
}

function recall(scope: Scope, found: Mention | undefined, pronoun: string): Mention {
  if (!found || found.unreachable || found.selection.kind === "choice") reject(`an unclear "${pronoun}"`);
  if (found.conditional) scope.continuesCondition = true;
  scope.mentions = scope.mentions.filter((other) => other !== found);
  // Once it has been named again, a second party is as prominent as any.
  return mention(
    scope,
    found.origin === "bystander" || found.origin === "drawn" ? { ...found, origin: "event" } : found,
  );
}

function meantByIt(scope: Scope, role: Role): Mention | undefined {
  const candidates = scope.mentions.filter(
    (each) => isObject(each) && !each.plural && !(role === "object" && scope.partners.includes(each.selection)),
  );
  const last = candidates.at(-1);
  const earlier = candidates.findLast((each) => each.selection !== last?.selection);
  if (!last || !earlier) return last?.origin === "drawn" && role !== "object" ? undefined : last;
  // A card that was just drawn can only be shown or discarded.
  if (last.origin === "drawn") return /^(reveal|discard)/.test(scope.verb ?? "") ? last : earlier;
  // In "whenever you cast a spell that targets this creature, put a counter on it", a spell would lose it at once.
  if (isOnlySpell(last) && earlier.origin === "self" && scope.verb === "put" && /counters? on it\b/.test(scope.text))
    return earlier;
  // "Any target" may be a player, whom nobody sacrifices.
  if (isPlayer(last) && scope.verb?.startsWith("sacrifice")) return earlier;
  // The card's own controller is "you".
  if (role === "controlled" && last.origin === "self") return earlier;
  // "If it's a land, ... . If it's a creature, ..." asks twice about one thing.
  const askedBefore = candidates.find((each) => each.selection === scope.inspected);
  if (role === "asked" && askedBefore && (last.conditional || last.unreachable)) return askedBefore;
  if (role === "asked" && askedBefore?.origin === "target" && last.origin === "self") return undefined;
  // In "whenever this blocks a creature, it ..." and "sacrifice a land. If you do, it ...", the subject carries on.
  const inPassing = last.origin === "bystander" || (last.origin === "choice" && last.moved && role === "subject");
  if (!inPassing || role === "controlled") return last;
  return last.nouns.includes("permanent") && role !== "subject" ? undefined : earlier;
}

export function it(scope: Scope, role: Role): Mention {
  return recall(scope, meantByIt(scope, role), "it");
}

/** Separate targets can be spoken of together. */
function allTargets(scope: Scope, noun?: string): Mention | undefined {
  const targets = scope.mentions.filter(
    (each) => each.origin === "target" && isObject(each) && (!noun || each.nouns.includes(noun)),
  );
  const of = [...new Set(targets.map(asNamed))];
  const nouns = targets.flatMap((each) => each.nouns);
  return of.length > 1 ? { selection: { kind: "union", of }, origin: "group", plural: true, nouns } : undefined;
}

export function them(scope: Scope): Mention {
  const groups = scope.mentions.filter((each) => isObject(each) && each.plural);
  const last = groups.at(-1);
  const found =
    last?.origin === "drawn" && groups.length > 1 && !/^(reveal|discard)/.test(scope.verb ?? "") ? undefined : last;
  return recall(scope, last ? found : allTargets(scope), "them");
}

/** "That creature" or "those cards". It never means the card itself. */
export function that(scope: Scope, noun: string, plural: boolean): Mention {
  const fits = (each: Mention): boolean =>
    each.origin !== "self" &&
    each.plural === plural &&
    (each.nouns.includes(noun) ||
      (noun === "card" &&
        (!!each.moved ||
          ((each.origin === "event" || each.origin === "target") && isObject(each) && !each.nouns.includes("spell")))));
  // Something named as a card comes before something that has only become one.
  const asCard =
    noun === "card"
      ? scope.mentions.findLast(
          (each) => fits(each) && ((each.nouns.includes(noun) && each.origin !== "host") || !!each.moved),
        )
      : undefined;
  // "Any target" and "you or a creature" may be no creature, so something that surely is one comes first.
  const latest = (test: (each: Mention) => boolean): Mention | undefined =>
    scope.mentions.findLast((each) => test(each) && noun === "creature" && !isPlayer(each)) ??
    scope.mentions.findLast(test);
  // "Target creature fights that creature" is about two.
  const besideSubject = scope.partners.includes(scope.subject)
    ? latest((each) => fits(each) && each.selection !== scope.subject)
    : undefined;
  const found = asCard ?? besideSubject ?? latest(fits) ?? (plural ? allTargets(scope, noun) : undefined);
  // "When this dies, return that card" is the exception.
  const itself = noun === "card" && !plural ? scope.mentions.findLast((each) => isObject(each)) : undefined;
  return recall(scope, found ?? (itself?.nouns.includes("card") ? itself : undefined), `that ${noun}`);
}

/** "That player or planeswalker" passes over anyone who can only be a player, such as its controller. */
export function thatPlayerOrObject(scope: Scope): Mention {
  const either = scope.mentions.findLast((each) => isPlayer(each) && isObject(each) && !each.plural);
  return either ? recall(scope, either, "that player") : that(scope, "player", false);
}

/** "That player", "they" and "their". */
export function thatPlayer(scope: Scope): Reference {
  const found = scope.mentions.findLast(isPlayer);
  if (!found || found.unreachable) reject('an unclear "that player"');
  if (found.conditional) scope.continuesCondition = true;
  return asNamed(found);
}

/** What "other" and "another" rule out, for a noun phrase with these nouns. */
export function otherThan(scope: Scope, nouns: readonly string[], targeted: boolean): Filter {
  if (nouns.every((noun) => noun === "player" || noun === "opponent")) {
    const named = scope.mentions.findLast((each) => isPlayer(each) && each.selection.kind !== "ownerOf");
    return not(is(named?.unreachable ? reject('an unclear "other"') : named ? asNamed(named) : { kind: "you" }));
  }
  const specific = nouns.filter((noun) => noun !== "permanent" && noun !== "card");
  // What the ability has just exiled is not among the "other cards exiled with" its source.
  const exiled = scope.mentions.findLast((each) => each.moved && each.origin === "event");
  if (exiled && nouns.includes("card") && /\bother cards? exiled with\b/.test(scope.text))
    return not(is(asNamed(exiled)));
  // What was only chosen is there to be set apart from the others.
  const picks = scope.outcomes.filter(({ effect }) => effect.kind === "select").map(({ name }) => name);
  const isPicked = (each: Mention): boolean =>
    each.origin === "choice" && picks.some((name) => usesOf(each.selection, name) > 0);
  const isNewToken = (each: Mention): boolean =>
    each.origin === "result" && each.nouns.includes("token") && nouns.includes("token");
  const alike = scope.mentions.filter(
    (each) =>
      (["self", "host", "target", "event"].includes(each.origin) || isPicked(each) || isNewToken(each)) &&
      (each.origin === "self" || each.nouns.some((noun) => (specific.length > 0 ? specific : nouns).includes(noun))),
  );
  const targets = alike.filter((each) => each.origin === "target");
  if (targeted && targets.length > 0) return not(or(...targets.map((each) => is(asNamed(each)))));
  const last = alike.at(-1);
  // On a Knight, "another Knight" is other than itself, unless the target was named as a Knight too.
  const ownTypes = scope.granted ? [] : scope.face.subtypes.map((subtype) => subtype.toLowerCase());
  if (last?.origin === "target" && nouns.some((noun) => ownTypes.includes(noun) && !last.nouns.includes(noun)))
    return not(is(ITSELF));
  if (last?.origin === "self" && targets.length > 0) reject('an unclear "other"');
  const creature = last?.origin === "self" ? creatureBesideAttachment(scope, specific) : undefined;
  if (creature) return not(is(asNamed(creature)));
  if (nouns.includes("ability") && (last?.origin ?? "self") === "self") return not(is({ kind: "resolving" }));
  const isSpell = !scope.granted && scope.face.types.some((type) => type === "Instant" || type === "Sorcery");
  if (isSpell && (last?.origin ?? "self") === "self" && !nouns.includes("spell") && !nouns.includes("source"))
    return not(is(setApartIn(scope, nouns)));
  return not(is(last ? asNamed(last) : ITSELF));
}

/** An Aura or Equipment is no creature, so its "another creature" is other than the last creature that it named. */
function creatureBesideAttachment({ face, granted, mentions }: Scope, nouns: readonly string[]): Mention | undefined {
  const isAttachment = face.subtypes.includes("Aura") || face.subtypes.includes("Equipment");
  if (granted || !isAttachment || face.types.includes("Creature") || nouns.join() !== "creature") return undefined;
  return mentions.findLast(
    (each) => ["host", "event", "bystander"].includes(each.origin) && !each.plural && each.nouns.includes("creature"),
  );
}

/** A spell is not among the permanents or cards that it speaks of, so "other" looks back to some that it named. */
function setApartIn({ mentions, partners }: Scope, nouns: readonly string[]): Reference {
  const found = mentions.findLast((each) => isObject(each) && each.origin !== "self");
  // In a cost, it is the spell's own card that is left out.
  if (nouns.includes("card") && (!found || found.selection.kind === "choice")) return ITSELF;
  const isWholeGroup = found?.origin === "group" && nouns.includes("permanent") && !partners.includes(found.selection);
  const isSetApart = isWholeGroup || found?.moved || found?.origin === "result" || found?.origin === "choice";
  return found && isSetApart ? asNamed(found) : reject('an unclear "other"');
}

/** Marks what `meaning` names for the first time, or with `again` all that it names, for the pronouns that follow. */
export function marking<T>(
  scope: Scope,
  mark: Pick<Mention, "conditional" | "unreachable">,
  meaning: (scope: Scope) => T,
  again = false,
): T {
  const before = scope.mentions;
  const value = meaning(scope);
  const isNew = (each: Mention): boolean =>
    !before.includes(each) &&
    (again || (each.origin !== "self" && before.every(({ selection }) => selection !== each.selection)));
  scope.mentions = scope.mentions.map((each) => (isNew(each) ? { ...each, ...mark } : each));
  return value;
}
