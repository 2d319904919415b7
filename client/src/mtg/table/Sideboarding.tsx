import type { ReactElement } from "react";
import type { Card, Page } from "../../../../schema/cards.ts";
import { useResource } from "../../shell/api.ts";
import { CardLine } from "../decks/DeckCards.tsx";
import type { CardCount, DeckView } from "../../../../src/mtg/table/public.ts";
import { countOf } from "../../../../src/mtg/decks/deck.ts";

export function mainOf(deck: DeckView): Record<string, number> {
  return Object.fromEntries(deck.main.map(({ name, count }) => [name, count]));
}

function NamedCard({ name, count, onClick }: CardCount & { readonly onClick: () => void }): ReactElement {
  const { value: found } = useResource<Page<Card>>(`/api/cards/search?limit=1&q=${encodeURIComponent(name)}`);
  const bare: Card = {
    id: "",
    name,
    layout: "normal",
    faces: [{ name, colors: [], supertypes: [], types: [], subtypes: [], text: "" }],
    manaValue: 0,
    colorIdentity: [],
    unread: [],
  };
  return <CardLine card={found?.items.find((card) => card.name === name) ?? bare} count={count} onClick={onClick} />;
}

interface SideboardingProps {
  readonly deck: DeckView;
  /** How many of each card the player wants in the main deck. */
  readonly main: Readonly<Record<string, number>>;
  readonly onChange: (main: Record<string, number>) => void;
}

export function Sideboarding({ deck, main, onChange }: SideboardingProps): ReactElement {
  const pool = new Map<string, number>();
  for (const { name, count } of [...deck.main, ...deck.sideboard]) pool.set(name, count + (pool.get(name) ?? 0));
  const column = (title: string, step: number, cards: CardCount[]): ReactElement => (
    <section aria-label={title} className="mtg-columns">
      <h3>
        {title} <span className="muted">{countOf(cards)}</span>
      </h3>
      {cards
        .filter(({ count }) => count > 0)
        .map(({ name, count }) => (
          <NamedCard
            key={name}
            {...{ name, count }}
            onClick={() => onChange({ ...main, [name]: (main[name] ?? 0) + step })}
          />
        ))}
    </section>
  );
  return (
    <>
      <p className="muted">Click a card to move one copy across.</p>
      <div className="mtg-halves">
        {column(
          "Main deck",
          -1,
          Array.from(pool.keys(), (name) => ({ name, count: main[name] ?? 0 })),
        )}
        {column(
          "Sideboard",
          1,
          Array.from(pool, ([name, count]) => ({ name, count: count - (main[name] ?? 0) })),
        )}
      </div>
    </>
  );
}
