import type { CompiledCard } from "../../abilities/index.ts";
import type { PlayerId } from "./vocabulary.ts";

export const MIN_SEATS = 2;
export const MAX_SEATS = 8;

export interface SeatSetup {
  readonly name: string;
  /** The main deck without its commanders, one index into `GameSetup.cards` for each copy. */
  readonly deck: readonly number[];
  readonly commanders?: readonly number[];
  readonly sideboard?: readonly number[];
}

export interface RulesOfPlay {
  /** The Commander variant (903): 40 life, the command zone, tax and commander damage. */
  readonly commander?: boolean;
  /** 20 by default, or 40 in Commander. */
  readonly startingLife?: number;
  /** Chosen at random by default. */
  readonly startingPlayer?: PlayerId;
}

/** All that a game starts from, as JSON data. With the same answers it always gives the same game. */
export interface GameSetup {
  /** 256 secret bits, as 64 hexadecimal digits. */
  readonly seed: string;
  /** Each different card once, as compiled when the game began. */
  readonly cards: readonly CompiledCard[];
  /** In turn order. */
  readonly seats: readonly SeatSetup[];
  readonly rules: RulesOfPlay;
}

export interface Entrant {
  readonly name: string;
  /** One entry for each copy. */
  readonly deck: readonly CompiledCard[];
  readonly commanders?: readonly CompiledCard[];
  readonly sideboard?: readonly CompiledCard[];
}

/** Pins the entrants' cards, keeping each different card once. */
export function setupOf(entrants: readonly Entrant[], rules: RulesOfPlay, seed: string): GameSetup {
  const cards: CompiledCard[] = [];
  const indexes = new Map<CompiledCard, number>();
  const pin = (card: CompiledCard): number => {
    const index = indexes.get(card) ?? cards.push(card) - 1;
    indexes.set(card, index);
    return index;
  };
  const seats = entrants.map(({ name, deck, commanders = [], sideboard = [] }) => ({
    name,
    deck: deck.map(pin),
    commanders: commanders.map(pin),
    ...(sideboard.length > 0 && { sideboard: sideboard.map(pin) }),
  }));
  return { seed, cards, seats, rules };
}

export function startingLifeOf(rules: RulesOfPlay): number {
  return rules.startingLife ?? (rules.commander ? 40 : 20);
}
