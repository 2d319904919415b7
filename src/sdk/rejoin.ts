import type { Client, Room, SeatReservation } from "@colyseus/sdk";
import type { CommonServerMessages, DisconnectReason } from "../../schema/common.ts";

export interface JoinTarget {
  readonly method: "joinOrCreate" | "create" | "join" | "joinById";
  /** A room's name, or for `joinById` its id. */
  readonly room: string;
  readonly options?: Readonly<Record<string, unknown>>;
}

export interface Problem {
  /** A disconnect reason, a refusal's code, or `unreachable`. */
  readonly code: string;
  readonly message: string;
}

export type LinkStatus =
  { readonly phase: "connecting" | "connected" } | { readonly phase: "retrying" | "ended"; readonly problem: Problem };

export interface LinkListeners<State> {
  /** Called with each new room, before any of its messages or state, so register handlers here. */
  onRoom(room: Room<unknown, State>): void;
  onStatus?(status: LinkStatus): void;
}

const FIRST_DELAY_MS = 250;
const LONGEST_DELAY_MS = 8000;
const FINAL_REASONS: readonly string[] = [
  "kicked",
  "signed_in_elsewhere",
  "bad_message",
  "protocol_mismatch",
] satisfies DisconnectReason[];
const UNREACHABLE: Problem = { code: "unreachable", message: "The server cannot be reached. Check your network." };

/** Reads the code and the sentence out of whatever the SDK threw. */
export function problemOf(error: unknown): Problem {
  const { data, reason, code, message } = error as {
    data?: Partial<Problem>;
    reason?: Partial<Problem>;
    code?: unknown;
    message?: string;
  };
  const refusal = reason ?? data;
  if (refusal?.code && refusal.message) return { code: refusal.code, message: refusal.message };
  // A room that turns a visitor away can send only a sentence, with a status or one of its own close codes.
  const isRefusal =
    typeof code === "number" && ((code >= 400 && code < 500) || code === 503 || code === 507 || code >= 4000);
  return isRefusal && message ? { code: `refused_${code}`, message } : UNREACHABLE;
}

function isFinal(error: unknown): boolean {
  const { code } = error as { code?: unknown };
  return typeof code === "number" && code >= 400 && code < 500 && code !== 408 && code !== 429;
}

/**
 * Joins a room and stays in it. After a drop it takes its seat back, and after a restart of the server it joins anew,
 * with jittered exponential backoff. The SDK's own reconnection does neither a restart nor the first five seconds.
 * Returns the function that leaves.
 */
export function stayJoined<State>(client: Client, target: JoinTarget, listeners: LinkListeners<State>): () => void {
  let lastRoomId: string | undefined;
  let current: Room | undefined;
  let reconnectionToken: string | undefined;
  let failures = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;

  // Not `client.joinById` and the like, which drop a refusal's code.
  async function matchmake(path: string, body: object, extra = {}): Promise<Room> {
    const { data } = await client.http.post(`/matchmake/${path}`, { body });
    return client.consumeSeatReservation({ ...(data as SeatReservation), ...extra });
  }

  async function join(): Promise<Room> {
    const [roomId, token] = reconnectionToken?.split(":") ?? [];
    if (token) {
      try {
        return await matchmake(`reconnect/${roomId}`, { reconnectionToken: token }, { reconnectionToken: token });
      } catch (error) {
        if (!isFinal(error)) throw error;
        reconnectionToken = undefined;
      }
    }
    // By id, since matching again could lead to another table.
    if (lastRoomId) {
      try {
        return await matchmake(`joinById/${lastRoomId}`, { ...target.options });
      } catch (error) {
        const mayMatchAgain = target.method === "join" || target.method === "joinOrCreate";
        const isGoneOrFull = (error as { code?: unknown }).code === 404 || problemOf(error).code === "room_full";
        if (!mayMatchAgain || !isGoneOrFull) throw error;
      }
    }
    return matchmake(`${target.method}/${encodeURIComponent(target.room)}`, { ...target.options });
  }

  function fail(problem: Problem, final: boolean): void {
    if (stopped) return;
    listeners.onStatus?.({ phase: final ? "ended" : "retrying", problem });
    const ceiling = Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 2 ** failures++);
    if (!final) timer = setTimeout(attempt, ceiling * (0.5 + Math.random() / 2));
  }

  function adopt(room: Room): void {
    room.reconnection.enabled = false;
    let farewell: CommonServerMessages["disconnect"] | undefined;
    const joinedAt = performance.now();
    room.onMessage("disconnect", (message: CommonServerMessages["disconnect"]) => (farewell = message));
    if (stopped) {
      room.onMessage("*", () => undefined);
      return void room.leave();
    }
    room.onLeave(() => {
      current = undefined;
      // A room that closes again at once must not be rejoined at full speed for ever.
      if (performance.now() - joinedAt > LONGEST_DELAY_MS) failures = 0;
      reconnectionToken = !farewell || farewell.reason === "timed_out" ? room.reconnectionToken : undefined;
      const problem = farewell ? { code: farewell.reason, message: farewell.message } : UNREACHABLE;
      fail(problem, FINAL_REASONS.includes(problem.code));
    });
    current = room;
    lastRoomId = room.roomId;
    listeners.onRoom(room);
    listeners.onStatus?.({ phase: "connected" });
  }

  function attempt(): void {
    join().then(adopt, (error: unknown) => fail(problemOf(error), isFinal(error)));
  }

  listeners.onStatus?.({ phase: "connecting" });
  attempt();
  return () => {
    stopped = true;
    clearTimeout(timer);
    void current?.leave();
  };
}
