// The bytes of @colyseus/schema patches. The package is pinned, and property tests decode all of this with the stock SDK.
import { encode, type Metadata, OPERATION, type Schema } from "@colyseus/schema";
import { diff } from "../../mtg/table/patch.ts";
import type { Bytes } from "./bytes.ts";

const SWITCH_TO_STRUCTURE = 255;
/** Room for any one operation, apart from its strings. */
export const MAX_OPERATION_BYTES = 32;
const MOST_BYTES_FOR_A_CHARACTER = 3;
const STRING_WITH_TWO_BYTE_LENGTH = 0xda;
const SHORT_TEXT = 100;
const UTF8 = new TextEncoder();

/** Structures are named by number, and the state is 0. What follows applies to this one. */
export function switchTo(out: Bytes, id: number): void {
  out.data[out.offset++] = SWITCH_TO_STRUCTURE;
  encode.number(out.data, id, out);
}

/** Puts a structure into a map, under its own id as the index. */
export function addEntry(out: Bytes, mapId: number, key: string, id: number): void {
  const data = out.reserve(MAX_OPERATION_BYTES + MOST_BYTES_FOR_A_CHARACTER * key.length);
  switchTo(out, mapId);
  data[out.offset++] = OPERATION.ADD;
  encode.number(data, id, out);
  encode.string(data, key, out);
  encode.number(data, id, out);
}

export function removeEntry(out: Bytes, mapId: number, id: number): void {
  const data = out.reserve(MAX_OPERATION_BYTES);
  switchTo(out, mapId);
  data[out.offset++] = OPERATION.DELETE;
  encode.number(data, id, out);
}

/** Long text is left to the runtime, which is several times quicker than the package's own loop. */
function writeString(data: Uint8Array, text: string, out: Bytes): void {
  if (text.length < SHORT_TEXT || MOST_BYTES_FOR_A_CHARACTER * text.length > 0xffff)
    return void encode.string(data, text, out);
  const { written } = UTF8.encodeInto(text, data.subarray(out.offset + 3));
  data[out.offset++] = STRING_WITH_TWO_BYTE_LENGTH;
  encode.uint16(data, written, out);
  out.offset += written;
}

type Primitive = string | number | boolean;
type FieldsOf<State> = Exclude<keyof State, keyof Schema> & string;

/** Some of a structure's plain fields. A field that holds JSON text may be given the value that it stands for. */
export type Row<State> = {
  readonly [Name in FieldsOf<State> as State[Name] extends Primitive | undefined ? Name : never]?:
    State[Name] | (string extends State[Name] ? object : never);
};

interface Field {
  readonly operation: number;
  readonly write: (data: Uint8Array, value: never, cursor: Bytes) => unknown;
}

/** Writes changes to the instances of one schema class from plain data, so that the server need keep no instance. */
export class Layout<State extends Schema> {
  readonly #fields: Record<string, Field> = {};

  constructor(kind: new () => State) {
    const metadata = (kind as unknown as typeof Schema)[Symbol.metadata];
    for (const { name, index, type } of Object.values(metadata) as Metadata[number][]) {
      // A field that holds a map or a structure is given its id.
      const write = type === "string" ? writeString : encode[typeof type === "string" ? (type as "uint8") : "number"];
      this.#fields[name] = { operation: OPERATION.ADD | index, write };
    }
  }

  /** Gives a structure the maps and structures that its fields hold, by their ids. */
  link(out: Bytes, id: number, children: { readonly [Name in FieldsOf<State>]?: number }): void {
    this.write(out, id, children as object as Row<State>, undefined);
  }

  /** Writes the fields of `after` that differ from those of `before`, or all of them without it. */
  write(out: Bytes, id: number, after: Row<State>, before: Row<State> | undefined): void {
    let isFirst = true;
    for (const name in after) {
      const value: unknown = after[name];
      const isJson = typeof value === "object";
      if (before && (before[name] === value || (isJson && !diff(before[name], value)))) continue;
      const plain = isJson ? JSON.stringify(value) : value;
      const length = typeof plain === "string" ? plain.length : 0;
      const data = out.reserve(MAX_OPERATION_BYTES + MOST_BYTES_FOR_A_CHARACTER * length);
      if (isFirst) switchTo(out, id);
      isFirst = false;
      const { operation, write } = this.#fields[name] as Field;
      data[out.offset++] = operation;
      write(data, plain as never, out);
    }
  }
}
