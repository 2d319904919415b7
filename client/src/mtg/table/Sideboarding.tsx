import type { ReactElement } from "react";
import type { CardCount, DeckView } from "../../../../src/mtg/table/public.ts";
import { countOf } from "../../../../src/mtg/decks/deck.ts";

export function mainOf(deck: DeckView): Record<string, number> {
  return Object.fromEntries(deck.main.map(({ name, count }) => [name, count]));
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
    <section aria-label={title}>
      <h3>
        {title} <span className="muted">{countOf(cards)}</span>
      </h3>
      {cards
        .filter(({ count }) => count > 0)
        .map(({ name, count }) => (
          <button
            key={name}
            className="mtg-line mtg-tint-C"
            onClick={() => onChange({ ...main, [name]: (main[name] ?? 0) + step })}
          >
            <span className="muted">{count}</span>
            <span>{name}</span>
          </button>
        ))}
    </section>
  );
  return (
    <>
      <p className="muted">Click a card to move one copy across.</p>
      <div className="mtg-fields mtg-sideboarding">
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
