import type { ReactElement } from "react";
import type { TableView } from "../../../../src/mtg/engine/index.ts";
import { nameOfEntity, objectsOf } from "../board/entities.ts";
import { CardFront } from "../cards/CardFront.tsx";
import { useTableStore } from "./store.ts";

/** Shows for a moment what others have cast. When nobody responds, a spell is off the stack before it can be read. */
export function RecentSpells({ board, seat }: { readonly board: TableView; readonly seat?: number }): ReactElement {
  const spells = useTableStore((store) => store.recentSpells);
  const visible = [...objectsOf(board).values()].map(({ object }) => object.face);
  return (
    <div className="mtg-recent" aria-hidden>
      {spells.map(({ key, name, player }) => {
        const face = player === seat ? undefined : visible.find((candidate) => candidate.name === name);
        return (
          face && (
            <figure key={key}>
              <figcaption>{nameOfEntity(board, player)} casts</figcaption>
              <CardFront face={face} />
            </figure>
          )
        );
      })}
    </div>
  );
}
