import { setImmediate as nextTurn } from "node:timers/promises";
import { ArrayContains, type DataSource } from "typeorm";
import type { z } from "zod";
import type { ReplayListQuery, ReplaySummary } from "../../../schema/mtg-replays.ts";
import type { Viewer } from "../../mtg/engine/index.ts";
import type { GameEntry } from "../../mtg/table/journal.ts";
import type { Replay, ReplayHeader } from "../../mtg/table/replay.ts";
import type { Account } from "../accounts/logins.ts";
import { Refused } from "../refused.ts";
import { expand } from "./packing.ts";
import { refuseIfNewer } from "./reading.ts";
import { type ReplayRow, ReplayTable } from "./tables.ts";

const SLICE_MS = 4;

/** Runs a long job in slices, between which the games go on. */
export async function inSlices<Value>(job: Generator<unknown, Value>): Promise<Value> {
  for (let until = performance.now() + SLICE_MS; ;) {
    const step = job.next();
    if (step.done) return step.value;
    if (performance.now() < until) continue;
    await nextTurn();
    until = performance.now() + SLICE_MS;
  }
}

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

function* parseLines([header = "", ...lines]: readonly string[]): Generator<void, Replay> {
  const entries: GameEntry[] = [];
  for (const line of lines) yield void entries.push(JSON.parse(line) as GameEntry);
  return { ...(JSON.parse(header) as ReplayHeader), entries };
}

export async function loadReplay(database: DataSource, id: string, frames?: number): Promise<Replay> {
  const { events } = await database.manager.findOneOrFail(ReplayTable, {
    where: { id },
    select: { id: true, events: true },
  });
  return inSlices(parseLines((await expand(events)).split("\n", frames && frames + 1)));
}
