import { getMessageBytes, Protocol } from "@colyseus/core";
import type { MtgServerMessages } from "../../../schema/mtg-messages.ts";
import type { Viewer } from "../../mtg/engine/index.ts";
import type { Entry } from "../../mtg/table/journal.ts";
import { type Happenings, logFor } from "../../mtg/table/log.ts";
import type { LogEntry } from "../../mtg/table/public.ts";
import type { TableState } from "../../mtg/table/state.ts";

function frameOf<Type extends keyof MtgServerMessages>(type: Type, payload: MtgServerMessages[Type]): Uint8Array {
  return getMessageBytes.raw(Protocol.ROOM_DATA, type, payload);
}

export function happeningsIn({ game, table }: Entry): Happenings {
  return { opening: game?.opening, steps: game?.steps, notices: table.notices };
}

export function logOf(entry: Entry, viewer: Viewer, { seats }: TableState): LogEntry[] {
  const names = seats.map((seat) => seat?.name ?? "");
  return logFor(happeningsIn(entry), viewer, names);
}

function headlineOf(entry: LogEntry): Uint8Array | undefined {
  if (entry.kind === "chat") return frameOf("event_chat", { name: entry.name, seat: entry.seat, message: entry.text });
  if (entry.kind !== "game") return undefined;
  const { event } = entry;
  if (event.type === "turn") return frameOf("event_active_player", { seat: event.player, turn: event.number });
  if (event.type !== "cast" && !(event.type === "moved" && event.cause === "playLand")) return undefined;
  const { id: cardId, name } = event.object;
  const zone = event.type === "cast" ? "stack" : "battlefield";
  return cardId === undefined
    ? undefined
    : frameOf("event_play_card", { cardId, name, controller: event.player, zone });
}

/** The messages that one entry makes for one kind of viewer, encoded. */
export function framesFor(entry: Entry, viewer: Viewer, state: TableState): Uint8Array[] {
  const entries = logOf(entry, viewer, state);
  if (entries.length === 0) return [];
  const frames = [frameOf("event_log", { entries })];
  for (const { seatChange } of entry.table.notices ?? []) {
    if (!seatChange) continue;
    const { type, ...payload } = seatChange;
    frames.push(frameOf(type, payload));
  }
  let step: MtgServerMessages["event_active_phase"]["step"] | undefined;
  for (const line of entries) {
    const headline = headlineOf(line);
    if (headline) frames.push(headline);
    if (line.kind === "game" && line.event.type === "step") step = line.event.step;
  }
  if (step) frames.push(frameOf("event_active_phase", { step }));
  return frames;
}
