import { Game } from "./game.ts";
import { SEED_PATTERN } from "./random.ts";
import { MAX_SEATS, MIN_SEATS, startingLifeOf, type GameSetup } from "./setup.ts";
import { revivedState, shapePlayer, shapeState, shapeTurn } from "./shaped.ts";
import { listOf } from "./shapes.ts";
import type { Commander } from "./state.ts";
import { FIRST_OBJECT_ID } from "./vocabulary.ts";

const MOST_CARDS_IN_A_DECK = 1000;

/** Says what is wrong with a setup. */
export function faultInSetup({ seed, cards, seats, rules }: GameSetup): string | undefined {
  if (!SEED_PATTERN.test(seed)) return "The seed must be 64 hexadecimal digits.";
  if (seats.length < MIN_SEATS || seats.length > MAX_SEATS) return `A game takes ${MIN_SEATS} to ${MAX_SEATS} players.`;
  if (rules.startingPlayer !== undefined && !seats[rules.startingPlayer]) return "The starting player has no seat.";
  const { startingLife = 1 } = rules;
  if (!Number.isSafeInteger(startingLife) || startingLife < 1)
    return "The starting life must be a whole number above 0.";
  for (const { name, deck, commanders = [] } of seats) {
    if (deck.length > MOST_CARDS_IN_A_DECK) return `${name}'s deck has more than ${MOST_CARDS_IN_A_DECK} cards.`;
    if ([...deck, ...commanders].some((card) => !cards[card]))
      return `${name}'s deck names a card that is not in the setup.`;
  }
  return undefined;
}

/** The game before anything is shuffled. Outside Commander, a commander is just another card in the deck. */
export function createGame({ seed, cards, seats, rules }: GameSetup): Game {
  const life = startingLifeOf(rules);
  const first = rules.startingPlayer ?? 0;
  const commanders = seats.flatMap((seat, owner): Commander[] =>
    (rules.commander ? (seat.commanders ?? []) : []).map((card) => ({
      owner,
      card,
      casts: 0,
      damage: seats.map(() => 0),
    })),
  );
  const game = new Game(
    cards,
    rules,
    shapeState({
      random: { seed, used: 0 },
      players: listOf(
        seats.map(({ name }, id) =>
          shapePlayer({
            id,
            name,
            life,
            counters: {},
            pool: listOf(),
            library: listOf(),
            hand: listOf(),
            graveyard: listOf(),
            landsPlayed: 0,
            drewFromEmptyLibrary: false,
          }),
        ),
      ),
      commanders,
      battlefield: listOf(),
      stack: listOf(),
      exile: listOf(),
      command: listOf(),
      departed: listOf(),
      hasStrays: false,
      turn: shapeTurn({
        number: 0,
        activePlayer: first,
        step: "untap",
        remaining: [],
        lastRegularPlayer: first,
        extraTurns: [],
      }),
      passes: 0,
      changes: listOf(),
      replacements: listOf(),
      shields: listOf(),
      pendingTriggers: listOf(),
      delayedTriggers: listOf(),
      temporaryExiles: listOf(),
      history: listOf(),
      usedThisTurn: {},
      loop: { resolutions: 0, lows: [], earlierLows: [], stalled: 0 },
      nextId: FIRST_OBJECT_ID,
      nextTimestamp: 1,
      decisionId: 0,
    }),
  );
  commanders.forEach(({ owner, card }, commander) => {
    game.state.command.push(game.create({ kind: "card", owner, zone: "command", card, commander }));
  });
  seats.forEach(({ deck, commanders: own = [], sideboard }, owner) => {
    // 903.5e.
    if (sideboard && !rules.commander) game.player(owner).sideboard = sideboard;
    const library = rules.commander ? deck : [...deck, ...own];
    game.player(owner).library = library.map((card) => game.create({ kind: "card", owner, zone: "library", card }));
  });
  game.changed();
  return game;
}

/** The game whose state was saved as this JSON text. */
export function reviveGame({ cards, rules }: GameSetup, text: string): Game {
  return new Game(cards, rules, revivedState(text));
}
