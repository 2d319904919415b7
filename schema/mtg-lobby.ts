import { schema, type SchemaType, t } from "@colyseus/schema";
import { z } from "zod";
import { DECK_FORMATS } from "../src/mtg/decks/deck.ts";
import { TABLE_STATUSES } from "../src/mtg/table/public.ts";
import type { CommonServerMessages } from "./common.ts";
import { DeckId, TableSettingsShape } from "./mtg-messages.ts";

/** A table as the lobby and `GET /api/tables` show it. */
export const TableListing = TableSettingsShape.extend({
  roomId: z.string(),
  name: z.string(),
  status: z.enum(TABLE_STATUSES),
  hasPassword: z.boolean(),
  players: z.array(z.string()).describe("The names of those seated"),
});
export type TableListing = z.infer<typeof TableListing>;

export const LobbyState = schema(
  {
    /** By room id, each a `TableListing` as JSON. */
    tables: t.map("string"),
    /** How many are waiting for a quick match, by "FORMAT/SEATS". */
    queued: t.map("number"),
  },
  "LobbyState",
);
export type LobbyState = SchemaType<typeof LobbyState>;

export const LOBBY_COMMANDS = {
  cmd_queue: z.object({
    deckId: DeckId,
    format: z.enum(DECK_FORMATS).default("casual"),
    seats: TableSettingsShape.shape.seats.default(2),
  }),
  cmd_leave_queue: z.object({}),
};

export interface LobbyServerMessages extends CommonServerMessages {
  /** A table has been made with the player seated and ready. The game starts when all have joined it. */
  event_match: { roomId: string };
}
