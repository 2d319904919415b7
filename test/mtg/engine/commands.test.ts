import assert from "node:assert/strict";
import { MagicGame, setupOf, SNAPSHOT_VERSION, viewTable } from "../../../src/mtg/engine/index.ts";
import { accepted, act, answer, board, card, SEED } from "./boards.ts";

const land = card("Crag: Land — Mountain");
const zap = card("Zap: red Instant {R} | ~ deals 2 damage to any target.");
const PASS = { kind: "priority", action: 0 };

describe("commands to a Magic game", () => {
  const entrant = { name: "Ada", deck: Array(20).fill(land) };

  for (const [fault, setup] of Object.entries({
    seed: setupOf([entrant, entrant], {}, "123"),
    "2 to 8": setupOf(Array(9).fill(entrant), {}, SEED),
    "starting player": setupOf([entrant, entrant], { startingPlayer: 2 }, SEED),
    "starting life": setupOf([entrant, entrant], { startingLife: 0.5 }, SEED),
    "more than 1000": setupOf([entrant, { name: "Bo", deck: Array(1001).fill(land) }], {}, SEED),
    "not in the setup": { ...setupOf([entrant, entrant], {}, SEED), cards: [] },
  })) {
    it(`refuses a setup and names the fault: ${fault}`, () => {
      const result = MagicGame.start(setup);
      assert.equal(result.code, "bad_setup");
      assert.ok(result.message.includes(fault), result.message);
    });
  }

  it("refuses stale, misplaced and malformed answers without changing anything", () => {
    const { game } = board({ hand: [zap], battlefield: [land] }, {});
    act(game, "Zap");
    const { id } = game.decision;
    const before = game.digest();
    const codes = [
      game.submit(0, id - 1, { kind: "choose", picks: [0] }),
      game.submit(1, id, { kind: "choose", picks: [0] }),
      ...[[], [0, 1], [2], [-1], [0.5], [NaN]].map((picks) => game.submit(0, id, { kind: "choose", picks })),
      game.submit(0, id, PASS),
      game.concede(5),
      game.intervene(function* () {}),
    ].map(({ code }) => code);
    assert.deepEqual(codes, [
      "stale_decision",
      "not_your_decision",
      ...Array(7).fill("illegal_answer"),
      "not_in_game",
      "not_at_priority",
    ]);
    assert.equal(game.digest(), before);
  });

  it("undoes a cast that is abandoned after a land was tapped by hand (733.1)", () => {
    const { game } = board({ hand: [zap], battlefield: [land, land] }, {});
    const before = viewTable(game.observe(), { seat: 0 });
    act(game, "Zap", true);
    answer(game, { kind: "choose", picks: [1] });
    answer(game, { kind: "choose", picks: [1] });
    assert.deepEqual(viewTable(game.observe(), { seat: 0 }).players[0].mana, ["R"]);
    answer(game, { kind: "cancel" });
    assert.deepEqual(viewTable(game.observe(), { seat: 0 }), before);
  });

  it("does not let a payment that can be abandoned draw a card (733.1)", () => {
    const sphere = card("Sphere: Artifact | {T}: Add {R}. Draw a card.");
    const { game } = board({ hand: [zap], battlefield: [land, sphere], library: [land] }, {});
    act(game, "Zap", true);
    answer(game, { kind: "choose", picks: [1] });
    assert.deepEqual(
      game.decision.options.slice(1).map(({ label }) => label),
      ["Crag: {T}: Add {R}."],
    );
  });

  it("can be saved at a priority and not in the middle of a cast", () => {
    const { game, setup } = board({ hand: [zap], battlefield: [land] }, {});
    act(game, "Zap");
    assert.equal(game.snapshot(), undefined);
    answer(game, { kind: "choose", picks: [1] });
    const twin = accepted(MagicGame.restore(setup, game.snapshot()));
    for (const one of [game, twin]) for (const step of [PASS, PASS]) answer(one, step);
    assert.equal(twin.digest(), game.digest());
    assert.equal(twin.observe().table.players[1].life, 18);
  });

  it("refuses a snapshot from a newer release", () => {
    const { game, setup } = board({}, {});
    assert.equal(MagicGame.restore(setup, { ...game.snapshot(), version: SNAPSHOT_VERSION + 1 }).code, "newer_version");
  });

  it("takes no commands once it is over", () => {
    const { game } = board({}, {});
    const { id } = game.decision;
    accepted(game.concede(1));
    assert.deepEqual(game.outcome, { winners: [0], reason: "lastStanding" });
    assert.deepEqual([game.submit(0, id, PASS).code, game.concede(0).code], ["game_over", "game_over"]);
  });

  it("stops offering a free ability that has piled up, until the turn clears it", () => {
    const { game } = board(
      { battlefield: [card("Imp: Creature — Imp 1/1 | {0}: ~ gets +1/+0 until end of turn.")] },
      { library: [land] },
    );
    for (let count = 0; count < 250; count++) act(game, "Imp");
    assert.equal(game.decision.actions.length, 1);
    while (game.observe().table.turn === 1 || game.decision.player === 1) answer(game);
    assert.equal(game.decision.actions.length, 2);
  });

  it("ends in a draw rather than make more tokens than a table can hold", () => {
    const horde = card("Horde: green Sorcery | Create 5000 1/1 green Elf creature tokens.");
    const { game } = board({ hand: [horde] }, {});
    act(game, "Horde");
    answer(game, PASS);
    answer(game, PASS);
    assert.deepEqual(game.outcome, { winners: [], reason: "limit" });
  });
});
