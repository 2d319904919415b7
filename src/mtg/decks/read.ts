import { InputError } from "../../shared/input-error.ts";
import type { Catalogue } from "../cards/catalogue.ts";
import { MAX_DECK_CHARACTERS } from "./deck.ts";
import { findCsvHeader, readCsvDeck } from "./files/csv.ts";
import type { DeckList } from "./files/deck-list.ts";
import { readTextDeck } from "./files/text.ts";
import { readXmlDeck } from "./files/xml.ts";

const MAX_DECK_LINES = 3000;

function readByKind(source: string, catalogue: Catalogue): DeckList {
  if (source.trimStart().startsWith("<")) return readXmlDeck(source, catalogue);
  const header = findCsvHeader(source);
  return header ? readCsvDeck(source, header, catalogue) : readTextDeck(source, catalogue);
}

/** Reads any kind of deck file, told by its content. Throws an `InputError` if it is no deck file at all. */
export function readDeckList(text: string, catalogue: Catalogue): DeckList {
  if (text.length > MAX_DECK_CHARACTERS)
    throw new InputError(`A deck file holds at most ${MAX_DECK_CHARACTERS} characters.`);
  if (text.split(/\r\n?|\n/, MAX_DECK_LINES + 1).length > MAX_DECK_LINES) {
    throw new InputError(`A deck file holds at most ${MAX_DECK_LINES} lines.`);
  }
  if (text.includes("\0"))
    throw new InputError("The file is not UTF-8 text. Export the deck as text, or save it as UTF-8.");
  if (/^\s*https?:\S*\s*$/.test(text))
    throw new InputError("That is a link. Export the deck from that site, and give its text.");
  const list = readByKind(text.replace(/^\uFEFF/, ""), catalogue);
  if (list.cards.length + list.problems.length === 0) {
    throw new InputError('The deck lists no cards. Write one to a line, like "20 Forest".');
  }
  return list;
}
