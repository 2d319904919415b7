import { refuse } from "../../shared/result.ts";
import type { ManualCommand } from "../engine/manual/command.ts";
import { concede, play } from "./play.ts";
import { bar, standUp } from "./seating.ts";
import type { Person } from "./state.ts";
import { DONE, type Done, type Table } from "./table.ts";

function show(table: Table, admin: Person, deed: string): Done {
  table.note({ entry: { kind: "admin", text: `Admin ${admin.name} ${deed}.` } });
  return DONE;
}

/** The person loses their seat or their match, and cannot come back to this table. */
export function expel(table: Table, admin: Person, person: Person, how: "kicks" | "bans", reason: string): Done {
  bar(table, person.id);
  show(table, admin, `${how} ${person.name}: ${reason}`);
  const seated = table.find(person);
  if (seated && table.state.phase === "gathering") standUp(table, seated, "kicked");
  else if (seated && table.isContending(seated.number)) {
    const seatChange = { type: "event_leave", seat: seated.number, name: person.name, reason: "kicked" } as const;
    table.announce(`${person.name} is out of the match.`, { seatChange });
    return concede(table, seated.number, { match: true });
  }
  return DONE;
}

export function setPaused(table: Table, admin: Person, paused: boolean): Done {
  const { state } = table;
  if (state.phase !== "playing" && state.phase !== "sideboarding")
    return refuse("not_playing", "No match is being played.");
  if (!paused && !state.pause) return refuse("not_paused", "The game is not paused.");
  state.pause = paused ? { kind: "admin" } : undefined;
  state.proposal = undefined;
  return show(table, admin, `${paused ? "pauses" : "resumes"} the game`);
}

export function allowSpectators(table: Table, admin: Person, spectators: boolean): Done {
  const { settings } = table.state;
  // The players never agreed to show their hands to an audience that the table did not have.
  const spectatorsSeeHands = settings.spectatorsSeeHands && settings.spectators;
  table.state.settings = { ...settings, spectators, spectatorsSeeHands };
  return show(table, admin, `${spectators ? "opens the table to" : "closes the table to"} spectators`);
}

export function override(table: Table, admin: Person, command: ManualCommand): Done {
  const played = play(table, { kind: "manual", command });
  if (!played.ok) return played;
  table.loop = undefined;
  table.takeBacks.clear();
  return show(table, admin, "has overridden the state of the game");
}
