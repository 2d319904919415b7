import { BOUND, type Effect, type Reference } from "../../abilities/index.ts";
import { bound, sequence, stepsOf } from "./build.ts";
import { actedOn } from "./outcomes.ts";
import { asNamed } from "./pronouns.ts";
import { freshName, mention, reject, type Scope } from "./scope.ts";
import { countNodes, substitute, usesOf } from "./tree.ts";

/** Lets "it" and "that creature" mean each member of a group in turn, until the instruction ends. */
export function mentionMember(scope: Scope, group: Reference, nouns: readonly string[]): Reference {
  const name = freshName(scope, "each");
  scope.members = [...scope.members, { name, group }];
  return asNamed(mention(scope, { selection: bound(name), origin: "event", plural: false, nouns }));
}

/** The effects whose amount is worked out for each thing that they affect. */
const MEASURES_EACH = new Set<Effect["kind"]>(["damage", "addCounters"]);

function perMember(effect: Effect, name: string, group: Reference): Effect {
  const uses = usesOf(effect, name);
  if (uses === 0) return effect;
  const inAmount =
    "amount" in effect && usesOf(effect.amount, name) === uses && usesOf(effect.amount, BOUND.affected) === 0;
  if (inAmount && MEASURES_EACH.has(effect.kind) && actedOn(effect) === group)
    return substitute(effect, name, bound(BOUND.affected));
  // "Each opponent and each creature they control" is everything that any of them controls.
  const belonging = countNodes(
    actedOn(effect),
    (node) => (node.kind === "controlledBy" || node.kind === "ownedBy") && usesOf(node, name) > 0,
  );
  if (belonging === uses && actedOn(effect)?.kind !== "choice") return substitute(effect, name, group);
  const fields = Object.entries(effect).map(([key, value]: [string, unknown]) => [
    key,
    value === group ? bound(name) : value,
  ]);
  if (!Object.values(effect).includes(group)) reject("an unclear member of a group");
  const each: Effect = {
    kind: "forEach",
    of: group,
    as: name,
    effect: { ...(Object.fromEntries(fields) as Effect), bind: undefined },
  };
  return effect.kind === "damage" ? { kind: "atOnce", effect: each } : each;
}

/** Runs each step that speaks of a member once for each, and forgets the members. */
export function settleMembers(scope: Scope, effect: Effect): Effect {
  const { members } = scope;
  scope.members = [];
  scope.mentions = scope.mentions.filter((each) => members.every(({ name }) => usesOf(each.selection, name) === 0));
  if (members.every(({ name }) => usesOf(effect, name) === 0)) return effect;
  return sequence(
    ...stepsOf(effect).map((step) =>
      members.reduce((current, { name, group }) => perMember(current, name, group), step),
    ),
  );
}
