import assert from "node:assert/strict";
import { readDecks } from "../../../src/cli/mtg-decks.ts";
import { simulate } from "../../../src/mtg/simulation/simulate.ts";
import { corpusPath } from "../../support/corpus.ts";
import { corpusCatalogue } from "../corpus-catalogue.ts";

describe("simulated games on the welcome decks", () => {
  let decks;
  before(async () => (decks = await readDecks([corpusPath("decks", "precon", "welcome")], await corpusCatalogue())));

  it("end without an error for 2 to 8 players", () => {
    const result = simulate({ decks, games: 7, seed: "corpus", players: [2, 3, 4, 5, 6, 7, 8], invariants: true });
    assert.deepEqual(result.failures, []);
    assert.equal(result.finished, 7);
  });

  it("survive being restored at every priority, and leak nothing", () => {
    const result = simulate({ decks, games: 2, seed: "corpus", players: [2], twin: true, leaks: true });
    assert.deepEqual(result.failures, []);
    assert.equal(result.finished, 2);
  });
});
