import type { PrintedCard, RatedFormat } from "../cards/card.ts";
import { allEntriesOf, type Deck, type DeckFormat, type DeckProblem } from "./deck.ts";

/** No format has a largest deck, but a game has to hold it. */
export const MAX_DECK_SIZE = 1000;

interface DeckRules {
  readonly minimum: number;
  readonly maximum: number;
  readonly sideboard: number;
  readonly copies: number;
}

const CONSTRUCTED: DeckRules = { minimum: 60, maximum: MAX_DECK_SIZE, sideboard: 15, copies: 4 };
const CASUAL: DeckRules = { minimum: 20, maximum: MAX_DECK_SIZE, sideboard: MAX_DECK_SIZE, copies: Infinity };
/** The one place in the sideboard is a companion's. */
const COMMANDER: DeckRules = { minimum: 100, maximum: 100, sideboard: 1, copies: 1 };

export function rulesOf(format: DeckFormat): DeckRules {
  return format === "casual" ? CASUAL : format === "commander" ? COMMANDER : CONSTRUCTED;
}

export function titleOf(format: DeckFormat): string {
  return format.charAt(0).toUpperCase() + format.slice(1);
}

const NUMBER_WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/** CR 100.2a and 113.6n. */
function copiesAllowed({ faces: [front] }: PrintedCard, usual: number): number {
  const stated = /A deck can have (?:any number of|(?:up to|only) (\w+)) cards? named/.exec(front.text);
  if (stated) return stated[1] === undefined ? Infinity : Math.max(1, NUMBER_WORDS.indexOf(stated[1]));
  return front.supertypes.includes("Basic") && front.types.includes("Land") ? Infinity : usual;
}

export function* sizeProblems(size: number, sideboard: number, format: DeckFormat): Generator<DeckProblem> {
  const { minimum, maximum, sideboard: allowed } = rulesOf(format);
  if (size < minimum || size > maximum) {
    const wanted =
      minimum === maximum ? `exactly ${minimum}` : size < minimum ? `at least ${minimum}` : `at most ${maximum}`;
    yield {
      code: "deck_size",
      message: `The deck has ${size} card${size === 1 ? "" : "s"}, and ${titleOf(format)} takes ${wanted}.`,
    };
  }
  if (sideboard > allowed) {
    yield {
      code: "sideboard_size",
      message: `The sideboard has ${sideboard} cards, and ${titleOf(format)} takes at most ${allowed}.`,
    };
  }
}

/** Bans, restrictions and copies, counted over deck and sideboard together (CR 100.4a). */
export function* cardPoolProblems(deck: Deck, format: RatedFormat): Generator<DeckProblem> {
  const title = titleOf(format);
  for (const { card, count } of allEntriesOf(deck)) {
    const legality = card.legalities?.[format];
    const allowed = copiesAllowed(card, rulesOf(format).copies);
    if (legality === "banned") yield { code: "banned", message: `${card.name} is banned in ${title}.` };
    if (card.legalities && !legality)
      yield { code: "not_in_format", message: `${card.name} is not legal in ${title}.` };
    if (legality === "restricted" && count > 1) {
      yield {
        code: "restricted",
        message: `${card.name} is restricted to one copy in ${title}, and the deck has ${count}.`,
      };
    } else if (count > allowed) {
      yield {
        code: "too_many_copies",
        message: `The deck has ${count} copies of ${card.name}, and may have ${allowed}.`,
      };
    }
  }
}
