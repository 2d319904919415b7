import { ClientState, getMessageBytes, type ISendOptions, Protocol } from "@colyseus/core";
import { WebSocketClient } from "@colyseus/ws-transport";
import { WebSocket } from "ws";
import { type DisconnectReason, DISCONNECTS } from "../../../schema/common.ts";
import type { Account } from "../accounts/logins.ts";
import type { Services } from "../services.ts";
import { QuickSocket } from "./quick-socket.ts";

/** The codes with which `ws` closes by itself on a malformed or oversized frame. */
const FRAME_FAULTS = new Set([1002, 1007, 1008, 1009]);
const FRAME_CODE_BITS = 0x1f;

export function codeOf(frame: Uint8Array): number {
  return (frame[0] ?? 0) & FRAME_CODE_BITS;
}

/** Whether it is from `room.input()`. */
export function isInput(frame: Uint8Array): boolean {
  const code = codeOf(frame);
  return code === Protocol.ROOM_INPUT_RELIABLE || code === Protocol.ROOM_INPUT_UNRELIABLE;
}

export interface InputReader {
  /** Gives false for a frame that the SDK could not have sent. */
  read(frame: Uint8Array): boolean;
}

/** Lets the connection give its reason first when `ws` closes the socket. */
export class GameSocket extends QuickSocket {
  connection: Connection | undefined;

  override close(code?: number, reason?: string | Buffer): void {
    if (code !== undefined && FRAME_FAULTS.has(code)) this.connection?.disconnect("bad_message");
    super.close(code, reason);
  }
}

export type Phase = "handshaking" | "joined" | "closing";

/** One socket to one room. Every close that the server starts goes through `disconnect`. */
export class Connection extends WebSocketClient {
  /** Set by Colyseus from the seat reservation. */
  declare auth: Account;
  phase: Phase = "handshaking";
  /** Stays true while it closes. */
  hasJoined = false;
  /** Why the server closed it, if the server did. */
  reason: DisconnectReason | undefined;
  roundTripMs = 0;
  /** Kept here by a room that reads input frames, since looking it up for each would cost more than reading it. */
  inputReader: InputReader | undefined;
  onJoined: (() => void) | undefined;
  onDisconnect: (() => void) | undefined;

  readonly #openedAt = performance.now();
  #greeted = false;
  #queuedFrames = 0;
  #heldBytes = 0;
  #frameCredit: number;
  #creditedAt = this.#openedAt;
  #pingedAt = 0;
  #unansweredPings = 0;
  #badMessages = 0;

  constructor(
    sessionId: string,
    /** Colyseus points `ref` at the newer socket after a reconnection. */
    readonly socket: GameSocket,
    readonly address: string,
    private readonly services: Pick<Services, "limits" | "log" | "metrics">,
  ) {
    super(sessionId, socket);
    socket.connection = this;
    socket.readShortMessagesDirectly(this);
    this.#frameCredit = services.limits.frameBurst;
  }

  /** Copies the frame, because the serializer reuses its buffer while a slow socket still holds it. */
  override raw(frame: Uint8Array): void {
    if (this.#makeRoomFor(frame)) this.socket.sendCopy(frame);
  }

  /** Colyseus holds frames back until the client has finished joining, and that queue needs a bound too. */
  override enqueueRaw(frame: Uint8Array, options?: ISendOptions): void {
    const overflows =
      this.phase === "handshaking" && (this.#heldBytes += frame.length) > this.services.limits.queuedBytes;
    if (overflows) this.disconnect("too_slow");
    else super.enqueueRaw(frame, options);
  }

  /** Counts an outbound frame against the send queue's limits. False when the frame must not be sent. */
  #makeRoomFor(frame: Uint8Array): boolean {
    if (this.phase === "closing") return false;
    const { limits, metrics } = this.services;
    const queuedBytes = this.socket.bufferedAmount;
    this.#queuedFrames = queuedBytes === 0 ? 0 : this.#queuedFrames + 1;
    if (queuedBytes > limits.queuedBytes || this.#queuedFrames > limits.queuedFrames) {
      this.disconnect("too_slow");
      return false;
    }
    this.#greeted = true;
    metrics.traffic.sent += frame.length;
    return true;
  }

  /** Counts an inbound frame against the rate limit. False when the frame must not be read. */
  accept(bytes: number): boolean {
    if (this.phase === "closing") return false;
    const { limits, metrics } = this.services;
    const now = performance.now();
    const earned = ((now - this.#creditedAt) / 1000) * limits.framesPerSecond;
    this.#frameCredit = Math.min(limits.frameBurst, this.#frameCredit + earned) - 1;
    this.#creditedAt = now;
    metrics.traffic.received += bytes;
    if (this.#frameCredit >= 0) return true;
    this.disconnect("bad_message", `The client sent more than ${limits.framesPerSecond} messages a second.`);
    return false;
  }

  /** Reads an input frame, once it has a reader for them. False for a frame that it leaves to the room. */
  take(frame: Uint8Array): boolean {
    if (!this.inputReader || !isInput(frame)) return false;
    if (this.accept(frame.length) && !this.inputReader.read(frame)) this.disconnect("bad_message");
    return true;
  }

  noteJoined(): void {
    if (this.phase !== "handshaking") return;
    this.phase = "joined";
    this.hasJoined = true;
    this.onJoined?.();
    this.onJoined = undefined;
  }

  noteBadMessage(): void {
    if (++this.#badMessages > this.services.limits.badMessages) this.disconnect("bad_message");
  }

  /** Counts pings and not time, so that a server that stalls or sleeps blames no client for it. */
  heartbeat(now: number): void {
    const { handshakeMs, unansweredHeartbeats } = this.services.limits;
    if (this.phase === "closing") return;
    if (this.phase === "handshaking" && now - this.#openedAt > handshakeMs) return this.disconnect("timed_out");
    if (this.#unansweredPings >= unansweredHeartbeats) {
      const stillSending = this.#creditedAt > this.#pingedAt;
      return this.disconnect(stillSending ? "too_slow" : "timed_out");
    }
    this.#unansweredPings++;
    this.#pingedAt = now;
    this.socket.ping();
  }

  notePong(): void {
    if (!this.accept(0) || this.#unansweredPings === 0) return;
    this.#unansweredPings = 0;
    this.roundTripMs = performance.now() - this.#pingedAt;
    this.services.metrics.roundTrip.observe(this.roundTripMs / 1000);
  }

  disconnect(reason: DisconnectReason, message: string = DISCONNECTS[reason].message, errorCode?: number): void {
    if (this.phase === "closing") return;
    this.phase = "closing";
    if (this.socket.readyState !== WebSocket.OPEN) return;
    this.reason = reason;
    const { closeCode } = DISCONNECTS[reason];
    const { log, metrics } = this.services;
    metrics.disconnects.inc({ reason });
    const level = reason === "bad_message" || reason === "too_slow" ? "warn" : "debug";
    log[level]({ reason, detail: message, address: this.address, sessionId: this.sessionId }, "closed a connection");
    // Until it has joined, the SDK listens for nothing but an error frame.
    this.socket.send(
      this.#greeted
        ? getMessageBytes.raw(Protocol.ROOM_DATA, "disconnect", { reason, message })
        : getMessageBytes[Protocol.ERROR](errorCode ?? closeCode, message),
    );
    this.socket.close(closeCode, reason);
    this.onDisconnect?.();
  }

  /** Colyseus calls this for a frame that it cannot decode, and for a client that it has let go. */
  override leave(code?: number): void {
    if (this.state !== ClientState.LEAVING) return this.disconnect("bad_message");
    if (this.phase === "closing") return;
    this.phase = "closing";
    this.socket.close(code);
  }
}
