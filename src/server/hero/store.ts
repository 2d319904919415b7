import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type DataSource, type EntityManager, LessThan } from "typeorm";
import type { AdventureLog, AdventureLogQuery } from "../../../schema/hero-api.ts";
import type { Content } from "../../hero/content.ts";
import { SAVE_VERSION, type SavedHero } from "../../hero/save.ts";
import { newHero } from "../../hero/setup.ts";
import { milestoneOf } from "../../hero/summary.ts";
import type { Writer } from "../storage/commits.ts";
import { type HeroRow, HeroTable, type LogRow, LogTable, type ReceiptRow, ReceiptTable } from "./tables.ts";

export const LOG_ENTRIES_KEPT = 1000;
export const RECEIPTS_KEPT = 10_000;
const SAVE_SLOT_MS = 1000;

/** What one save writes, all or nothing. */
export interface HeroChange {
  readonly row: HeroRow;
  readonly log: readonly LogRow[];
  readonly receipts: readonly ReceiptRow[];
}

/** Adds rows to a numbered table, and drops each hero's oldest. Rows of a deleted account are skipped. */
async function append(
  manager: EntityManager,
  table: string,
  columns: string,
  rows: (LogRow | ReceiptRow)[],
  kept: number,
): Promise<void> {
  if (rows.length === 0) return;
  await manager.query(
    `INSERT INTO ${table} SELECT * FROM json_to_recordset($1) AS given ("accountId" uuid, seq bigint, ${columns})
     WHERE (SELECT true FROM heroes WHERE account_id = "accountId")`,
    [JSON.stringify(rows)],
  );
  const stale = new Map(rows.filter(({ seq }) => seq > kept).map(({ accountId, seq }) => [accountId, seq - kept]));
  if (stale.size === 0) return;
  await manager.query(
    `DELETE FROM ${table} USING unnest($1::uuid[], $2::bigint[]) AS stale (id, last) WHERE account_id = id AND seq <= last`,
    [[...stale.keys()], [...stale.values()]],
  );
}

export const writeHeroes: Writer<HeroChange> = async (manager, changes) => {
  const latest = new Map(changes.map(({ row }) => [row.accountId, row]));
  await manager.query(
    `UPDATE heroes SET name = given.name, allow_spectators = "allowSpectators", log_count = "logCount",
       receipt_count = "receiptCount", save = given.save
     FROM json_to_recordset($1) AS given
       ("accountId" uuid, name text, "allowSpectators" boolean, "logCount" bigint, "receiptCount" bigint, save text)
     WHERE account_id = "accountId"`,
    [JSON.stringify([...latest.values()])],
  );
  const log = changes.flatMap((change) => change.log);
  const receipts = changes.flatMap((change) => change.receipts);
  await append(manager, "hero_log", "at timestamptz, kind text, message text", log, LOG_ENTRIES_KEPT);
  await append(manager, "hero_receipts", '"commandId" text, request text, answer text', receipts, RECEIPTS_KEPT);
};

let saveSlot: Promise<void> | undefined;

/** Routine saves wait for the same moment, so that one transaction carries many. */
export function nextSaveSlot(): Promise<void> {
  return (saveSlot ??= sleep(SAVE_SLOT_MS, undefined, { ref: false }).then(() => (saveSlot = undefined)));
}

/** Makes an account's hero, and says whether it did. One that exists is left alone, so this needs no lease. */
export async function createHero(
  database: DataSource,
  content: Content,
  accountId: string,
  name: string,
): Promise<boolean> {
  const { hero } = newHero(content, randomBytes(16).toString("hex"));
  const saved: SavedHero = { version: SAVE_VERSION, hero, epoch: Date.now(), seen: milestoneOf(hero) };
  const made = await database.query<unknown[]>(
    "INSERT INTO heroes (account_id, name, save) SELECT id, $2, $3 FROM accounts WHERE id = $1 ON CONFLICT DO NOTHING RETURNING 1",
    [accountId, name, JSON.stringify(saved)],
  );
  return made.length > 0;
}

export async function findHero(database: DataSource, accountId: string): Promise<HeroRow | undefined> {
  return (await database.manager.findBy(HeroTable, { accountId }))[0];
}

export async function findReceipt(
  database: DataSource,
  accountId: string,
  commandId: string,
): Promise<ReceiptRow | undefined> {
  return (await database.manager.findBy(ReceiptTable, { accountId, commandId }))[0];
}

export async function readLog(
  database: DataSource,
  accountId: string,
  { limit, offset, before }: AdventureLogQuery,
): Promise<AdventureLog> {
  const rows = await database.manager.find(LogTable, {
    where: { accountId, ...(before !== undefined && { seq: LessThan(before) }) },
    order: { seq: "DESC" },
    skip: offset,
    take: limit + 1,
  });
  const entries = rows
    .slice(0, limit)
    .map(({ seq, at, kind, message }) => ({ id: seq, at: at.toISOString(), kind, message }));
  return { entries, nextBefore: rows.length > limit ? (entries.at(-1)?.id ?? null) : null };
}
