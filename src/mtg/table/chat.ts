import type { Person } from "./state.ts";
import { DONE, type Done, type Table } from "./table.ts";

/** Spectators who can see the hands talk only among themselves. */
export function chat(table: Table, person: Person, text: string): Done {
  const seat = table.find(person)?.number;
  const spectatorsOnly = seat === undefined && table.state.settings.spectatorsSeeHands;
  const entry = { kind: "chat", text, name: person.name, ...(seat !== undefined && { seat }) } as const;
  table.note({ entry, ...(spectatorsOnly && { spectatorsOnly }) });
  return DONE;
}
