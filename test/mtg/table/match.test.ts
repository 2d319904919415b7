import assert from "node:assert/strict";
import { MOST_MOVES_IN_A_GAME } from "../../../src/mtg/table/advance.ts";
import { Sitting } from "./sitting.ts";

const namesInDeck = ({ table }, seat) =>
  table.game.setup.seats[seat].deck.map((card) => table.game.setup.cards[card].name);

describe("a match", () => {
  it("is best of three, with sideboarding and the loser's choice of who starts", () => {
    const sitting = Sitting.dealt({ bestOf: 3 });
    assert.equal(sitting.send(0, "cmd_sideboard", { main: [] }), "not_sideboarding");
    sitting.must(1, "cmd_concede");
    assert.equal(sitting.state.phase, "sideboarding");

    const main = (ogres, forests = 20) => ({
      main: [
        { name: "Forest", count: forests },
        { name: "Ogre", count: ogres },
      ],
    });
    assert.equal(sitting.send(1, "cmd_sideboard", main(6)), "deck_not_legal");
    assert.equal(sitting.send(1, "cmd_sideboard", main(5, 14)), "deck_not_legal");
    sitting.must(1, "cmd_sideboard", main(5));
    sitting.must(1, "cmd_ready");
    sitting.reload();
    sitting.must(0, "cmd_ready");
    assert.deepEqual(
      [sitting.board().activePlayer, new Set(namesInDeck(sitting, 1))],
      [1, new Set(["Forest", "Ogre"])],
    );

    sitting.must(0, "cmd_concede");
    sitting.must(0, "cmd_ready", { playFirst: false });
    sitting.must(1, "cmd_ready");
    assert.equal(sitting.board().activePlayer, 1);
    sitting.must(0, "cmd_concede");
    assert.deepEqual(
      [sitting.state.phase, sitting.state.winner, sitting.state.seats.map(({ wins }) => wins)],
      ["finished", 1, [1, 2]],
    );

    sitting.must(0, "cmd_rematch");
    assert.equal(sitting.state.phase, "finished");
    sitting.must(1, "cmd_rematch");
    assert.deepEqual(
      [sitting.state.gameNumber, sitting.state.seats[1].wins, namesInDeck(sitting, 1).length],
      [4, 0, 40],
    );
  });

  it("ends at once for a player who concedes the match, in a game or between two", () => {
    const inGame = Sitting.dealt({ bestOf: 3 });
    assert.equal(inGame.send(0, "cmd_rematch"), "not_finished");
    inGame.must(0, "cmd_concede", { match: true });
    assert.equal(inGame.state.winner, 1);

    const between = Sitting.dealt({ bestOf: 3 });
    between.must(1, "cmd_concede");
    between.must(0, "cmd_concede");
    assert.deepEqual([between.state.phase, between.state.winner], ["finished", 1]);
  });

  it("goes on without a player who concedes a game of three", () => {
    const sitting = Sitting.arranged([{}, {}, {}]);
    sitting.must(0, "cmd_concede");
    assert.equal(sitting.send(0, "cmd_concede"), "not_playing");
    assert.equal(sitting.send(0, "cmd_pause"), "not_playing");
    sitting.must(2, "cmd_concede");
    assert.equal(sitting.state.winner, 1);
  });

  it("is played out by bots for players who hand over their seats", () => {
    const sitting = Sitting.dealt();
    for (const seat of [0, 1]) sitting.must(seat, "cmd_autopilot", { on: true });
    assert.equal(sitting.state.phase, "finished");
    assert.deepEqual(
      sitting.state.seats.map(({ bot }) => bot),
      [false, false],
    );
  });

  it("goes on with the suggested answer when a bot fails, and keeps a report", () => {
    const sitting = Sitting.arranged([{ hand: ["Forest"] }, {}]);
    sitting.table.bots.set(0, { answer: () => assert.fail("The bot broke") });
    sitting.must(0, "cmd_autopilot", { on: true });
    assert.equal(sitting.moment, "Ben end");
    assert.match(sitting.updates.at(-1).faults[0].error, /The bot broke/);
  });

  it("is drawn when a game outgrows what a table keeps", () => {
    const sitting = Sitting.arranged([{}, {}]);
    sitting.table.decisionId += MOST_MOVES_IN_A_GAME;
    sitting.answer();
    assert.deepEqual([sitting.board().outcome, sitting.state.phase], [{ winners: [], reason: "limit" }, "finished"]);
  });
});
