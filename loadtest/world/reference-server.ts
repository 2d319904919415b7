// A stock Colyseus server whose "world" is the reference room that its argument names.
import type { AddressInfo } from "node:net";
import { defineRoom, defineServer } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { BaselineRoom } from "./baseline-room.ts";
import { FloorRoom } from "./floor-room.ts";

// Every view of a tick is encoded into this one buffer, and growing it as it goes would slow the baseline.
Encoder.BUFFER_SIZE = 2 ** 22;

const transport = new WebSocketTransport();
const room = process.argv[2] === "floor" ? defineRoom(FloorRoom) : defineRoom(BaselineRoom);
await defineServer({ rooms: { world: room.filterBy(["map"] as never) }, transport, greet: false }).listen(
  0,
  "127.0.0.1",
);
console.log(`The reference server is open at http://127.0.0.1:${(transport.server?.address() as AddressInfo).port}`);
