import type { ReactElement } from "react";
import { Link } from "wouter";
import type { Page } from "../../../../schema/cards.ts";
import type { DeckSummary } from "../../../../schema/decks.ts";
import { useResource } from "../../shell/api.ts";
import { Art } from "../cards/Art.tsx";
import { CARD_BACK, tintOf } from "../cards/face.ts";
import { Symbols } from "../cards/Symbols.tsx";
import { capitalized, counted } from "../words.ts";
import { ImportNotice } from "./ImportNotice.tsx";

/** The player's decks and the starter decks, checked under `rules` (a query string) or else in their own formats. */
export function useDecks(rules = ""): { own?: DeckSummary[]; starters?: DeckSummary[] } {
  const own = useResource<Page<DeckSummary>>(`/api/decks?limit=200&${rules}`).value?.items;
  const starters = useResource<Page<DeckSummary>>(`/api/decks/starters?${rules}`).value?.items;
  return { own, starters };
}

/** What goes inside a link or a button of the class `mtg-deck`. */
export function DeckFace({ deck }: { readonly deck: DeckSummary }): ReactElement {
  const cover = { ...CARD_BACK, name: deck.commanders[0] ?? "", colors: deck.colors };
  return (
    <>
      <span className={`mtg-deck-cover mtg-tint-${tintOf(cover)}`}>
        <Art face={cover} seed={deck.name} />
        <span>
          <Symbols text={deck.colors.map((color) => `{${color}}`).join("")} />
        </span>
      </span>
      <b>{deck.name}</b>
      <span className="small muted">
        {deck.description ??
          `${capitalized(deck.format)} · ${counted(deck.size, "card")}${deck.manual > 0 ? ` · ${deck.manual} manual` : ""}`}
      </span>
      {deck.problem && <span className="small problem">{deck.problem}</span>}
    </>
  );
}

function Shelf({ decks = [] }: { readonly decks?: DeckSummary[] }): ReactElement {
  return (
    <div className="mtg-shelf">
      {decks.map((deck) => (
        <Link key={deck.id} className="mtg-deck" href={`/decks/${deck.id}`}>
          <DeckFace deck={deck} />
        </Link>
      ))}
    </div>
  );
}

export function DeckList(): ReactElement {
  const { own, starters } = useDecks();
  return (
    <>
      <ImportNotice />
      <div className="row spread">
        <h2>Your decks</h2>
        <Link className="button primary" href="/decks/new">
          Add a deck
        </Link>
      </div>
      {own?.length === 0 ? (
        <p className="muted">Paste a list or drop a file from any deck builder.</p>
      ) : (
        <Shelf decks={own} />
      )}
      <h2>Starter decks</h2>
      <Shelf decks={starters} />
    </>
  );
}
