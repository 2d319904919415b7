import assert from "node:assert/strict";
import { advance, nextChangeAt } from "../../src/hero/advance.ts";
import { perform } from "../../src/hero/commands.ts";
import { rollBetween, seededDice } from "../../src/hero/dice.ts";
import { isDead } from "../../src/hero/hero.ts";
import { positionOf } from "../../src/hero/movement.ts";
import { distanceBetween } from "../../src/hero/roads.ts";
import { newHero } from "../../src/hero/setup.ts";
import { viewOf } from "../../src/hero/view.ts";
import { content, HOUR, MINUTE, randomCommand } from "./support.ts";

const { tuning } = content;
const FASTEST_STRIDE = 1.5;

/**
 * Plays one hero with random commands and checks it at every message and command, and at every step
 * for the first ten minutes of each four hours. Adds what it came across to `reached`.
 */
export function soak(seed, durationMs, reached) {
  const simulation = newHero(content, seed);
  const { hero } = simulation;
  const dice = seededDice(`player ${seed}`);
  let place = positionOf(simulation);
  let placedAt = 0;
  let heardAt = 0;
  let longestSilence = 3 * MINUTE;
  let townAt = 0;
  const isStubborn = rollBetween(dice, 0, 1) < 0.5;

  const check = (holds, fault) => holds || assert.fail(`${fault}: seed ${seed}, ${JSON.stringify(hero)}`);
  const inspect = () => {
    const now = positionOf(simulation);
    const steps = Math.ceil((hero.time - placedAt) / tuning.MovementTickRate);
    check(
      distanceBetween(place, now) <= steps * FASTEST_STRIDE + tuning.ExcursionArrivalEpsilonWorld + 1e-6,
      "teleported",
    );
    check(Number.isInteger(hero.hp) && hero.hp >= 0 && hero.hp <= simulation.stats.maxHp, "HP out of range");
    check(Number.isSafeInteger(hero.gold) && hero.gold >= 0, "gold out of range");
    check(hero.potions >= 0 && hero.potions <= tuning.MaxPotions, "potions out of range");
    check(hero.time - heardAt <= longestSilence, "stuck");
    check(hero.time - townAt <= 6 * HOUR, "never reaches a town");
    place = now;
    placedAt = hero.time;
  };
  simulation.emit = (type) => {
    inspect();
    reached.add(type).add(hero.activity);
    heardAt = hero.time;
    longestSilence = isDead(hero) ? tuning.AutoReviveAfterMs : 3 * MINUTE;
    if (type === "town_enter") townAt = hero.time;
  };

  while (hero.time < durationMs) {
    const isWatched = hero.time % (4 * HOUR) < 10 * MINUTE;
    const commandAt = hero.time + 100 * Math.ceil(rollBetween(dice, 0, isWatched ? 200 : 12_000));
    while (hero.time < commandAt) {
      advance(simulation, isWatched ? Math.min(commandAt, nextChangeAt(simulation)) : commandAt);
      inspect();
    }
    check((hero.hp === 0) === isDead(hero) && hero.xp < simulation.stats.xpToNext, "HP or XP out of step");
    const view = viewOf(simulation);
    reached.add(view.state);
    if (view.pendingReturnAfterCombat) reached.add("pendingReturnAfterCombat");
    const [name, payload] = randomCommand(dice, simulation);
    if (isStubborn && (name === "abandon_quest" || name === "claim_quest")) continue;
    // An impatient player clicks again and again.
    for (let clicks = rollBetween(dice, 0, 1) < 0.1 ? 5 : 1; clicks > 0; clicks--) {
      const before = JSON.stringify(hero);
      const outcome = perform(simulation, name, payload);
      reached.add(outcome.ok ? name : outcome.code);
      check(outcome.ok || JSON.stringify(hero) === before, `a refused ${name} changed the hero`);
      inspect();
    }
  }
}
