import { getMessageBytes, Protocol } from "@colyseus/core";
import { Client } from "@colyseus/sdk";
import type { MtgState } from "../../schema/mtg.ts";
import type { MtgCommandName } from "../../schema/mtg-messages.ts";
import type { Decision } from "../../src/mtg/engine/index.ts";
import { clientFrame, LightClient } from "../harness/light-client.ts";
import type { TableRoom } from "./play.ts";

const CODE_BITS = 0x1f;
/** A decision is the only JSON in the state that starts with an id and has this field, which comes last. */
const DECISION_START = Buffer.from('{"id":');
const DECISION_END = Buffer.from('"constrained":');
const CHAT = Buffer.from("event_chat");
const DROPPED = "The server closed a bot's connection before it answered.";

export interface Listener {
  onPatch(): void;
  onChat(): void;
}

/** Someone at a table. */
export interface TableClient {
  readonly roomId: string;
  readonly bytesReceived: number;
  /** The decision that has arrived since this was last called. */
  takeDecision(): Decision | undefined;
  /** Resolves to whether it was accepted. */
  request(name: MtgCommandName, payload: object): Promise<boolean>;
  leave(): Promise<unknown>;
}

export interface Joining {
  readonly url: string;
  readonly token: string;
  /** Without one, it makes a table. */
  readonly roomId?: string;
  readonly options: object;
  readonly listener: Listener;
}

/** Picks its decisions out of the bytes and decodes nothing else. */
export async function joinLight({ url, token, roomId, options, listener }: Joining): Promise<TableClient> {
  let decision: string | undefined;
  const waiting: { resolve(accepted: boolean): void; reject(error: Error): void }[] = [];
  const client = new LightClient(url, (data, start, end) => {
    const frame = data.subarray(start, end);
    const code = frame.readUInt8(0) & CODE_BITS;
    if (code === Protocol.ROOM_RESPONSE) waiting.shift()?.resolve(frame[2] === 0);
    if (code === Protocol.ROOM_DATA && frame.indexOf(CHAT) === 2) listener.onChat();
    if (code !== Protocol.ROOM_STATE_PATCH && code !== Protocol.ROOM_STATE) return;
    const last = frame.indexOf(DECISION_END);
    if (last >= 0)
      decision = frame.toString("utf8", frame.lastIndexOf(DECISION_START, last), frame.indexOf("}", last) + 1);
    listener.onPatch();
  });
  await client.join(roomId ? `joinById/${roomId}` : "create/mtg", options, token);
  client.socket.once("close", () => waiting.splice(0).forEach(({ reject }) => reject(new Error(DROPPED))));
  return {
    roomId: client.seat.roomId,
    get bytesReceived() {
      return client.bytesReceived;
    },
    takeDecision() {
      const text = decision;
      decision = undefined;
      return text === undefined ? undefined : (JSON.parse(text) as Decision);
    },
    request(name, payload) {
      const message = getMessageBytes.raw(Protocol.ROOM_DATA, name, payload).subarray(1);
      if (!client.isOpen) return Promise.reject(new Error(DROPPED));
      client.send(clientFrame(Buffer.concat([Buffer.of(Protocol.ROOM_REQUEST, 0), message])));
      return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
    },
    leave: () => client.leave(),
  };
}

export async function joinStock({
  url,
  token,
  roomId,
  options,
  listener,
}: Joining): Promise<TableClient & { room: TableRoom }> {
  const client = new Client(url);
  client.auth.token = token;
  const room: TableRoom = await (roomId
    ? client.joinById<MtgState>(roomId, options)
    : client.create<MtgState>("mtg", options));
  let taken = "";
  room.reconnection.enabled = false;
  room.onMessage("*", (type) => type === "event_chat" && listener.onChat());
  await new Promise((resolve) => room.onStateChange.once(resolve));
  room.onStateChange(() => listener.onPatch());
  return {
    room,
    roomId: room.roomId,
    bytesReceived: 0,
    takeDecision() {
      const text = room.state.viewers.get(room.sessionId)?.decision;
      return text && text !== taken ? (JSON.parse((taken = text)) as Decision) : undefined;
    },
    request: (name, payload) =>
      room.request(name, payload).then(
        () => true,
        () => (room.connection.isOpen ? false : Promise.reject(new Error(DROPPED))),
      ),
    leave: () => room.leave(),
  };
}
