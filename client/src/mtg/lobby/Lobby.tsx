import type { Room } from "@colyseus/sdk";
import { type ReactElement, useState } from "react";
import { Link, useLocation } from "wouter";
import type { DeckSummary } from "../../../../schema/decks.ts";
import type { LobbyServerMessages, LobbyState, TableListing } from "../../../../schema/mtg-lobby.ts";
import { useResource } from "../../shell/api.ts";
import { LinkNotice, useRoomLink } from "../../shell/room-link.tsx";
import { toastFailure } from "../../ui/toasts.tsx";
import { useDecks } from "../decks/DeckList.tsx";
import { DeckPicker } from "../decks/DeckPicker.tsx";
import { usePreferences } from "../preferences.ts";
import { useRoomState } from "../room-state.ts";
import { capitalized } from "../words.ts";
import { NewTable, openBotTable } from "./NewTable.tsx";

const TABLES_SHOWN = 60;

function Tables({
  tables,
  own = false,
}: {
  readonly tables: readonly TableListing[];
  readonly own?: boolean;
}): ReactElement {
  return (
    <ul className="mtg-list">
      {tables.map(
        ({ roomId, name, format, players, seats, status, hasPassword, spectators, bestOf, spectatorsSeeHands }) => (
          <li key={roomId}>
            <div>
              <b>{name}</b>
              <p className="small muted">
                {[
                  capitalized(format),
                  `${players.length} of ${seats} seats`,
                  bestOf > 1 && "best of three",
                  hasPassword && "password",
                  spectatorsSeeHands && "spectators see hands",
                  players.join(", "),
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </p>
            </div>
            {!own && spectators && (
              <Link className="button compact" href={`/watch/${roomId}`}>
                Watch
              </Link>
            )}
            {(own || (status === "waiting" && players.length < seats)) && (
              <Link className="button compact primary" href={`/table/${roomId}`}>
                {own ? "Resume" : "Join"}
              </Link>
            )}
          </li>
        ),
      )}
    </ul>
  );
}

function readLobby({ state }: Room<unknown, LobbyState>): { tables: TableListing[]; queue: Record<string, number> } {
  return {
    tables: Array.from(state.tables.values(), (listing) => JSON.parse(listing) as TableListing),
    queue: Object.fromEntries(state.queued.entries()),
  };
}

export function Lobby(): ReactElement {
  const [, navigate] = useLocation();
  const [queuedIn, setQueuedIn] = useState<Room>();
  const [opening, setOpening] = useState<"bot" | "table">();
  const link = useRoomLink<LobbyState>({ method: "joinOrCreate", room: "lobby" }, (room) => {
    room.onMessage("event_match", ({ roomId }: LobbyServerMessages["event_match"]) => navigate(`/table/${roomId}`));
  });
  const { tables = [], queue = {} } = useRoomState(link.room, readLobby) ?? {};
  const unfinished = useResource<TableListing[]>("/api/tables").value ?? [];
  // A bot does not mind a banned card. A quick match does, and says so.
  const { own = [], starters = [] } = useDecks("waiveLegality=true");
  const decks = [...own, ...starters];
  const lastId = usePreferences(({ deckId }) => deckId);
  const playable = decks.filter(({ status }) => status === "FINAL");
  const deck = playable.find(({ id }) => id === lastId) ?? playable[0];
  // The place in the queue goes with the connection.
  const isQueued = queuedIn !== undefined && queuedIn === link.room;
  const others = tables.filter(
    ({ roomId, status }) => status !== "finished" && !unfinished.some((table) => table.roomId === roomId),
  );
  const waiting = queue[`${deck?.format}/2`] ?? 0;

  function playBot(chosen: DeckSummary): void {
    setOpening("bot");
    openBotTable(chosen, playable)
      .then((roomId) => navigate(`/table/${roomId}`), toastFailure)
      .finally(() => setOpening(undefined));
  }

  function toggleQueue({ id: deckId, format }: DeckSummary): void {
    const asked = isQueued
      ? link.room?.request("cmd_leave_queue", {})
      : link.room?.request("cmd_queue", { deckId, format, seats: 2 });
    asked?.then(() => setQueuedIn(isQueued ? undefined : link.room), toastFailure);
  }

  return (
    <>
      {unfinished.length > 0 && (
        <section className="panel stack mtg-notice">
          <h2>Your games</h2>
          <Tables tables={unfinished} own />
        </section>
      )}
      <section className="panel stack">
        <h2>Pick a deck and play</h2>
        <DeckPicker
          decks={decks}
          chosenId={deck?.id}
          onChoose={({ id }) => !isQueued && usePreferences.setState({ deckId: id })}
        />
        <div className="row">
          <button className="primary" disabled={!deck || opening === "bot"} onClick={() => deck && playBot(deck)}>
            Play against a bot
          </button>
          <button disabled={!deck || !link.room} onClick={() => deck && toggleQueue(deck)}>
            {isQueued ? "Stop looking" : "Quick match"}
          </button>
          <button onClick={() => setOpening("table")}>New table</button>
          <span className="muted" role="status">
            {isQueued
              ? `Looking for a ${capitalized(deck?.format ?? "")} opponent…`
              : waiting > 0 && `${waiting} waiting for a quick match`}
          </span>
        </div>
      </section>
      <section className="panel stack">
        <h2>Tables</h2>
        {others.length === 0 && <p className="muted">No tables are open. Start one, and send a friend its link.</p>}
        <Tables
          tables={others
            .toSorted((one, other) => Number(other.status === "waiting") - Number(one.status === "waiting"))
            .slice(0, TABLES_SHOWN)}
        />
      </section>
      {opening === "table" && <NewTable format={deck?.format ?? "casual"} onClose={() => setOpening(undefined)} />}
      {link.status.phase !== "connecting" && link.status.phase !== "connected" && <LinkNotice link={link} />}
    </>
  );
}
