import type { Room } from "@colyseus/sdk";
import { create } from "zustand";
import type { MtgCommand, MtgCommandName, MtgServerMessages } from "../../../../schema/mtg-messages.ts";
import { readTable, type TableReading } from "../../../../schema/mtg-view.ts";
import type { MtgSeat, MtgSettings, MtgState } from "../../../../schema/mtg.ts";
import type { LogEntry } from "../../../../src/mtg/table/public.ts";
import { toastFailure } from "../../ui/toasts.tsx";
import type { NumberedEntry } from "../board/Log.tsx";

const LOG_LINES_KEPT = 400;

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
      "status" | "hostId" | "spectatorCount" | "sideboarding" | "clockSeat" | "winner" | "replayId" | "gameNumber"
    > {
  readonly id: string;
  readonly settings: Settings;
  readonly seats: readonly Seat[];
  readonly canTakeBack: boolean;
}

interface TableStore {
  readonly room?: Room<unknown, MtgState>;
  readonly table?: Table;
  readonly log: readonly NumberedEntry[];
}

export const useTableStore = create<TableStore>(() => ({ log: [] }));

let linesSeen = 0;

function numbered(entries: readonly LogEntry[]): NumberedEntry[] {
  return entries.filter(({ text }) => text).map((entry) => ({ ...entry, key: (linesSeen += 1) }));
}

function snapshotOf(room: Room<unknown, MtgState>): Table {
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
    settings: settings.toJSON(),
    seats: Array.from(seats.values(), (seat) => seat.toJSON()).sort((one, other) => one.seat - other.seat),
    canTakeBack: viewers?.get(room.sessionId)?.canTakeBack ?? false,
  };
}

/** Fills the store from a room that has just been joined. */
export function follow(room: Room<unknown, MtgState>): void {
  useTableStore.setState({ room });
  room.onStateChange(() => useTableStore.setState({ table: snapshotOf(room) }));
  room.onStateChange.once(() =>
    request<MtgServerMessages["event_log"]>("cmd_history", {}).then(
      ({ entries }) => useTableStore.setState({ log: numbered(entries) }),
      toastFailure,
    ),
  );
  room.onMessage("event_log", ({ entries }: MtgServerMessages["event_log"]) =>
    useTableStore.setState(({ log }) => ({ log: [...log, ...numbered(entries)].slice(-LOG_LINES_KEPT) })),
  );
}

export function forgetTable(): void {
  useTableStore.setState({ room: undefined, table: undefined, log: [] });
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
