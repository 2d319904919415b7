import assert from "node:assert/strict";
import { setUp } from "../../../src/mtg/scenario/board.ts";
import { readScenarios } from "../../../src/mtg/scenario/file.ts";
import { botStrategy, decide } from "../../../src/mtg/simulation/play.ts";
import { NO_CARDS } from "../scenarios/driver.ts";

/** Lets two bots play out the turn, and gives the names in a zone or a player's life. */
function afterTurn(board) {
  const { game, names } = setUp(readScenarios(`{ name: x, ${board} }`)[0], NO_CARDS);
  const { state } = game.internals;
  const bots = [botStrategy(), botStrategy()];
  const { number } = state.turn;
  while (game.decision && state.turn.number === number) decide(game, game.decision, bots[game.decision.player]);
  return { life: state.players.map(({ life }) => life), card: (name) => names.all(game.internals, name)[0] };
}

describe("the bot", () => {
  it("plays a land and then a creature", () => {
    const { card } = afterTurn("cards: 'Elk: Creature 2/2 {G}', A: { hand: [Elk, Forest] }");
    assert.equal(card("Elk").zone, "battlefield");
  });

  it("burns the best creature that it can kill", () => {
    const { card } = afterTurn("A: { hand: Bolt, battlefield: Wall }, B: { battlefield: [Squire, Ogre, Wurm] }");
    assert.equal(card("Ogre").zone, "graveyard");
  });

  it("burns a player to win", () => {
    assert.equal(afterTurn("A: { hand: Bolt }, B: { life: 3, battlefield: Ogre }").life[1], 0);
  });

  it("keeps removal and sweepers when only its own creatures would die", () => {
    const { card } = afterTurn("A: { hand: [Doom, Wrath], battlefield: Ogre }");
    assert.deepEqual([card("Doom").zone, card("Wrath").zone], ["hand", "hand"]);
  });

  it("counters an opponent's spell, and not its own", () => {
    const { card } = afterTurn("A: { hand: [Ogre] }, B: { hand: Deny }");
    assert.equal(card("Ogre").zone, "graveyard");
    assert.equal(afterTurn("A: { hand: [Ogre, Deny] }").card("Ogre").zone, "battlefield");
  });

  it("attacks in the air, and not into a larger blocker", () => {
    const { life, card } = afterTurn("A: { battlefield: [Drake, Bear] }, B: { battlefield: Giant }");
    assert.deepEqual([life[1], card("Bear").tapped], [18, false]);
  });

  it("stays home when the attack back would be lethal", () => {
    assert.equal(afterTurn("A: { life: 3, battlefield: Bear }, B: { battlefield: Giant (tapped) }").life[1], 20);
  });

  it("gives up a blocker only to survive", () => {
    const board = (life) => `A: { battlefield: Wurm }, B: { life: ${life}, battlefield: Bear }`;
    assert.deepEqual([afterTurn(board(20)).life[1], afterTurn(board(6)).life[1]], [14, 6]);
  });

  it("agrees to a payment that uses up a source or life, but not its creatures or its last life", () => {
    const zoneOfElk = (source, life = 20) =>
      afterTurn(
        `cards: "Elk: Creature 2/2 {G}\\nFont: Artifact | ${source}: Add {G}.",
         A: { life: ${life}, hand: Elk, battlefield: [Font, Wurm] }`,
      ).card("Elk").zone;
    assert.equal(zoneOfElk("Sacrifice this artifact"), "battlefield");
    assert.equal(zoneOfElk("{T}, Pay 3 life"), "battlefield");
    assert.equal(zoneOfElk("Sacrifice a creature"), "hand");
    assert.equal(zoneOfElk("{T}, Pay 3 life", 3), "hand");
  });

  it("goes on with its turn when a payment is left to it", () => {
    const cards = "Font: Artifact | Pay 1 life: Add {C}.\\nTitan: Creature 9/9 {99}{99}{9}";
    const { life, card } = afterTurn(`cards: "${cards}", A: { life: 300, hand: Titan, battlefield: [Font, Drake] }`);
    assert.deepEqual([card("Titan").zone, ...life], ["hand", 300, 18]);
  });

  it("keeps a spell that could lose it the game", () => {
    const text = "Draw a card. | At the beginning of your next upkeep, pay {3}. If you don't, you lose the game.";
    assert.equal(afterTurn(`cards: "Vow: Instant | ${text}", A: { hand: Vow }`).card("Vow").zone, "hand");
  });

  it("calls a flip", () => {
    const text = "Flip a coin. If you win the flip, you gain 1 life. If you lose the flip, you gain 1 life.";
    assert.equal(afterTurn(`cards: "Toss: Sorcery | ${text}", A: { hand: Toss }`).life[0], 21);
  });

  it("does not repeat a free ability for ever", () => {
    const { life } = afterTurn("cards: 'Font: Artifact | {0}: You gain 1 life.', A: { battlefield: Font }");
    assert.equal(life[0], 23);
  });
});
