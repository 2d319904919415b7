import { type ReactElement, useState } from "react";
import type { Card, Page } from "../../../../schema/cards.ts";
import { COLORS } from "../../../../src/mtg/cards/card.ts";
import { useResource } from "../../shell/api.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Field } from "../../ui/Form.tsx";
import { Select } from "../controls.tsx";
import { useSettled } from "../settled.ts";
import { capitalized, counted, FORMAT_OPTIONS } from "../words.ts";
import { CardFront, CardSides } from "./CardFront.tsx";
import { faceOfCard } from "./face.ts";
import { Symbols } from "./Symbols.tsx";
import { zooms } from "./zoom.tsx";

const PAGE_SIZE = 24;

export function CardDialog({ card, onClose }: { readonly card: Card; readonly onClose: () => void }): ReactElement {
  return (
    <Dialog title={card.name} wide={card.faces.length > 1} onClose={onClose}>
      <CardSides face={faceOfCard(card)} />
      <p className="muted">
        {card.unread.length > 0
          ? "The lines with a pencil are played by hand."
          : "The server enforces all of this card."}
      </p>
      <div className="row">
        {!card.legalities && <span className="badge">Legality unknown</span>}
        {Object.entries(card.legalities ?? {}).map(([format, legality]) => (
          <span key={format} className={legality === "legal" ? "badge" : "badge problem"}>
            {capitalized(format)}
            {legality !== "legal" && `: ${legality}`}
          </span>
        ))}
      </div>
    </Dialog>
  );
}

/** A click on a card calls `onPick`, or without one shows the card's details. */
export function CardSearch({ onPick }: { readonly onPick?: (card: Card) => void }): ReactElement {
  const [query, setQuery] = useState({ q: "", text: "", type: "", format: "", identity: "", offset: "0" });
  const [shown, setShown] = useState<Card>();
  const change = (changes: Partial<typeof query>): void => setQuery({ ...query, offset: "0", ...changes });
  const parameters = new URLSearchParams(Object.entries(query).filter(([, value]) => value !== ""));
  const { value: page, problem } = useResource<Page<Card>>(
    useSettled(`/api/cards/search?limit=${PAGE_SIZE}&${parameters}`),
  );
  const toggle = (color: string): string =>
    query.identity.includes(color) ? query.identity.replace(color, "") : query.identity + color;
  const offset = page?.offset ?? 0;
  return (
    <div className="stack">
      <div className="mtg-fields" role="search">
        <Field
          label="Name"
          type="search"
          maxLength={200}
          value={query.q}
          onChange={({ target }) => change({ q: target.value })}
        />
        <Field
          label="Rules text"
          type="search"
          maxLength={200}
          value={query.text}
          onChange={({ target }) => change({ text: target.value })}
        />
        <Field
          label="Type"
          type="search"
          maxLength={100}
          value={query.type}
          onChange={({ target }) => change({ type: target.value })}
        />
        <Select
          label="Legal in"
          value={query.format}
          options={[["", "Any format"], ...FORMAT_OPTIONS.filter(([format]) => format !== "casual")]}
          onChange={(format) => change({ format })}
        />
      </div>
      <div className="row spread">
        <div className="row mtg-toggles" role="group" aria-label="Only these colours">
          {COLORS.map((color) => (
            <button
              key={color}
              type="button"
              aria-pressed={query.identity.includes(color)}
              onClick={() => change({ identity: toggle(color) })}
            >
              <Symbols text={`{${color}}`} />
            </button>
          ))}
        </div>
        <div className="row">
          <span className={problem ? "problem" : "muted"} role="status">
            {problem ?? (page && counted(page.total, "card"))}
          </span>
          <button
            type="button"
            className="compact"
            disabled={offset === 0}
            onClick={() => change({ offset: String(offset - PAGE_SIZE) })}
          >
            Previous
          </button>
          <button
            type="button"
            className="compact"
            disabled={offset + PAGE_SIZE >= (page?.total ?? 0)}
            onClick={() => change({ offset: String(offset + PAGE_SIZE) })}
          >
            Next
          </button>
        </div>
      </div>
      <div className="mtg-card-grid">
        {page?.items.map((card) => (
          <button
            key={card.id}
            type="button"
            className="mtg-card-button"
            aria-label={card.name}
            onClick={() => (onPick ?? setShown)(card)}
            {...zooms(faceOfCard(card))}
          >
            <CardFront face={faceOfCard(card)} />
          </button>
        ))}
      </div>
      {shown && <CardDialog card={shown} onClose={() => setShown(undefined)} />}
    </div>
  );
}
