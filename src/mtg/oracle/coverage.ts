import { RATED_FORMATS, type PrintedCard, type RatedFormat } from "../cards/card.ts";
import { compileCard, unreadIn } from "./compile.ts";

export interface Share {
  readonly cards: number;
  readonly enforced: number;
}

/** A card, and how much it counts: 1, or its copies in some decks. */
export interface Weighed {
  readonly card: PrintedCard;
  readonly count: number;
}

/** Something that the grammar lacks. `▸` marks where the reading stopped, and `N` and `{M}` stand for any number and mana. */
export interface Gap {
  readonly construct: string;
  /** The cards that nothing else holds back. */
  readonly unlocks: number;
  /** The cards that it holds back, alone or not. */
  readonly blocks: number;
  readonly examples: readonly { readonly card: string; readonly line: string }[];
}

export function isLegalIn(format: RatedFormat, card: PrintedCard): boolean {
  return card.legalities?.[format] === "legal" || card.legalities?.[format] === "restricted";
}

export function shareOf(cards: readonly Weighed[]): Share {
  const total = (some: readonly Weighed[]): number => some.reduce((sum, { count }) => sum + count, 0);
  return { cards: total(cards), enforced: total(cards.filter(({ card }) => compileCard(card).enforced)) };
}

export function sharesByFormat(cards: readonly Weighed[]): Record<RatedFormat, Share> {
  const shares = RATED_FORMATS.map((format) => [format, shareOf(cards.filter(({ card }) => isLegalIn(format, card)))]);
  return Object.fromEntries(shares) as Record<RatedFormat, Share>;
}

/** The gaps, those that would unlock the most first. Only a line's first gap is known, so the counts are upper bounds. */
export function rankGaps(cards: readonly Weighed[]): Gap[] {
  const gaps = new Map<string, { unlocks: number; blocks: number; examples: Gap["examples"][number][] }>();
  for (const { card, count } of cards) {
    const lines = new Map(unreadIn(card).map(({ obstacle, line }) => [obstacle, line]));
    for (const [construct, line] of lines) {
      const gap = gaps.get(construct) ?? { unlocks: 0, blocks: 0, examples: [] };
      gaps.set(construct, gap);
      gap.blocks += count;
      if (lines.size === 1) gap.unlocks += count;
      gap.examples.push({ card: card.name, line });
    }
  }
  return [...gaps]
    .map(([construct, gap]) => ({
      construct,
      ...gap,
      examples: gap.examples.sort((a, b) => a.line.length - b.line.length),
    }))
    .sort((a, b) => b.unlocks - a.unlocks || b.blocks - a.blocks);
}
