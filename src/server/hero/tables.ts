import { EntitySchema } from "typeorm";
import type { LogKind } from "../../hero/events.ts";

export interface HeroRow {
  accountId: string;
  name: string;
  allowSpectators: boolean;
  /** How many log entries and receipts the hero has ever had. Only the newest are kept. */
  logCount: number;
  receiptCount: number;
  /** A `SavedHero`, as JSON. */
  save: string;
}

export interface LogRow {
  accountId: string;
  seq: number;
  at: Date;
  kind: LogKind;
  message: string;
}

/** What an accepted command with a `commandId` asked, and what it was told. Both are JSON. */
export interface ReceiptRow {
  accountId: string;
  seq: number;
  commandId: string;
  request: string;
  answer: string;
}

const accountId = { name: "account_id", type: "uuid", primary: true } as const;
const seq = { type: "bigint", primary: true } as const;

export const HeroTable = new EntitySchema<HeroRow>({
  name: "heroes",
  columns: {
    accountId,
    name: { type: "text" },
    allowSpectators: { name: "allow_spectators", type: "boolean" },
    logCount: { name: "log_count", type: "bigint" },
    receiptCount: { name: "receipt_count", type: "bigint" },
    save: { type: "text" },
  },
});

export const LogTable = new EntitySchema<LogRow>({
  name: "hero_log",
  columns: { accountId, seq, at: { type: "timestamptz" }, kind: { type: "text" }, message: { type: "text" } },
});

export const ReceiptTable = new EntitySchema<ReceiptRow>({
  name: "hero_receipts",
  columns: {
    accountId,
    seq,
    commandId: { name: "command_id", type: "text" },
    request: { type: "text" },
    answer: { type: "text" },
  },
});

export const HERO_TABLES: EntitySchema[] = [HeroTable, LogTable, ReceiptTable];
