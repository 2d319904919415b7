import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { LRUCache } from "lru-cache";
import { ArrayContains, type DataSource } from "typeorm";
import type { z } from "zod";
import type { ReplayListQuery, ReplaySummary } from "../../../schema/mtg-replays.ts";
import type { Viewer } from "../../mtg/engine/index.ts";
import type { Account } from "../accounts/logins.ts";
import { inTurns } from "../background/in-turns.ts";
import { Refused } from "../refused.ts";
import { refuseIfNewer } from "./reading.ts";
import { StoredReplay } from "./stored-replay.ts";
import { type ReplayRow, ReplayTable } from "./tables.ts";

const MAX_CACHED_BYTES = 32 * 2 ** 20;
const CACHED_MS = 2 * 60_000;

function summaryFor({ id }: Account, { summary, accountIds }: ReplayRow): ReplaySummary {
  return accountIds.includes(id) ? { ...summary, seat: accountIds.indexOf(id) } : summary;
}

export function replayViewer({ open, seat }: ReplaySummary): Viewer {
  return open || seat === undefined ? { hands: open } : { seat };
}

export async function listReplays(
  database: DataSource,
  account: Account,
  { scope, limit, offset }: z.infer<typeof ReplayListQuery>,
): Promise<ReplaySummary[]> {
  const where = scope === "mine" ? { accountIds: ArrayContains([account.id]) } : { listed: true };
  const order = { finishedAt: "DESC", id: "ASC" } as const;
  const rows = await database.manager.find(ReplayTable, { where, order, take: limit, skip: offset });
  return rows.map((row) => summaryFor(account, row));
}

/** One that the caller could not have watched does not exist, as far as they can tell. */
export async function findReplay(database: DataSource, account: Account, id: string): Promise<ReplaySummary> {
  const row = await database.manager.findOneBy(ReplayTable, { id });
  if (!row || !(row.watchable || row.accountIds.includes(account.id) || account.role === "admin")) {
    throw new Refused("not_found", "There is no such replay.", 404);
  }
  refuseIfNewer(row.format, "replay");
  return summaryFor(account, row);
}

export async function loadReplay(database: DataSource, id: string): Promise<StoredReplay> {
  const { events } = await database.manager.findOneOrFail(ReplayTable, {
    where: { id },
    select: { id: true, events: true },
  });
  return inTurns(StoredReplay.open(await promisify(gunzip)(events)));
}

/** The replays that are being watched, so that each page costs the same wherever in the game it is. */
export class RecentReplays {
  readonly #cache: LRUCache<string, StoredReplay>;

  constructor(database: DataSource) {
    this.#cache = new LRUCache({
      ...{ max: 100, maxSize: MAX_CACHED_BYTES, ttl: CACHED_MS, ttlAutopurge: true, updateAgeOnGet: true },
      ignoreFetchAbort: true,
      sizeCalculation: ({ bytes }): number => bytes,
      fetchMethod: (key): Promise<StoredReplay> => loadReplay(database, key.slice(0, key.indexOf(" "))),
    });
  }

  /** After a restore, a game can finish again under the same id. */
  open(id: string, { finishedAt }: ReplaySummary): Promise<StoredReplay> {
    return this.#cache.forceFetch(`${id} ${finishedAt}`);
  }
}
