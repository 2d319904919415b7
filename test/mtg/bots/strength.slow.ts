import assert from "node:assert/strict";
import { entrantOf, simulate } from "../../../src/mtg/simulation/simulate.ts";
import { resolvedStarterDecks } from "../starter-catalogue.ts";

describe("the bot's strength", () => {
  const starters = () => resolvedStarterDecks().map(entrantOf);

  it("beats random play in 90% of games", () => {
    const { wins, failures } = simulate({ decks: starters(), games: 100, seed: "strength", players: [2], bots: 1 });
    assert.deepEqual(failures, []);
    assert.ok(wins[0] >= 90, `It won ${wins[0]} of 100.`);
  });

  it("finishes games against other bots at any table", () => {
    const { finished, failures } = simulate({ decks: starters(), games: 3, seed: "bots", players: [2, 4, 8], bots: 8 });
    assert.deepEqual(failures, []);
    assert.equal(finished, 3);
  });
});
