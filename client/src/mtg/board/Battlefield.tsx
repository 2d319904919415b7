import { type CSSProperties, type ReactElement, useLayoutEffect, useRef, useState } from "react";
import type { TableView } from "../../../../src/mtg/engine/index.ts";
import { BACK_SCALE, PEEK, type Pile, type Rows, TILE_GAP, fitTiles } from "./layout.ts";
import { Tile } from "./Pieces.tsx";

function Row({ board, piles, size }: { board: TableView; piles: readonly Pile[]; size: number }): ReactElement {
  return (
    <div className="mtg-row" style={{ "--tile": `${size}px`, "--peek": PEEK, gap: TILE_GAP } as CSSProperties}>
      {piles.map(({ top, ids, attached }) => (
        <div key={top.id} className="mtg-pile">
          {attached.map((object) => (
            <Tile key={object.id} board={board} object={object} />
          ))}
          <Tile board={board} object={top} ids={ids} />
        </div>
      ))}
    </div>
  );
}

/** One player's permanents, as large as the space allows. */
export function Battlefield({ board, rows }: { readonly board: TableView; readonly rows: Rows }): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  const [{ width, height }, setSpace] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSpace(entry.contentRect));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  const { size, runOn } = fitTiles(rows, width, height);
  return (
    <div ref={element} className={runOn ? "mtg-battlefield run-on" : "mtg-battlefield"} style={{ gap: TILE_GAP }}>
      <Row board={board} piles={rows.front} size={size} />
      <Row board={board} piles={rows.back} size={size * BACK_SCALE} />
    </div>
  );
}
