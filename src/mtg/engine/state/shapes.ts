/**
 * V8 compiles a function for the shapes of the objects that it has met, and throws the code away when it meets another,
 * or when a field first holds a new sort of value. The engine is large, so that costs seconds in each new process.
 */

/** Shows V8 at once that any field of records like this one can hold anything. The record is left as it was. */
export function loosened<Fields extends object>(record: Fields): Fields {
  const fields = record as Record<string, unknown>;
  for (const [key, value] of Object.entries(fields)) {
    for (const sample of [0, null, value]) fields[key] = sample;
  }
  return record;
}

export type Writable<Fields> = { -readonly [Key in keyof Fields]: Fields[Key] };

/** For a copy that will gain fields. In Node.js 20 one made by `{ ...record }` gets a shape of its own with each. */
export function copyOf<Fields extends object>(record: Fields): Writable<Fields> {
  return Object.assign({}, record);
}

type FieldOf<Union> = Union extends unknown ? keyof Union & string : never;

/** Gives a function that copies records into one shape, in which these fields are present even when undefined. */
export function shapeOf<Fields extends object>(fields: readonly FieldOf<Fields>[]): (record: Fields) => Fields {
  // Parsing gives a shape with room for exactly these fields in the object itself.
  const text = JSON.stringify(Object.fromEntries(fields.map((field) => [field, null])));
  const blank = (): object => {
    const record = JSON.parse(text) as Record<string, unknown>;
    for (const field of fields) record[field] = undefined;
    return record;
  };
  loosened(blank());
  return (record) => Object.assign(blank(), record);
}

/** The empty list. Unlike `[]`, V8 takes it for a list of objects. */
export const NONE: readonly never[] = [null].slice(1) as never[];

/** A new list of objects. Those made by `[]`, `map` and `filter` come in three shapes, by how they were made. */
export function listOf<Item>(items: Iterable<Item> = NONE): Item[] {
  const list: Item[] = NONE.slice();
  for (const item of items) list.push(item);
  return list;
}
