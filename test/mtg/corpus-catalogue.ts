import { createReadStream, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createGunzip } from "node:zlib";
import { Catalogue } from "../../src/mtg/cards/catalogue.ts";
import { readCardFile } from "../../src/mtg/cards/sources/card-file.ts";
import { checkDeck } from "../../src/mtg/decks/check.ts";
import { corpusPath } from "../support/corpus.ts";

let loading;

/** The real cards and their alternative names, without a database. Read once for each process. */
export function corpusCatalogue() {
  loading ??= Promise.all([
    readCardFile(createReadStream(corpusPath("cards", "AtomicCards.json.gz")).pipe(createGunzip())),
    readCardFile(createReadStream(corpusPath("cards", "name-aliases.json"))),
  ]).then((sources) => new Catalogue(...sources));
  return loading;
}

/** The deck files under a folder such as `precon/welcome`, as paths that `corpusDeck` takes. */
export function corpusDeckPaths(folder = "") {
  return readdirSync(corpusPath("decks", folder), { recursive: true })
    .filter((path) => /\.(?!tsv$|md$)\w+$/.test(path))
    .map((path) => join(folder, path))
    .sort();
}

/** `{ deck, report }` for a file such as `precon/welcome/m19-red-deck.txt`. */
export async function corpusDeck(path, options = {}) {
  return checkDeck(readFileSync(corpusPath("decks", path), "utf8"), await corpusCatalogue(), options);
}
