import type { TableListing } from "../../../schema/mtg-lobby.ts";
import { MtgJoinOptions } from "../../../schema/mtg-messages.ts";
import { DEFAULT_SETTINGS } from "../../mtg/table/settings.ts";
import type { Entrance, RoomRequest } from "../hosting/directory.ts";
import { Refused } from "../refused.ts";
import type { Services } from "../services.ts";
import { newTableKey } from "./keeper.ts";

export const TABLE_ROOM = "mtg";
/** How long someone who was sent to a table counts as sitting at it before they do. */
const ON_THE_WAY_MS = 5000;

/** The listed tables that are loaded in any process. */
export async function listedTables({ directory }: Services): Promise<TableListing[]> {
  const rooms = await directory.list({ name: TABLE_ROOM, offset: 0, limit: Infinity }, { includePrivate: false });
  return rooms.flatMap(({ metadata }) => (metadata as TableListing | undefined) ?? []);
}

export function hasFreeSeat({ status, players, seats }: TableListing): boolean {
  return status === "waiting" && players.length < seats;
}

/** Picks a table for each join, so that those who ask at the same moment share tables and do not contest a seat. */
export class TableFinder implements Entrance<MtgJoinOptions> {
  readonly options = MtgJoinOptions;
  /** By room id: each table as it will be once those on the way have sat down. */
  readonly #expected = new Map<string, { table: TableListing; until: number }>();

  constructor(private readonly services: Services) {}

  async locate({ method, account, spectator, options }: RoomRequest<MtgJoinOptions>): Promise<string[]> {
    const { password, ...settings } = options;
    if (method === "create" || (method === "joinOrCreate" && password)) return [newTableKey()];
    const wanted = Object.entries({ format: DEFAULT_SETTINGS.format, hasPassword: false, ...settings });
    const suits = (table: TableListing): boolean =>
      table.listed &&
      hasFreeSeat(table) &&
      wanted.every(([name, value]) => table[name as keyof TableListing] === value);
    const found = this.#withExpected(await listedTables(this.services)).find(suits);
    if (!found && method === "join") throw new Refused("not_found", "No such table has a free seat.", 404);
    const table: TableListing = found ?? {
      ...{ ...DEFAULT_SETTINGS, ...settings },
      ...{ roomId: `${TABLE_ROOM}-${newTableKey()}`, status: "waiting", hasPassword: false, players: [] },
    };
    const players = spectator ? table.players : [...table.players, account.name];
    this.#expected.set(table.roomId, { table: { ...table, players }, until: performance.now() + ON_THE_WAY_MS });
    return [table.roomId.slice(TABLE_ROOM.length + 1)];
  }

  #withExpected(listed: readonly TableListing[]): TableListing[] {
    const tables = new Map(listed.map((table) => [table.roomId, table]));
    for (const [roomId, { table, until }] of this.#expected) {
      const current = tables.get(roomId) ?? table;
      if (performance.now() > until) this.#expected.delete(roomId);
      else if (current.players.length <= table.players.length)
        tables.set(roomId, { ...current, players: table.players });
    }
    return [...tables.values()];
  }
}
