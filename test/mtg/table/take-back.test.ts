import assert from "node:assert/strict";
import { Sitting } from "./sitting.ts";

describe("a take-back", () => {
  it("undoes the last action with its choices once all agree, under a new decision id", () => {
    const sitting = Sitting.arranged([{ hand: ["Bolt"] }, { battlefield: ["Bear"] }, {}]);
    const before = { board: sitting.board(), id: sitting.decision.id };
    assert.equal(sitting.send(0, "cmd_take_back"), "cannot_take_back");
    sitting.use("Bolt");
    sitting.pick("Bear");
    sitting.must(0, "cmd_take_back");
    assert.equal(sitting.send(0, "cmd_vote", { accept: true }), "no_vote");
    sitting.must(1, "cmd_vote", { accept: true });
    assert.equal(sitting.board().stack.length, 1);
    sitting.must(2, "cmd_vote", { accept: true });
    assert.deepEqual(sitting.board(), before.board);
    assert.equal(sitting.send(0, "cmd_pass", { decisionId: before.id }), "stale_decision");
    sitting.reload();
    assert.deepEqual(sitting.board(), before.board);
  });

  it("is off when declined, and lapses when the game moves on", () => {
    const sitting = Sitting.arranged([{ hand: ["Forest"] }, {}]);
    sitting.use("Forest");
    sitting.must(0, "cmd_take_back");
    assert.equal(sitting.send(1, "cmd_pause"), "proposal_open");
    sitting.must(1, "cmd_vote", { accept: false });
    sitting.must(0, "cmd_take_back");
    const proposalId = sitting.state.proposal.id;
    sitting.answer();
    assert.equal(sitting.send(1, "cmd_vote", { proposalId, accept: true }), "stale_proposal");
    assert.equal(sitting.board().battlefield.length, 1);
  });

  it("is refused after a draw", () => {
    const sitting = Sitting.arranged([{ hand: ["Study"] }, {}]);
    sitting.use("Study");
    sitting.answer();
    for (const seat of [0, 1]) assert.equal(sitting.send(seat, "cmd_take_back"), "cannot_take_back");
  });

  it("is refused after another player has shown a card, though they may take that back", () => {
    const sitting = Sitting.arranged([{ hand: ["Bear"] }, { hand: ["Deny"] }]);
    sitting.use("Bear");
    sitting.use("Deny");
    assert.deepEqual(
      [0, 1].map((seat) => sitting.send(seat, "cmd_take_back")),
      ["cannot_take_back", "ok"],
    );
  });
});
