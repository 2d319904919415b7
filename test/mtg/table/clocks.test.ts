import assert from "node:assert/strict";
import { expel, override, setPaused } from "../../../src/mtg/table/admin.ts";
import { attend, elapse } from "../../../src/mtg/table/clocks.ts";
import { PEOPLE, Sitting } from "./sitting.ts";

const ADMIN = { id: "root", name: "Root" };
const secondsLeft = ({ state }) => state.seats.map(({ clockMs }) => clockMs / 1000);

describe("clocks", () => {
  it("run for whoever must decide, and lose the match at nought", () => {
    const sitting = Sitting.arranged([{}, {}], { clockSeconds: 60, bestOf: 3 });
    sitting.wait(10);
    sitting.must(0, "cmd_pass", { until: "end_of_turn" });
    sitting.wait(5);
    sitting.reload();
    assert.deepEqual([secondsLeft(sitting), sitting.picture.clockSeat], [[50, 55], 1]);
    sitting.wait(55);
    assert.deepEqual([sitting.state.phase, sitting.state.winner], ["finished", 0]);
  });

  it("answer for a player who takes too long over one decision", () => {
    const sitting = Sitting.arranged([{}, {}], { decisionSeconds: 10 });
    sitting.wait(9);
    assert.equal(sitting.moment, "Ada precombatMain");
    sitting.wait(1);
    assert.equal(sitting.moment, "Ada postcombatMain");
  });

  it("give three minutes for sideboarding", () => {
    const sitting = Sitting.dealt({ clockSeconds: 600, bestOf: 3 });
    sitting.must(0, "cmd_concede");
    sitting.must(0, "cmd_ready");
    sitting.wait(179);
    assert.equal(sitting.state.phase, "sideboarding");
    sitting.wait(1);
    assert.deepEqual([sitting.state.gameNumber, secondsLeft(sitting)], [2, [600, 600]]);
  });

  it("cannot be turned on an opponent by making proposals", () => {
    const sitting = Sitting.arranged([{ battlefield: ["Riddle"] }, {}], { clockSeconds: 60 });
    sitting.must(0, "cmd_manual", { source: sitting.find("Riddle").id, action: { kind: "shuffle", player: 0 } });
    sitting.wait(10);
    assert.deepEqual(secondsLeft(sitting), [50, 60]);
  });

  it("stand still while the machine sleeps, the player is absent, or nobody is connected", () => {
    const sitting = Sitting.arranged([{}, {}], { clockSeconds: 60 });
    sitting.act(elapse, 3_600_000);
    sitting.present(1);
    sitting.wait(10);
    sitting.act(attend, new Map([["Ada", "dropped"]]));
    sitting.wait(1000);
    assert.deepEqual([secondsLeft(sitting), sitting.picture.removable], [[60, 60], []]);
  });
});

describe("an absent player", () => {
  it("is unnoticed while dropped, then waited for, and can come back to the same decision", () => {
    const sitting = Sitting.arranged([{}, {}]);
    const { decision } = sitting;
    sitting.act(
      attend,
      new Map([
        ["Ada", "dropped"],
        ["Ben", "connected"],
      ]),
    );
    assert.deepEqual(sitting.picture.absent, []);
    sitting.present(1);
    assert.deepEqual(
      [sitting.picture.absent, sitting.log().at(-1)],
      [[0], "Ada is away. The table is waiting for them."],
    );
    sitting.wait(400);
    sitting.present(0, 1);
    assert.equal(sitting.send(1, "cmd_vote_out", { seat: 0 }), "not_removable");
    assert.deepEqual(sitting.decision, decision);
  });

  it("can be voted out after five minutes, by all who are present", () => {
    const sitting = Sitting.arranged([{}, {}, {}, {}]);
    sitting.present(1, 2);
    sitting.wait(299);
    assert.equal(sitting.send(1, "cmd_vote_out", { seat: 0 }), "not_removable");
    sitting.wait(1);
    sitting.must(1, "cmd_vote_out", { seat: 0 });
    assert.deepEqual(sitting.state.proposal.waitingOn, [2]);
    sitting.must(2, "cmd_vote", { accept: true });
    assert.deepEqual(
      sitting.board().players.map(({ left }) => left),
      [true, false, false, false],
    );
  });

  it("keeps their seat if they return before the vote ends", () => {
    const sitting = Sitting.arranged([{}, {}, {}], { absenceSeconds: 0 });
    sitting.present(1, 2);
    sitting.must(1, "cmd_vote_out", { seat: 0 });
    sitting.present(0, 1, 2);
    sitting.must(2, "cmd_vote", { accept: true });
    assert.equal(sitting.board().players[0].left, false);
  });

  it("can be replaced by a bot, and take over again", () => {
    const sitting = Sitting.arranged([{ hand: ["Forest"] }, {}], { absenceSeconds: 0 });
    sitting.present(1);
    sitting.must(1, "cmd_vote_out", { seat: 0, replaceWithBot: true });
    assert.deepEqual([sitting.moment, sitting.find("Forest", 1).controller], ["Ben end", 0]);
    sitting.present(0, 1);
    sitting.must(0, "cmd_autopilot", { on: false });
    while (sitting.decision.player === 1) sitting.answer();
    assert.equal(sitting.moment, "Ada end");
  });
});

describe("a pause", () => {
  it("needs consent, stops play and clocks, and ends early only by consent", () => {
    const sitting = Sitting.arranged([{}, {}], { clockSeconds: 60 });
    sitting.must(0, "cmd_pause");
    assert.equal(sitting.state.pause, undefined);
    sitting.must(1, "cmd_vote", { accept: true });
    sitting.wait(100);
    assert.equal(sitting.send(0, "cmd_pass"), "paused");
    sitting.must(1, "cmd_resume");
    sitting.must(0, "cmd_vote", { accept: true });
    sitting.must(0, "cmd_pass");
    assert.deepEqual(secondsLeft(sitting), [60, 60]);
  });

  it("protects an absent player for the days of an adjournment, and no longer", () => {
    const sitting = Sitting.arranged([{}, {}], { absenceSeconds: 0 });
    sitting.must(0, "cmd_adjourn", { days: 3 });
    sitting.must(1, "cmd_vote", { accept: true });
    sitting.present(0);
    sitting.reload();
    sitting.must(0, "cmd_resume");
    assert.equal(sitting.send(0, "cmd_vote_out", { seat: 1 }), "paused");
    sitting.time += 3 * 86_400_000;
    sitting.must(0, "cmd_resume");
    sitting.must(0, "cmd_vote_out", { seat: 1 });
    assert.equal(sitting.state.winner, 0);
  });

  it("by an admin is not the players' to end, and leaves the admin free to act", () => {
    const sitting = Sitting.arranged([{}, {}]);
    sitting.act(setPaused, ADMIN, true);
    assert.deepEqual(
      ["cmd_resume", "cmd_pause", "cmd_pass"].map((name) => sitting.send(0, name)),
      ["paused", "paused", "paused"],
    );
    assert.equal(sitting.act(override, ADMIN, { player: 0, action: { kind: "life", player: 1, amount: -5 } }), "ok");
    assert.equal(sitting.board().players[1].life, 15);
    sitting.act(expel, ADMIN, PEOPLE[0], "kicks", "rudeness");
    assert.deepEqual([sitting.state.winner, sitting.state.pause], [1, undefined]);
  });
});
