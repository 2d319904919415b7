import type { Room } from "@colyseus/sdk";
import { create } from "zustand";
import type { MtgCommand, MtgCommandName, MtgServerMessages } from "../../../../schema/mtg-messages.ts";
import { readTable, type TableReading } from "../../../../schema/mtg-view.ts";
import type { MtgSeat, MtgSettings, MtgState } from "../../../../schema/mtg.ts";
import type { LogEntry } from "../../../../src/mtg/table/public.ts";
import { toast, toastFailure } from "../../ui/toasts.tsx";
import type { NumberedEntry } from "../board/Log.tsx";

const LOG_LINES_KEPT = 400;
const SPELL_SHOWN_MS = 3500;
const FLIP = /\bflips (heads|tails)$/;
const UNDONE = "That could not be paid for or finished, so it was taken back.";

export type Seat = Pick<
  MtgSeat,
  "seat" | "accountId" | "name" | "bot" | "hasDeck" | "ready" | "absent" | "removable" | "wins" | "clockMs" | "left"
>;
export type Settings = ReturnType<MtgSettings["toJSON"]>;

/** The room's state as plain data, new after every patch. */
export interface Table
  extends
    TableReading,
    Pick<
      MtgState,
      | "status"
      | "hostId"
      | "spectatorCount"
      | "sideboarding"
      | "clockSeat"
      | "decisionMs"
      | "winner"
      | "replayId"
      | "gameNumber"
    > {
  readonly id: string;
  readonly settings: Settings;
  readonly seats: readonly Seat[];
  readonly canTakeBack: boolean;
}

interface RecentSpell {
  readonly key: NumberedEntry["key"];
  readonly player: number;
  readonly name?: string;
}

interface TableStore {
  readonly room?: Room<unknown, MtgState>;
  readonly log: readonly NumberedEntry[];
  readonly recentSpells: readonly RecentSpell[];
  /** Whether the player's last answer was to cancel. */
  readonly hasCancelled?: boolean;
}

export const useTableStore = create<TableStore>(() => ({ log: [], recentSpells: [] }));

let linesSeen = 0;

function numbered(entries: readonly LogEntry[]): NumberedEntry[] {
  return entries
    .filter(({ text }) => text)
    .slice(-LOG_LINES_KEPT)
    .map((entry) => ({ ...entry, key: (linesSeen += 1) }));
}

export function snapshotOf(room: Room<unknown, MtgState>): Table {
  const {
    status,
    hostId,
    spectatorCount,
    sideboarding,
    clockSeat,
    winner,
    replayId,
    gameNumber,
    settings,
    seats,
    viewers,
  } = room.state;
  return {
    ...readTable(room),
    ...{ id: room.roomId, status, hostId, spectatorCount, sideboarding, clockSeat, winner, replayId, gameNumber },
    decisionMs: room.state.decisionMs,
    settings: settings.toJSON(),
    seats: Array.from(seats.values(), (seat) => seat.toJSON()).sort((one, other) => one.seat - other.seat),
    canTakeBack: viewers?.get(room.sessionId)?.canTakeBack ?? false,
  };
}

function noteSpells(entries: readonly NumberedEntry[]): void {
  const spells = entries.flatMap((entry): RecentSpell[] =>
    entry.kind === "game" && entry.event.type === "cast"
      ? [{ key: entry.key, player: entry.event.player, name: entry.event.object.name }]
      : [],
  );
  if (spells.length === 0) return;
  useTableStore.setState(({ recentSpells }) => ({ recentSpells: [...recentSpells, ...spells].slice(-4) }));
  setTimeout(
    () =>
      useTableStore.setState(({ recentSpells }) => ({
        recentSpells: recentSpells.filter((spell) => !spells.includes(spell)),
      })),
    SPELL_SHOWN_MS,
  );
}

function isByChance(entry: LogEntry): boolean {
  if (entry.kind !== "game") return false;
  const { event } = entry;
  return event.type === "did" ? event.deed === "rolls a die" : event.type === "note" && FLIP.test(event.text);
}

/** Says what leaves no trace on the board, since a phone hides the log. */
function announce(entries: readonly LogEntry[], seat: number | undefined): void {
  for (const { text } of entries.filter(isByChance).slice(-3)) if (text) toast(text);
  const isUndone = entries.some(
    (entry) => entry.kind === "game" && entry.event.type === "reversed" && entry.event.player === seat,
  );
  if (isUndone && !useTableStore.getState().hasCancelled) toast(UNDONE, true);
}

/** Lines that come while the history is on its way may or may not be in it, so then it is asked for again. */
async function recallHistory(attemptsLeft = 3): Promise<void> {
  const seenBefore = linesSeen;
  const { entries } = await request<MtgServerMessages["event_log"]>("cmd_history", {});
  if (linesSeen > seenBefore && attemptsLeft > 1) return recallHistory(attemptsLeft - 1);
  useTableStore.setState({ log: numbered(entries) });
}

/** Makes a room that has just been joined the one that commands go to and the log comes from. */
export function follow(room: Room<unknown, MtgState>): void {
  useTableStore.setState({ room });
  recallHistory().catch(toastFailure);
  room.onMessage("event_log", ({ entries }: MtgServerMessages["event_log"]) => {
    const added = numbered(entries);
    useTableStore.setState(({ log }) => ({ log: [...log, ...added].slice(-LOG_LINES_KEPT) }));
    noteSpells(added);
    announce(added, room.state.viewers?.get(room.sessionId)?.seat);
  });
}

export function forgetTable(): void {
  useTableStore.setState(useTableStore.getInitialState(), true);
}

export async function request<Reply = unknown, Name extends MtgCommandName = MtgCommandName>(
  name: Name,
  payload: MtgCommand<Name>,
): Promise<Reply> {
  const { room } = useTableStore.getState();
  if (!room?.connection.isOpen) throw new Error("Not connected");
  return (await room.request(name, payload)) as Reply;
}

/** Sends a command, and shows the reason if it is refused. */
export function send<Name extends MtgCommandName>(name: Name, payload: MtgCommand<Name>): void {
  request(name, payload).catch(toastFailure);
}
