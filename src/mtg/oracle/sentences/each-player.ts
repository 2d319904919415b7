import {
  BOUND,
  type Arrival,
  type Effect,
  type Filter,
  type Reference,
  type Selection,
} from "../../abilities/index.ts";
import { ANYTHING, bound, countOf, sequence, stepsOf } from "../grammar/build.ts";
import { actedOn } from "../grammar/outcomes.ts";
import { marking } from "../grammar/pronouns.ts";
import { freshName, mention, within, type Meaning, type Scope } from "../grammar/scope.ts";
import { countNodes, rewrite, substitute, usesOf } from "../grammar/tree.ts";
import { CHOOSER } from "../nouns/choices.ts";

function isNamed(reference: unknown, name: string): boolean {
  return (reference as Reference | undefined)?.kind === "bound" && usesOf(reference, name) === 1;
}

/** How many parts of the filter say that a thing is that player's, where all of its parts must hold. */
function belongings(filter: Filter, name: string): number {
  if (filter.kind === "and") return filter.of.reduce((sum, part) => sum + belongings(part, name), 0);
  return Number((filter.kind === "ownedBy" || filter.kind === "controlledBy") && isNamed(filter.who, name));
}

/** It is only things of that player, and depends on the player in no other way. */
function isTheirs(things: Reference, name: string): boolean {
  if (things.kind === "libraryTop") return isNamed(things.of, name) && usesOf(things, name) === 1;
  const filter = things.kind === "all" ? things.query.filter : things.kind === "among" ? things.filter : ANYTHING;
  const uses = usesOf(things, name);
  if (uses > 0 && belongings(filter, name) === uses) return true;
  // Among their own things, "the rest" may speak of their own picks.
  const ownPicks = countNodes(filter, (node) => node.kind === "controlledBy" && isNamed(node.who, name));
  return (
    things.kind === "among" &&
    isTheirs(things.of, name) &&
    usesOf(filter, name) === ownPicks &&
    countNodes(filter, (node) => node.kind === "compare") === 0
  );
}

function takesTheirOwn(step: Effect, name: string): boolean {
  if (step.kind === "draw" || step.kind === "mill") return isNamed(step.who, name);
  if (step.kind === "search") return isNamed(step.who, name) && isNamed(step.of, name);
  const what = actedOn(step);
  return !!what && isTheirs(what.kind === "choice" ? substitute(what.from, BOUND.chooser, what.by) : what, name);
}

function selectionForAll(selection: Selection, name: string, players: Reference): Selection {
  if (selection.kind !== "choice") return isTheirs(selection, name) ? substitute(selection, name, players) : selection;
  if (!isNamed(selection.by, name)) return selection;
  return { ...substitute(selection, name, CHOOSER), by: players };
}

/** The instruction for all of the players at once, as far as the tree can say that. */
function forAll(step: Effect, name: string, players: Reference): Effect {
  if (step.kind === "may" && isNamed(step.who, name)) {
    const othersChoose = countNodes(step.effect, (node) => node.kind === "choice" && !isNamed(node.by, name)) > 0;
    return othersChoose ? step : { ...step, who: players, effect: substitute(step.effect, name, CHOOSER) };
  }
  const own = takesTheirOwn(step, name);
  const fields = Object.entries(step).map(([key, value]: [string, unknown]) => {
    if ((["who", "by", "on"].includes(key) || (own && key === "of")) && isNamed(value, name)) return [key, players];
    if (own && key === "to" && isNamed((value as Arrival).controller, name))
      return [key, { ...(value as Arrival), controller: "owner" }];
    if (key === "to" && step.kind === "move" && step.to.zone === "library" && isNamed(step.to.of, name))
      return [key, { ...step.to, of: players }];
    if (key === "to" && own && step.kind === "move" && step.to.zone === "library" && isNamed(step.to.by, name))
      return [key, { ...step.to, by: players }];
    return [key, key === "what" || key === "on" ? selectionForAll(value as Selection, name, players) : value];
  });
  return Object.fromEntries(fields) as Effect;
}

/** Once a step is done for all at once, what it affected is everyone's, and a later step means each player's share. */
function inShares(steps: readonly Effect[], name: string, players: Reference): readonly Effect[] | undefined {
  const [step, ...later] = steps;
  if (!step) return [];
  const isRead = step.bind !== undefined && usesOf(later, step.bind) > 0;
  if (isRead && (!takesTheirOwn(step, name) || usesOf(forAll(step, name, players), name) > 0)) return undefined;
  const share: Reference = {
    kind: "among",
    of: bound(step.bind ?? ""),
    filter: { kind: "controlledBy", who: bound(name) },
  };
  const isResult = (value: unknown): boolean => isNamed(value, step.bind ?? "");
  const shared = rewrite(later, (node) => {
    const fields = Object.entries(node).map(([key, value]) => [
      key,
      !isResult(value) ? value : key === "count" || key === "amount" ? countOf(share) : share,
    ]);
    return Object.fromEntries(fields);
  });
  // A result in a sum, a list or an "if they do" cannot be told apart so simply.
  if (isRead && countNodes(shared, (node) => isResult(node.of)) !== usesOf(shared, step.bind ?? "")) return undefined;
  const rest = inShares(shared, name, players);
  return rest && [step, ...rest];
}

/** Whatever leads up to them, all players' sacrifices are then one event. */
function onlySacrifices(effect: Effect): boolean {
  const steps = stepsOf(effect);
  return steps.at(-1)?.kind === "sacrifice" && steps.every(({ kind }) => kind === "select" || kind === "sacrifice");
}

/**
 * "Each player ...". The players act at the same time (CR 101.4), unless what one does depends on who they are in a
 * way that only running it for each in turn can express.
 */
export function eachPlayer(scope: Scope, players: Reference, predicate: Meaning<Effect>): Effect {
  const name = freshName(scope, "each");
  const before = { ...scope };
  const read = (): Effect => {
    mention(scope, { selection: bound(name), origin: "implied", plural: false, nouns: ["player", "opponent"] });
    return within(scope, { actor: bound(name) }, predicate);
  };
  const effect = read();
  const shares = inShares(stepsOf(effect), name, players);
  const steps = shares ?? [];
  const together = steps.map((step) => forAll(step, name, players));
  if (shares && usesOf(together, name) === 0) {
    scope.mentions = scope.mentions.map((each) =>
      isNamed(each.selection, name) ? { ...each, unreachable: true } : each,
    );
    scope.pool = substitute(scope.pool, name, players);
    // What each of them picked or made is several things in all.
    const made = scope.mentions.filter(
      (each) =>
        !before.mentions.includes(each) &&
        !each.plural &&
        steps.some(({ bind }) => usesOf(each.selection, bind ?? "") > 0),
    );
    scope.mentions = [...scope.mentions, ...made.map((each) => ({ ...each, plural: true }))];
    return sequence(...together);
  }
  Object.assign(scope, before);
  marking(scope, { unreachable: true }, read);
  scope.outcomes = [];
  const inTurn = (part: Effect): Effect => {
    const each: Effect = { kind: "forEach", of: players, as: name, effect: part };
    return onlySacrifices(part) ? { kind: "atOnce", effect: each } : each;
  };
  if (!shares) return inTurn(effect);
  return sequence(
    ...steps.map((step, index) => (usesOf(together[index], name) > 0 ? inTurn(step) : (together[index] ?? step))),
  );
}
