import { BOUND, type Ability, type Effect, type Selection } from "../../abilities/index.ts";
import { reject, type Scope } from "./scope.ts";
import { countNodes, isSame, usesOf, type TreeNode } from "./tree.ts";

const SET_BY_THE_ENGINE: readonly string[] = Object.values(BOUND);
const FOREVER = { kind: "forever" };
const NO_REGENERATION = [{ kind: "cantBeRegenerated" }];

function isReadBy(targets: unknown, { kind, bind }: TreeNode): boolean {
  if (kind === "chooseValue") return countNodes(targets, (node) => node.kind === "hasChosen") > 0;
  return typeof bind === "string" && usesOf(targets, bind) > 0;
}

/** Outside the battlefield, the engine listens only to the triggers that are printed on a card. */
function grantsExiledTrigger({ kind, abilities }: TreeNode): boolean {
  return (
    kind === "addAbilities" && (abilities as Ability[]).some((one) => one.kind === "triggered" && one.zone === "exile")
  );
}

/** The same goes for replacement effects, such as dredge. */
function grantsGraveyardReplacement({ kind, abilities }: TreeNode): boolean {
  return (
    kind === "addAbilities" &&
    (abilities as Ability[]).some((one) => one.kind === "replacement" && one.zone === "graveyard")
  );
}

/** A face-down card has no characteristics (CR 406.3a), so such a question would always be answered no. */
function asksOfFaceDownExile(steps: readonly Effect[]): boolean {
  return steps.some((step, index) => {
    if (step.kind !== "move" || step.to.zone !== "exile" || !step.to.faceDown) return false;
    const asks = ({ kind, who }: TreeNode): boolean =>
      kind === "matches" && (isSame(who, step.what) || usesOf(who, String(step.bind)) > 0);
    return countNodes(steps.slice(index + 1), asks) > 0;
  });
}

/** The choice is not limited to what can be attached, so agreeing to it does not show that it was done (CR 303.4i). */
function picksAnAttachment(effect: Effect): boolean {
  if (effect.kind !== "move" || effect.what.kind !== "choice") return false;
  return effect.to.zone === "battlefield" && effect.to.attachedTo !== undefined;
}

/** What comes first in a spell or ability, whatever the order of a node's fields. */
const ANNOUNCED = ["costs", "targets"];

/** Follows the tree as it would run, and refuses a binding that is read where nothing has set it yet. */
function checkOrder(tree: unknown, outer: Set<unknown>): void {
  if (typeof tree !== "object" || tree === null) return;
  const node = tree as TreeNode;
  if (node.kind === "bound" || node.kind === "happened") {
    if (!outer.has(node.name)) reject("a reference to something that nothing provides");
    return;
  }
  if (node.kind === "if" && node.otherwise) checkOrder(node.otherwise, new Set(outer));
  // What a later trigger binds is unknown to the ability that makes it.
  const known = node.kind === "delayed" || node.kind === "reflexive" ? new Set(outer) : outer;
  for (const name of [node.as, node.name, node.choosesX]) known.add(name);
  for (const key of ANNOUNCED) checkOrder(node[key], known);
  for (const key in node) if (key !== "abilities" && !ANNOUNCED.includes(key)) checkOrder(node[key], known);
  outer.add(node.bind);
}

/** Refuses an ability whose parts each read well but do not fit together. */
export function checkBindings(ability: Ability, scope: Scope): void {
  const used: unknown[] = [];
  const picks: unknown[] = [];
  const copies: TreeNode[] = [];
  countNodes(ability, (node) => {
    const { targets, effect } = node;
    if (node.kind === "select" && (node.what as Selection).kind === "choice" && !node.remember) picks.push(node.bind);
    if (
      ability.kind === "spell" &&
      node.kind === "continuous" &&
      (node.affects as Selection).kind === "self" &&
      node.modifications
    ) {
      reject("a static ability of a spell");
    }
    if (node.kind === "may" && usesOf(ability, String(node.bind)) > 0 && picksAnAttachment(effect as Effect))
      reject("a choice among cards that may not be able to attach");
    if (node.kind === "bound" || node.kind === "happened") used.push(node.name);
    if (node.kind === "continuous" && isSame(node.duration, FOREVER) && isSame(node.rules, NO_REGENERATION))
      reject("a rider with nothing to amend");
    if (node.kind === "continuous" && countNodes(node.modifications, grantsExiledTrigger) > 0)
      reject("a trigger that is given to a card in exile");
    if (grantsGraveyardReplacement(node)) reject("a replacement effect that is given to a card in a graveyard");
    if (node.kind === "sequence" && asksOfFaceDownExile(node.effects as Effect[]))
      reject("a condition on a card that is exiled face down");
    if (node.kind === "continuous")
      countNodes(
        node.modifications,
        ({ kind, of }) => kind === "copy" && copies.push({ affects: node.affects, of }) > 0,
      );
    const needsResult =
      Array.isArray(targets) && targets.length > 0 && countNodes(effect, (step) => isReadBy(targets, step)) > 0;
    return needsResult && reject("a target that depends on how the ability resolves");
  });
  if (copies.some((one) => copies.some((other) => isSame(one.affects, other.of) && isSame(one.of, other.affects))))
    reject("a copy of itself, or of its own copy");
  if (!picks.every((name) => used.includes(name))) reject("a choice that nothing uses");
  checkOrder(ability, new Set([...SET_BY_THE_ENGINE, ...scope.paid.map(({ name }) => name)]));
}
