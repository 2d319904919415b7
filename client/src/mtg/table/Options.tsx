import { type ReactElement, useState } from "react";
import type { ChooseQuestion, Option, OrderQuestion, TableView } from "../../../../src/mtg/engine/index.ts";
import { faceOf, nameOfEntity, objectsOf } from "../board/entities.ts";
import { CardFront } from "../cards/CardFront.tsx";
import type { Face } from "../cards/face.ts";
import { Symbols } from "../cards/Symbols.tsx";
import { zooms } from "../cards/zoom.tsx";
import { Icon } from "../Icon.tsx";
import { picksOf, toggleOption } from "./drafting.ts";
import type { Asking } from "./Prompt.tsx";

/** A longer list gets a box to narrow it. */
const SHORT_LIST = 8;
const MOST_SHOWN = 120;

function faceOfOption({ card, entity = -1 }: Option, board: TableView): Face | undefined {
  const object = objectsOf(board).get(entity)?.object;
  return card ?? (object && faceOf(object));
}

/** Cards that are not laid out on the board are chosen from a tray over it. */
export function showsInTray({ options, player }: ChooseQuestion, board: TableView): boolean {
  return options.some(({ card, entity = -1 }) => {
    const { zone, object } = objectsOf(board).get(entity) ?? {};
    return zone
      ? zone === "graveyard" || zone === "exile" || (zone === "hand" && object?.owner !== player)
      : card !== undefined;
  });
}

export function OptionList({
  decision,
  drafting,
  board,
  asCards = false,
}: Asking<ChooseQuestion> & { asCards?: boolean }): ReactElement {
  const [filter, setFilter] = useState({ id: decision.id, text: "" });
  const wanted = filter.id === decision.id ? filter.text : "";
  const picks = picksOf(drafting);
  const matching = [...decision.options.entries()].filter(([, { label }]) =>
    label.toLowerCase().includes(wanted.toLowerCase()),
  );
  const isBrief = decision.options.length <= 3 && decision.options.every(({ label }) => label.length <= 14);
  return (
    <>
      {decision.options.length > SHORT_LIST && (
        <input
          type="search"
          aria-label="Narrow the choices"
          placeholder="Narrow the choices"
          value={wanted}
          onChange={({ target }) => setFilter({ id: decision.id, text: target.value })}
        />
      )}
      <div
        className={asCards ? "mtg-tray-cards" : isBrief ? "mtg-options brief" : "mtg-options"}
        role="group"
        aria-label="Choices"
      >
        {matching.slice(0, MOST_SHOWN).map(([index, option]) => {
          const face = faceOfOption(option, board);
          const { zone, object } = objectsOf(board).get(option.entity ?? -1) ?? {};
          const isCard = asCards && face !== undefined;
          return (
            <button
              key={index}
              className={isCard ? "mtg-card-button" : "mtg-option"}
              aria-label={isCard ? option.label : undefined}
              aria-pressed={picks.includes(index)}
              data-mark={picks.includes(index) ? "chosen" : undefined}
              onClick={() => toggleOption(decision, drafting, index)}
              {...(face && zooms(face))}
            >
              {isCard ? <CardFront face={face} /> : <Symbols text={option.label} />}
              {!isCard && zone === "battlefield" && object && (
                <small className="muted"> {nameOfEntity(board, object.controller)}</small>
              )}
            </button>
          );
        })}
        {matching.length > MOST_SHOWN && (
          <p className="small muted">And {matching.length - MOST_SHOWN} more: type to narrow them.</p>
        )}
      </div>
    </>
  );
}

export function Tray(props: Asking<ChooseQuestion>): ReactElement {
  return (
    <details className="mtg-tray" open>
      <summary>
        <Symbols text={props.decision.prompt} />
      </summary>
      <OptionList {...props} asCards />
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
