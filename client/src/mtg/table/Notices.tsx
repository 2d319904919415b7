import { type ReactElement, useEffect, useState } from "react";
import { Link } from "wouter";
import type { TableView } from "../../../../src/mtg/engine/index.ts";
import type { ProposalView } from "../../../../src/mtg/table/public.ts";
import { Symbols } from "../cards/Symbols.tsx";
import { classes, counted, minutesAndSeconds } from "../words.ts";
import { type Seat, send, type Table } from "./store.ts";

export function namesOf({ seats }: Table, wanted: readonly number[]): string {
  return new Intl.ListFormat("en").format(seats.filter(({ seat }) => wanted.includes(seat)).map(({ name }) => name));
}

interface ClockProps {
  readonly label: string;
  readonly leftMs: number;
  readonly running: boolean;
  /** It turns red with less than this left. */
  readonly shortMs: number;
}

function Clock({ label, leftMs, running, shortMs }: ClockProps): ReactElement {
  const [spentMs, setSpentMs] = useState(0);
  useEffect(() => {
    const start = performance.now();
    const timer = running ? setInterval(() => setSpentMs(performance.now() - start), 250) : undefined;
    return () => clearInterval(timer);
  }, [running]);
  return (
    <span className={classes("mtg-chip", leftMs - spentMs < shortMs && "harm")} role="timer">
      {label} <b>{minutesAndSeconds((leftMs - spentMs) / 1000)}</b>
    </span>
  );
}

export function SeatDetails({ table, seat }: { readonly table: Table; readonly seat: Seat }): ReactElement {
  const running = table.clockSeat === seat.seat;
  const { decision, decisionMs, settings } = table;
  return (
    <>
      {settings.clockSeconds > 0 && (
        <Clock
          key={`${seat.clockMs} ${running}`}
          label="Clock"
          leftMs={seat.clockMs}
          running={running}
          shortMs={60_000}
        />
      )}
      {settings.decisionSeconds > 0 && running && decision && (
        <Clock
          key={`decision ${decision.id} ${decisionMs}`}
          label="Decide in"
          leftMs={1000 * settings.decisionSeconds - decisionMs}
          running
          shortMs={15_000}
        />
      )}
      {settings.bestOf > 1 && <span className="mtg-chip">{counted(seat.wins, "win")}</span>}
      {seat.bot && seat.accountId !== "" && <span className="mtg-chip">Played by the bot</span>}
      {seat.absent && <span className="mtg-chip harm">Away</span>}
    </>
  );
}

function Proposal({ table, proposal }: { readonly table: Table; readonly proposal: ProposalView }): ReactElement {
  const [times, setTimes] = useState("");
  const vote = (accept: boolean): void =>
    send("cmd_vote", { proposalId: proposal.id, accept, ...(accept && times && { times: Number(times) }) });
  const mayVote = table.seat !== undefined && proposal.waitingOn.includes(table.seat);
  return (
    <div className="mtg-banner" role="alert">
      <p>
        <Symbols text={`${proposal.text}.`} />{" "}
        {!mayVote && <span className="muted">Waiting for {namesOf(table, proposal.waitingOn)}.</span>}
      </p>
      {mayVote && proposal.kind === "repeat" && (
        <input
          type="number"
          min={1}
          aria-label="Stop it after this many times"
          placeholder="Stop after…"
          value={times}
          onChange={({ target }) => setTimes(target.value)}
        />
      )}
      {mayVote && (
        <button className="primary" onClick={() => vote(true)}>
          Accept
        </button>
      )}
      {(mayVote || proposal.by === table.seat) && (
        <button onClick={() => vote(false)}>{mayVote ? "Decline" : "Withdraw"}</button>
      )}
    </div>
  );
}

/** Whatever holds the game up: a vote, a pause or an absent player. */
export function Notices({ table }: { readonly table: Table }): ReactElement {
  const { proposal, pause, seat } = table;
  const absent =
    table.status === "finished" ? [] : table.seats.filter((other) => other.absent && !other.left && !other.bot);
  return (
    <div className="mtg-banners">
      {proposal && <Proposal key={proposal.id} table={table} proposal={proposal} />}
      {pause && !proposal && (
        <div className="mtg-banner" role="status">
          <p>
            {
              { admin: "An admin has paused the game", pause: "The game is paused", adjourn: "The game is adjourned" }[
                pause.kind
              ]
            }
            {pause.until &&
              ` until ${new Date(pause.until).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}`}
            .
          </p>
          {pause.kind !== "admin" && seat !== undefined && (
            <button onClick={() => send("cmd_resume", {})}>Resume</button>
          )}
        </div>
      )}
      {!pause &&
        absent.map((other) => (
          <div key={other.seat} className="mtg-banner" role="status">
            <p>{other.name} is away. The table keeps their seat.</p>
            {other.removable && seat !== undefined && !proposal && (
              <>
                <button onClick={() => send("cmd_vote_out", { seat: other.seat, replaceWithBot: true })}>
                  Seat a bot
                </button>
                <button onClick={() => send("cmd_vote_out", { seat: other.seat })}>Vote them out</button>
              </>
            )}
          </div>
        ))}
    </div>
  );
}

export function verdictOf({ outcome, players }: TableView, seat?: number): string {
  const winners = players.filter((player) => outcome?.winners.includes(player.seat));
  if (winners.some((winner) => winner.seat === seat)) return "You win";
  return winners.length === 0 ? "The game is a draw" : `${winners.map(({ name }) => name).join(" and ")} wins`;
}

export function Result({ table, board }: { readonly table: Table; readonly board: TableView }): ReactElement {
  const own = table.seats.find(({ seat }) => seat === table.seat);
  const eager = table.seats.filter(({ ready, bot }) => ready && !bot).map(({ seat }) => seat);
  return (
    <>
      <h2 role="alert">{verdictOf(board, table.seat)}</h2>
      <p className="small muted">
        After {counted(board.turn, "turn")}.
        {table.settings.bestOf > 1 && table.winner >= 0 && ` The match goes to ${namesOf(table, [table.winner])}.`}
        {eager.length > 0 && ` Ready for a rematch: ${namesOf(table, eager)}.`}
      </p>
      <div className="mtg-buttons">
        <Link className="button compact" href="/">
          Lobby
        </Link>
        {table.replayId && (
          <Link className="button compact" href={`/replays/${table.replayId}`}>
            Watch the replay
          </Link>
        )}
        {own && (
          <button className="primary mtg-main" disabled={own.ready && !own.bot} onClick={() => send("cmd_rematch", {})}>
            Rematch
          </button>
        )}
      </div>
    </>
  );
}
