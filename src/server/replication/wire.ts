// The bytes of the world's patches and of Colyseus input frames.
// Both packages are pinned, and the replication property test decodes all of this with the stock SDK.
import { Protocol } from "@colyseus/core";
import { decode, encode, Encoder, OPERATION, Reflection } from "@colyseus/schema";
import { WORLD_SCHEMAS, type CoordinateType, type WorldState } from "../../../schema/world.ts";
import type { Body } from "../../world/movement.ts";
import { UNITS_PER_TILE, type Bounds } from "../../world/units.ts";
import { Bytes } from "./bytes.ts";
import { addEntry, MAX_OPERATION_BYTES, removeEntry, switchTo } from "./patch-writer.ts";

/** Marks a frame that starts with the server's time and the last input processed. */
const TIMED = 0x80;

const STATE_FIELD = { map: 0, unitsPerTile: 1, players: 2 };
const PLAYER_FIELD = { name: 0, x: 1, y: 2, facing: 3, anim: 4 };
const INPUT_FIELDS = ["dx", "dy"] as const;

const PLAYERS_ID = 1;
export const FIRST_PLAYER_ID = 2;
/** Larger ids take two more bytes. */
export const LAST_SHORT_ID = 0xffff;

const X = 1 << PLAYER_FIELD.x;
const Y = 1 << PLAYER_FIELD.y;
const FACING = 1 << PLAYER_FIELD.facing;
const ANIM = 1 << PLAYER_FIELD.anim;
const WHOLE_BODY = X | Y | FACING | ANIM;

/** Brings `copy` up to date, and gives a mask of the fields that differed. */
export function copyChanges(body: Body, copy: Body): number {
  const changed =
    (body.x === copy.x ? 0 : X) |
    (body.y === copy.y ? 0 : Y) |
    (body.facing === copy.facing ? 0 : FACING) |
    (body.anim === copy.anim ? 0 : ANIM);
  copy.x = body.x;
  copy.y = body.y;
  copy.facing = body.facing;
  copy.anim = body.anim;
  return changed;
}

export function coordinateTypeFor({ left, top, width, height }: Bounds): CoordinateType {
  const least = Math.min(left, top) * UNITS_PER_TILE;
  const most = Math.max(left + width, top + height) * UNITS_PER_TILE;
  if (least >= 0 && most < 2 ** 16) return "uint16";
  return least >= -(2 ** 15) && most < 2 ** 15 ? "int16" : "int32";
}

/** Writes one zone's state. Every value is absolute, so any record may be repeated or arrive beside any other. */
export class StateWriter {
  readonly handshake: Uint8Array;
  readonly emptyState: WorldState;
  private readonly isWide: boolean;

  constructor(map: string, bounds: Bounds) {
    const coordinate = coordinateTypeFor(bounds);
    this.isWide = coordinate === "int32";
    const { State } = WORLD_SCHEMAS[coordinate];
    this.emptyState = new State({ map, unitsPerTile: UNITS_PER_TILE });
    this.handshake = Reflection.encode(new Encoder(new State())).slice();
  }

  startPatch(out: Bytes, timeMs: number, acknowledged: number): void {
    startFrame(out, Protocol.ROOM_STATE_PATCH, timeMs, acknowledged);
  }

  startFullState(out: Bytes, timeMs: number, acknowledged: number): void {
    startFrame(out, Protocol.ROOM_STATE, timeMs, acknowledged);
    const { map, unitsPerTile } = this.emptyState;
    const data = out.reserve(MAX_OPERATION_BYTES + Buffer.byteLength(map));
    data[out.offset++] = OPERATION.ADD | STATE_FIELD.map;
    encode.string(data, map, out);
    data[out.offset++] = OPERATION.ADD | STATE_FIELD.unitsPerTile;
    encode.uint16(data, unitsPerTile, out);
    data[out.offset++] = OPERATION.ADD | STATE_FIELD.players;
    encode.number(data, PLAYERS_ID, out);
  }

  /** The part of adding a player that never changes. */
  introduction(id: number, key: string, name: string): Uint8Array {
    const out = new Bytes();
    addEntry(out, PLAYERS_ID, key, id);
    const data = out.reserve(MAX_OPERATION_BYTES + Buffer.byteLength(name));
    switchTo(out, id);
    data[out.offset++] = OPERATION.ADD | PLAYER_FIELD.name;
    encode.string(data, name, out);
    return data.slice(0, out.offset);
  }

  add(out: Bytes, introduction: Uint8Array, body: Body): void {
    out.append(introduction, introduction.length);
    out.reserve(MAX_OPERATION_BYTES);
    this.fields(out, body, WHOLE_BODY);
  }

  remove(out: Bytes, id: number): void {
    removeEntry(out, PLAYERS_ID, id);
  }

  update(out: Bytes, id: number, body: Body, fields: number): void {
    out.reserve(MAX_OPERATION_BYTES);
    switchTo(out, id);
    this.fields(out, body, fields);
  }

  private fields(out: Bytes, body: Body, fields: number): void {
    const coordinateBytes = this.isWide ? 4 : 2;
    if (fields & X) writeField(out, PLAYER_FIELD.x, body.x, coordinateBytes);
    if (fields & Y) writeField(out, PLAYER_FIELD.y, body.y, coordinateBytes);
    if (fields & FACING) writeField(out, PLAYER_FIELD.facing, body.facing, 1);
    if (fields & ANIM) writeField(out, PLAYER_FIELD.anim, body.anim, 1);
  }
}

function startFrame(out: Bytes, code: number, timeMs: number, acknowledged: number): void {
  out.reserve(MAX_OPERATION_BYTES);
  writeInteger(out, code | TIMED, 1);
  writeInteger(out, timeMs, 4);
  writeInteger(out, acknowledged, 4);
}

function writeField(out: Bytes, field: number, value: number, size: number): void {
  out.data[out.offset++] = OPERATION.ADD | field;
  writeInteger(out, value, size);
}

/** Little-endian, for signed and unsigned alike. */
function writeInteger(out: Bytes, value: number, size: number): void {
  for (let byte = 0; byte < size; byte++) out.data[out.offset++] = value >> (8 * byte);
}

interface InputSink {
  readonly newest: number;
  push(sequence: number, dx: number, dy: number): void;
}

/** Reads one connection's input frames, which carry only the fields that changed. */
export class InputReader {
  private dx = 0;
  private dy = 0;

  constructor(private readonly sink: InputSink) {}

  /** Gives false for a frame that the SDK could not have sent. */
  read(frame: Uint8Array): boolean {
    if (frame[0] === Protocol.ROOM_INPUT_RELIABLE) return this.readOne(frame, 1, frame.length, this.sink.newest + 1);
    if (frame[0] !== Protocol.ROOM_INPUT_UNRELIABLE) return false;

    // The last few inputs again, after the sequence number of the first.
    const cursor = { offset: 1 };
    for (let sequence = readCount(frame, cursor); cursor.offset < frame.length; sequence++) {
      const length = readCount(frame, cursor);
      const end = cursor.offset + length;
      if (!(sequence >= 0 && end <= frame.length)) return false;
      if (sequence > this.sink.newest && !this.readOne(frame, cursor.offset, end, sequence)) return false;
      cursor.offset = end;
    }
    return true;
  }

  private readOne(frame: Uint8Array, start: number, end: number, sequence: number): boolean {
    if (end - start > 2 * INPUT_FIELDS.length || sequence > 0xffffffff) return false;
    for (let at = start; at < end;) {
      const operation = frame[at++] ?? 0;
      const field = INPUT_FIELDS[operation & ~OPERATION.DELETE_AND_ADD];
      const isCleared = (operation & OPERATION.DELETE_AND_ADD) === OPERATION.DELETE;
      if (!field || (!isCleared && at === end)) return false;
      this[field] = isCleared ? 0 : ((frame[at++] ?? 0) << 24) >> 24;
    }
    this.sink.push(sequence, this.dx, this.dy);
    return true;
  }
}

/** A whole number of at most 32 bits, or NaN. */
function readCount(frame: Uint8Array, cursor: { offset: number }): number {
  const prefix = frame[cursor.offset] ?? NaN;
  return prefix < 0x80 || (prefix >= 0xcc && prefix <= 0xce) ? decode.number(frame, cursor) : NaN;
}
