import { distance } from "fastest-levenshtein";
import type { PrintedCard } from "./card.ts";
import type { CardData, CardSet, CatalogueEntry } from "./entry.ts";
import { nameKey, printingKey } from "./names.ts";
import { standingOf } from "./sources/collector.ts";

/** Which of a card's names matched. The higher wins between two cards of equal standing. */
const MATCH = { laterFace: 0, frontFace: 1, wholeName: 2 } as const;

/** A deck is checked again after every edit, with mostly the same unknown names. */
const SUGGESTIONS_KEPT = 5000;
const END_LENGTH = 3;

interface Match {
  readonly entry: CatalogueEntry;
  readonly strength: number;
}

interface Spelling {
  readonly key: string;
  readonly letters: number;
  readonly entry: CatalogueEntry;
}

function lettersOf(key: string): number {
  let letters = 0;
  for (let index = 0; index < key.length; index += 1) letters |= 1 << (key.charCodeAt(index) & 31);
  return letters;
}

/** One edit leaves one of these as it was, in a name that is at least twice as long. */
function endsOf(key: string): [string, string] {
  return [`${key.slice(0, END_LENGTH)}-`, `-${key.slice(-END_LENGTH)}`];
}

function hasMoreBitsThan(bits: number, limit: number): boolean {
  for (let left = limit; left > 0 && bits !== 0; left -= 1) bits &= bits - 1;
  return bits !== 0;
}

/** Every known card, in memory. It can be filled a little at a time, in any order. */
export class Catalogue {
  readonly #byName = new Map<string, CatalogueEntry>();
  readonly #byId = new Map<string, CatalogueEntry>();
  readonly #byKey = new Map<string, Match>();
  readonly #byPrinting = new Map<string, CatalogueEntry>();
  readonly #aliases = new Map<string, string>();
  readonly #sets = new Map<string, CardSet>();
  readonly #spellings: Spelling[] = [];
  readonly #spellingsByEnd = new Map<string, Spelling[]>();
  readonly #listing: Spelling[] = [];
  readonly #suggestions = new Map<string, string | undefined>();
  #listingIsSorted = true;

  constructor(...sources: Partial<CardData>[]) {
    for (const source of sources) this.add(source);
  }

  /** A card whose name is here already is left out. */
  add({ entries = [], sets = [], aliases = new Map<string, string>() }: Partial<CardData>): void {
    for (const entry of entries) if (!this.#byName.has(entry.card.name)) this.#addEntry(entry);
    this.#suggestions.clear();
    for (const set of sets) this.#sets.set(set.code, set);
    for (const [alias, name] of aliases) this.#aliases.set(nameKey(alias), name);
  }

  #addEntry(entry: CatalogueEntry): void {
    const { card } = entry;
    this.#byName.set(card.name, entry);
    this.#byId.set(entry.id, entry);
    this.#listing.push(this.#addName(card.name, entry, MATCH.wholeName));
    this.#listingIsSorted = false;
    card.faces.forEach(({ name }, index) => {
      if (name !== card.name) this.#addName(name, entry, index === 0 ? MATCH.frontFace : MATCH.laterFace);
    });
    for (const { set, number, scryfallId } of entry.printings) {
      if (number !== undefined) this.#byPrinting.set(printingKey(set, number), entry);
      if (scryfallId !== undefined) this.#byId.set(scryfallId, entry);
    }
  }

  #addName(name: string, entry: CatalogueEntry, match: number): Spelling {
    const key = nameKey(name);
    const strength = (standingOf(entry.card) >= 2 ? 10 : 0) + match * 3 + Math.min(standingOf(entry.card), 2);
    if (key !== "" && strength > (this.#byKey.get(key)?.strength ?? -1)) this.#byKey.set(key, { entry, strength });
    const spelling = { key, letters: lettersOf(key), entry };
    this.#spellings.push(spelling);
    for (const end of endsOf(key)) {
      if (!this.#spellingsByEnd.get(end)?.push(spelling)) this.#spellingsByEnd.set(end, [spelling]);
    }
    return spelling;
  }

  get size(): number {
    return this.#byName.size;
  }

  /** Every card with the key of its whole name, in the order of those keys. */
  listing(): readonly { readonly key: string; readonly entry: CatalogueEntry }[] {
    if (!this.#listingIsSorted) this.#listing.sort((a, b) => (a.key < b.key ? -1 : a.key > b.key ? 1 : 0));
    this.#listingIsSorted = true;
    return this.#listing;
  }

  cards(): PrintedCard[] {
    return this.listing().map(({ entry }) => entry.card);
  }

  sets(): CardSet[] {
    return [...this.#sets.values()];
  }

  /** By whole name, face name or alternative name, whatever the letter case, accents and punctuation. */
  find(name: string): PrintedCard | undefined {
    return this.findEntry(name)?.card;
  }

  findEntry(name: string): CatalogueEntry | undefined {
    const exact = this.#byName.get(name);
    if (exact && standingOf(exact.card) >= 2) return exact;
    const key = nameKey(name);
    const loose = this.#byKey.get(key)?.entry;
    // A playtest card is found by its exact name, unless that is also the name of a real card's face.
    if (exact && !loose?.card.faces.some((face) => face.name === name)) return exact;
    const meant = this.#aliases.get(key);
    return loose ?? (meant === undefined ? undefined : this.#byKey.get(nameKey(meant))?.entry);
  }

  /** By the catalogue's own id, or by the Scryfall id of a printing. */
  findById(id: string): CatalogueEntry | undefined {
    return this.#byId.get(id);
  }

  findPrinting(set: string, number: string): PrintedCard | undefined {
    return this.#byPrinting.get(printingKey(set, number))?.card;
  }

  /** The name of the card that was most likely meant: the nearest in spelling, or else one that begins so. */
  suggest(name: string): string | undefined {
    const wanted = nameKey(name);
    if (this.#suggestions.size > SUGGESTIONS_KEPT) this.#suggestions.clear();
    if (!this.#suggestions.has(wanted)) {
      const best = this.#oneEditFrom(wanted) ?? this.#nearest(wanted);
      this.#suggestions.set(wanted, best && this.#byKey.get(best.key)?.entry.card.name);
    }
    return this.#suggestions.get(wanted);
  }

  /** Most slips are of one letter, and are found without a pass over every name. */
  #oneEditFrom(wanted: string): Spelling | undefined {
    if (wanted.length < 2 * END_LENGTH || this.#byKey.has(wanted)) return undefined;
    const isNear = ({ key }: Spelling): boolean =>
      Math.abs(key.length - wanted.length) <= 1 && distance(wanted, key) <= 1;
    const [sameStart, sameEnd] = endsOf(wanted).map((end) => this.#spellingsByEnd.get(end));
    return sameStart?.find(isNear) ?? sameEnd?.find(isNear);
  }

  #nearest(wanted: string): Spelling | undefined {
    const letters = lettersOf(wanted);
    let reach = Math.min(6, Math.ceil(wanted.length / 3));
    let nearest: Spelling | undefined;
    let completion: Spelling | undefined;
    for (const spelling of this.#spellings) {
      const { key } = spelling;
      if ((letters & ~spelling.letters) === 0 && wanted.length >= 4 && key.startsWith(wanted)) {
        if (key.length < (completion?.key.length ?? Infinity)) completion = spelling;
      }
      // One edit brings in at most one new letter and takes out at most one, which rules out most names cheaply.
      if (Math.abs(key.length - wanted.length) > reach || hasMoreBitsThan(letters & ~spelling.letters, reach)) continue;
      if (hasMoreBitsThan(spelling.letters & ~letters, reach)) continue;
      const edits = distance(wanted, key);
      if (edits <= reach) [nearest, reach] = [spelling, edits - 1];
    }
    return reach < 1 ? (nearest ?? completion) : (completion ?? nearest);
  }
}
