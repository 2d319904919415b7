import { BOUND, type Amount, type Effect, type Filter, type Reference, type Selection } from "../../abilities/index.ts";
import { bound, countOf, is, not, or, sequence } from "./build.ts";
import { asNamed, isOnlySpell, isPlayer } from "./pronouns.ts";
import { freshName, mention, mentionInPassing, reject, type Mention, type Outcome, type Scope } from "./scope.ts";
import { countNodes, isSame, usesOf } from "./tree.ts";

const MOVES = new Set<Effect["kind"]>(["move", "destroy", "sacrifice", "discard", "cast"]);
const ON_PERMANENTS = new Set<Effect["kind"]>(["tap", "untap", "transform", "destroy", "regenerate"]);
const STRUCTURE = new Set<Effect["kind"]>(["sequence", "if", "forEach"]);

export function actedOn(effect: Effect): Selection | undefined {
  if ("what" in effect) return effect.what;
  if ("affects" in effect) return effect.affects;
  if ("on" in effect) return effect.on;
  if (effect.kind === "removeCounters") return effect.from;
  return effect.kind === "damage" ? effect.to : undefined;
}

/** The new things that an effect gives the text to talk about. */
function produced(effect: Effect): Pick<Mention, "nouns" | "plural"> | undefined {
  if (effect.kind === "mill" || effect.kind === "search" || effect.kind === "draw")
    return { nouns: ["card"], plural: effect.count !== 1 };
  if (effect.kind === "createCopy") return { nouns: ["token", "permanent", "creature"], plural: effect.count !== 1 };
  if (effect.kind !== "createToken") return undefined;
  const types = [...effect.token.types, ...effect.token.subtypes].map((type) => type.toLowerCase());
  return { nouns: ["token", "permanent", ...types], plural: effect.count !== 1 };
}

/** A pronoun that makes an instruction impossible has been taken for the wrong thing. */
function checkApplies({ kind }: Effect, subject: Mention): void {
  const isMisread =
    (isOnlySpell(subject) && (kind === "addCounters" || ON_PERMANENTS.has(kind))) ||
    (kind === "transform" && subject.moved && subject.origin === "target") ||
    (kind === "unattach" && subject.nouns.includes("creature") && subject.origin === "target");
  if (isMisread) reject('an unclear "it"');
}

/**
 * Notes an instruction, so that what follows can say "it", "that many", "if you do" or "this way". The sentence
 * rules do this for every action. An action that is made of several effects calls it for each, in order.
 */
export function record(scope: Scope, effect: Effect): Effect {
  if (effect.bind || STRUCTURE.has(effect.kind)) return effect;
  const name = freshName(scope, "result");
  const recorded = { ...effect, bind: name };
  scope.outcomes = [...scope.outcomes, { effect, name }];
  const product = produced(effect);
  if (product)
    mention(scope, { ...product, selection: bound(name), origin: effect.kind === "draw" ? "drawn" : "result" });

  const selection = actedOn(effect);
  const subject = scope.mentions.findLast((each) => each.selection === selection);
  if (!selection || !subject) return recorded;
  checkApplies(effect, subject);
  // A group is noted beforehand, since the instruction may change what matches or leave some members as they were.
  const isGroup = selection.kind === "all" || selection.kind === "libraryTop" || selection.kind === "among";
  const groupName = freshName(scope, "group");
  const arrives = effect.kind === "move" && effect.to.zone === "battlefield";
  const updated: Mention = {
    ...subject,
    selection: isGroup ? bound(groupName) : selection.kind === "choice" ? bound(name) : subject.selection,
    moved: !arrives && (MOVES.has(effect.kind) || subject.moved),
    nouns: arrives
      ? [...subject.nouns, "permanent", ...(subject.nouns.length === 1 ? ["creature", "land", "artifact"] : [])]
      : subject.nouns,
  };
  scope.mentions = scope.mentions.flatMap((each) =>
    each === subject ? updated : each.selection === subject.selection ? [] : each,
  );
  if (effect.kind === "move" && effect.to.zone === "hand" && !subject.plural && !scope.mentions.some(isPlayer)) {
    // "Return it to its owner's hand. That player ...".
    mentionInPassing(scope, {
      selection: { kind: "ownerOf", of: asNamed(updated) },
      origin: "implied",
      plural: false,
      nouns: ["player"],
    });
  }
  return isGroup ? sequence({ kind: "select", what: selection, bind: groupName }, recorded) : recorded;
}

export function lastOutcome(scope: Scope, test: (effect: Effect) => boolean, wording: string): Outcome {
  return [...scope.paid, ...scope.outcomes].findLast(({ effect }) => test(effect)) ?? reject(`an unclear "${wording}"`);
}

/** What the last instruction of that kind affected, in all its parts: "2 damage to one creature and 3 to another". */
export function affectedBy(scope: Scope, test: (effect: Effect) => boolean): Reference {
  const last = lastOutcome(scope, test, "this way");
  const end = Math.max(0, scope.outcomes.indexOf(last));
  const earlier = scope.outcomes.slice(scope.sentenceStarts.findLast((start) => start <= end) ?? 0, end);
  const run = earlier.slice(earlier.findLastIndex(({ effect }) => !test(effect) || effect.kind === "select") + 1);
  return run.length > 0 ? { kind: "union", of: [...run, last].map(({ name }) => bound(name)) } : bound(last.name);
}

function hasOpenSize(effect: Effect): boolean {
  const selection = actedOn(effect);
  if (effect.kind === "draw" || effect.kind === "mill")
    return typeof effect.count !== "number" && !isThatMuch(effect.count);
  if (selection?.kind === "choice") return selection.upTo === true || typeof selection.count !== "number";
  if (effect.kind === "removeCounters" || effect.kind === "damage")
    return typeof effect.amount !== "number" && !isThatMuch(effect.amount);
  return MOVES.has(effect.kind) && (selection?.kind === "all" || selection?.kind === "among");
}

function isThatMuch(amount: Amount | "share"): boolean {
  return typeof amount === "object" && amount.kind === "bound";
}

function movesOneThing(effect: Effect, { mentions }: Scope): boolean {
  return effect.kind === "move" && mentions.some(({ selection, plural }) => selection === effect.what && !plural);
}

/** "That much" and "that many": the size of the triggering event, or of an instruction whose size was open. */
export function thatMuch(scope: Scope): Amount {
  const last = scope.outcomes.at(-1)?.effect;
  if (last?.kind === "mayPay" && last.choosesX) return bound(last.choosesX);
  const open = scope.outcomes.findLast(({ effect }) => hasOpenSize(effect));
  if (open && usesOf(scope.eventAmount, open.name) > 0) return bound(open.name);
  const batch = scope.mentions.find(
    (each) => each.origin === "event" && each.plural && usesOf(each.selection, BOUND.subject) > 0,
  );
  if (batch && !scope.eventAmount && !open) return countOf(asNamed(batch));
  // "Discards their hand, then draws that many" is about the sentence that it is in.
  if (scope.eventAmount && !(open && open.effect.kind === "discard"))
    return open ? reject('an unclear "that much"') : scope.eventAmount;
  if (scope.compared && (scope.outcomes.length === 0 || countNodes(scope.compared, (node) => node.excess === true) > 0))
    return scope.compared.amount;
  const only =
    scope.outcomes.length === 1 ? scope.outcomes.find(({ effect }) => !movesOneThing(effect, scope)) : undefined;
  return bound((open ?? only ?? reject('an unclear "that much"')).name);
}

/** Notes a group that instructions are about to take things from. */
export function drawFrom(scope: Scope, of: Reference): Reference {
  if (!isSame(scope.pool?.of, of)) scope.pool = { of, since: scope.outcomes.length };
  return of;
}

/** "The rest": what no instruction has taken from the group. */
export function theRest(scope: Scope): Reference {
  const { of, since } = scope.pool ?? reject('an unclear "the rest"');
  const taken = scope.outcomes
    .slice(since)
    .filter(({ effect }) => (MOVES.has(effect.kind) || effect.kind === "select") && actedOn(effect) !== of);
  if (taken.length === 0) reject('an unclear "the rest"');
  // A card that the text singles out to be cast is no part of the rest, even if it is not cast.
  const setApart = taken.map(({ effect, name }) =>
    effect.kind === "cast" && effect.what.kind === "bound" ? effect.what : bound(name),
  );
  return { kind: "among", of, filter: not(or(...setApart.map(is))) };
}

/** In "put one of them into your hand and exile one of them", the second is not the first. */
export function stillInPool({ pool, outcomes }: Scope, from: Reference): Reference {
  if (pool?.of.kind !== "bound" || usesOf(from, pool.of.name) === 0) return from;
  const { name } = pool.of;
  const taken = outcomes.slice(pool.since).filter(({ effect }) => {
    const what = actedOn(effect);
    return effect.kind === "move" && what?.kind === "choice" && usesOf(what.from, name) > 0;
  });
  const filter = not(or(...taken.map((each) => is(bound(each.name)))));
  return taken.length > 0 ? { kind: "among", of: from, filter } : from;
}

/** "All other cards revealed this way": those that no instruction has moved since. Nothing if none has moved any. */
export function notYetMoved(scope: Scope, group: Reference): Filter | undefined {
  const since = scope.outcomes.findIndex(({ name }) => usesOf(group, name) > 0);
  const taken = since < 0 ? [] : scope.outcomes.slice(since + 1).filter(({ effect }) => MOVES.has(effect.kind));
  return taken.length > 0 ? not(or(...taken.map(({ name }) => is(bound(name))))) : undefined;
}

/** Whether affecting anything means that the instruction was carried out in full. */
export function isAllOrNothing(effect: Effect): boolean {
  const selection = actedOn(effect);
  if (effect.kind === "continuous" || effect.kind === "mayPay") return false;
  if (effect.kind === "removeCounters" && effect.amount !== 1) return false;
  return selection?.kind !== "choice" || selection.count === 1 || selection.upTo === true;
}

/** The players who gave something up to the last instruction, in which each was to pick one thing. */
export function complied(scope: Scope): Reference {
  const { effect, name } = scope.outcomes.at(-1) ?? reject('an unclear "who can\'t"');
  const selection = actedOn(effect);
  if (!MOVES.has(effect.kind) || selection?.kind !== "choice" || selection.count !== 1)
    reject('an unclear "who can\'t"');
  return { kind: "controllerOf", of: bound(name) };
}
