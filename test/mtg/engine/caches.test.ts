import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { MagicGame } from "../../../src/mtg/engine/index.ts";
import { characteristicsOf } from "../../../src/mtg/engine/layers/index.ts";
import { uniform } from "../../../src/mtg/engine/layers/uniform.ts";
import { setUp } from "../../../src/mtg/scenario/board.ts";
import { readScenarios } from "../../../src/mtg/scenario/file.ts";
import { digestOf } from "../../../src/shared/digest.ts";
import { NO_CARDS } from "../scenarios/driver.ts";

const board = (text) => setUp(readScenarios(text)[0], NO_CARDS);
const pass = (game) => assert.ok(game.submit(game.decision.player, game.decision.id, game.decision.suggested).ok);
const labels = (game) => game.decision.actions.map(({ label }) => label);
const first = ({ internals }) => characteristicsOf(internals, internals.state.battlefield[0]);

describe("what the engine caches", () => {
  it("offers a land in each main phase and in no other step, though nothing else changes", () => {
    const { game } = board("{ name: x, start: draw, A: { hand: Forest } }");
    const offered = [];
    while (game.internals.state.turn.step !== "end") {
      if (game.decision.player === 0 && labels(game).includes("Play Forest"))
        offered.push(game.internals.state.turn.step);
      pass(game);
    }
    assert.deepEqual(offered, ["precombatMain", "postcombatMain"]);
    assert.deepEqual(labels(game), ["Pass"]);
  });

  it("gives the same characteristics again after a change that leaves them as they were", () => {
    const { game } = board("{ name: x, A: { battlefield: [Bear, 2 Anthem] } }");
    const before = first(game);
    game.internals.changed();
    assert.equal(first(game), before);
    assert.equal(before.power, 4);
  });

  it("keeps every size apart, within and beyond those that are shared", () => {
    const bear = first(board("{ name: x, A: { battlefield: Bear } }").game);
    const sizes = [undefined, -1, 0, 1, 15, 16, 17, 1e12];
    for (const power of sizes) {
      for (const toughness of sizes) {
        assert.deepEqual({ ...bear.withStats(1, 0).withStats(power, toughness) }, { ...bear, power, toughness });
      }
    }
  });

  it("saves none of it, and works it out again for a restored token", () => {
    const { game, setup } = board("{ name: x, A: { battlefield: [Drake (token), Anthem] } }");
    const restored = MagicGame.restore(setup, game.snapshot()).value;
    assert.equal(restored.digest(), game.digest());
    assert.ok(first(restored).isCreature && first(restored).index.keywords.has("flying"));
  });

  it("loses no field of an ability when it reshapes it", () => {
    const ability = {
      kind: "activated",
      text: "x",
      costs: [{ kind: "life", amount: 1, newer: 2 }],
      body: {},
      newer: 3,
    };
    assert.equal(digestOf(uniform(ability)), digestOf(ability));
    assert.equal(uniform(uniform(ability)), uniform(ability));
  });
});

describe("a digest", () => {
  it("hashes the JSON with its keys in order, whatever they are called", () => {
    const data = JSON.parse('{"b":[{"y":1,"x":null}],"__proto__":{"a":1},"10":0,"9":0}');
    const text = '{"9":0,"10":0,"__proto__":{"a":1},"b":[{"x":null,"y":1}]}';
    assert.equal(digestOf({ ...data, absent: undefined }), createHash("sha256").update(text).digest("hex"));
  });
});
