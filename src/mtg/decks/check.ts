import type { PrintedCard } from "../cards/card.ts";
import type { Catalogue } from "../cards/catalogue.ts";
import { nameKey } from "../cards/names.ts";
import { belongsInDeck } from "../cards/type-line.ts";
import { cardFromTyped, type TypedCard } from "../cards/typed-card.ts";
import { compileCard } from "../oracle/compile.ts";
import { arrange, inSection, likelyFormat } from "./arrange.ts";
import { canBeCommander, commanderProblems, isBackground } from "./commander.ts";
import { companionProblems } from "./companion.ts";
import { allEntriesOf, countOf, tally } from "./deck.ts";
import type { Deck, DeckEntry, DeckFormat, DeckNote, DeckProblem } from "./deck.ts";
import { oneLine, type DeckList, type ListedCard } from "./files/deck-list.ts";
import { cardPoolProblems, MAX_DECK_SIZE, rulesOf, sizeProblems } from "./formats.ts";
import { readDeckList } from "./read.ts";

/** Each suggestion is a pass over every name, and a list with more unknown cards than this needs an import instead. */
export const MAX_SUGGESTIONS = 60;
/** No grammar reads this, so the card is manual whatever its owner entered. */
const ENTERED_CARD_TEXT = "This card is not in the catalogue, so its abilities are played by hand.";

export interface DeckOptions {
  /** By default Commander if the list looks like that, and otherwise casual. */
  readonly format?: DeckFormat;
  readonly name?: string;
  /** The player's pick, which overrides the file's. */
  readonly commanders?: readonly string[];
  /** Keeps the format's rules of play, such as having a commander, and takes any 20 cards. */
  readonly waiveLegality?: boolean;
  /** Stand-ins for cards that the catalogue lacks. They count only where legality is waived. */
  readonly customCards?: readonly TypedCard[];
  readonly refuseManual?: boolean;
  /** Saves the search for near names where nobody will read the result. */
  readonly skipSuggestions?: boolean;
  /** Whether a card is wholly enforced, where that is known without compiling it. */
  readonly verdictOn?: (card: PrintedCard) => boolean | undefined;
}

export interface UnknownCard {
  readonly name: string;
  readonly line: number;
  readonly count: number;
  readonly suggestion?: string;
}

export interface DeckReport {
  readonly format: DeckFormat;
  /** True when there are no problems. Cards of unknown legality are not held against the deck. */
  readonly legal: boolean;
  /** The three counts include unknown cards. */
  readonly main: number;
  readonly sideboard: number;
  readonly commanders: number;
  readonly unknown: readonly UnknownCard[];
  readonly unknownLegality: readonly string[];
  /** Cards with a line that the engine does not enforce. */
  readonly manual: readonly string[];
  /** In Commander, the cards that the player may pick. */
  readonly commanderChoices: readonly string[];
  readonly problems: readonly DeckProblem[];
  readonly notes: readonly DeckNote[];
}

export interface CheckedDeck {
  /** The known cards. Play it only if the report is legal. */
  readonly deck: Deck;
  /** Every line, the unknown cards too, each in its final section. */
  readonly list: DeckList;
  readonly report: DeckReport;
}

function withCustomCards(list: DeckList, typed: readonly TypedCard[]): DeckList {
  const custom = new Map(typed.map((card) => [nameKey(card.name), cardFromTyped(card, ENTERED_CARD_TEXT)]));
  return {
    ...list,
    cards: list.cards.map((listed) => ({ ...listed, card: listed.card ?? custom.get(nameKey(listed.name)) })),
  };
}

function known(listed: readonly ListedCard[]): DeckEntry[] {
  return tally(listed.flatMap(({ card, count }) => (card ? { card, count } : [])));
}

function deckOf(list: DeckList, name: string): Deck {
  const companions = inSection(list, "companion");
  // Three are enough to show that there are too many.
  const copies = ({ card, count }: DeckEntry): PrintedCard[] => Array<PrintedCard>(Math.min(count, 3)).fill(card);
  return {
    name,
    main: known(inSection(list, "main")),
    sideboard: known([...companions, ...inSection(list, "sideboard")]),
    commanders: known(inSection(list, "commander")).flatMap(copies),
    ...(companions[0]?.card && { companion: companions[0].card }),
  };
}

function unknownCards(list: DeckList, catalogue: Catalogue, suggestions: number): UnknownCard[] {
  return list.cards
    .filter(({ card }) => !card)
    .map(({ name, line, count }, index) => {
      const suggestion = index < suggestions ? catalogue.suggest(name) : undefined;
      return { name, line, count, ...(suggestion && { suggestion }) };
    });
}

function unknownCardProblem({ name, line, suggestion }: UnknownCard): DeckProblem {
  const hint = suggestion
    ? ` Did you mean "${suggestion}"?`
    : name.includes("\uFFFD")
      ? " Save the file as UTF-8."
      : "";
  return { code: "unknown_card", line, message: `Line ${line}: no card is named "${name}".${hint}` };
}

function* ruleProblems(deck: Deck, list: DeckList, format: DeckFormat, waived: boolean): Generator<DeckProblem> {
  const commanders = inSection(list, "commander");
  const companions = countOf(inSection(list, "companion"));
  const size = countOf(inSection(list, "main")) + countOf(commanders);
  const built = waived ? "casual" : format;
  yield* sizeProblems(size, countOf(inSection(list, "sideboard")) + companions, built);
  for (const { card } of allEntriesOf(deck)) {
    if (!belongsInDeck(card))
      yield { code: "not_a_deck_card", message: `${card.name} is not a card that goes in a deck.` };
  }
  if (built !== "casual") yield* cardPoolProblems(deck, built);
  if (format === "commander") {
    for (const problem of commanderProblems(deck, countOf(commanders.filter(({ card }) => !card)))) {
      if (!waived || problem.code === "commander_missing" || countOf(commanders) > 2) yield problem;
    }
  }
  if (companions > 1)
    yield { code: "companion", message: `The deck names ${companions} companions, and may have one.` };
  if (size <= MAX_DECK_SIZE) yield* companionProblems(deck, size - rulesOf(format).minimum);
}

/** Reads a deck file and gives every reason against it at once. Throws an `InputError` if it is no deck file at all. */
export function checkDeck(text: string, catalogue: Catalogue, options: DeckOptions = {}): CheckedDeck {
  return checkDeckList(readDeckList(text, catalogue), catalogue, options);
}

export function checkDeckList(listed: DeckList, catalogue: Catalogue, options: DeckOptions): CheckedDeck {
  const { waiveLegality = false, customCards = [] } = options;
  const read = withCustomCards(listed, waiveLegality ? customCards : []);
  const format = options.format ?? likelyFormat(read);
  const list = arrange(read, format, options.commanders ?? [], catalogue);
  const deck = deckOf(list, options.name ?? (oneLine(list.name ?? "").slice(0, 100) || "Untitled deck"));
  const namesWhere = (test: (card: PrintedCard) => boolean): string[] =>
    allEntriesOf(deck).flatMap(({ card }) => (test(card) ? card.name : []));

  const unknown = unknownCards(list, catalogue, options.skipSuggestions ? 0 : MAX_SUGGESTIONS);
  const manual = namesWhere((card) => !(options.verdictOn?.(card) ?? compileCard(card).enforced));
  const problems = [
    ...list.problems,
    ...unknown.map(unknownCardProblem),
    ...ruleProblems(deck, list, format, waiveLegality),
  ];
  for (const name of options.refuseManual ? manual : []) {
    problems.push({
      code: "manual_card",
      message: `${name} is not wholly enforced, and this table refuses such cards.`,
    });
  }
  const report: DeckReport = {
    format,
    legal: problems.length === 0,
    main: countOf(inSection(list, "main")),
    sideboard: countOf(inSection(list, "sideboard")) + countOf(inSection(list, "companion")),
    commanders: countOf(inSection(list, "commander")),
    unknown,
    unknownLegality: format === "casual" ? [] : namesWhere((card) => !card.legalities),
    manual,
    commanderChoices: format === "commander" ? namesWhere((card) => canBeCommander(card) || isBackground(card)) : [],
    problems,
    notes: list.notes,
  };
  return { deck, list, report };
}
