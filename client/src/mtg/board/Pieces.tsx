import { type ReactElement, type ReactNode, use } from "react";
import type { ObjectView, TableView } from "../../../../src/mtg/engine/index.ts";
import { Art } from "../cards/Art.tsx";
import { CardFront } from "../cards/CardFront.tsx";
import { nameOf, tintOf } from "../cards/face.ts";
import { zooms } from "../cards/zoom.tsx";
import { Icon } from "../Icon.tsx";
import { classes } from "../words.ts";
import { faceOf, labelOf } from "./entities.ts";
import { BoardContext } from "./interaction.ts";

interface PieceProps {
  readonly board: TableView;
  readonly object: ObjectView;
  /** All the objects that this piece stands for, when identical ones are stacked. */
  readonly ids?: readonly number[];
}

/** Anything on the board that can be clicked, pointed at by an arrow, or looked at more closely. */
export function Piece({
  board,
  object,
  ids = [object.id],
  className,
  children,
}: PieceProps & { className: string; children: ReactNode }): ReactElement {
  const { marks, click, inspect } = use(BoardContext);
  const mark = marks.get(object.id);
  return (
    <button
      type="button"
      className={className}
      data-entities={ids.join(" ")}
      data-mark={mark}
      aria-label={[ids.length > 1 && `${ids.length} of`, labelOf(board, object), mark && `(${mark})`]
        .filter(Boolean)
        .join(" ")}
      onClick={() => click(object.id)}
      onContextMenu={(event) => {
        event.preventDefault();
        inspect(object.id);
      }}
      {...zooms(faceOf(object))}
    >
      {children}
    </button>
  );
}

export function CardPiece({ children, ...props }: PieceProps & { readonly children?: ReactNode }): ReactElement {
  const { object } = props;
  const notes = [...(object.hiddenFace ? ["Face down"] : []), ...(object.notes ?? [])];
  return (
    <Piece {...props} className="mtg-card-button">
      <CardFront face={faceOf(object)} />
      {children}
      {notes.length > 0 && <span className="mtg-note">{notes.join(" · ")}</span>}
    </Piece>
  );
}

/** A permanent: only what matters in play, so that it stays readable when small. */
export function Tile(props: PieceProps): ReactElement {
  const { board, object, ids = [] } = props;
  const { face, counters = {}, damage } = object;
  const { loyalty, defense, ...others } = counters;
  const isCreature = face.types.includes("Creature");
  const corner = isCreature ? `${face.power}/${face.toughness}` : (loyalty ?? defense);
  const states = classes(
    object.tapped && "tapped",
    object.phasedOut && "phased",
    object.attacking !== undefined && "attacking",
    ids.length > 1 && "stacked",
  );
  return (
    <Piece {...props} className={`mtg-tile mtg-tint-${tintOf(face)} ${states}`}>
      <span className="mtg-tile-frame">
        <b>{nameOf(faceOf(object))}</b>
        <Art face={face} />
        <span className="mtg-tile-keywords">{isCreature && face.keywords.join(", ")}</span>
        <span className="mtg-tile-flags">
          {object.tapped && <Icon name="T" />}
          {object.commander && <Icon name="crown" />}
          {face.manual && <Icon name="manual" />}
          {isCreature && object.summoningSick && board.activePlayer === object.controller && <i>zZ</i>}
          {Object.entries(isCreature ? counters : others).map(([kind, count]) => (
            <i key={kind} className="counter">
              {kind === "+1/+1" ? `+${count}` : kind === "-1/-1" ? `−${count}` : `${count} ${kind}`}
            </i>
          ))}
        </span>
        {corner !== undefined && (
          <span className="mtg-corner">
            {corner}
            {damage ? <span className="damage">−{damage}</span> : null}
          </span>
        )}
      </span>
      {ids.length > 1 && <span className="mtg-count">×{ids.length}</span>}
    </Piece>
  );
}
