/** Any object in an ability tree. */
export type TreeNode = Readonly<Record<string, unknown>>;

/** A granted ability has its own bindings and its own X, so a walk stays out of it. */
const OWN_SCOPE = "abilities";

/** How many nodes pass the test. */
export function countNodes(tree: unknown, test: (node: TreeNode) => boolean): number {
  if (typeof tree !== "object" || tree === null) return 0;
  const node = tree as TreeNode;
  let count = test(node) ? 1 : 0;
  for (const key in node) if (key !== OWN_SCOPE) count += countNodes(node[key], test);
  return count;
}

/** A copy with `change` applied to each node, innermost first. Fields that are `undefined` are left out. */
export function rewrite<T>(tree: T, change: (node: TreeNode) => unknown): T {
  if (typeof tree !== "object" || tree === null) return tree;
  if (Array.isArray(tree)) return tree.map((item: unknown) => rewrite(item, change)) as T;
  const copy: Record<string, unknown> = {};
  for (const key in tree) {
    if (tree[key] !== undefined) copy[key] = key === OWN_SCOPE ? tree[key] : rewrite(tree[key], change);
  }
  return change(copy) as T;
}

function reads(node: TreeNode, name: string): boolean {
  return node.name === name && (node.kind === "bound" || node.kind === "happened");
}

export function usesOf(tree: unknown, name: string): number {
  return countNodes(tree, (node) => reads(node, name));
}

export function substitute<T>(tree: T, name: string, value: unknown): T {
  return rewrite(tree, (node) => (reads(node, name) ? value : node));
}

export function usesX(tree: unknown): boolean {
  const isX = (node: TreeNode): boolean => node.kind === "x";
  // A payment in which the payer picks X defines its own.
  let own = 0;
  return (
    countNodes(tree, (node) => {
      if (node.choosesX) own += countNodes(node.costs, isX);
      return isX(node);
    }) > own
  );
}

export function replaceX<T>(tree: T, value: unknown): T {
  return rewrite(tree, (node) => (node.kind === "x" ? value : node));
}

export function isSame(first: unknown, second: unknown): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}
