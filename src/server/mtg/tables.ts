import { EntitySchema } from "typeorm";
import type { ReplaySummary } from "../../../schema/mtg-replays.ts";

export interface ReplayRow {
  id: string;
  format: number;
  /** By seat. A bot's is its made-up id. */
  accountIds: string[];
  /** Whether anyone who had the table's id could have watched. */
  watchable: boolean;
  listed: boolean;
  summary: ReplaySummary;
  events: Buffer;
  finishedAt: Date;
}

export const ReplayTable = new EntitySchema<ReplayRow>({
  name: "game_replays",
  columns: {
    id: { name: "replay_id", type: "text", primary: true },
    format: { type: "integer" },
    accountIds: { name: "account_ids", type: "text", array: true },
    watchable: { type: "boolean" },
    listed: { type: "boolean" },
    summary: { type: "json" },
    events: { type: "bytea", select: false },
    finishedAt: { name: "finished_at", type: "timestamptz" },
  },
});

export interface FaultRow {
  id: string;
  error: string;
  report: Buffer;
  createdAt?: Date;
}

export const FaultTable = new EntitySchema<FaultRow>({
  name: "game_faults",
  columns: {
    id: { name: "fault_id", type: "text", primary: true },
    error: { type: "text" },
    report: { type: "bytea", select: false },
    createdAt: { name: "created_at", type: "timestamptz" },
  },
});

/** The other tables are read and written in batches, with SQL of their own. */
export const MTG_TABLES: EntitySchema[] = [ReplayTable, FaultTable];
