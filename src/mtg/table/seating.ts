import { accept, type Refusal, refuse } from "../../shared/result.ts";
import type { Deck } from "../decks/deck.ts";
import type { PlayerId } from "../engine/index.ts";
import type { LeavingReason } from "./log.ts";
import type { TableSettings } from "./settings.ts";
import { newSeat, type Person } from "./state.ts";
import { DONE, type Done, type Seated, type Table } from "./table.ts";

const MAX_BARRED = 100;
const DECK_RULES = ["format", "waiveLegality", "refuseManual"] as const;

function alreadyStarted(): Refusal {
  return refuse("already_started", "The match at this table has started.");
}

export function checkSettings({ bestOf, seats }: TableSettings, maxSeats: number): Done {
  if (seats > maxSeats) return refuse("invalid_settings", `This server allows at most ${maxSeats} seats at a table.`);
  return bestOf === 3 && seats > 2 ? refuse("invalid_settings", "Best of three is for two seats.") : DONE;
}

/** Refuses anyone but the host, and everything once the match has started. */
export function checkHost({ state }: Table, person: Person): Done {
  if (state.hostId !== person.id) return refuse("not_host", "Only the host may do that.");
  return state.phase === "gathering" ? DONE : alreadyStarted();
}

export function sit(table: Table, person: Person, { human = true, at = table.state.seats.indexOf(null) } = {}): Done {
  const { state } = table;
  if (state.phase !== "gathering" || at < 0)
    return refuse("table_full", "Every seat is taken. You may be able to watch.");
  if (state.seats[at] !== null) return refuse("seat_taken", "That seat is not free.");
  state.seats[at] = newSeat(person, human);
  if (human && !state.hostId) state.hostId = person.id;
  table.unsaved.players.add(person.id);
  table.announce(`${person.name} sits down.`, { seatChange: { type: "event_join", seat: at, name: person.name } });
  return accept({ seat: at });
}

/** Once the match has started the host has nothing left to decide, and stays as its owner. */
export function giveUpHosting({ state }: Table, { id }: Person): void {
  if (state.hostId === id && state.phase === "gathering")
    state.hostId = state.seats.find((seat) => seat?.human)?.id ?? "";
}

export function standUp(table: Table, { number, seat }: Seated, reason: LeavingReason): void {
  const { state } = table;
  state.seats[number] = null;
  table.decks.delete(seat.id);
  table.absentMs.delete(seat.id);
  table.unsaved.players.add(seat.id);
  giveUpHosting(table, seat);
  const text = reason === "left" ? "leaves the table" : reason === "kicked" ? "is sent away" : "has not come back";
  table.announce(`${seat.name} ${text}.`, {
    seatChange: { type: "event_leave", seat: number, name: seat.name, reason },
  });
}

export function bar({ state }: Table, accountId: string): void {
  state.barred = [...state.barred.filter((id) => id !== accountId), accountId].slice(-MAX_BARRED);
}

export function kick(table: Table, host: Person, number: PlayerId): Done {
  const allowed = checkHost(table, host);
  if (!allowed.ok) return allowed;
  const seat = table.state.seats[number];
  if (!seat || seat.id === host.id) return refuse("no_such_seat", "Nobody else is in that seat.");
  if (seat.human) bar(table, seat.id);
  standUp(table, { number, seat }, "kicked");
  return DONE;
}

export function addBot(table: Table, host: Person, deck: Deck, at?: PlayerId): Done {
  const allowed = checkHost(table, host);
  if (!allowed.ok) return allowed;
  const serial = table.state.serial + 1;
  const bot = { id: `bot-${serial}`, name: `Bot ${serial}` };
  const seated = sit(table, bot, { human: false, at });
  if (!seated.ok) return seated;
  table.state.serial = serial;
  table.decks.set(bot.id, deck);
  return seated;
}

export function selectDeck(table: Table, { seat }: Seated, deck: Deck): Done {
  const { phase } = table.state;
  if (phase !== "gathering" && phase !== "finished") return alreadyStarted();
  table.decks.set(seat.id, deck);
  table.unsaved.players.add(seat.id);
  seat.ready = false;
  return DONE;
}

export function setReady(
  table: Table,
  { seat }: Seated,
  { ready, playFirst }: { ready: boolean; playFirst: boolean },
): Done {
  if (table.state.phase === "playing") return alreadyStarted();
  if (ready && !table.decks.has(seat.id)) return refuse("no_deck", "Select a deck first.");
  seat.ready = ready;
  seat.playFirst = playFirst;
  return DONE;
}

/** Everyone has to ready again, so that nobody plays under settings that they have not seen. */
export function changeSettings(table: Table, host: Person, changes: Partial<TableSettings>, maxSeats: number): Done {
  const { state } = table;
  const before = state.settings;
  const after = { ...before, ...changes };
  const problem = [checkHost(table, host), checkSettings(after, maxSeats)].find((result) => !result.ok);
  if (problem) return problem;
  // A "ready" that is already on its way would count as consent.
  if ((after.spectatorsSeeHands && !before.spectatorsSeeHands) || (after.openReplays && !before.openReplays)) {
    return refuse("invalid_settings", "Showing hands can be turned on only when the table is made.");
  }
  if (state.seats.slice(after.seats).some(Boolean)) {
    return refuse("invalid_settings", "Someone is in a seat that would be removed.");
  }
  state.settings = after;
  state.seats = Array.from({ length: after.seats }, (_, number) => state.seats[number] ?? null);
  const needNewDecks = DECK_RULES.some((rule) => before[rule] !== after[rule]);
  table.announce(`${host.name} changes the settings.${needNewDecks ? " Select your decks again." : ""}`);
  for (const seated of table.seated()) {
    const { seat } = seated;
    seat.ready = !seat.human;
    if (!needNewDecks) continue;
    table.decks.delete(seat.id);
    table.unsaved.players.add(seat.id);
    if (!seat.human) standUp(table, seated, "left");
  }
  return DONE;
}

/** The new match starts when everyone has asked for it. */
export function askForRematch(table: Table, seated: Seated): Done {
  if (table.state.phase !== "finished") return refuse("not_finished", "The match is not over.");
  const wasReady = seated.seat.ready;
  const ready = setReady(table, seated, { ready: true, playFirst: true });
  if (ready.ok && !wasReady) table.announce(`${seated.seat.name} would like a rematch.`);
  return ready;
}
