import { type ReactElement, useState } from "react";
import { Link } from "wouter";
import type { ReplaySummary } from "../../../../schema/mtg-replays.ts";
import { useResource } from "../../shell/api.ts";
import { capitalized, counted } from "../words.ts";

const PAGE_SIZE = 30;

function resultOf({ winners, players, seat }: ReplaySummary): string {
  if (winners.length === 0) return "Draw";
  if (seat !== undefined) return winners.includes(seat) ? "You won" : "You lost";
  return `${winners.map((winner) => players[winner]).join(" and ")} won`;
}

export function ReplayList(): ReactElement {
  const [{ scope, offset }, setQuery] = useState({ scope: "mine", offset: 0 });
  const { value: replays, problem } = useResource<ReplaySummary[]>(
    `/api/replays?scope=${scope}&limit=${PAGE_SIZE}&offset=${offset}`,
  );
  return (
    <section className="panel stack">
      <div className="tabs">
        {Object.entries({ mine: "Your games", public: "Public games" }).map(([key, label]) => (
          <button key={key} aria-pressed={scope === key} onClick={() => setQuery({ scope: key, offset: 0 })}>
            {label}
          </button>
        ))}
      </div>
      {problem && <p className="problem">{problem}</p>}
      {replays?.length === 0 && <p className="muted">Finished games appear here.</p>}
      <ul className="mtg-list">
        {replays?.map((replay) => (
          <li key={replay.id}>
            <div>
              <b>{replay.players.join(" vs ")}</b>
              <p className="small muted">
                {[
                  resultOf(replay),
                  capitalized(replay.format),
                  counted(replay.turns, "turn"),
                  new Date(replay.finishedAt).toLocaleString(),
                ].join(" · ")}
              </p>
            </div>
            <Link className="button compact" href={`/replays/${replay.id}`}>
              Watch
            </Link>
          </li>
        ))}
      </ul>
      <div className="row">
        {offset > 0 && <button onClick={() => setQuery({ scope, offset: offset - PAGE_SIZE })}>Newer</button>}
        {replays?.length === PAGE_SIZE && (
          <button onClick={() => setQuery({ scope, offset: offset + PAGE_SIZE })}>Older</button>
        )}
      </div>
    </section>
  );
}
