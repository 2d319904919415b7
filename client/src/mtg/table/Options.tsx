import { type ReactElement, useState } from "react";
import type { ChooseQuestion, Option, OrderQuestion, TableView } from "../../../../src/mtg/engine/index.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { faceOf, nameOfEntity, objectsOf } from "../board/entities.ts";
import { CardFront, CardSides } from "../cards/CardFront.tsx";
import { type Face, nameOf } from "../cards/face.ts";
import { Symbols } from "../cards/Symbols.tsx";
import { zooms } from "../cards/zoom.tsx";
import { Shortcut } from "../controls.tsx";
import { Icon } from "../Icon.tsx";
import { counted } from "../words.ts";
import { isTouchScreen, picksOf, takesAnother, toggleOption } from "./drafting.ts";
import type { Asking } from "./Prompt.tsx";

/** A longer list gets a box to narrow it. */
const SHORT_LIST = 8;
const MOST_SHOWN = 120;

function faceOfOption({ card, entity = -1 }: Option, board: TableView): Face | undefined {
  const object = objectsOf(board).get(entity)?.object;
  return card ?? (object && faceOf(object));
}

/** Cards that are not laid out on the board are chosen from a tray over it. */
export function showsInTray({ options, player, alsoSeen }: ChooseQuestion, board: TableView): boolean {
  if (alsoSeen) return true;
  return options.some(({ card, entity = -1 }) => {
    const { zone, object } = objectsOf(board).get(entity) ?? {};
    return zone
      ? zone === "graveyard" || zone === "exile" || (zone === "hand" && object?.owner !== player)
      : card !== undefined;
  });
}

/** The indexes of the options, with copies of one library card together. */
function groupsOf(options: readonly Option[], wanted: string): number[][] {
  const groups = new Map<string | number, number[]>();
  options.forEach(({ label, card, entity }, index) => {
    const key = card && entity === undefined ? label : index;
    if (label.toLowerCase().includes(wanted.toLowerCase())) groups.set(key, [...(groups.get(key) ?? []), index]);
  });
  return [...groups.values()];
}

/** A card of the tray that is shown large, with what a click on it would have done. */
interface Reading {
  readonly face: Face;
  readonly action?: { readonly label: string; run(): void };
}

type OnRead = (reading: Reading) => void;

/** With `onRead`, the options are drawn as cards. */
export function OptionList({
  decision,
  drafting,
  board,
  onRead,
}: Asking<ChooseQuestion> & { onRead?: OnRead }): ReactElement {
  const asCards = onRead !== undefined;
  const { options, id } = decision;
  const [filter, setFilter] = useState({ id, text: "" });
  const wanted = filter.id === id ? filter.text : "";
  const groups = groupsOf(options, wanted);
  const isBrief =
    options.length <= 3 && options.every(({ label, entity }) => label.length <= 14 && entity === undefined);
  return (
    <>
      {(groups.length > SHORT_LIST || wanted !== "") && (
        <input
          type="search"
          aria-label="Narrow the choices"
          placeholder="Narrow the choices"
          value={wanted}
          onChange={({ target }) => setFilter({ id, text: target.value })}
        />
      )}
      <div
        className={asCards ? "mtg-tray-cards" : isBrief ? "mtg-options brief" : "mtg-options"}
        role="group"
        aria-label="Choices"
      >
        {groups.slice(0, MOST_SHOWN).map((copies, place) => {
          const option = options[copies[0] ?? 0] ?? { label: "" };
          const face = faceOfOption(option, board);
          const { zone, object } = objectsOf(board).get(option.entity ?? -1) ?? {};
          const isCard = asCards && face !== undefined;
          const picked = picksOf(drafting).filter((pick) => copies.includes(pick)).length;
          const run = (): void => toggleOption(decision, drafting, copies);
          const label =
            picked === 0 ? "Choose it" : takesAnother(decision, drafting, copies) ? "Choose another" : "Put it back";
          return (
            <button
              key={copies[0]}
              className={isCard ? "mtg-card-button" : "mtg-option"}
              aria-label={isCard ? option.label : undefined}
              aria-pressed={picked === 0 ? false : picked === copies.length || "mixed"}
              data-mark={picked > 0 ? "chosen" : undefined}
              onClick={() => (isCard && isTouchScreen() ? onRead({ face, action: { label, run } }) : run())}
              {...(face && zooms(face))}
            >
              {!isCard && place < 9 && <Shortcut name={String(place + 1)} action={run} />}
              {isCard ? <CardFront face={face} /> : <Symbols text={option.label} />}
              {copies.length > 1 && (
                <span className="mtg-count">{picked > 0 ? `${picked} of ${copies.length}` : `×${copies.length}`}</span>
              )}
              {!isCard && zone === "battlefield" && object && (
                <small className="muted"> {nameOfEntity(board, object.controller)}</small>
              )}
            </button>
          );
        })}
        {groups.length > MOST_SHOWN && (
          <p className="small muted">And {groups.length - MOST_SHOWN} more: type to narrow them.</p>
        )}
      </div>
    </>
  );
}

/** What a search shows besides the cards that can be found. Its faces are drawn only when it is opened. */
function OtherCards({ seen, onRead }: { seen: NonNullable<ChooseQuestion["alsoSeen"]>; onRead: OnRead }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const count = seen.reduce((sum, { copies }) => sum + copies, 0);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="muted">{counted(count, "other card")} that you cannot choose</summary>
      {isOpen && (
        <div className="mtg-tray-cards others" role="group" aria-label="Other cards">
          {seen.map(({ card, copies }) => (
            <button
              key={card.name}
              className="mtg-card-button"
              aria-label={card.name}
              onClick={() => onRead({ face: card })}
              {...zooms(card)}
            >
              <CardFront face={card} />
              {copies > 1 && <span className="mtg-count">×{copies}</span>}
            </button>
          ))}
        </div>
      )}
    </details>
  );
}

export function Tray(props: Asking<ChooseQuestion>): ReactElement {
  const [reading, setReading] = useState<Reading>();
  const close = (): void => setReading(undefined);
  return (
    <details className="mtg-tray" open>
      <summary>
        <Symbols text={props.decision.prompt} />
      </summary>
      {props.decision.options.length === 0 && <p className="muted">No card matches.</p>}
      <OptionList {...props} onRead={setReading} />
      {props.decision.alsoSeen && <OtherCards seen={props.decision.alsoSeen} onRead={setReading} />}
      {reading && (
        <Dialog title={nameOf(reading.face)} onClose={close}>
          <CardSides face={reading.face} />
          {reading.action && (
            <button
              className="primary"
              onClick={() => {
                close();
                reading.action?.run();
              }}
            >
              {reading.action.label}
            </button>
          )}
        </Dialog>
      )}
    </details>
  );
}

export function OrderList({ decision: { options }, drafting, board }: Asking<OrderQuestion>): ReactElement {
  const order = drafting.answer.kind === "order" ? drafting.answer.order : [...options.keys()];
  const move = (place: number, by: number): void =>
    drafting.change({
      answer: {
        kind: "order",
        order: order.toSpliced(place, 1).toSpliced(place + by, 0, ...order.slice(place, place + 1)),
      },
    });
  return (
    <ol className="mtg-options">
      {order.map((index, place) => {
        const option = options[index] ?? { label: "" };
        const face = faceOfOption(option, board);
        return (
          <li key={index} className="mtg-amount">
            <span {...(face && zooms(face))}>
              <b>{place + 1}.</b> <Symbols text={option.label} />
            </span>
            <button
              className="compact"
              aria-label={`Earlier: ${option.label}`}
              disabled={place === 0}
              onClick={() => move(place, -1)}
            >
              <Icon name="up" />
            </button>
            <button
              className="compact"
              aria-label={`Later: ${option.label}`}
              disabled={place === order.length - 1}
              onClick={() => move(place, 1)}
            >
              <Icon name="down" />
            </button>
          </li>
        );
      })}
    </ol>
  );
}
