import type { MtgJoinOptions } from "../../../schema/mtg-messages.ts";
import { Journal } from "../../mtg/table/journal.ts";
import { checkSettings } from "../../mtg/table/seating.ts";
import { DEFAULT_SETTINGS } from "../../mtg/table/settings.ts";
import { newTableState, type Person, type TableState } from "../../mtg/table/state.ts";
import { Table } from "../../mtg/table/table.ts";
import { Hash } from "../accounts/hashing.ts";
import { noSuchRoom, type RoomRequest } from "../hosting/directory.ts";
import type { Visitor } from "../hosting/visitors.ts";
import { Refused, valueOf } from "../refused.ts";
import type { Services } from "../services.ts";
import { SURROUNDINGS } from "./keeper.ts";
import { readStoredTable, refuseIfTooManyTables } from "./reading.ts";

export const MAX_SPECTATORS = 100;

export async function newTable(
  services: Services,
  host: Person,
  { password, ...chosen }: MtgJoinOptions,
): Promise<Table> {
  const settings = { ...DEFAULT_SETTINGS, name: `${host.name}'s table`, ...chosen };
  valueOf(checkSettings(settings, services.settings.GAME_MAX_PLAYERS));
  const state = newTableState(settings, host.id, password ? await Hash.make(password) : undefined);
  return new Table(state, new Map(), SURROUNDINGS);
}

export async function openJournal(
  services: Services,
  roomId: string,
  request: RoomRequest<MtgJoinOptions>,
): Promise<Journal> {
  const { method, account, options } = request;
  const stored = method === "create" ? undefined : await readStoredTable(services.database, roomId);
  if (stored) return valueOf(Journal.load(stored, SURROUNDINGS), 426);
  if (method !== "create" && method !== "joinOrCreate") throw noSuchRoom();
  services.storage.refuseIfLow(account);
  await refuseIfTooManyTables(services.database, account.id);
  return new Journal(await newTable(services, account, options));
}

/** Players, the host and watching admins need no invitation. */
function belongs({ account, spectator }: Visitor, { seats, hostId }: TableState): boolean {
  return (
    hostId === account.id || seats.some((seat) => seat?.id === account.id) || (spectator && account.role === "admin")
  );
}

/** Whether someone who was let in may stay. */
export function isWelcome(visitor: Visitor, state: TableState): boolean {
  if (state.barred.includes(visitor.account.id)) return false;
  return !visitor.spectator || state.settings.spectators || belongs(visitor, state);
}

/** Throws `Refused` unless the visitor may come. A stock client gets only the status, so each remedy has its own. */
export async function checkVisitor(services: Services, table: Table, visitor: Visitor<MtgJoinOptions>): Promise<void> {
  const { account, spectator, options } = visitor;
  const { barred, settings, passwordHash } = table.state;
  if (barred.includes(account.id)) throw new Refused("barred", "You have been sent away from this table.", 403);
  if (belongs(visitor, table.state)) return;
  if (spectator && !settings.spectators) throw new Refused("no_spectators", "This table takes no spectators.", 403);
  if (passwordHash && !(options.password && (await Hash.verify(options.password, passwordHash)))) {
    throw new Refused("wrong_password", "This table needs a password, and that is not it.", 423);
  }
  if (!spectator) await refuseIfTooManyTables(services.database, account.id);
}
