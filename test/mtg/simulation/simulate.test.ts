import assert from "node:assert/strict";
import { setUp } from "../../../src/mtg/scenario/board.ts";
import { readScenarios } from "../../../src/mtg/scenario/file.ts";
import { Dice } from "../../../src/mtg/simulation/dice.ts";
import { watchInvariants } from "../../../src/mtg/simulation/invariants.ts";
import { watchLeaks } from "../../../src/mtg/simulation/leaks.ts";
import { decide, playOut, randomStrategy } from "../../../src/mtg/simulation/play.ts";
import { entrantOf, simulate, startGame } from "../../../src/mtg/simulation/simulate.ts";
import { watchTwin } from "../../../src/mtg/simulation/twin.ts";
import { NO_CARDS } from "../scenarios/driver.ts";
import { resolvedStarterDecks } from "../starter-catalogue.ts";

describe("simulated games", () => {
  const starters = () => resolvedStarterDecks().map(entrantOf);

  it("end without an error at small and large tables", () => {
    const result = simulate({ decks: starters(), games: 4, seed: "sizes", players: [2, 2, 3, 5], invariants: true });
    assert.deepEqual(result.failures, []);
    assert.equal(result.finished, 4);
    assert.ok(result.spells > 40);
  });

  it("depend on the seed, and on no check", () => {
    const plan = { decks: starters(), games: 1, players: [2], seed: "a", bots: 2 };
    const checked = simulate({ ...plan, invariants: true, twin: true, leaks: true });
    assert.deepEqual(checked.failures, []);
    assert.equal(simulate(plan).digest, checked.digest);
    assert.notEqual(simulate({ ...plan, seed: "b" }).digest, checked.digest);
  });

  it("go the same way when nobody looks at the actions of a priority that is passed", () => {
    for (const number of [0, 1, 2]) {
      const start = () => startGame({ decks: starters(), seed: "unseen", players: [2, 3] }, number);
      const [{ game, decks, dice }, { game: unseen }] = [start(), start()];
      const follow = (_, { decision, answer, events }) => {
        if (decision.kind === "priority") assert.equal(unseen.outline.actions.length, 1);
        if (answer.action > 0) assert.deepEqual(unseen.decision, decision);
        assert.deepEqual(unseen.submit(decision.player, decision.id, answer).value, events);
      };
      const seats = decks.map(() => randomStrategy(dice));
      playOut(game, seats, [follow], { decisions: 0, choices: 0, spells: 0, turns: 0 });
      assert.equal(unseen.digest(), game.digest());
    }
  });

  it("end although a player has many free abilities to use for ever", () => {
    const board = `{ name: x, cards: "Top: Artifact | {0}: Untap this artifact.", A: { battlefield: 6 Top, library: [Blank] } }`;
    const { game } = setUp(readScenarios(board)[0], NO_CARDS);
    const seats = ["A", "B"].map((seed) => randomStrategy(new Dice(seed)));
    playOut(game, seats, [], { decisions: 0, choices: 0, spells: 0, turns: 0 });
    assert.deepEqual(game.outcome.winners, [1]);
  });
});

describe("the checks of a simulated game", () => {
  const BOARD =
    "{ name: x, start: upkeep, A: { battlefield: Bear, library: [Ogre, Giant, Wurm, Drake, Wall, Golem] } }";
  const passing = (_, decision) => decision.suggested;

  /** Passes into the main phase while `spoil` plays the part of a faulty engine. */
  function watchSpoiled(watcherFor, spoil) {
    const { game, setup } = setUp(readScenarios(BOARD)[0], NO_CARDS);
    const watch = watcherFor(game, setup, new Dice("spoil"));
    for (let count = 0; count < 4; count++) {
      const command = decide(game, game.decision, passing);
      spoil(game, command);
      watch(game, command);
    }
  }
  const invariants = (game, _, dice) => watchInvariants(game, dice);
  const leaks = (game, setup, dice) =>
    watchLeaks(game, setup, dice, { viewers: [{ seat: 1 }], worthChecking: () => true });

  it("pass a sound game", () => {
    for (const watcher of [invariants, watchTwin, leaks]) assert.doesNotThrow(() => watchSpoiled(watcher, () => {}));
  });

  it("notice a lost card", () => {
    assert.throws(() => watchSpoiled(invariants, (game) => game.internals.state.battlefield.pop()), /A owns 0 of Bear/);
  });

  it("notice an answer that should have been refused", () => {
    const lenient = (game) => (game.submit = () => ({ ok: true, value: [] }));
    assert.throws(() => watchSpoiled(invariants, lenient), /accepted/);
  });

  it("notice a refused answer that changes anything, however deep", () => {
    const always = (game, _, dice) => watchInvariants(game, Object.assign(dice, { chance: () => true }));
    const spoilers = [
      (state) => state.players[1].life--,
      (state) => (state.players[0].library[0].seenBy = [1]),
      (state) => state.turn.extraTurns.push(0),
      (state) => (state.outcome = { winners: [] }),
      (state) => (state.priority = undefined),
    ];
    for (const spoil of spoilers) {
      const careless = (game) => (game.submit = () => (spoil(game.internals.state), { ok: false }));
      assert.throws(() => watchSpoiled(always, careless), /A refused command changed the game/);
    }
  });

  it("notice a twin that drifts", () => {
    assert.throws(() => watchSpoiled(watchTwin, (game) => game.internals.player(1).life--), /players\.1\.life/);
  });

  it("notice characteristics that are cached and no longer true", () => {
    const stale = ({ internals: { derived, state } }) =>
      derived.change(state.battlefield[0], derived.of(state.battlefield[0]).withStats(9, 9));
    assert.throws(() => watchSpoiled(watchTwin, stale), /looks different at table.*power \(9 and 2\)/);
  });

  it("notice a card in another player's zone, or in two places", () => {
    const misplace = ({ internals }) => internals.player(1).library.push(internals.player(0).library.pop());
    assert.throws(() => watchSpoiled(invariants, misplace), /out of place in library/);
    const double = ({ internals }) => internals.player(0).library.unshift(internals.player(0).library[0]);
    assert.throws(() => watchSpoiled(invariants, double), /A owns \d of \w+, and should own 1/);
  });

  it("notice a drawn card's name reaching an opponent", () => {
    const tell = (_, { events }) => {
      const drawn = events.find(({ cause }) => cause === "draw");
      if (drawn) drawn.object.seenBy = undefined;
    };
    assert.throws(() => watchSpoiled(leaks, tell), /Hidden cards change what seat 1 is sent.*Ogre/);
  });

  it("count a game that does not end as an error", () => {
    const endless = "{ name: x, cards: 'Idol: Artifact | {0}: Untap this artifact.', A: { battlefield: Idol } }";
    const { game } = setUp(readScenarios(endless)[0], NO_CARDS);
    const stalling = ({ internals }, { actions }) => ({
      kind: "priority",
      action: internals.state.stack.length ? 0 : actions.length - 1,
    });
    const tally = { decisions: 0, choices: 0, spells: 0, turns: 0 };
    assert.throws(() => playOut(game, [stalling, stalling], [], tally), /does not end/);
  });
});
