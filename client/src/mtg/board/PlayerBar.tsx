import { type ReactElement, type ReactNode, use } from "react";
import type { ObjectView, PlayerView, TableView } from "../../../../src/mtg/engine/index.ts";
import { tintOf } from "../cards/face.ts";
import { Symbols } from "../cards/Symbols.tsx";
import { zooms } from "../cards/zoom.tsx";
import { Icon } from "../Icon.tsx";
import { classes, counted } from "../words.ts";
import { BoardContext } from "./interaction.ts";
import { Piece } from "./Pieces.tsx";

export type PileName = "hand" | "graveyard" | "exile";

export function pileOf(board: TableView, player: PlayerView, pile: PileName): readonly ObjectView[] {
  return pile === "exile" ? board.exile.filter(({ owner }) => owner === player.seat) : player[pile];
}

/** A legend without their title. */
function shortName(name: string): string {
  return name.replace(/(,| the | of ).*/, "");
}

interface PlayerBarProps {
  readonly board: TableView;
  readonly player: PlayerView;
  readonly onOpen: (pile: PileName) => void;
  /** What the table knows about the seat, such as its clock. */
  readonly children?: ReactNode;
}

export function PlayerBar({ board, player, onOpen, children }: PlayerBarProps): ReactElement {
  const { marks, click } = use(BoardContext);
  const { seat, name, life, libraryTop } = player;
  const mark = marks.get(seat);
  return (
    <div className="mtg-player">
      <button
        type="button"
        className={classes("mtg-avatar", board.waitingOn === seat && "deciding")}
        data-entities={seat}
        data-mark={mark}
        aria-label={`${name}, ${life} life${mark ? ` (${mark})` : ""}`}
        onClick={() => click(seat)}
      >
        <b key={life} className={life <= 5 ? "low" : undefined}>
          {life}
        </b>
        <span>{name}</span>
      </button>
      <span className="mtg-zones">
        <span title={`Library: ${counted(player.librarySize, "card")}`}>
          <Icon name="library" />
          <span className="visually-hidden">Library:</span>
          {player.librarySize}
        </span>
        {(["hand", "graveyard", "exile"] as const).map((pile) => {
          const cards = pileOf(board, player, pile);
          const size = pile === "hand" ? player.handSize : cards.length;
          const label = `${name}'s ${pile}: ${counted(size, "card")}`;
          const inside = pile === "hand" ? undefined : cards.map(({ id }) => marks.get(id)).find(Boolean);
          const ids = pile === "hand" ? undefined : cards.map(({ id }) => id).join(" ");
          return (
            <button
              key={pile}
              type="button"
              title={label}
              aria-label={label}
              disabled={cards.length === 0}
              data-entities={ids}
              data-mark={inside}
              onClick={() => onOpen(pile)}
            >
              <Icon name={pile} />
              {size}
            </button>
          );
        })}
      </span>
      {board.command
        .filter(({ owner }) => owner === seat)
        .map((object) => (
          <Piece
            key={object.id}
            board={board}
            object={object}
            className={`mtg-chip command mtg-tint-${tintOf(object.face)}`}
          >
            <Icon name={object.commander ? "crown" : "Planeswalker"} />
            <span>{shortName(object.face.name)}</span>
            {object.notes && (
              <b>
                <Symbols text={object.notes.join(" · ").replace("Commander tax", "tax")} />
              </b>
            )}
          </Piece>
        ))}
      {libraryTop && (
        <span className="mtg-chip" tabIndex={0} {...zooms(libraryTop)}>
          <span>On top: {libraryTop.name}</span>
        </span>
      )}
      {Object.entries(player.counters).map(([kind, count]) => (
        <span key={kind} className={classes("mtg-chip", kind === "poison" && "poison")}>
          <b>{count}</b> {kind}
        </span>
      ))}
      {player.commanderDamage.map(({ name: commander, owner, amount }) => (
        <span
          key={`${owner} ${commander}`}
          className="mtg-chip harm"
          title={`${amount} commander damage from ${commander}`}
        >
          <Icon name="crown" />
          <b>{amount}</b>
          <span>from {shortName(commander)}</span>
        </span>
      ))}
      {player.designations.map((designation) => (
        <span key={designation} className="mtg-chip">
          {designation}
        </span>
      ))}
      {player.mana.length > 0 && (
        <span className="mtg-chip">
          Mana
          {[...new Set(player.mana)].map((kind) => (
            <b key={kind}>
              {player.mana.filter((other) => other === kind).length}
              <Symbols text={`{${kind}}`} />
            </b>
          ))}
        </span>
      )}
      {player.left && <span className="mtg-chip harm">Out</span>}
      {children}
    </div>
  );
}
