import { getMessageBytes, Protocol } from "@colyseus/core";
import { Encoder, Reflection } from "@colyseus/schema";
import { Room } from "@colyseus/sdk";
import { WorldInput } from "../../../schema/world.ts";
import { Zone } from "../../../src/server/world/zone.ts";
import { compile, objects, point, tiledMap } from "../../world/fixtures.ts";

const INPUT_REFLECTION = 1;

/** An open map whose top left tile is at `origin` on both axes. */
export function openZone(side, origin = 0) {
  const chunks = [origin, origin + side - 1].map((at) => ({ x: at, y: at, width: 1, height: 1, data: [0] }));
  const layers = [{ type: "tilelayer", chunks }, objects("", [point("spawn", origin, origin)])];
  return new Zone("field", compile(tiledMap(1, 1, layers, { infinite: true })), { tookExit() {}, flooded() {} });
}

/** The stock SDK's room, joined to a zone by function calls in place of a socket. */
export class WiredClient {
  room = new Room("world");
  frames = [];

  constructor(zone, sessionId) {
    Object.assign(this, { zone, sessionId });
    Object.assign(this.room, { sessionId, connection: { isOpen: true, send() {} } });
    const inputs = { tag: INPUT_REFLECTION, bytes: Reflection.encode(new Encoder(new WorldInput())) };
    this.raw(getMessageBytes[Protocol.JOIN_ROOM]("token", "schema", zone.replicator.writer.handshake, [inputs]));
    this.connect();
  }

  /** On a later call, the SDK lays the full state over what it already has. */
  connect() {
    const reader = this.zone.inputReaderFor(this.sessionId);
    this.room.connection.send = this.room.connection.sendUnreliable = (frame) => {
      this.lastInput = Buffer.from(frame);
      reader.read(frame);
    };
    this.input?.reset();
    this.raw(this.zone.replicator.connect(this.zone.viewers.get(this.sessionId), this));
  }

  raw(frame) {
    this.frames.push(Buffer.from(frame));
    this.room.onMessageCallback({ data: frame });
  }

  steer(dx, dy, mode = "reliable") {
    this.input ??= this.room.input({ mode });
    Object.assign(this.input.data, { dx, dy });
    this.input.send();
  }

  get players() {
    return this.room.state.players.toJSON();
  }
}

export function tick(zone, count = 1) {
  for (; count > 0; count--) {
    zone.advance(1);
    zone.replicator.publish();
  }
}

export function push({ walker: { inputs } }, dx, dy) {
  inputs.push(inputs.newest + 1, dx, dy);
}
