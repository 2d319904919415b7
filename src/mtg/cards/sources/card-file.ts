import { JSONParser, TokenType, type ParsedElementInfo } from "@streamparser/json";
import { z } from "zod";
import { InputError } from "../../../shared/input-error.ts";
import type { CardData } from "../entry.ts";
import { CardCollector } from "./collector.ts";
import { readMtgjsonCards, readMtgjsonSet } from "./mtgjson.ts";
import { nameShape } from "./record.ts";
import { readScryfallCard } from "./scryfall.ts";

const MAX_DEPTH = 32;
/** The most that is held at once is one set of AllPrintings. The largest is under a third of this. */
const MAX_ENTRY_MEGABYTES = 100;

const metaShape = z.object({ date: z.iso.date() });
const aliasesShape = z.record(nameShape, nameShape);

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Tells the kinds of card file apart by their shape, one entry at a time, and lets go of each entry once read. */
class CardFileReader {
  readonly #cards = new CardCollector();
  readonly #parser = new JSONParser({ paths: ["$", "$.*", "$.data.*", "$.data.*.cards.*"], separator: "" });
  /** A set file has its set's fields where AllPrintings has sets. */
  readonly #setFields: Record<string, unknown> = {};
  #date?: string;
  #depth = 0;
  #bytesHeld = 0;

  constructor() {
    this.#parser.onValue = (element) => this.#read(element);
    this.#parser.onToken = ({ token }) => {
      if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) this.#depth += 1;
      else if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) this.#depth -= 1;
      if (this.#depth > MAX_DEPTH) throw new InputError(`The file nests more than ${MAX_DEPTH} levels deep.`);
    };
  }

  write(chunk: Uint8Array): void {
    this.#bytesHeld += chunk.length;
    try {
      this.#parser.write(chunk);
    } catch (error) {
      if (error instanceof InputError) throw error;
      throw new InputError(`The file is not JSON, plain or gzipped: ${(error as Error).message}`);
    }
    if (this.#bytesHeld > MAX_ENTRY_MEGABYTES * 2 ** 20) {
      throw new InputError(`The file has an entry of over ${MAX_ENTRY_MEGABYTES} MB, so it is not a card file.`);
    }
  }

  finish(): CardData {
    if (this.#depth > 0) throw new InputError("The file ends in the middle of its JSON. Download it again.");
    if (this.#setFields.code !== undefined) this.#cards.addSet(readMtgjsonSet(this.#setFields));
    const data = this.#cards.finish(this.#date);
    if (data.entries.length + data.aliases.size > 0) return data;
    throw new InputError(
      "The file holds no cards. Give MTGJSON's AllPrintings, AtomicCards or a set file, or a Scryfall bulk file.",
    );
  }

  #read({ value, key, parent, stack }: ParsedElementInfo): void {
    if (stack.length === 0) this.#readRoot(value);
    else if (stack.length === 4) return this.#readEarly(value, parent);
    else if (Array.isArray(parent)) this.#readScryfall(parent.pop());
    else if (stack.length === 2 && parent) {
      this.#readMtgjson(String(key), value);
      Reflect.deleteProperty(parent, String(key));
    } else return;
    this.#bytesHeld = 0;
  }

  /** A card of one face need not wait for the end of its set. Rows that die young cost the heap next to nothing. */
  #readEarly(row: unknown, rows: unknown): void {
    if (Array.isArray(rows) && isObject(row) && row.side === undefined) this.#addRows([rows.pop()]);
  }

  #readRoot(root: unknown): void {
    if (!isObject(root)) return;
    if (root.object === "card") return this.#readScryfall(root);
    this.#date = metaShape.safeParse(root.meta).data?.date;
    for (const [alias, name] of Object.entries(aliasesShape.safeParse(root).data ?? {}))
      this.#cards.addAlias(alias, name);
  }

  #readScryfall(value: unknown): void {
    const read = readScryfallCard(value);
    if (read) this.#cards.addCard(read.record);
    if (read?.set) this.#cards.addSet(read.set);
  }

  #readMtgjson(key: string, value: unknown): void {
    if (isObject(value) && Array.isArray(value.cards)) {
      this.#cards.addSet(readMtgjsonSet(value));
      this.#addRows(value.cards);
    } else if (Array.isArray(value)) {
      // A set file's own lists (tokens, decks, languages) begin in lower case, as no card's name does.
      const [first] = value as unknown[];
      if (key === "cards" || !/^[a-z]/.test(key) || (isObject(first) && first.name === key)) this.#addRows(value);
    } else if (typeof value === "string") {
      this.#setFields[key] = value;
    }
  }

  #addRows(rows: readonly unknown[]): void {
    for (const record of readMtgjsonCards(rows)) this.#cards.addCard(record);
  }
}

/**
 * Reads MTGJSON (AllPrintings, AtomicCards or a set), Scryfall cards (an array, a list or one to a line),
 * or an object that maps alternative names to card names.
 */
export async function readCardFile(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): Promise<CardData> {
  const reader = new CardFileReader();
  for await (const chunk of chunks) reader.write(chunk);
  return reader.finish();
}
