import type { Deck, DeckFormat } from "../../mtg/decks/deck.ts";
import { Journal } from "../../mtg/table/journal.ts";
import { sit } from "../../mtg/table/seating.ts";
import type { Person } from "../../mtg/table/state.ts";
import { valueOf } from "../refused.ts";
import type { Services } from "../services.ts";
import { newTable } from "./entrance.ts";
import { TABLE_ROOM } from "./finder.ts";
import { newTableKey } from "./keeper.ts";
import { listingOf } from "./listing.ts";
import { prepareWrite, type TableWrite } from "./writing.ts";

export interface Ticket {
  readonly person: Person;
  readonly deck: Deck;
  readonly format: DeckFormat;
  readonly seats: number;
}

/** Those with the same queue play each other. */
export function queueOf({ format, seats }: Ticket): string {
  return `${format}/${seats}`;
}

/** A stored table with everyone seated and ready, which loads when the first of them joins. */
export async function tableFor(services: Services, tickets: readonly [Ticket, ...Ticket[]]): Promise<TableWrite> {
  const [{ person: host, format, seats }] = tickets;
  const table = await newTable(services, host, { name: "Quick match", format, seats, absenceSeconds: 120 });
  for (const { person, deck } of tickets) {
    valueOf(sit(table, person));
    table.decks.set(person.id, deck);
  }
  for (const { seat } of table.seated()) seat.ready = true;
  const roomId = `${TABLE_ROOM}-${newTableKey()}`;
  return prepareWrite(roomId, new Journal(table).takeUpdate(), listingOf(roomId, table.state));
}
