export const USUAL_SIZES = {
  /** Of the real catalogue, each under other names. */
  cardCopies: 1,
  /** Of one account. */
  decks: 20,
  /** Different cards in one deck. */
  deckCards: 100,
  accounts: 2000,
  auditEntries: 2000,
  adventureLogEntries: 100,
  replays: 200,
  faults: 20,
  /** In one game. */
  commands: 300,
  openTables: 20,
  mapTiles: 420_000,
  heroHours: 24,
  simulatedGames: 2,
  scenarios: 20,
};

export type Sizes = Readonly<typeof USUAL_SIZES>;

export function sizesTimes(factor: number): Sizes {
  return Object.fromEntries(Object.entries(USUAL_SIZES).map(([name, size]) => [name, size * factor])) as Sizes;
}
