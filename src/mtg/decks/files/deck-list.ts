import type { PrintedCard } from "../../cards/card.ts";
import type { Catalogue } from "../../cards/catalogue.ts";
import { nameKey } from "../../cards/names.ts";
import type { DeckNote, DeckProblem } from "../deck.ts";

export const MAX_COPIES = 9999;
export const MAX_NAME_LENGTH = 300;

export type Section = "main" | "sideboard" | "commander" | "companion";
/** Where a file puts a line: in a section of the deck, or among things that are not played. */
export type Placement = Section | "maybeboard" | "token" | "display" | "extra";

export interface ListedCard {
  readonly line: number;
  readonly count: number;
  /** As the file spells it. */
  readonly name: string;
  readonly section: Section;
  /** Absent when the catalogue does not know the name. */
  readonly card?: PrintedCard;
}

/** What a deck file says, before any format's rules are applied. */
export interface DeckList {
  name?: string;
  /** The card that the deck is shown with, which is often its commander. */
  banner?: string;
  cards: ListedCard[];
  readonly notes: DeckNote[];
  readonly problems: DeckProblem[];
}

const PLACEMENT_WORDS: Record<Placement, RegExp> = {
  main: /^(main|maindeck|mainboard|deck|decklist|library|md)$/,
  sideboard: /^(side|sideboard|sideboardcards|sb)$/,
  commander: /^(commanders?|commandzone|cmdr)$/,
  companion: /^companions?$/,
  maybeboard: /^(maybe|maybeboard|considering|wishlist|acquireboard|scratchpad)$/,
  token: /^(tokens?|tokensextras|emblems?)$/,
  display: /^display(commanders?)?$/,
  extra: /^(avatar|planes|planardeck|schemes?|schemedeck|conspiracy|dungeons?|attractions|contraptions|stickers)$/,
};

const SKIPPED_BECAUSE = {
  maybeboard: "it is only under consideration",
  token: "it is a token",
  display: "it is a display card",
  extra: "it belongs to a supplementary deck",
};

/** The meaning of a heading, a tag or a zone's name, if it has one. */
export function placementOf(word: string): Placement | undefined {
  const key = nameKey(word);
  return (Object.keys(PLACEMENT_WORDS) as Placement[]).find((placement) => PLACEMENT_WORDS[placement].test(key));
}

export function emptyList(): DeckList {
  return { cards: [], notes: [], problems: [] };
}

export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, " ").trim();
}

export function excerpt(text: string): string {
  return `"${text.length > 80 ? `${text.slice(0, 80)}…` : text}"`;
}

export function addUnreadable(list: DeckList, line: number, why: string): void {
  list.problems.push({ code: "unreadable_line", line, message: `Line ${line}: ${why}` });
}

/** Some tools join faces with `|`, and some list both faces of a card that the catalogue knows by one. */
export function findCard(catalogue: Catalogue, name: string): PrintedCard | undefined {
  const [front = name, back] = name.split(/\/+|\|/);
  return catalogue.find(name) ?? (back === undefined ? undefined : catalogue.find(front.trim()));
}

export interface Listing {
  readonly line: number;
  /** As the file spells it. */
  readonly count: string;
  readonly name: string;
  readonly placement: Placement;
  readonly card?: PrintedCard;
}

/** Every kind of file hands its card lines here, and each becomes a card, a note or a problem. */
export function addListing(list: DeckList, { line, count: written, name, placement, card }: Listing): void {
  const count = /^\d+([.,]0{1,2})?$/.test(written) ? parseInt(written) : NaN;
  if (name === "" || name.length > MAX_NAME_LENGTH) {
    addUnreadable(
      list,
      line,
      name === "" ? "the card has no name." : `${excerpt(name)} is too long for a card's name.`,
    );
  } else if (placement in SKIPPED_BECAUSE) {
    const why = SKIPPED_BECAUSE[placement as keyof typeof SKIPPED_BECAUSE];
    list.notes.push({ line, message: `Line ${line}: skipped ${name}, since ${why}.` });
  } else if (!(count <= MAX_COPIES)) {
    addUnreadable(list, line, `${excerpt(written)} is not a number of copies from 1 to ${MAX_COPIES}.`);
  } else if (count === 0) {
    list.notes.push({ line, message: `Line ${line}: skipped ${name}, since it has no copies.` });
  } else {
    list.cards.push({ line, count, name, section: placement as Section, card });
  }
}
