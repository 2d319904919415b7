import {
  ClientState,
  CloseCode,
  type Deferred,
  getMessageBytes,
  type MessageContext,
  Protocol,
  ResponseStatus,
} from "@colyseus/core";
import { decode } from "@colyseus/schema";
import { z } from "zod";
import { describeIssues, type DisconnectReason, DISCONNECTS } from "../schema/common.ts";
import type { RoomInspection } from "../schema/status.ts";
import type { Connection } from "../src/server/connections/connection.ts";
import type { Join } from "../src/server/hosting/directory.ts";
import { TAKEOVER_TOPIC, type Takeover, type Visitor } from "../src/server/hosting/visitors.ts";
import { Refused } from "../src/server/refused.ts";
import { type Refusal, refuse } from "../src/shared/result.ts";
import { HostedRoom, type RoomShape } from "./HostedRoom.ts";

/** `left` is the visitor's own choice, and `timed_out` a drop that no reconnection followed. */
export type Departure = DisconnectReason | "left";

const FRAME_CODE_BITS = 0x1f;
const CONTROL_FRAME_CODES = new Set<number>([Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING]);
/** One address may hold this share of a room's seats reserved and not yet taken, or this many if that is more. */
const UNTAKEN_SEATS = { share: 1 / 16, atLeast: 8 };

function sendRefusal(
  connection: Connection,
  context: MessageContext,
  { code, message }: Pick<Refusal, "code" | "message">,
): void {
  if (context.id === undefined) connection.send("error", { code, message });
  else context.reject({ code, message });
}

/** What the rooms share about the people in them: joining, dropping, leaving, and the commands that they send. */
export abstract class BaseRoom<Shape extends RoomShape> extends HostedRoom<Shape> {
  /** By session id. */
  protected readonly visitors = new Map<string, Visitor<Shape["options"]>>();
  /** Whether a second login takes over in this room alone, or in every room of its name. */
  protected readonly takeoverScope: "room" | "name" = "room";
  readonly #reconnections = new Map<string, Deferred>();
  readonly #commands = new Set<string>();

  /** Throws `Refused` to turn a visitor away. It may load what `entered` needs, and must change nothing. */
  protected admit?(visitor: Visitor<Shape["options"]>): void | Promise<void>;
  protected abstract entered(visitor: Visitor<Shape["options"]>): void;
  protected dropped?(visitor: Visitor<Shape["options"]>): void;
  protected resumed?(visitor: Visitor<Shape["options"]>): void;
  /** Called exactly once for each visitor who entered. */
  protected abstract left(visitor: Visitor<Shape["options"]>, departure: Departure): void;
  /** Reads a frame from `room.input()`. A throw closes that connection as a bad message. */
  protected inputFrame?(connection: Connection, frame: Buffer): void;

  constructor() {
    super();
    const readFrame = this["_onMessage"].bind(this) as (connection: Connection, frame: Buffer) => void;
    this["_onMessage"] = (connection: Connection, frame: Buffer): void => {
      if (!connection.accept(frame.length)) return;
      const code = (frame[0] ?? 0) & FRAME_CODE_BITS;
      const isInput = code === Protocol.ROOM_INPUT_RELIABLE || code === Protocol.ROOM_INPUT_UNRELIABLE;
      try {
        if (isInput && this.inputFrame) this.inputFrame(connection, frame);
        else if (CONTROL_FRAME_CODES.has(code) || this.#checkCommand(connection, code, frame))
          readFrame(connection, frame);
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

  /** Refuses a frame that names none of the commands. Colyseus would answer in its own words, and count nothing. */
  #checkCommand(connection: Connection, code: number, frame: Buffer): boolean {
    if (code !== Protocol.ROOM_DATA && code !== Protocol.ROOM_REQUEST) {
      connection.disconnect("bad_message");
      return false;
    }
    const cursor = { offset: 1 };
    const requestId = code === Protocol.ROOM_REQUEST ? decode.number(frame, cursor) : undefined;
    const type = decode.stringCheck(frame, cursor) ? decode.string(frame, cursor) : `${decode.number(frame, cursor)}`;
    if (this.#commands.has(type)) return true;
    const refusal = { code: "bad_message", message: `There is no message "${type.slice(0, 40)}".` };
    if (requestId === undefined) connection.send("error", refusal);
    else connection.enqueueRaw(getMessageBytes[Protocol.ROOM_RESPONSE](requestId, ResponseStatus.REJECTED, refusal));
    connection.noteBadMessage();
    return false;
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
    const receive = async (connection: Connection, message: unknown, context: MessageContext): Promise<unknown> => {
      const visitor = this.visitors.get(connection.sessionId);
      const payload = shape.safeParse(message ?? {});
      if (!payload.success) {
        sendRefusal(connection, context, refuse("bad_message", `${type}: ${describeIssues(payload.error)}`));
        return connection.noteBadMessage();
      }
      if (!visitor || (visitor.spectator && !spectators)) {
        return sendRefusal(connection, context, refuse("spectator", "Spectators cannot do that."));
      }
      const stopTimer = this.services.metrics.command.startTimer({ room: this.roomName });
      const result = await this.answer(() => handle(visitor, payload.data));
      stopTimer();
      return result.ok ? result.value : sendRefusal(connection, context, result);
    };
    this.#commands.add(type);
    // A shape that throws has changed nothing, and must not let one sender close the room.
    this.onMessage(type, (connection: Connection, message: unknown, context: MessageContext) =>
      receive(connection, message, context).catch((error: unknown) =>
        sendRefusal(connection, context, this.refusalFor(error)),
      ),
    );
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
