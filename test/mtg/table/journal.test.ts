import assert from "node:assert/strict";
import fc from "fast-check";
import { Dice } from "../../../src/mtg/simulation/dice.ts";
import { randomAnswer } from "../../../src/mtg/simulation/random-player.ts";
import { Journal, TABLE_FORMAT } from "../../../src/mtg/table/journal.ts";
import { applyPatch, diff } from "../../../src/mtg/table/patch.ts";
import { reproduce } from "../../../src/mtg/table/recorded-game.ts";
import { framesOf, verify } from "../../../src/mtg/table/replay.ts";
import { resolvedStarterDecks } from "../starter-catalogue.ts";
import { asStored, Sitting } from "./sitting.ts";

function verdictOn(replay) {
  const verifying = verify(replay);
  for (;;) {
    const { done, value } = verifying.next();
    if (done) return value;
  }
}

describe("a patch", () => {
  it("turns one JSON value into another, through storage, and leaves the first alone", () => {
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(null, 0, 1, "", "a", true),
        tie("list"),
        tie("record"),
        tie("things"),
      ),
      list: fc.array(tie("value"), { maxLength: 3 }),
      record: fc.dictionary(fc.constantFrom("a", "ids", "items"), tie("value"), { noNullPrototype: true }),
      things: fc.uniqueArray(fc.record({ id: fc.nat(4), a: tie("value") }), { maxLength: 4, selector: ({ id }) => id }),
    }));
    const check = (one, other) => {
      const [before, after] = asStored([one, other]);
      const patch = diff(before, after);
      assert.deepEqual(applyPatch(before, patch && asStored(patch)), after);
      assert.deepEqual(before, asStored(one));
    };
    fc.assert(fc.property(value, value, check), { seed: 1, numRuns: 500 });
  });
});

describe("a table's journal", () => {
  it("brings back the same decision after a crash or a shutdown anywhere, and makes a replay that verifies", () => {
    const sitting = Sitting.dealt({}, resolvedStarterDecks()[1]);
    const dice = new Dice("1");
    for (let count = 1; sitting.decision && count < 110; count++) {
      const { decision } = sitting;
      if (sitting.send(decision.player, "cmd_answer", { answer: randomAnswer(decision, dice) }) !== "ok")
        sitting.answer();
      if (count % 5 === 0 && sitting.send(decision.player, "cmd_take_back") === "ok") {
        sitting.must(1 - decision.player, "cmd_vote", { accept: true });
      }
      if (count % 7 > 0) continue;
      const before = asStored([sitting.decision, sitting.board(), sitting.state]);
      if (count % 21 === 0) sitting.settle({ closing: true });
      sitting.reload();
      assert.deepEqual(asStored([sitting.decision, sitting.board(), sitting.state]), before);
    }
    sitting.send(0, "cmd_concede");

    const { setup } = sitting.table.game;
    const moved = sitting.updates.filter(({ entry }) => entry?.game);
    const replay = asStored({ setup, entries: moved.map(({ entry }) => entry.game) });
    assert.ok(replay.entries.some(({ steps }) => steps.some((step) => "rewind" in step)));
    const hands = ({ players }) => players.map(({ hand }) => hand.map(({ face }) => face.name));
    assert.deepEqual(
      Array.from(framesOf(replay, { seat: 1 }), ({ board }) => hands(board)),
      moved.map(({ picture }) => [[], hands(picture.observation.table)[1]]),
    );
    assert.equal(verdictOn(replay).verified, true);
    replay.entries.at(-1).frame = undefined;
    assert.match(verdictOn(replay).problem, /another board/);
    replay.entries.at(-1).steps[0].events.pop();
    assert.match(verdictOn(replay).problem, /plays out differently/);
  });

  it("has only the spell in progress to run again after a shutdown", () => {
    const sitting = Sitting.arranged([{ hand: ["Forest", "Bolt"] }, {}]);
    sitting.use("Forest");
    sitting.use("Bolt");
    sitting.settle({ closing: true });
    const { checkpoint, entries } = sitting.stored();
    assert.deepEqual([checkpoint.game.base, checkpoint.game.steps.length, entries], [1, 1, []]);
  });

  it("goes back to the snapshot, and says so, when the moves now play out differently", () => {
    const sitting = Sitting.arranged([{ hand: ["Forest"] }, {}]);
    const before = sitting.board();
    sitting.use("Forest");
    const stored = sitting.stored();
    stored.entries[0].game.steps[0].events.pop();
    sitting.reload(stored);
    assert.deepEqual(sitting.board(), before);
    assert.match(sitting.log().at(-1), /play out differently/);
    sitting.reload();
    assert.deepEqual(sitting.board(), before);
  });

  it("refuses a table from a newer version", () => {
    const stored = Sitting.dealt().stored();
    stored.checkpoint.format = TABLE_FORMAT + 1;
    assert.equal(Journal.load(stored, {}).code, "newer_version");
  });

  it("undoes a move on which the engine fails, and keeps a report that fails the same way", () => {
    const sitting = Sitting.arranged([{ hand: ["Forest", "Heal"] }, {}]);
    const stored = sitting.stored();
    stored.setup.cards.find(({ name }) => name === "Heal").faces[0].abilities[0].body.effect = { kind: "sequence" };
    sitting.reload(stored);
    sitting.use("Heal");
    const before = asStored([sitting.decision, sitting.board()]);
    assert.equal(sitting.send(1, "cmd_pass"), "engine_fault");
    assert.deepEqual(asStored([sitting.decision, sitting.table.game.engine.observe().table.stack]), [
      before[0],
      before[1].stack,
    ]);
    const [report] = asStored(sitting.updates.at(-1).faults);
    assert.equal(reproduce(report).value.split("\n")[0], report.error.split("\n")[0]);
    sitting.must(0, "cmd_take_back");
    sitting.must(1, "cmd_vote", { accept: true });
    sitting.use("Forest");
  });
});
