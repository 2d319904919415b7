import { setTimeout as sleep } from "node:timers/promises";
import { type IRoomCache, matchMaker } from "@colyseus/core";
import type { z } from "zod";
import { CommonJoinOptions, DISCONNECTS, PROTOCOL_VERSION } from "../../../schema/common.ts";
import type { RoomListing } from "../../../schema/status.ts";
import type { Result } from "../../shared/result.ts";
import type { Account } from "../accounts/logins.ts";
import { parseOrRefuse, Refused, storageUnavailable } from "../refused.ts";
import type { Lease, Ownership } from "./ownership.ts";
import type { StorageBudget } from "./storage-budget.ts";

export const JOIN_METHODS = ["joinOrCreate", "create", "join", "joinById"] as const;

/** Why a room is wanted. `call` is a route that needs the room's owner to act. */
export interface RoomRequest<Options = unknown> {
  readonly method: (typeof JOIN_METHODS)[number] | "call";
  readonly account: Account;
  readonly spectator: boolean;
  readonly options: Options;
}

/** How joins find the rooms of one name. A room's id is its name, a hyphen, and its key. */
export interface Entrance<Options = unknown> {
  /** Options that it does not name are dropped. */
  readonly options: z.ZodType<Options>;
  /** Keys to try in order, for every method but `joinById`. Each is opened if need be, and passed over if full. */
  locate(request: RoomRequest<Options>): Iterable<string> | Promise<Iterable<string>>;
}

/** What a room is opened with. The client has no say in it beyond its validated options. */
export interface Opening<Options = unknown> {
  readonly roomId: string;
  readonly key: string;
  readonly request: RoomRequest<Options>;
  readonly lease: Lease;
  /** Set by the room, since Colyseus flattens an error from `onCreate` to its text. */
  failure?: unknown;
}

/** What a seat is reserved with. */
export interface Join extends Pick<RoomRequest, "spectator" | "options"> {
  /** What per-address limits count the caller by. */
  readonly meter: string | undefined;
}

export type CallResult = Result<unknown> & { readonly status?: number };
type Callable = { answerCall(): Promise<CallResult | undefined> };
type Trouble = "shutting_down" | "storage_unavailable" | "redis_unavailable";

const ROOM_ID = /^([a-z]+)-([\w-]{1,80})$/;
/** Long enough for a dead owner's leases to lapse. */
const PATIENCE_MS = 14_000;

export function noSuchRoom(): Refused {
  return new Refused("not_found", "There is no such room. Check the link or the id.", 404);
}

function roomBusy(): Refused {
  return new Refused("room_busy", "That room is not answering. Try again in a moment.", 503);
}

/** Finds a room by its id in any process, or opens it here after taking its lease. */
export class Directory {
  readonly #entrances = new Map<string, Entrance>();
  readonly #opening = new Map<string, Promise<IRoomCache | undefined>>();
  /** Undefined for a lone process, where every room is local. */
  redisIsUp: (() => boolean) | undefined;

  constructor(
    private readonly ownership: Ownership,
    private readonly storage: StorageBudget,
  ) {}

  define(name: string, entrance: Entrance): void {
    this.#entrances.set(name, entrance);
  }

  trouble(): Trouble | undefined {
    if (matchMaker.state === matchMaker.MatchMakerState.SHUTTING_DOWN) return "shutting_down";
    if (!this.ownership.canSave) return "storage_unavailable";
    return this.redisIsUp?.() === false ? "redis_unavailable" : undefined;
  }

  async reserveSeat(
    method: (typeof JOIN_METHODS)[number],
    nameOrId: string,
    rawOptions: unknown,
    account: Account,
    meter: string | undefined,
  ): Promise<matchMaker.ISeatReservation> {
    const { protocol = PROTOCOL_VERSION, spectator } = parseOrRefuse(CommonJoinOptions, rawOptions, "invalid_options");
    if (Number(protocol) !== PROTOCOL_VERSION) {
      const message = `${DISCONNECTS.protocol_mismatch.message} The server speaks protocol ${PROTOCOL_VERSION}.`;
      throw new Refused("protocol_mismatch", message, 426);
    }
    const [, name = "", key] = method === "joinById" ? (ROOM_ID.exec(nameOrId) ?? []) : [undefined, nameOrId];
    const entrance = this.#entrances.get(name);
    if (!entrance) throw noSuchRoom();
    const options = parseOrRefuse(entrance.options, rawOptions, "invalid_options");
    const request: RoomRequest = { method, account, spectator, options };
    for (const candidate of key ? [key] : await entrance.locate(request)) {
      const seat = await this.#withRoom(name, candidate, request, async (listing) => {
        if (listing.locked) return "full";
        return matchMaker
          .reserveSeatFor(listing, { spectator, options, meter } satisfies Join, account)
          .catch(() => undefined);
      });
      if (seat !== "full") return seat;
    }
    throw new Refused("room_full", "That room is full. Try again later.", 409);
  }

  /**
   * Runs what a room registered with `onCall` or `adminAction`, in whichever process has it. With an account, a room
   * that is stored but not open is opened for the call.
   */
  async call(roomId: string, action: string, payload: unknown, account?: Account): Promise<unknown> {
    const [, name = "", key = ""] = ROOM_ID.exec(roomId) ?? [];
    const entrance = this.#entrances.get(name);
    if (!entrance || (!account && !(await this.#find(roomId)))) throw noSuchRoom();
    const ask = (): Promise<CallResult | undefined> =>
      matchMaker
        .remoteRoomCall<Callable, "answerCall">(roomId, "answerCall", [action, payload, account], PATIENCE_MS)
        // Not asked again, since a silent process may yet carry it out.
        .catch(() => Promise.reject(roomBusy()));
    const request = account && {
      method: "call" as const,
      account,
      spectator: false,
      options: entrance.options.parse({}),
    };
    const result = await (request ? this.#withRoom(name, key, request, ask) : ask());
    if (!result) throw noSuchRoom();
    if (!result.ok) throw new Refused(result.code, result.message, result.status);
    return result.value;
  }

  async list(
    { name, limit, offset }: { name?: string; limit: number; offset: number },
    { includePrivate }: { includePrivate: boolean },
  ): Promise<RoomListing[]> {
    const listings = await matchMaker.query({ ...(name && { name }), ...(!includePrivate && { private: false }) });
    return listings.slice(offset, offset + limit).map((listing) => ({
      roomId: listing.roomId,
      name: listing.name,
      clients: listing.clients,
      maxClients: listing.maxClients,
      metadata: listing.metadata,
    }));
  }

  /** `use` gives undefined for a room that is closing or whose process has died, and is then tried again. */
  async #withRoom<Value>(
    name: string,
    key: string,
    request: RoomRequest,
    use: (listing: IRoomCache) => Promise<Value | undefined>,
  ): Promise<Value> {
    this.storage.refuseIfSpent(request.account);
    const roomId = `${name}-${key}`;
    const deadline = performance.now() + PATIENCE_MS;
    for (let pauseMs = 10; performance.now() < deadline; pauseMs = Math.min(2 * pauseMs, 400)) {
      this.#refuseInTrouble();
      const listing = (await this.#find(roomId)) ?? (await this.#openOnce(name, { roomId, key, request }));
      const value = listing && (await use(listing));
      if (value !== undefined) return value;
      await sleep(pauseMs);
    }
    throw roomBusy();
  }

  #refuseInTrouble(): void {
    const trouble = this.trouble();
    if (trouble === "storage_unavailable") throw storageUnavailable();
    if (trouble) throw new Refused(trouble, "The server is not taking players right now. Try again in a moment.", 503);
  }

  async #find(roomId: string): Promise<IRoomCache | undefined> {
    const local = matchMaker.getLocalRoomById(roomId)?.["_listing"] as IRoomCache | undefined;
    if (local || !this.redisIsUp) return local;
    const listed = await matchMaker.getRoomById(roomId);
    return listed?.processId === matchMaker.processId ? undefined : listed;
  }

  /** Those who arrive while it opens wait for that attempt, and make their own only if it fails. */
  #openOnce(name: string, opening: Omit<Opening, "lease">): Promise<IRoomCache | undefined> {
    const inProgress = this.#opening.get(opening.roomId);
    if (inProgress) return inProgress.catch(() => undefined);
    const attempt = this.#open(name, opening).finally(() => this.#opening.delete(opening.roomId));
    this.#opening.set(opening.roomId, attempt);
    return attempt;
  }

  async #open(name: string, wanted: Omit<Opening, "lease">): Promise<IRoomCache | undefined> {
    const lease = await this.ownership.acquire(wanted.roomId);
    if (!lease) return undefined;
    const opening: Opening = { ...wanted, lease };
    try {
      return await matchMaker.handleCreateRoom(name, { opening }, undefined, wanted.roomId);
    } catch (error) {
      this.#refuseInTrouble();
      throw opening.failure ?? error;
    }
  }
}
