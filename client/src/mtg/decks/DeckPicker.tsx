import type { ReactElement } from "react";
import { Link } from "wouter";
import type { DeckSummary } from "../../../../schema/decks.ts";
import { DeckFace } from "./DeckList.tsx";

interface DeckPickerProps {
  readonly decks: readonly DeckSummary[];
  readonly chosenId?: string;
  readonly onChoose: (deck: DeckSummary) => void;
}

/** The decks that can be played come first. The others say why not. */
export function DeckPicker({ decks, chosenId, onChoose }: DeckPickerProps): ReactElement {
  return (
    <div className="mtg-shelf scrolling" role="group" aria-label="Decks">
      {decks
        .toSorted((one, other) => other.status.localeCompare(one.status))
        .map((deck) => (
          <button
            key={deck.id}
            className="mtg-deck"
            aria-pressed={deck.id === chosenId}
            disabled={deck.status !== "FINAL"}
            onClick={() => onChoose(deck)}
          >
            <DeckFace deck={deck} />
          </button>
        ))}
      <Link className="mtg-deck new" href="/decks/new">
        <b>Add your own</b>
      </Link>
    </div>
  );
}
