import type { MtgCommandName } from "../../../schema/mtg-messages.ts";
import { chat } from "../../mtg/table/chat.ts";
import { addBot, changeSettings, checkHost, kick, selectDeck } from "../../mtg/table/seating.ts";
import type { Done, Seated, Table } from "../../mtg/table/table.ts";
import { accept } from "../../shared/result.ts";
import type { Visitor } from "../hosting/visitors.ts";
import { Refused, valueOf } from "../refused.ts";
import type { Services } from "../services.ts";
import type { Allowances } from "./allowances.ts";
import { viewerOf } from "./audience.ts";
import { type Payload, PLAYER_COMMANDS } from "./commands.ts";
import { botDeck, chosenDeck } from "./decks.ts";
import { logOf } from "./messages.ts";
import { readHistory } from "./reading.ts";

/** What a room gives the commands that it carries. */
export interface Venue {
  readonly roomId: string;
  readonly table: Table;
  readonly services: Services;
  readonly allowances: Allowances;
  readonly visitors: ReadonlyMap<string, Visitor>;
  /** The number of the last entry that has been saved and shown. */
  shownSequence: number;
}

type Handler<Name extends MtgCommandName> = (
  venue: Venue,
  visitor: Visitor,
  payload: Payload<Name>,
) => Done | Promise<Done>;
type Handlers = { readonly [Name in MtgCommandName]?: Handler<Name> };

function seatOf(table: Table, { account }: Visitor): Seated {
  const seated = table.find(account);
  if (!seated) throw new Refused("not_seated", "You have no seat at this table.");
  return seated;
}

export const FOR_PLAYERS: Handlers = {
  ...Object.fromEntries(
    Object.entries(PLAYER_COMMANDS).map(([name, handle]) => [
      name,
      ({ table }: Venue, visitor: Visitor, payload: never) => handle(table, seatOf(table, visitor), payload),
    ]),
  ),
  async cmd_select_deck({ table, services, allowances }, visitor, { deckId }) {
    await allowances.spend("choices of deck", visitor.account.id);
    const deck = await chosenDeck(services.database, visitor.account.id, deckId, table.state.settings);
    return selectDeck(table, seatOf(table, visitor), deck);
  },
};

/** A host need not have a seat. */
export const FOR_SPECTATORS_TOO: Handlers = {
  async cmd_add_bot({ table, services, allowances }, { account }, { deckId, seat }) {
    valueOf(checkHost(table, account));
    await allowances.spend("choices of deck", account.id);
    return addBot(table, account, await botDeck(services.database, account.id, deckId, table.state.settings), seat);
  },
  cmd_kick: ({ table }, { account }, { seat }) => kick(table, account, seat),
  cmd_settings: ({ table, services }, { account }, changes) =>
    changeSettings(table, account, changes, services.settings.GAME_MAX_PLAYERS),
  async cmd_chat({ table, allowances }, { account }, { message }) {
    await allowances.spend("chat messages", account.id);
    return chat(table, account, message);
  },
  async cmd_history({ roomId, table: { state }, services, allowances, shownSequence }, visitor) {
    await allowances.spend("readings of a log", visitor.account.id);
    const history = await readHistory(services.database, roomId, shownSequence);
    return accept({ entries: history.flatMap((entry) => logOf(entry, viewerOf(visitor, state), state)) });
  },
};
