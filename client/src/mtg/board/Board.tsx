import "./board.css";
import "./sidebar.css";
import "./pieces.css";
import "./phone.css";
import { type ReactElement, type ReactNode, useState } from "react";
import type { Entity, ObjectView, PlayerId, PlayerView, TableView } from "../../../../src/mtg/engine/index.ts";
import { isPlayer } from "../../../../src/mtg/engine/state/vocabulary.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { CardSides } from "../cards/CardFront.tsx";
import { nameOf, tintOf } from "../cards/face.ts";
import { Symbols } from "../cards/Symbols.tsx";
import { useKey } from "../controls.tsx";
import { capitalized, classes } from "../words.ts";
import { Arrows } from "./Arrows.tsx";
import { Battlefield } from "./Battlefield.tsx";
import { faceOf, nameOfEntity, objectsOf, statusOf } from "./entities.ts";
import { BoardContext, type BoardControls, type Interaction, WATCHING } from "./interaction.ts";
import { arrowsOn, rowsOf } from "./layout.ts";
import { Opponents } from "./Opponents.tsx";
import { PhaseBar, type StopControls } from "./PhaseBar.tsx";
import { CardPiece, Piece } from "./Pieces.tsx";
import { type PileName, pileOf, PlayerBar } from "./PlayerBar.tsx";

interface BoardProps {
  readonly board: TableView;
  /** The viewer's own seat, which is drawn at the bottom. */
  readonly seat?: PlayerId;
  readonly interaction?: Interaction;
  readonly stops?: StopControls;
  readonly seatDetails?: (seat: PlayerId) => ReactNode;
  /** The buttons under a card that is being looked at. */
  readonly actionsFor?: (object: ObjectView, close: () => void) => ReactNode;
  readonly tools: ReactNode;
  readonly log: ReactNode;
  readonly prompt: ReactNode;
  /** Shown above the battlefields. */
  readonly notices?: ReactNode;
  /** Laid over the battlefields. */
  readonly overlay?: ReactNode;
}

/** Lands first, and then the cheapest. */
function inHandOrder({ face: one }: ObjectView, { face: other }: ObjectView): number {
  const rank = ({ types, manaValue }: ObjectView["face"]): number => (types.includes("Land") ? -1 : manaValue);
  return rank(one) - rank(other) || one.name.localeCompare(other.name);
}

function focusNextMarked(): void {
  const marked = [
    ...document.querySelectorAll<HTMLElement>(".mtg-board [data-entities][data-mark], .mtg-tray-cards > button"),
  ];
  marked[(marked.findIndex((piece) => piece === document.activeElement) + 1) % marked.length]?.focus();
}

function Stack({ board }: { readonly board: TableView }): ReactElement {
  return (
    <section className="mtg-stack" aria-label="Stack">
      {board.stack.toReversed().map((object, depth) => (
        <Piece key={object.id} board={board} object={object} className={`mtg-spell mtg-tint-${tintOf(object.face)}`}>
          <span className="muted">
            {depth === 0 ? "Resolves next" : "Then"} · {nameOfEntity(board, object.controller)}
          </span>
          <b>
            {nameOf(faceOf(object))} <Symbols text={object.face.manaCost} />
          </b>
          <span>
            <Symbols text={object.face.text} />
          </span>
          <i>{capitalized(statusOf(board, object).join(" · "))}</i>
        </Piece>
      ))}
    </section>
  );
}

/** A game as one viewer sees it: at a table, from the rail or in a replay. */
export function Board(props: BoardProps): ReactElement {
  const { board, seat, interaction = WATCHING } = props;
  const [inspectedId, inspect] = useState<Entity>();
  const [opened, open] = useState<{ seat: PlayerId; pile: PileName }>();
  const [showsLog, setShowsLog] = useState(false);
  const inspected = inspectedId === undefined ? undefined : objectsOf(board).get(inspectedId)?.object;
  const controls: BoardControls = {
    marks: interaction.marks,
    inspect,
    click: (entity) => (interaction.pick(entity) ? open(undefined) : inspect(entity)),
  };
  useKey("n", focusNextMarked);
  const arrows = [...arrowsOn(board), ...interaction.arrows];
  const rows = rowsOf(board, interaction.marks, arrows);
  const nearest = Math.max(
    0,
    board.players.findIndex((player) => player.seat === seat),
  );
  const [near, ...far] = [...board.players.slice(nearest), ...board.players.slice(0, nearest)];
  const openedPlayer = board.players.find((player) => player.seat === opened?.seat);

  const side = (player: PlayerView): ReactElement => (
    <section
      key={player.seat}
      aria-label={player.name}
      className={classes(
        "mtg-side",
        board.turn > 0 && board.activePlayer === player.seat && "active",
        player.left && "left",
      )}
    >
      <PlayerBar board={board} player={player} onOpen={(pile) => open({ seat: player.seat, pile })}>
        {props.seatDetails?.(player.seat)}
      </PlayerBar>
      <Battlefield board={board} rows={rows.get(player.seat) ?? { front: [], back: [] }} />
    </section>
  );

  return (
    <BoardContext value={controls}>
      <div
        className={classes(
          "mtg-board",
          showsLog && "shows-log",
          !near?.hand.length && seat === undefined && "handless",
        )}
      >
        {props.notices}
        <div className="mtg-field" data-opponents={far.length}>
          <Opponents players={far} activePlayer={board.activePlayer}>
            {far.map(side)}
          </Opponents>
          <PhaseBar board={board} seat={seat} controls={props.stops} />
          {near && side(near)}
          {props.overlay}
        </div>
        <section className="mtg-hand" aria-label="Hand">
          {near?.hand.toSorted(inHandOrder).map((object) => (
            <div key={object.id}>
              <CardPiece board={board} object={object}>
                <span className="mtg-hand-cost">
                  <Symbols text={object.face.manaCost} />
                </span>
              </CardPiece>
            </div>
          ))}
        </section>
        <Stack board={board} />
        <section className="mtg-prompt" aria-label="Your move">
          {props.prompt}
        </section>
        <div className="mtg-tools">
          {props.tools}
          <button className="compact mtg-log-toggle" aria-pressed={showsLog} onClick={() => setShowsLog(!showsLog)}>
            Log
          </button>
        </div>
        {props.log}
        {/* In a duel there is only one player to attack, and arrows would just cover the blockers. */}
        <Arrows arrows={arrows.filter(({ kind, to }) => kind !== "attack" || !isPlayer(to) || far.length > 1)} />
      </div>
      {opened && openedPlayer && (
        <Dialog title={`${openedPlayer.name}'s ${opened.pile}`} wide onClose={() => open(undefined)}>
          <div className="mtg-card-grid">
            {pileOf(board, openedPlayer, opened.pile)
              .toReversed()
              .map((object) => (
                <CardPiece key={object.id} board={board} object={object} />
              ))}
          </div>
        </Dialog>
      )}
      {inspected && (
        <Dialog title={nameOf(faceOf(inspected))} onClose={() => inspect(undefined)}>
          <CardSides face={faceOf(inspected)} />
          <p className="small muted">
            {[`Controlled by ${nameOfEntity(board, inspected.controller)}`, ...statusOf(board, inspected)].join(" · ")}
          </p>
          {props.actionsFor?.(inspected, () => {
            inspect(undefined);
            open(undefined);
          })}
        </Dialog>
      )}
    </BoardContext>
  );
}
