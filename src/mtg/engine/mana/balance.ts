import { ANYTHING, demandOf, NO_MANA, sizeOf, type ManaCost, type ManaMask } from "./cost.ts";
import type { Effort } from "./effort.ts";
import type { Choices, Move } from "./moves.ts";
import type { Drop } from "./task.ts";

/** A move with what it adds to every row, and its part in the search. */
export interface Entry {
  readonly move: Move;
  readonly changes: Int32Array;
  /** What its own mana cost takes from them, if it has one. */
  readonly costs: Int32Array | undefined;
  /** The rows that it takes from and that nothing refills. */
  readonly limits: readonly number[];
  /** It gains nothing, and only changes the kinds of mana. */
  readonly filters: boolean;
  /** It may be used again. */
  open: boolean;
}

/** Moves a mask onto bits of its own, for what pays mana abilities when that differs from what pays the bill. */
const APART = 8;

/**
 * What a set of moves leaves over, whatever their order. There is a row for each resource, and by Hall's theorem one
 * for each set of symbols: the mana that could pay one of them, less their number. A payment has no row below zero.
 */
export class Balance {
  readonly spare: Int32Array;
  readonly entries: readonly Entry[];
  /** The mana rows follow those of the resources, from the narrowest to the one for all mana, which is last. */
  readonly firstManaRow: number;
  readonly #sets: readonly ManaMask[];
  readonly #given: Int32Array;
  readonly #shift: number;
  readonly #effort: Effort;
  readonly #rates: Float64Array;

  constructor({ moves, held }: Choices, given: readonly Drop[], cost: ManaCost, effort: Effort) {
    const offers = [...new Set(moves.map(({ offer }) => offer))];
    const isEven = ({ paysBill, paysAbilities }: Drop): boolean => paysBill === paysAbilities;
    const converters = offers.filter((offer) => sizeOf(offer.cost) > 0);
    const isAllEven = given.every(isEven) && offers.every(({ drops }) => drops.every(isEven));
    const shift = (this.#shift = isAllEven || converters.length === 0 ? 0 : APART);
    const demands = new Set([ANYTHING, ANYTHING << shift, ...cost.pips.map(demandOf)]);
    for (const offer of converters) for (const pip of offer.cost.pips) demands.add(demandOf(pip) << shift);
    const sets = new Set<ManaMask>();
    for (const demand of demands) for (const set of [0, ...sets]) sets.add(set | demand);
    this.#sets = [...sets].sort((a, b) => a - b);
    this.#effort = effort;
    this.firstManaRow = held.length;
    this.#rates = new Float64Array(held.length);

    this.#given = this.#manaChanges(given, NO_MANA, 0);
    this.spare = this.#manaChanges(given, cost, 0);
    this.spare.set(held);
    const isRefilled = held.map((_, row) => moves.some(({ changes }) => (changes.get(row) ?? 0) > 0));
    const byOffer = new Map(offers.map((offer) => [offer, this.#manaChanges(offer.drops, offer.cost, shift)]));
    this.entries = moves.map((move) => {
      const changes = Int32Array.from(byOffer.get(move.offer) ?? []);
      for (const [row, amount] of move.changes) changes[row] = amount;
      const limits = [...move.changes].flatMap(([row, amount]) => (amount < 0 && !isRefilled[row] ? row : []));
      const { drops, cost: own, way } = move.offer;
      const givesMore = [...move.changes.values()].some((amount) => amount > 0);
      const filters = way !== undefined && shift === 0 && !givesMore && drops.length <= sizeOf(own);
      const costs = sizeOf(own) > 0 ? this.#manaChanges([], own, shift) : undefined;
      return { move, changes, costs, limits, filters, open: true };
    });
    effort.left -= moves.length * (this.spare.length + 20);
  }

  #manaChanges(drops: readonly Drop[], { generic, pips }: ManaCost, shift: number): Int32Array {
    const changes = new Int32Array(this.firstManaRow + this.#sets.length);
    this.#effort.left -= this.#sets.length * (drops.length + pips.length);
    this.#sets.forEach((set, index) => {
      let change = (ANYTHING << shift) & ~set ? 0 : -generic;
      for (const pip of pips) if (((demandOf(pip) << shift) & ~set) === 0) change--;
      for (const { mask, paysBill, paysAbilities } of drops)
        if (((paysBill ? mask : 0) | (paysAbilities ? mask << this.#shift : 0)) & set) change++;
      changes[this.firstManaRow + index] = change;
    });
    return changes;
  }

  at(row: number): number {
    return this.spare[row] ?? 0;
  }

  /** Counts the move once more, or with -1 once less. */
  apply({ changes }: Entry, times: 1 | -1): void {
    const { spare } = this;
    this.#effort.left -= spare.length;
    for (let row = 0; row < spare.length; row++) spare[row] = (spare[row] ?? 0) + times * (changes[row] ?? 0);
  }

  firstShortRow(): number {
    return this.spare.findIndex((amount) => amount < 0);
  }

  /** How often the scarcest thing that it takes allows it, and that thing's row. */
  #scarcest({ limits, changes }: Entry): { times: number; row: number } {
    let [times, row] = [Infinity, -1];
    for (const limit of limits) {
      const allowed = this.at(limit) / -(changes[limit] ?? -1);
      if (allowed < times) [times, row] = [allowed, limit];
    }
    return { times, row };
  }

  allows(entry: Entry): boolean {
    return entry.open && this.#scarcest(entry).times >= 1;
  }

  /** No less than the open moves could add to a row: each resource goes to the move that makes the most of it. */
  potential(row: number): number {
    const rates = this.#rates.fill(0);
    this.#effort.left -= 3 * this.entries.length + rates.length;
    for (const entry of this.entries) {
      const gain = entry.changes[row] ?? 0;
      if (!entry.open || gain <= 0) continue;
      const { times, row: limit } = this.#scarcest(entry);
      if (limit < 0) return Infinity;
      if (times >= 1) rates[limit] = Math.max(rates[limit] ?? 0, gain * times);
    }
    // The slack keeps a whole number that was reached by way of thirds from being rounded down.
    return rates.reduce((sum, gain) => sum + Math.floor(gain + 1e-9), 0);
  }

  /**
   * Lets the moves that cost mana start one after another, as far as the mana that there is at first and `gained` could
   * pay for them. Gives those that are left, each with a row in which it falls short.
   */
  #stuck(
    waiting: readonly Entry[],
    gained: (row: number, stuck: ReadonlyMap<Entry, number>) => number,
  ): Map<Entry, number> {
    const stuck = new Map(waiting.filter(({ costs }) => costs).map((entry) => [entry, -1]));
    for (let before = Infinity; stuck.size > 0 && stuck.size < before;) {
      before = stuck.size;
      const most = new Map<number, number>();
      const isShort = (change: number, row: number): boolean => {
        const lack = -change - (this.#given[row] ?? 0);
        if (lack <= 0) return false;
        if (!most.has(row)) most.set(row, gained(row, stuck));
        return (most.get(row) ?? 0) < lack;
      };
      const rows = Array.from(stuck.keys(), (entry) => [entry, entry.costs?.findIndex(isShort) ?? -1] as const);
      this.#effort.left -= 20 + rows.length * (10 + this.spare.length);
      for (const [entry, row] of rows) {
        if (row < 0) stuck.delete(entry);
        else stuck.set(entry, row);
      }
    }
    return stuck;
  }

  /** Closes the moves whose mana cost nothing could pay first. */
  closeUnreachable(): void {
    const closeOnly = (stuck: ReadonlyMap<Entry, number>): void => {
      for (const entry of this.entries) entry.open = !stuck.has(entry);
    };
    const gained = (row: number, stuck: ReadonlyMap<Entry, number>): number => {
      closeOnly(stuck);
      return this.potential(row);
    };
    closeOnly(this.#stuck(this.entries, gained));
  }

  /** If some of the chosen moves could never be started, the moves of which one must be added to start them. */
  startersFor(chosen: readonly Entry[]): Entry[] | undefined {
    const stuck = this.#stuck(chosen, (row, waiting) => {
      this.#effort.left -= 2 * chosen.length;
      return chosen.reduce((sum, entry) => sum + (waiting.has(entry) ? 0 : Math.max(0, entry.changes[row] ?? 0)), 0);
    });
    if (stuck.size === 0) return undefined;
    const rows = [...new Set(stuck.values())];
    return this.entries.filter((entry) => !stuck.has(entry) && rows.some((row) => (entry.changes[row] ?? 0) > 0));
  }
}
