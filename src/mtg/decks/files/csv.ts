import { CsvError, parse, type Info } from "csv-parse/sync";
import { InputError } from "../../../shared/input-error.ts";
import type { Catalogue } from "../../cards/catalogue.ts";
import { nameKey } from "../../cards/names.ts";
import { addListing, emptyList, excerpt, findCard, placementOf, type DeckList, type Placement } from "./deck-list.ts";

const COLUMNS = {
  name: /^(name|card|cardname)$/,
  count: /^(count|quantity|qty|amount|copies|quantityx)$/,
  board: /^(board|section|zone|category|categories)$/,
  sideboarded: /^sideboard(ed)?$/,
  set: /^(set|setcode|edition|editioncode)$/,
  number: /^(collectornumber|collector|cardnumber)$/,
};
const SEPARATORS = [",", ";", "\t", "|"];
/** How far down a header row may be, under a title or empty rows. */
const HEADER_SEARCH_LINES = 20;

export interface CsvHeader {
  readonly line: number;
  readonly separator: string;
}

/** The row that names the columns, if the file is a table. */
export function findCsvHeader(source: string): CsvHeader | undefined {
  for (const [index, text] of source.split(/\r\n?|\n/, HEADER_SEARCH_LINES).entries()) {
    for (const separator of SEPARATORS) {
      const keys = text.split(separator, 100).map(nameKey);
      const known = Object.values(COLUMNS).filter((column) => keys.some((key) => column.test(key)));
      if (known.includes(COLUMNS.name) && known.length > 1) return { line: index + 1, separator };
    }
  }
  return undefined;
}

function rowsOf(lines: readonly string[], header: CsvHeader): { record: string[]; info: Info }[] {
  const table = lines.map((text, index) => (index + 1 < header.line ? "" : text)).join("\n");
  const options = { delimiter: header.separator, relax_column_count: true, relax_quotes: true, skip_empty_lines: true };
  try {
    return parse(table, { ...options, trim: true, info: true }) as unknown as { record: string[]; info: Info }[];
  } catch (error) {
    if (error instanceof CsvError) throw new InputError(`The CSV is broken. ${error.message.slice(0, 200)}`);
    throw error;
  }
}

/** Moxfield, Archidekt and Magic Online tables, and any other with a column of names and one of counts. */
export function readCsvDeck(source: string, header: CsvHeader, catalogue: Catalogue): DeckList {
  const list = emptyList();
  const lines = source.split(/\r\n?|\n/);
  lines.slice(0, header.line - 1).forEach((text, index) => {
    if (nameKey(text) === "") return;
    list.notes.push({ line: index + 1, message: `Line ${index + 1}: skipped ${excerpt(text)}, above the table.` });
  });
  const [titles, ...rows] = rowsOf(lines, header);
  const keys = titles?.record.map(nameKey) ?? [];
  const columns = new Map(Object.values(COLUMNS).map((column) => [column, keys.findIndex((key) => column.test(key))]));
  if (columns.get(COLUMNS.count) === -1)
    list.notes.push({ message: "No column is named Count or Quantity, so each row is one card." });
  for (const { record, info } of rows) {
    const cell = (column: RegExp): string | undefined => record[columns.get(column) ?? -1]?.trim();
    const name = cell(COLUMNS.name) ?? "";
    const isRepeatedHeader = COLUMNS.name.test(nameKey(name));
    if (isRepeatedHeader || record.every((value) => value.trim() === "")) continue;
    const set = cell(COLUMNS.set) ?? "";
    const card = findCard(catalogue, name) ?? catalogue.findPrinting(set, cell(COLUMNS.number) ?? "");
    const stated = placementOf(cell(COLUMNS.board)?.split(",")[0] ?? "");
    let placement: Placement = /^(yes|true|1)$/i.test(cell(COLUMNS.sideboarded) ?? "") ? "sideboard" : "main";
    // "Tokens" is also a category of cards that make them. A token's set is its parent's code after a T.
    if (stated && !(stated === "token" && card)) placement = stated;
    else if (!card && /^t\w{3}$/i.test(set)) placement = "token";
    addListing(list, { line: info.lines, count: cell(COLUMNS.count) ?? "1", name, placement, card });
  }
  return list;
}
