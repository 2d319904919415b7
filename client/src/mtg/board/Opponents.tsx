import { type CSSProperties, type ReactElement, type ReactNode, useEffect, useRef } from "react";
import type { PlayerId, PlayerView } from "../../../../src/mtg/engine/index.ts";

interface OpponentsProps {
  readonly players: readonly PlayerView[];
  readonly activePlayer: PlayerId;
  /** One element for each player. */
  readonly children: ReactNode;
}

function show(row: HTMLElement | null, place: number): void {
  row?.children[place]?.scrollIntoView({ inline: "center", block: "nearest" });
}

/** Side by side. A phone has room for one, so it follows the turn and lists the rest with their life totals. */
export function Opponents({ players, activePlayer, children }: OpponentsProps): ReactElement {
  const row = useRef<HTMLDivElement>(null);
  const active = players.findIndex(({ seat }) => seat === activePlayer);
  const columns = players.length > 4 ? Math.ceil(players.length / 2) : players.length;
  useEffect(() => show(row.current, active), [active]);
  return (
    <>
      {players.length > 1 && (
        <nav className="mtg-jump" aria-label="Opponents">
          {players.map(({ seat, name, life, left }, place) => (
            <button
              key={seat}
              className="compact"
              aria-current={place === active || undefined}
              onClick={() => show(row.current, place)}
            >
              <span className="muted">{name}</span> {left ? "out" : life}
            </button>
          ))}
        </nav>
      )}
      <div ref={row} className="mtg-far" style={{ "--columns": columns } as CSSProperties}>
        {children}
      </div>
    </>
  );
}
