import type { Catalogue } from "../../cards/catalogue.ts";
import { countOf } from "../deck.ts";
import { readCardLine } from "./card-line.ts";
import {
  addListing,
  addUnreadable,
  emptyList,
  excerpt,
  MAX_NAME_LENGTH,
  placementOf,
  type DeckList,
  type Placement,
} from "./deck-list.ts";

const TITLE = /^(?:\/\/|#)? ?(?:deck ?)?name ?[:=] ?(.+)$/i;
const COMMENT = /^(\/\/|#)/;
/** Forge's settings, XMage's layout and credits, Arena's "About", and ruled lines. */
const NOT_ABOUT_CARDS = /^(\[(metadata|shop|quest|duel)\]$|[A-Za-z][\w ]*=|LAYOUT \w+:|AUTHOR:|About$|[-=*~`]{3,}$)/i;
const TYPE_HEADING =
  /^(other |non-?creature )?(creature|land|spell|instant|sorcery|sorcerie|artifact|enchantment|planeswalker|battle|other)s?( (and|&) sorceries)?$/i;
const USUAL_SIZES = [40, 60, 100];
const MAX_HEADING_LENGTH = 80;
const MAX_TITLE_LINES = 5;

/** `Sideboard`, `// Sideboard`, `[Sideboard]`, `SIDEBOARD:`, `Sideboard (15)` and `15 Sideboard` all say the same. */
function headingWords(text: string): string {
  if (text.length > MAX_HEADING_LENGTH) return "";
  return text.replace(/^[^\p{L}]+|[^\p{L}]+(cards\)?)?$/gu, "");
}

class TextReader {
  readonly list = emptyList();
  /** For each empty line that has no heading after it, how many card lines came before. */
  readonly gaps: number[] = [];
  readonly #catalogue: Catalogue;
  #placement: Placement = "main";
  #linesInSection = 0;
  #hasSubheadings = false;
  #afterGap = false;

  constructor(catalogue: Catalogue) {
    this.#catalogue = catalogue;
  }

  read(text: string, line: number, next: string): void {
    const title = TITLE.exec(text)?.[1] ?? (this.#isEmpty ? /^Name (.+)$/.exec(text)?.[1] : undefined);
    if (text === "") this.#readGap();
    else if (title !== undefined && !this.#catalogue.find(text)) this.list.name ??= title;
    else if (NOT_ABOUT_CARDS.test(text) && !placementOf(text)) return;
    else if (text.length <= MAX_NAME_LENGTH * 2) this.#readWords(text, line, next);
    else if (!COMMENT.test(text)) addUnreadable(this.list, line, `${excerpt(text)} is too long to be a card.`);
  }

  get #isEmpty(): boolean {
    return this.list.cards.length === 0;
  }

  get #inShortSection(): boolean {
    return (this.#placement === "commander" || this.#placement === "companion") && this.#linesInSection > 0;
  }

  #readGap(): void {
    if (this.#inShortSection) this.#enter("main");
    else this.#afterGap = this.#linesInSection > 0;
  }

  #enter(placement: Placement): void {
    this.#placement = placement;
    this.#linesInSection = 0;
    this.#hasSubheadings = false;
    this.#afterGap = false;
  }

  /** A heading such as "Creatures" divides the section that it opens, and otherwise returns to the main deck. */
  #readSubheading(): void {
    if (this.#linesInSection === 0) this.#hasSubheadings = true;
    else if (!this.#hasSubheadings || this.#inShortSection) this.#enter("main");
    this.#afterGap = false;
  }

  #readWords(text: string, line: number, next: string): void {
    const words = headingWords(text);
    const placement = placementOf(words);
    if (placement) return this.#enter(placement);
    if (TYPE_HEADING.test(words)) return this.#readSubheading();
    if (COMMENT.test(text)) {
      if (this.#inShortSection || (this.#afterGap && this.#placement !== "sideboard")) this.#readSubheading();
      return;
    }
    const listed = readCardLine(text, this.#catalogue);
    if (!listed.card && listed.count === undefined && this.#readOtherText(text, line, next)) return;
    if (this.#afterGap) this.gaps.push(this.list.cards.length);
    addListing(this.list, {
      ...listed,
      line,
      count: listed.count ?? "1",
      placement: listed.placement ?? this.#placement,
    });
    this.#linesInSection += 1;
    this.#afterGap = false;
  }

  /** Text with no count that names no card is a heading where it looks like one, and otherwise an unknown card. */
  #readOtherText(text: string, line: number, next: string): boolean {
    const opensGroup = this.#afterGap || this.#linesInSection === 0;
    const overCountedLines = /^\d/.test(next) || placementOf(headingWords(next)) !== undefined;
    const mayBeTitle = this.#isEmpty && this.#placement === "main" && this.list.notes.length < MAX_TITLE_LINES;
    const isTitle = mayBeTitle && (overCountedLines || !this.#catalogue.suggest(text));
    const isHeading = /^\[.*\]$|:$|\(\d+\)$/.test(text) || (opensGroup && overCountedLines && !this.#inOpenCommandZone);
    if (!isTitle && !isHeading) return false;
    this.list.notes.push({ line, message: `Line ${line}: took ${excerpt(text)} for a heading, not a card.` });
    this.#readSubheading();
    return true;
  }

  get #inOpenCommandZone(): boolean {
    return this.#placement === "commander" && this.#linesInSection === 0;
  }
}

/** Where a list that never says "Sideboard" begins one. Empty lines also just group cards, so the sizes decide. */
function sideboardStart({ cards }: DeckList, gaps: readonly number[]): number | undefined {
  const total = countOf(cards);
  let before = 0;
  let counted = 0;
  for (const gap of gaps) {
    before += countOf(cards.slice(counted, gap));
    counted = gap;
    const after = total - before;
    if (total === 100 && after <= 2 && gap === gaps.at(-1) && !cards.some(({ section }) => section === "commander"))
      return gap;
    if (USUAL_SIZES.includes(total)) continue;
    if ((before >= 60 && after <= 15) || (gaps.length === 1 && after < before)) return gap;
  }
  return undefined;
}

/** Plain lists, Arena, Magic Workstation, Forge, XMage, Moxfield and Archidekt. */
export function readTextDeck(source: string, catalogue: Catalogue): DeckList {
  const reader = new TextReader(catalogue);
  // A spreadsheet pads short rows with its separator.
  const lines = source
    .split(/\r\n?|\n/)
    .map((text) => text.replace(/\s+/g, " ").replace(/^[ ,;]+|(?<![ ,;])[ ,;]+$/g, ""));
  const following: string[] = [];
  for (let index = lines.length - 1; index > 0; index -= 1)
    following[index - 1] = lines[index] || (following[index] ?? "");
  lines.forEach((text, index) => reader.read(text, index + 1, following[index] ?? ""));

  const { list, gaps } = reader;
  const start = list.cards.some(({ section }) => section === "sideboard") ? undefined : sideboardStart(list, gaps);
  const line = list.cards[start ?? -1]?.line;
  if (line === undefined) return list;
  list.cards = list.cards.map((card) =>
    card.line >= line && card.section === "main" ? { ...card, section: "sideboard" } : card,
  );
  list.notes.push({ line, message: `Line ${line}: took the cards after the empty line for the sideboard.` });
  return list;
}
