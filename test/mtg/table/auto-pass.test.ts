import assert from "node:assert/strict";
import { Sitting } from "./sitting.ts";

/** The moments at which a player is asked, when everyone gives the suggested answer. */
function momentsOf(sitting, count) {
  return Array.from({ length: count }, () => [sitting.moment, sitting.answer()][0]);
}

describe("auto-pass", () => {
  const TURN = ["Ada precombatMain", "Ada postcombatMain", "Ben end", "Ben precombatMain"];

  it("stops at the same moments whatever a player holds", () => {
    for (const hand of [["Blank"], ["Bolt"]]) assert.deepEqual(momentsOf(Sitting.arranged([{}, { hand }]), 4), TURN);
  });

  it("skips a player with nothing to play only if they have asked for that", () => {
    const sitting = Sitting.arranged([{ hand: ["Bolt"] }, { hand: ["Blank"] }]);
    sitting.must(1, "cmd_preferences", { passWithoutPlays: true });
    assert.deepEqual(momentsOf(sitting, 3), ["Ada precombatMain", "Ada postcombatMain", "Ada end"]);
  });

  it("keeps to a player's own stops, and to full control", () => {
    const sitting = Sitting.arranged([{}, {}]);
    sitting.must(0, "cmd_preferences", { stops: { own: ["end"], others: ["upkeep"] } });
    sitting.must(1, "cmd_preferences", { stops: { own: [], others: [] } });
    assert.deepEqual(momentsOf(sitting, 2), ["Ada precombatMain", "Ada end"]);
    sitting.must(1, "cmd_preferences", { fullControl: true });
    assert.deepEqual(momentsOf(sitting, 3), ["Ada upkeep", "Ben draw", "Ben precombatMain"]);
  });

  it("passes on one's own spell unless told to hold, and stops for an opponent's", () => {
    const sitting = Sitting.arranged([{ hand: ["Heal", "Heal"] }, {}]);
    sitting.use("Heal", { hold: true });
    assert.equal(sitting.decision.player, 0);
    sitting.use("Heal");
    assert.deepEqual([sitting.decision.player, sitting.board().stack.length], [1, 2]);
    sitting.must(1, "cmd_pass", { until: "stack_empty" });
    assert.deepEqual([sitting.moment, sitting.board().players[0].life], ["Ada precombatMain", 26]);
    assert.equal(sitting.state.seats[1].preferences.passUntil, undefined);
  });

  it("passes until the end of the turn or the player's next, unless someone casts a spell", () => {
    const sitting = Sitting.arranged([{}, { hand: ["Heal"] }]);
    sitting.must(0, "cmd_pass", { until: "end_of_turn" });
    assert.deepEqual(momentsOf(sitting, 3), ["Ben end", "Ben precombatMain", "Ben postcombatMain"]);
    sitting.answer();
    sitting.must(0, "cmd_pass", { until: "my_turn" });
    assert.deepEqual(momentsOf(sitting, 3), ["Ben end", "Ben precombatMain", "Ben postcombatMain"]);
    assert.equal(sitting.moment, "Ada precombatMain");
    sitting.must(0, "cmd_pass", { until: "my_turn" });
    sitting.use("Heal");
    assert.equal(sitting.moment, "Ada end");
  });

  it("yields to a repeating trigger, and remembers its answer, until told to forget", () => {
    const sitting = Sitting.arranged([{ battlefield: ["Fountain", "Chime"] }, {}]);
    const yieldToTop = () => sitting.must(1, "cmd_yield", { objectId: sitting.board().stack[0].id });
    sitting.use("Fountain");
    assert.equal(sitting.send(1, "cmd_yield", { objectId: sitting.find("Chime").id }), "no_such_ability");
    assert.equal(
      sitting.send(1, "cmd_answer", { answer: sitting.decision.suggested, remember: true }),
      "cannot_remember",
    );
    yieldToTop();
    yieldToTop();
    sitting.pick("Yes", { remember: true });
    sitting.reload();
    sitting.use("Fountain");
    assert.deepEqual([sitting.moment, sitting.find("Chime").counters], ["Ada precombatMain", { charge: 2 }]);
    sitting.must(0, "cmd_forget");
    sitting.use("Fountain");
    assert.equal(sitting.decision.kind, "choose");
  });

  it("ignores a reminder on a seat, or on a card that the player cannot see", () => {
    const sitting = Sitting.arranged([{}, { hand: ["Riddle"] }]);
    const reminders = [5, sitting.find("Riddle", 1).id].map((object) => ({ object, step: "beginCombat" }));
    sitting.must(0, "cmd_preferences", { reminders });
    assert.deepEqual(momentsOf(sitting, 4), TURN);
  });

  it("stops for a reminder while its card stays", () => {
    const sitting = Sitting.arranged([{ battlefield: ["Riddle"] }, { hand: ["Doom"] }]);
    const reminders = [{ object: sitting.find("Riddle").id, step: "upkeep", turns: "all" }];
    sitting.must(0, "cmd_preferences", { reminders, stops: { own: [], others: [] } });
    while (sitting.board().turn < 2) sitting.answer();
    assert.equal(sitting.moment, "Ada upkeep");
    sitting.answer();
    sitting.use("Doom");
    while (sitting.board().turn < 3) sitting.answer();
    assert.equal(sitting.moment, "Ben end");
  });
});

describe("repeating a loop (732.2)", () => {
  function afterOnce(name, prepare = () => {}) {
    const sitting = Sitting.arranged([{ battlefield: [name, "Riddle"] }, {}]);
    prepare(sitting);
    assert.equal(sitting.send(0, "cmd_repeat", { times: 5 }), "nothing_to_repeat");
    sitting.use(name);
    sitting.answer();
    return sitting;
  }

  it("runs as often as everyone accepts", () => {
    const sitting = afterOnce("Fountain");
    sitting.must(0, "cmd_repeat", { times: 1000 });
    assert.equal(sitting.board().players[0].life, 21);
    sitting.must(1, "cmd_vote", { accept: true, times: 100 });
    assert.deepEqual([sitting.board().players[0].life, sitting.moment], [121, "Ada precombatMain"]);
  });

  it("stops when it can no longer be done", () => {
    const sitting = afterOnce("Battery", (table) => {
      const action = { kind: "counters", target: table.find("Battery").id, counter: "charge", amount: 4 };
      table.must(0, "cmd_manual", { source: table.find("Riddle").id, action });
      table.must(1, "cmd_vote", { accept: true });
    });
    sitting.must(0, "cmd_repeat", { times: 10 });
    sitting.must(1, "cmd_vote", { accept: true });
    assert.deepEqual([sitting.board().players[0].life, sitting.log().at(-1)], [24, "The loop ran 3 of 10 times."]);
  });
});
