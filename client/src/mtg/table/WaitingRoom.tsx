import { type ReactElement, useState } from "react";
import { Link } from "wouter";
import type { DeckSummary } from "../../../../schema/decks.ts";
import type { DeckView } from "../../../../src/mtg/table/public.ts";
import { useSession } from "../../shell/session.ts";
import { toastFailure } from "../../ui/toasts.tsx";
import { Toggle } from "../controls.tsx";
import { useDecks } from "../decks/DeckList.tsx";
import { DeckPicker } from "../decks/DeckPicker.tsx";
import { usePreferences } from "../preferences.ts";
import { counted } from "../words.ts";
import { Chat } from "./Chat.tsx";
import { Invitation } from "./Invitation.tsx";
import { Notices, verdictOf } from "./Notices.tsx";
import { SettingsFields } from "./SettingsFields.tsx";
import { mainOf, Sideboarding } from "./Sideboarding.tsx";
import { request, send, type Table } from "./store.ts";

function Seats({
  table,
  isHost,
  decks,
}: {
  table: Table;
  isHost: boolean;
  decks: readonly DeckSummary[];
}): ReactElement {
  const [botDeckId, setBotDeckId] = useState("");
  const canArrange = isHost && !table.sideboarding;
  return (
    <ul className="mtg-list">
      {Array.from({ length: table.settings.seats }, (_, number) => {
        const taken = table.seats.find(({ seat }) => seat === number);
        return taken ? (
          <li key={number}>
            <b>{taken.name}</b>
            {taken.accountId === table.hostId && <span className="badge">Host</span>}
            {table.sideboarding && <span className="badge">{counted(taken.wins, "win")}</span>}
            <span className={taken.ready ? "mtg-ready" : "muted"}>
              {taken.absent ? "Away" : taken.ready ? "Ready" : taken.hasDeck ? "Not ready" : "Choosing a deck"}
            </span>
            {canArrange && number !== table.seat && (
              <button
                className="compact"
                aria-label={`Remove ${taken.name}`}
                onClick={() => send("cmd_kick", { seat: number })}
              >
                Remove
              </button>
            )}
          </li>
        ) : (
          <li key={number}>
            <span className="muted">Open seat</span>
            {canArrange && (
              <>
                <select
                  className="compact"
                  aria-label="The bot's deck"
                  value={botDeckId}
                  onChange={({ target }) => setBotDeckId(target.value)}
                >
                  <option value="">Any starter deck</option>
                  {decks.map(
                    ({ id, name, status }) =>
                      status === "FINAL" && (
                        <option key={id} value={id}>
                          {name}
                        </option>
                      ),
                  )}
                </select>
                <button
                  className="compact"
                  onClick={() => send("cmd_add_bot", { seat: number, ...(botDeckId && { deckId: botDeckId }) })}
                >
                  Add a bot
                </button>
              </>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function BetweenGames({ table, deck, ready }: { table: Table; deck: DeckView; ready: boolean }): ReactElement {
  const [main, setMain] = useState(() => mainOf(deck));
  const [playFirst, setPlayFirst] = useState(true);
  const hasLost = !table.board?.outcome?.winners.some((winner) => winner === table.seat);
  async function finish(): Promise<void> {
    await request("cmd_sideboard", {
      main: Object.entries(main).flatMap(([name, count]) => (count > 0 ? { name, count } : [])),
    });
    await request("cmd_ready", { playFirst });
  }
  return ready ? (
    <button onClick={() => send("cmd_ready", { ready: false })}>Not ready</button>
  ) : (
    <>
      <div className="row">
        <button className="primary" onClick={() => finish().catch(toastFailure)}>
          Ready for game {table.gameNumber + 1}
        </button>
        {hasLost && <Toggle label="Play first" checked={playFirst} onChange={setPlayFirst} />}
      </div>
      <Sideboarding deck={deck} main={main} onChange={setMain} />
    </>
  );
}

/** Before a game, and between the games of a match. */
export function WaitingRoom({ table }: { readonly table: Table }): ReactElement {
  const { settings, deck, sideboarding, board } = table;
  const isHost = useSession(({ user }) => user?.id === table.hostId);
  const { own = [], starters = [] } = useDecks(
    `format=${settings.format}&waiveLegality=${settings.waiveLegality}&refuseManual=${settings.refuseManual}`,
  );
  const decks = [...own, ...starters];
  const lastId = usePreferences(({ deckId }) => deckId);
  const seat = table.seats.find((taken) => taken.seat === table.seat);
  const choose = ({ id }: DeckSummary): void =>
    void request("cmd_select_deck", { deckId: id }).then(() => usePreferences.setState({ deckId: id }), toastFailure);
  const named = decks.filter(({ name }) => name === deck?.name);
  return (
    <div className="page">
      <div className="row spread">
        <h1>{sideboarding && board ? `Game ${table.gameNumber}: ${verdictOf(board, table.seat)}` : settings.name}</h1>
        <Link className="button" href="/">
          Leave
        </Link>
      </div>
      {settings.spectatorsSeeHands && <p className="panel mtg-notice">Spectators at this table see every hand.</p>}
      {seat && (
        <section className="panel stack">
          <h2>{sideboarding ? "Sideboarding" : "Your deck"}</h2>
          {sideboarding && deck ? (
            <BetweenGames table={table} deck={deck} ready={seat.ready} />
          ) : (
            <>
              <DeckPicker
                decks={decks}
                chosenId={(named.find(({ id }) => id === lastId) ?? named[0])?.id}
                onChoose={choose}
              />
              <div className="row">
                <button
                  className={seat.ready ? undefined : "primary"}
                  disabled={!seat.hasDeck}
                  onClick={() => send("cmd_ready", { ready: !seat.ready })}
                >
                  {seat.ready ? "Not ready" : "Ready"}
                </button>
                <span className="muted">
                  {seat.hasDeck ? "The game starts when every seat is taken and ready." : "Choose a deck first."}
                </span>
              </div>
            </>
          )}
        </section>
      )}
      <div className="mtg-halves">
        <section className="panel stack">
          <h2>Seats</h2>
          <Seats table={table} isHost={isHost} decks={decks} />
          {!sideboarding && (
            <Invitation
              label={settings.hasPassword ? "Invite link (they also need the password)" : "Invite link"}
              path={`/magic/table/${table.id}`}
            />
          )}
          <Chat />
        </section>
        <section className="panel stack">
          <h2>Settings</h2>
          <SettingsFields
            settings={settings}
            onChange={isHost && !sideboarding ? (changes) => send("cmd_settings", changes) : undefined}
          />
        </section>
      </div>
      <Notices table={table} />
    </div>
  );
}
