import assert from "node:assert/strict";
import { MagicGame, setupOf } from "../../../src/mtg/engine/index.ts";
import { Dice } from "../../../src/mtg/simulation/dice.ts";
import { watchInvariants } from "../../../src/mtg/simulation/invariants.ts";
import { decide, randomStrategy } from "../../../src/mtg/simulation/play.ts";
import { entrantOf } from "../../../src/mtg/simulation/simulate.ts";
import { digestOf } from "../../../src/shared/digest.ts";
import { resolvedStarterDecks } from "../starter-catalogue.ts";

/** Players leave during questions, half of the time their own. Gives the kinds of question that were interrupted. */
function playWithLeavers(decks, seed) {
  const dice = new Dice(seed);
  const { game } = MagicGame.start(setupOf(decks, { commander: decks[0].commanders.length > 0 }, digestOf(seed))).value;
  const watch = watchInvariants(game, dice);
  const interrupted = [];
  for (let { decision } = game; decision; { decision } = game) {
    if (decision.kind !== "priority" && game.internals.state.turn.number > 10 && dice.chance(0.08)) {
      const leaver = dice.chance(0.5) ? decision.player : dice.pick(game.internals.playersInOrder());
      const { value: events } = game.concede(leaver);
      assert.ok(game.internals.player(leaver).lost);
      interrupted.push(decision.kind);
      watch(game, { decision, events });
    } else {
      watch(game, decide(game, decision, randomStrategy(dice)));
    }
  }
  assert.equal(game.outcome.winners.length, 1);
  return interrupted;
}

describe("conceding in the middle of a decision (800.4)", () => {
  it("leaves a sound game for the others", () => {
    const decks = resolvedStarterDecks().map(entrantOf);
    const interrupted = ["a", "b", "c", "d"].flatMap((seed) => playWithLeavers(decks, seed));
    assert.ok(new Set(interrupted).size >= 2, interrupted.join());
  });
});
