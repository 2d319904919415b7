import { type ReactElement, useState } from "react";
import type { Card } from "../../../../schema/cards.ts";
import type { DeckCheck } from "../../../../schema/decks.ts";
import { countOf } from "../../../../src/mtg/decks/deck.ts";
import { CardDialog } from "../cards/CardSearch.tsx";
import { faceOfCard, tintOf } from "../cards/face.ts";
import { Symbols } from "../cards/Symbols.tsx";
import { zooms } from "../cards/zoom.tsx";
import { Icon } from "../Icon.tsx";
import { capitalized } from "../words.ts";

type Line = DeckCheck["cards"][number];

const TYPES = ["Creature", "Planeswalker", "Instant", "Sorcery", "Artifact", "Enchantment", "Battle"];
const GROUPS = ["Commander", ...TYPES, "Land", "Other", "Sideboard"];

function groupOf({ section, card }: Line): string {
  if (section !== "main") return capitalized(section);
  return ["Land", ...TYPES].find((type) => card.faces[0]?.types.includes(type)) ?? "Other";
}

export function CardLine({
  card,
  count,
  onClick,
}: Pick<Line, "card" | "count"> & { readonly onClick: () => void }): ReactElement {
  const face = faceOfCard(card);
  return (
    <button type="button" className={`mtg-line mtg-tint-${tintOf(face)}`} onClick={onClick} {...zooms(face)}>
      <span className="muted">{count}</span>
      <span>{face.name}</span>
      {card.unread.length > 0 && (
        <span className="mtg-manual" role="img" aria-label="partly manual">
          <Icon name="manual" />
        </span>
      )}
      <Symbols text={face.manaCost ?? ""} />
    </button>
  );
}

export function DeckCards({ lines }: { readonly lines: readonly Line[] }): ReactElement {
  const [shown, setShown] = useState<Card>();
  const sorted = lines.toSorted((a, b) => a.card.manaValue - b.card.manaValue);
  return (
    <div className="mtg-columns">
      {GROUPS.map((group) => {
        const members = sorted.filter((line) => groupOf(line) === group);
        return (
          members.length > 0 && (
            <section key={group}>
              <h3>
                {group} <span className="muted">{countOf(members)}</span>
              </h3>
              {members.map(({ card, count }, index) => (
                <CardLine key={index} card={card} count={count} onClick={() => setShown(card)} />
              ))}
            </section>
          )
        );
      })}
      {shown && <CardDialog card={shown} onClose={() => setShown(undefined)} />}
    </div>
  );
}
