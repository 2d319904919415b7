import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type DataSource, In, LessThan } from "typeorm";
import type { AdventureLog, AdventureLogQuery } from "../../../schema/hero-api.ts";
import type { Content } from "../../hero/content.ts";
import { SAVE_VERSION, type SavedHero } from "../../hero/save.ts";
import { newHero } from "../../hero/setup.ts";
import { milestoneOf } from "../../hero/summary.ts";
import type { Writer } from "../storage/commits.ts";
import { sharedRead } from "../storage/shared-read.ts";
import { forRows, type Statement } from "../storage/statements.ts";
import { type HeroRow, HeroTable, type LogRow, LogTable, type ReceiptRow } from "./tables.ts";

export const LOG_ENTRIES_KEPT = 1000;
const RECEIPTS_KEPT = 10_000;
const SAVE_SLOT_MS = 1000;

/** What one save writes, all or nothing. */
export interface HeroChange {
  readonly row: HeroRow;
  readonly log: readonly LogRow[];
  readonly receipts: readonly ReceiptRow[];
}

/**
 * Each hero has a ring of `kept` slots, and a new row takes the place of the oldest, so nothing needs pruning.
 * `columns` gives each field's column and type. Rows of a deleted account are skipped.
 */
function ringWriter<Row extends LogRow | ReceiptRow>(
  table: string,
  kept: number,
  columns: Record<Exclude<keyof Row, "accountId">, [column: string, type: string]>,
): Writer<Row> {
  const fields = Object.entries<[string, string]>(columns);
  const sql = `
    INSERT INTO ${table} (account_id, slot, ${fields.map(([, [column]]) => column).join()})
    SELECT "accountId", seq % ${kept}, ${fields.map(([field]) => `"${field}"`).join()}
    FROM json_to_recordset($1) AS given ("accountId" uuid, ${fields.map(([field, [, type]]) => `"${field}" ${type}`).join()})
    WHERE (SELECT true FROM heroes WHERE account_id = "accountId")
    ON CONFLICT (account_id, slot) DO UPDATE SET ${fields.map(([, [column]]) => `${column} = excluded.${column}`).join()}`;
  return (rows) => {
    const newest = new Map(rows.map((row) => [`${row.accountId} ${row.seq % kept}`, row]));
    return newest.size > 0 ? [{ sql, values: [JSON.stringify([...newest.values()])] }] : [];
  };
}

const writeLog = ringWriter<LogRow>("hero_log", LOG_ENTRIES_KEPT, {
  seq: ["seq", "bigint"],
  at: ["at", "timestamptz"],
  kind: ["kind", "text"],
  message: ["message", "text"],
});

const writeReceipts = ringWriter<ReceiptRow>("hero_receipts", RECEIPTS_KEPT, {
  seq: ["seq", "bigint"],
  commandId: ["command_id", "text"],
  request: ["request", "text"],
  answer: ["answer", "text"],
});

export const writeHeroes: Writer<HeroChange> = (changes) => {
  const latest = new Map(changes.map(({ row }) => [row.accountId, row]));
  const sql = `
    UPDATE heroes SET name = given.name, allow_spectators = "allowSpectators", log_count = "logCount",
      receipt_count = "receiptCount", save = given.save
    FROM json_to_recordset($1) AS given
      ("accountId" uuid, name text, "allowSpectators" boolean, "logCount" bigint, "receiptCount" bigint, save text)
    WHERE account_id = "accountId"`;
  return [
    { sql, values: [JSON.stringify([...latest.values()])] },
    ...writeLog(changes.flatMap((change) => change.log)),
    ...writeReceipts(changes.flatMap((change) => change.receipts)),
  ];
};

let saveSlot: Promise<void> | undefined;

/** Routine saves wait for the same moment, so that one transaction carries many. */
export function nextSaveSlot(): Promise<void> {
  return (saveSlot ??= sleep(SAVE_SLOT_MS, undefined, { ref: false }).then(() => (saveSlot = undefined)));
}

type NewHero = Pick<HeroRow, "accountId" | "name" | "save">;

export function newHeroRow(content: Content, accountId: string, name: string): NewHero {
  const { hero } = newHero(content, randomBytes(16).toString("hex"));
  const saved: SavedHero = { version: SAVE_VERSION, hero, epoch: Date.now(), seen: milestoneOf(hero) };
  return { accountId, name, save: JSON.stringify(saved) };
}

/** A hero that exists is left alone, so this needs no lease. */
export const writeNewHeroes: Writer<NewHero> = (heroes) =>
  forRows(
    heroes.map(({ accountId, name, save }) => [accountId, name, save]),
    `INSERT INTO heroes (account_id, name, save) SELECT * FROM unnest($1::uuid[], $2::text[], $3::text[]) AS hero (owner)
     WHERE (SELECT true FROM accounts WHERE id = owner FOR KEY SHARE) ON CONFLICT DO NOTHING RETURNING 1`,
  );

/** Makes an account's hero outside its room, and says whether it did. */
export async function createHero(
  database: DataSource,
  content: Content,
  accountId: string,
  name: string,
): Promise<boolean> {
  const [{ sql, values }] = writeNewHeroes([newHeroRow(content, accountId, name)]) as [Statement];
  return (await database.query<unknown[]>(sql, values)).length > 0;
}

const readHeroes = sharedRead((database, accountIds: string[]) =>
  database.manager.findBy(HeroTable, { accountId: In(accountIds) }),
);

export async function findHero(database: DataSource, accountId: string): Promise<HeroRow | undefined> {
  return (await readHeroes(database, accountId)).find((row) => row.accountId === accountId);
}

type ReceiptKey = Pick<ReceiptRow, "accountId" | "commandId">;

const readReceipts = sharedRead<ReceiptKey, ReceiptRow>((database, keys) =>
  database.query(
    `SELECT account_id AS "accountId", command_id AS "commandId", seq, request, answer
     FROM hero_receipts WHERE account_id = ANY($1) AND command_id = ANY($2)`,
    [keys.map(({ accountId }) => accountId), keys.map(({ commandId }) => commandId)],
  ),
);

export async function findReceipt(
  database: DataSource,
  accountId: string,
  commandId: string,
): Promise<ReceiptRow | undefined> {
  const rows = await readReceipts(database, { accountId, commandId });
  return rows.find((row) => row.accountId === accountId && row.commandId === commandId);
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
