import type { Amount, Effect, Reference } from "../../abilities/index.ts";
import { bound, countOf, sequence, stepsOf, times } from "../grammar/build.ts";
import { deferred, oneOf, phrase, type Phrase } from "../grammar/phrase.ts";
import { asNamed, marking } from "../grammar/pronouns.ts";
import { freshName, mention, reject, type Meaning, type Scope } from "../grammar/scope.ts";
import { isSame, usesOf } from "../grammar/tree.ts";
import { earlierGroup } from "../nouns/choices.ts";
import { everything } from "../nouns/objects.ts";
import { target } from "../nouns/targets.ts";
import { targetForEachPlayer } from "./player-targets.ts";
import { command } from "./sentences.ts";

/** Doing it so many times over is one event with a greater number. */
export function multiplied(effect: Effect, factor: Amount): Effect | undefined {
  if (
    effect.kind === "createToken" ||
    effect.kind === "createCopy" ||
    effect.kind === "draw" ||
    effect.kind === "mill"
  ) {
    return { ...effect, count: times(effect.count, factor) };
  }
  if (
    (effect.kind === "sacrifice" || effect.kind === "discard" || effect.kind === "move") &&
    effect.what.kind === "choice"
  ) {
    const { count } = effect.what;
    return count === "any" ? undefined : { ...effect, what: { ...effect.what, count: times(count, factor) } };
  }
  const scales =
    effect.kind === "gainLife" ||
    effect.kind === "loseLife" ||
    (effect.kind === "addCounters" && effect.on.kind !== "choice");
  return scales && effect.amount !== "share" ? { ...effect, amount: times(effect.amount, factor) } : undefined;
}

/** The copies of several things are all made at once, and can then be cast in any order. */
function copyingAll(effect: Effect, name: string, of: Reference): Effect | undefined {
  if (usesOf(effect, name) !== 1) return undefined;
  if (effect.kind === "createCopy") return isSame(effect.of, bound(name)) ? { ...effect, of } : undefined;
  const [copy, cast, ...more] = stepsOf(effect);
  return copy?.kind === "copyCard" && isSame(copy.what, bound(name)) && cast?.kind === "cast" && more.length === 0
    ? sequence({ ...copy, what: of }, cast)
    : undefined;
}

function forEachOf(of: Reference, nouns: readonly string[], meaning: Meaning<Effect>, scope: Scope): Effect {
  const name = freshName(scope, "each");
  const before = { ...scope };
  const read = (): Effect => {
    mention(scope, { selection: bound(name), origin: "event", plural: false, nouns });
    return meaning(scope);
  };
  const effect = read();
  const declared = scope.targets.slice(before.targets.length);
  const atOnce =
    usesOf(declared, name) > 0
      ? undefined
      : usesOf(effect, name) === 0
        ? multiplied(effect, countOf(of))
        : copyingAll(effect, name, of);
  if (atOnce) {
    // What it makes is now several things.
    scope.mentions = scope.mentions.flatMap((each) =>
      usesOf(each.selection, name) > 0
        ? []
        : usesOf(each.selection, atOnce.bind ?? "") > 0
          ? { ...each, plural: true }
          : each,
    );
    return atOnce;
  }
  if (declared.length > 0) {
    return nouns.includes("player")
      ? targetForEachPlayer(of, name, declared, effect, scope)
      : reject("a target for each of several");
  }
  Object.assign(scope, before);
  marking(scope, { unreachable: true }, read);
  scope.outcomes = [];
  const each: Effect = { kind: "forEach", of, as: name, effect };
  return effect.kind === "createToken" || effect.kind === "createCopy" ? { kind: "atOnce", effect: each } : each;
}

/** "For each ..., do something". */
export const forEach: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`for each ${everything} , ${deferred(command)}`(({ of, described }, meaning, scope) =>
    forEachOf(of, described.nouns, meaning, scope),
  ),
  phrase`for each of ${earlierGroup} , ${deferred(command)}`((of, meaning, scope) =>
    forEachOf(of, scope.mentions.at(-1)?.nouns ?? [], meaning, scope),
  ),
  phrase`for each ${target} , ${deferred(command)}`((targets, meaning, scope) =>
    forEachOf(asNamed(targets), targets.nouns, meaning, scope),
  ),
]);
