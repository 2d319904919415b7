import type { Effect, Filter, Reference, Selection } from "../../abilities/index.ts";
import { bound, sequence, stepsOf } from "../grammar/build.ts";
import { marking } from "../grammar/pronouns.ts";
import { freshName, mention, within, type Meaning, type Scope } from "../grammar/scope.ts";
import { countNodes, substitute, usesOf } from "../grammar/tree.ts";
import { CHOOSER } from "../nouns/choices.ts";

function isNamed(reference: unknown, name: string): boolean {
  return (reference as Reference | undefined)?.kind === "bound" && usesOf(reference, name) === 1;
}

function selectionForAll(selection: Selection, name: string, players: Reference): Selection {
  if (selection.kind === "choice" && isNamed(selection.by, name)) {
    return { ...selection, by: players, from: substitute(selection.from, name, CHOOSER) };
  }
  const belongs = (filter: Filter): boolean =>
    (filter.kind === "ownedBy" || filter.kind === "controlledBy") && isNamed(filter.who, name);
  const theirs =
    selection.kind === "libraryTop"
      ? isNamed(selection.of, name)
      : selection.kind === "all" && selection.query.filter.kind === "and" && selection.query.filter.of.some(belongs);
  return theirs && usesOf(selection, name) === 1 ? substitute(selection, name, players) : selection;
}

/** The instruction for all of the players at once, as far as the tree can say that. */
function forAll(step: Effect, name: string, players: Reference): Effect {
  if (
    step.kind === "may" &&
    isNamed(step.who, name) &&
    countNodes(step.effect, (node) => node.kind === "choice" && !isNamed(node.by, name)) === 0
  ) {
    return { ...step, who: players, effect: substitute(step.effect, name, CHOOSER) };
  }
  const fields = Object.entries(step).map(([key, value]: [string, unknown]) => {
    if (["who", "by", "on"].includes(key) && isNamed(value, name)) return [key, players];
    return [key, key === "what" ? selectionForAll(value as Selection, name, players) : value];
  });
  return Object.fromEntries(fields) as Effect;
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
  const steps = stepsOf(effect);
  const together = steps.map((step) => forAll(step, name, players));
  const linked = steps.some(({ bind }) => bind && usesOf(effect, bind) > 0);
  if (!linked && usesOf(together, name) === 0) {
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
  const inTurn = (part: Effect): Effect => ({ kind: "forEach", of: players, as: name, effect: part });
  if (linked) return inTurn(effect);
  return sequence(
    ...steps.map((step, index) => (usesOf(together[index], name) > 0 ? inTurn(step) : (together[index] ?? step))),
  );
}
