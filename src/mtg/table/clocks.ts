import type { PlayerId } from "../engine/index.ts";
import { concede, play } from "./play.ts";
import { tally } from "./proposals.ts";
import { standUp } from "./seating.ts";
import type { Table } from "./table.ts";

/** A longer gap between two readings of the time means that the machine slept or stalled, and counts for nothing. */
const LONGEST_GAP_MS = 5000;
/** Even at the strictest table, a seat is kept this long for a player who is on the way to it. */
const SHORTEST_WAIT_FOR_SEAT_MS = 30_000;
const SIDEBOARDING_MS = 180_000;

function isTimed({ state: { settings } }: Table): boolean {
  return settings.clockSeconds > 0 || settings.decisionSeconds > 0;
}

function isTimeRunning({ state, attendance }: Table): boolean {
  return !state.pause && state.seats.some((seat) => seat && attendance.get(seat.id) === "connected");
}

/** The player that the table is waiting for, while it counts against them. */
export function clockSeat(table: Table): PlayerId | undefined {
  const decision = isTimed(table) && table.outline;
  if (!decision) return undefined;
  const seat = table.seat(decision.player);
  return seat.bot || table.isAbsent(seat) || table.loop || !isTimeRunning(table) ? undefined : decision.player;
}

export function isRemovable(table: Table, number: PlayerId): boolean {
  const seat = table.seat(number);
  const absentMs = table.absentMs.get(seat.id) ?? 0;
  return table.isAbsent(seat) && table.isContending(number) && absentMs >= table.state.settings.absenceSeconds * 1000;
}

/** Tells the table who is there now. */
export function attend(table: Table, attendance: Table["attendance"]): void {
  const before = table.attendance;
  table.attendance = attendance;
  table.changed = true;
  for (const { number, seat } of table.seated()) {
    const isHere = attendance.has(seat.id);
    if (before.has(seat.id) === isHere) continue;
    const wasMissed = table.absentMs.delete(seat.id);
    if (!isHere) table.absentMs.set(seat.id, 0);
    if (seat.bot || !table.isContending(number)) continue;
    if (!isHere) table.announce(`${seat.name} is away. The table is waiting for them.`);
    else if (wasMissed) table.announce(`${seat.name} is back.`);
  }
  tally(table);
}

function countAbsences(table: Table, ms: number): void {
  const { phase, seats, settings } = table.state;
  const limitMs = settings.absenceSeconds * 1000;
  seats.forEach((seat, number) => {
    if (!seat || !table.isAbsent(seat)) return;
    const before = table.absentMs.get(seat.id) ?? 0;
    table.absentMs.set(seat.id, before + ms);
    if (phase === "gathering" && before + ms >= Math.max(limitMs, SHORTEST_WAIT_FOR_SEAT_MS)) {
      standUp(table, { number, seat }, "absent");
    } else if (before < limitMs && isRemovable(table, number)) {
      table.announce(`${seat.name} has been away too long, and may be voted out.`);
    }
  });
}

function runClock(table: Table, number: PlayerId, ms: number): void {
  const { state, outline: decision } = table;
  const { clockSeconds, decisionSeconds } = state.settings;
  const seat = table.seat(number);
  seat.clockMs = Math.max(0, seat.clockMs - ms);
  table.decisionMs += ms;
  if (clockSeconds > 0 && seat.clockMs === 0) {
    table.announce(`${seat.name} has run out of time.`);
    concede(table, number, { match: true });
  } else if (decisionSeconds > 0 && table.decisionMs >= decisionSeconds * 1000 && decision) {
    table.announce(`${seat.name} took too long, so the table moves on.`);
    table.decisionMs = 0;
    play(table, { kind: "answer", seat: number, answer: decision.suggested });
  }
}

function timeSideboarding(table: Table, ms: number): void {
  table.decisionMs += ms;
  if (table.decisionMs < SIDEBOARDING_MS) return;
  for (const { seat } of table.seated()) {
    if (seat.ready || table.isAbsent(seat)) continue;
    seat.ready = true;
    table.announce(`${seat.name}'s time for sideboarding is up.`);
  }
}

/** False while the passing of time can change nothing. */
export function heedsTime(table: Table): boolean {
  return isTimed(table) || table.state.seats.some((seat) => seat && table.isAbsent(seat));
}

/** Lets time pass, in whole milliseconds. */
export function elapse(table: Table, ms: number): void {
  if (ms <= 0 || ms > LONGEST_GAP_MS || !isTimeRunning(table)) return;
  countAbsences(table, ms);
  if (table.state.phase === "sideboarding" && isTimed(table)) timeSideboarding(table, ms);
  const number = clockSeat(table);
  if (number !== undefined) runClock(table, number, ms);
}
