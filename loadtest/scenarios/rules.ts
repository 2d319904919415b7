import { resolve } from "node:path";
import { progress, type Scenario } from "../harness/scenario.ts";

export const scenario: Scenario = {
  summary:
    "the Magic engine alone: random games on real decks from TICKHALL_CORPUS, 2,000 at once, and a board of 200 permanents",
  defaults: { players: 2, seconds: 10 },
  async run({ players, seconds }) {
    const { decksOf, measureCrowdedBoard, measureGames, measureManyGames } = await import("../rules/measure.ts");
    const corpus = process.env.TICKHALL_CORPUS;
    if (!corpus) progress("TICKHALL_CORPUS is not set, so the starter decks stand in for real ones.");
    const decks = await decksOf(corpus && resolve(corpus));
    const games = { decks: decks.length, realDecks: corpus !== undefined, ...measureGames(decks, players, seconds) };
    return { games, manyGames: measureManyGames(decks, players, seconds), crowdedBoard: measureCrowdedBoard() };
  },
};
