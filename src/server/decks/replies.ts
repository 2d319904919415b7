import type { DeckCheck, DeckDetail, DeckSummary, DeckUpload } from "../../../schema/decks.ts";
import { COLORS } from "../../mtg/cards/card.ts";
import type { CheckedDeck } from "../../mtg/decks/check.ts";
import { single, type DeckEntry } from "../../mtg/decks/deck.ts";
import { describeCard } from "../cards/routes.ts";

function statusOf({ report }: CheckedDeck): DeckSummary["status"] {
  return report.legal ? "FINAL" : "DRAFT";
}

export function describeCheck({ deck, report }: CheckedDeck): DeckCheck {
  const listed = (section: DeckCheck["cards"][number]["section"], entries: readonly DeckEntry[]): DeckCheck["cards"] =>
    entries.map(({ card, count }) => ({ section, count, card: describeCard(card) }));
  const cards = [
    listed("commander", deck.commanders.map(single)),
    listed("main", deck.main),
    listed("sideboard", deck.sideboard),
  ];
  return { name: deck.name, ...report, cards: cards.flat() };
}

export function describeDeck(id: string, source: DeckUpload, checked: CheckedDeck): DeckDetail {
  return { id, status: statusOf(checked), ...describeCheck(checked), source };
}

export function summarize(
  { id, description }: Pick<DeckSummary, "id" | "description">,
  checked: CheckedDeck,
): DeckSummary {
  const { deck, report } = checked;
  const identity = new Set(
    [...deck.commanders, ...deck.main.map(({ card }) => card)].flatMap((card) => card.colorIdentity),
  );
  return {
    id,
    name: deck.name,
    description,
    format: report.format,
    status: statusOf(checked),
    size: report.main + report.commanders,
    colors: COLORS.filter((color) => identity.has(color)),
    commanders: deck.commanders.map(({ name }) => name),
    manual: report.manual.length,
    problem: report.problems[0]?.message,
  };
}
