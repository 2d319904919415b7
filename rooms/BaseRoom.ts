import { ClientState, CloseCode, type Deferred, getMessageBytes, Protocol, ResponseStatus } from "@colyseus/core";
import { decode } from "@colyseus/schema";
import { unpack } from "msgpackr";
import { z } from "zod";
import { describeIssues, type DisconnectReason, DISCONNECTS } from "../schema/common.ts";
import type { RoomInspection } from "../schema/status.ts";
import { codeOf, type Connection, type InputReader, isInput } from "../src/server/connections/connection.ts";
import type { Join } from "../src/server/hosting/directory.ts";
import { TAKEOVER_TOPIC, type Takeover, type Visitor } from "../src/server/hosting/visitors.ts";
import { Refused } from "../src/server/refused.ts";
import { type Refusal, refuse } from "../src/shared/result.ts";
import { HostedRoom, type RoomShape } from "./HostedRoom.ts";

/** `left` is the visitor's own choice, and `timed_out` a drop that no reconnection followed. */
export type Departure = DisconnectReason | "left";

const CONTROL_FRAME_CODES = new Set<number>([Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING]);
/** One address may hold this share of a room's seats reserved and not yet taken, or this many if that is more. */
const UNTAKEN_SEATS = { share: 1 / 16, atLeast: 8 };

/** Takes a decoded message. `requestId` is undefined for one that was sent with `send`. */
type Receiver = (connection: Connection, message: unknown, requestId: number | undefined) => Promise<void>;

function sendResponse(connection: Connection, requestId: number, status: number, value: unknown): void {
  connection.enqueueRaw(getMessageBytes[Protocol.ROOM_RESPONSE](requestId, status, value));
}

function sendRefusal(
  connection: Connection,
  requestId: number | undefined,
  { code, message }: Pick<Refusal, "code" | "message">,
): void {
  if (requestId === undefined) connection.send("error", { code, message });
  else sendResponse(connection, requestId, ResponseStatus.REJECTED, { code, message });
}

function refuseBadMessage(connection: Connection, requestId: number | undefined, message: string): void {
  sendRefusal(connection, requestId, { code: "bad_message", message });
  connection.noteBadMessage();
}

/** What the rooms share about the people in them: joining, dropping, leaving, and the commands that they send. */
export abstract class BaseRoom<Shape extends RoomShape> extends HostedRoom<Shape> {
  /** By session id. */
  protected readonly visitors = new Map<string, Visitor<Shape["options"]>>();
  /** Whether a second login takes over in this room alone, or in every room of its name. */
  protected readonly takeoverScope: "room" | "name" = "room";
  readonly #reconnections = new Map<string, Deferred>();
  readonly #commands = new Map<string, Receiver>();

  /** Throws `Refused` to turn a visitor away. It may load what `entered` needs, and must change nothing. */
  protected admit?(visitor: Visitor<Shape["options"]>): void | Promise<void>;
  protected abstract entered(visitor: Visitor<Shape["options"]>): void;
  protected dropped?(visitor: Visitor<Shape["options"]>): void;
  protected resumed?(visitor: Visitor<Shape["options"]>): void;
  /** Called exactly once for each visitor who entered. */
  protected abstract left(visitor: Visitor<Shape["options"]>, departure: Departure): void;
  /** For a room that takes `room.input()`. Inputs from a visitor who gets no reader are ignored. */
  protected inputReaderFor?(sessionId: string): InputReader | undefined;

  constructor() {
    super();
    const readFrame = this["_onMessage"].bind(this) as (connection: Connection, frame: Buffer) => void;
    this["_onMessage"] = (connection: Connection, frame: Buffer): void => {
      const isForReader = this.inputReaderFor !== undefined && isInput(frame);
      if (isForReader && connection.phase === "joined")
        connection.inputReader ??= this.inputReaderFor?.(connection.sessionId);
      if (connection.take(frame) || !connection.accept(frame.length) || isForReader) return;
      const code = codeOf(frame);
      try {
        if (CONTROL_FRAME_CODES.has(code)) readFrame(connection, frame);
        else this.#readCommand(connection, code, frame);
      } catch {
        // Commands catch their own errors, so this came from decoding.
        connection.disconnect("bad_message");
      }
      if (connection.phase === "handshaking" && connection.state === ClientState.JOINED) connection.noteJoined();
    };
    // The directory asks again for a seat that is refused, so such a join waits its turn.
    const reserveSeat = this["_reserveSeat"].bind(this) as (...values: unknown[]) => Promise<boolean>;
    this["_reserveSeat"] = (sessionId: string, join: Join, ...rest: unknown[]): Promise<boolean> =>
      this.#holdsTooManySeats(join.meter) ? Promise.resolve(false) : reserveSeat(sessionId, join, ...rest);
    this.onCall("inspect", z.unknown(), () => this.#inspect());
  }

  #holdsTooManySeats(meter: string | undefined): boolean {
    if (meter === undefined) return false;
    const held = Object.values<[Join]>(this["_reservedSeats"]).filter(([join]) => join.meter === meter);
    return held.length >= Math.max(UNTAKEN_SEATS.atLeast, UNTAKEN_SEATS.share * this.maxClients);
  }

  /** Not left to Colyseus, which answers what it cannot read in its own words, logs it, and counts nothing. */
  #readCommand(connection: Connection, code: number, frame: Buffer): void {
    if (code !== Protocol.ROOM_DATA && code !== Protocol.ROOM_REQUEST) return connection.disconnect("bad_message");
    if (connection.state === ClientState.LEAVING) return;
    const cursor = { offset: 1 };
    const requestId = code === Protocol.ROOM_REQUEST ? decode.number(frame, cursor) : undefined;
    const type = decode.stringCheck(frame, cursor) ? decode.string(frame, cursor) : `${decode.number(frame, cursor)}`;
    const receive = this.#commands.get(type);
    if (!receive) return refuseBadMessage(connection, requestId, `There is no message "${type.slice(0, 40)}".`);
    let message: unknown;
    try {
      message = cursor.offset < frame.length ? unpack(frame.subarray(cursor.offset)) : undefined;
    } catch {
      if (requestId === undefined) return connection.disconnect("bad_message");
      return refuseBadMessage(connection, requestId, `${type}: the payload is not MessagePack.`);
    }
    // A shape that throws has changed nothing, and must not let one sender close the room.
    receive(connection, message, requestId).catch((error: unknown) =>
      sendRefusal(connection, requestId, this.refusalFor(error)),
    );
  }

  /**
   * Registers a client message. Commands run one at a time, in order. What the handler returns answers a `request`,
   * and a `Refused` that it throws rejects one.
   */
  protected command<Payload>(
    type: string,
    shape: z.ZodType<Payload>,
    handle: (visitor: Visitor<Shape["options"]>, payload: Payload) => unknown,
    { spectators = false } = {},
  ): void {
    this.#commands.set(type, async (connection, message, requestId) => {
      const visitor = this.visitors.get(connection.sessionId);
      const payload = shape.safeParse(message ?? {});
      if (!payload.success) return refuseBadMessage(connection, requestId, `${type}: ${describeIssues(payload.error)}`);
      if (!visitor || (visitor.spectator && !spectators)) {
        return sendRefusal(connection, requestId, refuse("spectator", "Spectators cannot do that."));
      }
      const stopTimer = this.services.metrics.command.startTimer({ room: this.roomName });
      const result = await this.answer(() => {
        this.services.storage.refuseIfSpent(visitor.account);
        return handle(visitor, payload.data);
      });
      stopTimer();
      if (!result.ok) sendRefusal(connection, requestId, result);
      else if (requestId !== undefined) sendResponse(connection, requestId, ResponseStatus.OK, result.value);
    });
  }

  override async onJoin(connection: Connection, join: Join): Promise<void> {
    const visitor: Visitor<Shape["options"]> = {
      sessionId: connection.sessionId,
      account: connection.auth,
      spectator: join.spectator,
      options: join.options,
      scope: join.spectator ? undefined : this.takeoverScope === "room" ? this.roomId : this.roomName,
      connection,
      dismiss: (reason, message) => this.#dismiss(visitor, reason, message),
    };
    try {
      await this.services.evictions.refuseIfEvicted(visitor.account);
      // First so that `admit` loads what the earlier login left, and again for one that entered meanwhile.
      this.#takeOver(visitor);
      await this.admit?.(visitor);
      if (!this.isOpen) throw new Refused("room_closed", DISCONNECTS.room_closed.message, 503);
      if (connection.state === ClientState.LEAVING) return;
      this.#takeOver(visitor);
    } catch (error) {
      throw this.refusalFor(error);
    }
    this.visitors.set(visitor.sessionId, visitor);
    this.services.visitors.add(visitor);
    this.#attach(visitor, connection);
    this.#guarded(() => this.entered(visitor));
  }

  override onDrop(connection: Connection): void {
    const visitor = this.visitors.get(connection.sessionId);
    if (visitor?.connection !== connection) return;
    const { reason, hasJoined } = connection;
    if (reason && reason !== "timed_out") return this.#release(visitor, reason);
    if (!hasJoined) return this.#release(visitor, "timed_out");
    // The socket is still open only when a reconnection has come to replace it.
    connection.disconnect("signed_in_elsewhere");
    visitor.connection = undefined;
    const reconnection = this.allowReconnection(connection, this.services.settings.GAME_PLAYER_TIMEOUT);
    this.#reconnections.set(visitor.sessionId, reconnection);
    reconnection.catch(() => this.#release(visitor, "timed_out"));
    this.dropped?.(visitor);
  }

  override onReconnect(connection: Connection): void {
    const visitor = this.visitors.get(connection.sessionId);
    if (!visitor) return connection.disconnect("kicked");
    this.#reconnections.delete(visitor.sessionId);
    this.#attach(visitor, connection);
    this.resumed?.(visitor);
  }

  override onLeave(connection: Connection, code?: number): void {
    const visitor = this.visitors.get(connection.sessionId);
    if (visitor?.connection !== connection) return;
    this.#release(visitor, connection.reason ?? (code === CloseCode.CONSENTED ? "left" : "timed_out"));
  }

  /** Whatever each client is sent for the rest of this turn goes in one write. */
  protected gatherWrites(): void {
    for (const client of this.clients) client.socket.gatherWrites();
  }

  protected override dismissEveryone(reason: DisconnectReason): void {
    for (const visitor of this.visitors.values()) this.#dismiss(visitor, reason);
    for (const stillJoining of [...this.clients]) this.#close(stillJoining, reason);
  }

  /** What the monitor shows. The state is left out, since it holds what players hide from each other. */
  getInspectData(): object {
    const { roomId, maxClients, locked, metadata } = this;
    const elapsed = this.clock.elapsedTime;
    const clients = this.clients.map(({ sessionId, _joinedAt }) => ({ sessionId, elapsedTime: elapsed - _joinedAt }));
    return { roomId, maxClients, locked, metadata, clients, state: this.#inspect(), stateSize: 0 };
  }

  #inspect(): RoomInspection {
    const visitors = [...this.visitors.values()].map(({ sessionId, account, spectator, connection }) => ({
      sessionId,
      accountId: account.id,
      name: account.name,
      spectator,
      roundTripMs: connection ? Math.round(connection.roundTripMs) : null,
    }));
    return { roomId: this.roomId, name: this.roomName, actions: this.adminActions(), visitors };
  }

  #takeOver({ account, scope, sessionId }: Visitor): void {
    if (scope === undefined) return;
    const takeover: Takeover = { accountId: account.id, scope, sessionId };
    this.services.visitors.takeOver(takeover);
    if (this.takeoverScope === "name")
      void this.presence.publish(TAKEOVER_TOPIC, { ...takeover, from: this["_listing"].processId });
  }

  #attach(visitor: Visitor, connection: Connection): void {
    visitor.connection = connection;
    // Not at once: an eviction can happen in the middle of a loop over the clients.
    connection.onDisconnect = (): void => queueMicrotask(() => this.#letGo(connection));
    if (!this.services.ownership.canSave) connection.send("storage", { available: false });
  }

  /** Takes a client out of the room without waiting for its socket to finish closing. */
  #letGo(connection: Connection): void {
    if (this.clients.get(connection.sessionId) === connection)
      this.kickClient(connection.sessionId, CloseCode.WITH_ERROR);
  }

  #close(connection: Connection, reason: DisconnectReason, message?: string): void {
    connection.disconnect(reason, message);
    this.#letGo(connection);
  }

  #dismiss(visitor: Visitor<Shape["options"]>, reason: DisconnectReason, message?: string): void {
    const { connection } = visitor;
    this.#release(visitor, reason);
    if (connection) this.#close(connection, reason, message);
  }

  /** The one way out. */
  #release(visitor: Visitor<Shape["options"]>, departure: Departure): void {
    if (!this.visitors.delete(visitor.sessionId)) return;
    this.services.visitors.remove(visitor);
    // Colyseus forgets this timer without stopping it.
    clearTimeout(this["_reservedSeatTimeouts"][visitor.sessionId]);
    // One that Colyseus refused from the start is a bare promise, with no `reject`.
    this.#reconnections.get(visitor.sessionId)?.reject?.(false);
    this.#reconnections.delete(visitor.sessionId);
    this.#guarded(() => this.left(visitor, departure));
    visitor.connection = undefined;
  }

  #guarded(hook: () => void): void {
    try {
      hook();
    } catch (error) {
      this.fault(error);
    }
  }
}
