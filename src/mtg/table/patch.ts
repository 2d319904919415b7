/**
 * The difference between two JSON values: `[value]` replaces, `[]` removes, and an object patches field by field.
 * A list of things with ids is patched by id, so that one leaving does not shift the rest. Its new order is in `ids`.
 */
export type Patch = readonly [unknown?] | { readonly [key: string]: Patch };

type Fields = Readonly<Record<string, unknown>>;
type Identified = Fields & { readonly id: number };

function isContainer(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

function isIdentified(value: unknown): value is Identified {
  return isContainer(value) && typeof value["id"] === "number";
}

function byId(list: readonly Identified[]): Map<number, Identified> {
  const items = new Map<number, Identified>();
  for (const item of list) items.set(item.id, item);
  return items;
}

function diffFields(before: Fields, after: Fields): Record<string, Patch> | undefined {
  let patch: Record<string, Patch> | undefined;
  let unmet = 0;
  for (const key in before) if (before[key] !== undefined) unmet++;
  for (const key in after) {
    const old = before[key];
    if (old !== undefined) unmet--;
    const value = after[key];
    const change = old === value ? undefined : diff(old, value);
    if (change) (patch ??= {})[key] = change;
  }
  if (unmet === 0) return patch;
  for (const key in before) if (before[key] !== undefined && !(key in after)) (patch ??= {})[key] = [];
  return patch;
}

function areAligned(before: readonly unknown[], after: readonly unknown[]): boolean {
  if (before.length !== after.length) return false;
  for (let index = 0; index < after.length; index++) {
    const old = before[index];
    const item = after[index];
    if (old !== item && isIdentified(old) && isIdentified(item) && old.id !== item.id) return false;
  }
  return true;
}

function diffLists(before: readonly unknown[], after: readonly unknown[]): Patch | undefined {
  if (areAligned(before, after)) {
    let patch: Record<string, Patch> | undefined;
    for (let index = 0; index < after.length; index++) {
      const change = diff(before[index], after[index]);
      if (change) (patch ??= {})[index] = change;
    }
    return patch;
  }
  if (before.length === 0 || !before.every(isIdentified) || !after.every(isIdentified)) return [after];
  let same = 0;
  while (same < after.length && after[same] === before[same]) same++;
  const old = byId(before.slice(same));
  const items: Record<string, Patch> = {};
  for (const item of after.slice(same)) {
    const change = diff(old.get(item.id), item);
    if (change) items[item.id] = change;
  }
  return { ids: [after.map(({ id }) => id)], items };
}

/** Undefined when they are equal. Parts that are the same object cost nothing. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (!isContainer(before) || !isContainer(after) || Array.isArray(before) !== Array.isArray(after)) return [after];
  return Array.isArray(before) && Array.isArray(after) ? diffLists(before, after) : diffFields(before, after);
}

/** Leaves `before` as it was, and shares with it whatever has not changed. */
export function applyPatch<Value>(before: Value | undefined, patch: Patch | undefined): Value {
  if (!patch) return before as Value;
  if (Array.isArray(patch)) return patch[0] as Value;
  const changes = patch as Readonly<Record<string, Patch>>;
  if (Array.isArray(before)) {
    if (!changes["ids"]) return before.map((item, index) => applyPatch(item, changes[index])) as Value;
    const [old, items] = [byId(before), changes["items"] as typeof changes];
    return applyPatch<number[]>([], changes["ids"]).map((id) => applyPatch(old.get(id), items[id])) as Value;
  }
  const old = before as Fields;
  const fields: Record<string, unknown> = {};
  for (const key in old) {
    const value = applyPatch(old[key], changes[key]);
    if (value !== undefined) fields[key] = value;
  }
  for (const key in changes) if (old[key] === undefined) fields[key] = applyPatch(undefined, changes[key]);
  return fields as Value;
}
