import { InputError } from "../../../shared/input-error.ts";
import type { PrintedCard } from "../card.ts";
import type { CardData, CardSet, CatalogueEntry, Printing } from "../entry.ts";
import { cardIdOf } from "../names.ts";
import { belongsInDeck } from "../type-line.ts";
import { nameShape, withoutBlanks, type CardRecord } from "./record.ts";

const MAX_CARDS = 200_000;

/** Among cards of one name, the tournament card beats the playtest card, and both beat a plane or a scheme. */
export function standingOf(card: PrintedCard): number {
  if (!belongsInDeck(card)) return 0;
  if (card.legalities === undefined) return 2;
  return Object.keys(card.legalities).length > 0 ? 3 : 1;
}

/** MTGJSON names a meld card after both its faces, and Scryfall after its front. */
export function identityOf(card: PrintedCard): string {
  return card.layout === "meld" ? card.faces[0].name : card.name;
}

/** One of each printing. A bare set code gives way to the numbered printings of that set. */
function distinct(printings: readonly Printing[]): Printing[] {
  const numberedSets = new Set(printings.filter(({ number }) => number !== undefined).map(({ set }) => set));
  const kept = printings.filter(({ set, number }) => number !== undefined || !numberedSets.has(set));
  return [...new Map(kept.map((printing) => [`${printing.set}:${printing.number}`, printing])).values()];
}

interface Sightings {
  card: PrintedCard;
  readonly printings: Map<string, Printing>;
}

/** Folds a file's records into one entry for each card, so that memory follows the cards and not the file. */
export class CardCollector {
  readonly #whole = new Map<string, Sightings>();
  readonly #partial = new Map<string, Sightings>();
  readonly #sets = new Map<string, CardSet>();
  readonly #aliases = new Map<string, string>();

  addCard({ card, printings, aliases, partial }: CardRecord): void {
    const seen = partial ? this.#partial : this.#whole;
    const sightings = seen.get(identityOf(card)) ?? { card, printings: new Map<string, Printing>() };
    seen.set(identityOf(card), sightings);
    if (seen.size > MAX_CARDS) throw new InputError(`The file has more than ${MAX_CARDS} different cards.`);
    if (standingOf(card) > standingOf(sightings.card)) sightings.card = card;
    for (const printing of printings) sightings.printings.set(`${printing.set}:${printing.number}`, printing);
    for (const alias of aliases) if (alias && alias !== card.name) this.addAlias(alias, card.name);
  }

  addAlias(alias: string, name: string): void {
    if (nameShape.safeParse(alias).success) this.#aliases.set(alias, name);
  }

  addSet(set: CardSet): void {
    // Scryfall dates each card, and a set is as old as its first.
    const known = this.#sets.get(set.code)?.releaseDate;
    if (known === undefined || (set.releaseDate ?? known) < known) this.#sets.set(set.code, set);
  }

  finish(asOf?: string): CardData {
    const byFront = new Map([...this.#whole.values()].map((sightings) => [sightings.card.faces[0].name, sightings]));
    for (const [name, partial] of this.#partial) {
      const whole = this.#whole.get(name) ?? byFront.get(name);
      if (whole) for (const [key, printing] of partial.printings) whole.printings.set(key, printing);
      else this.#whole.set(name, partial);
    }
    const entries = [...this.#whole.values()].map(({ card, printings }) =>
      withoutBlanks({ id: cardIdOf(card.name), card, printings: distinct([...printings.values()]), asOf }),
    );
    return { entries, sets: [...this.#sets.values()], aliases: this.#aliases };
  }
}

function outranks(old: CatalogueEntry, fresh: CatalogueEntry): boolean {
  if (old.asOf !== undefined && fresh.asOf !== undefined && old.asOf > fresh.asOf) return true;
  return standingOf(old.card) === 3 && standingOf(fresh.card) < 2;
}

/**
 * A card that an import brings again. `kept` is true if its text and legality stay as they were,
 * because the file is older than their last one or holds only a namesake that no format allows.
 */
export function mergeEntries(old: CatalogueEntry, fresh: CatalogueEntry): { entry: CatalogueEntry; kept: boolean } {
  const kept = outranks(old, fresh);
  return { entry: { ...(kept ? old : fresh), printings: distinct([...old.printings, ...fresh.printings]) }, kept };
}
