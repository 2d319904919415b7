import assert from "node:assert/strict";
import { distanceBetween, npcPosition, pointAt } from "../../src/hero/roads.ts";
import { resumeRoad } from "../../src/hero/travel.ts";
import { viewOf } from "../../src/hero/view.ts";
import { MINUTE, QUIET, watchedHero } from "./support.ts";

const story = (events) =>
  events.filter(({ type }) => type.startsWith("excursion")).map(({ type, payload }) => payload.phase ?? type);

describe("a roadside rest", () => {
  function hurtHero(tuning) {
    const watched = watchedHero({ ...QUIET, ...tuning });
    watched.hero.hp = 10;
    resumeRoad(watched.simulation);
    return watched;
  }

  it("goes out, heals to 85%, and comes back to the same spot", () => {
    const { hero, simulation, events, next, runUntil } = hurtHero({
      RoadsideRestMinMs: MINUTE,
      RoadsideRestMaxMs: MINUTE,
    });
    runUntil(() => hero.activity === "roadside_wild");
    const camp = viewOf(simulation);
    assert.deepEqual([camp.state, camp.excursionKind, camp.restKind], ["resting", "roadside", "roadside"]);
    assert.ok(distanceBetween(camp, { x: 0, y: 0 }) > 5.5);
    next("excursion_end");
    assert.deepEqual(story(events), ["excursion_start", "out", "wild", "return", "excursion_end"]);
    assert.deepEqual([hero.x, hero.y, hero.along, hero.hp], [0, 0, 0, 86]);
  });

  it("is cut short by its time limit", () => {
    const { hero, runUntil } = hurtHero({ RoadsideRestMinMs: 3000, RoadsideRestMaxMs: 3000 });
    runUntil(() => hero.activity === "roadside_return");
    assert.equal(hero.hp, 10 + 3 * 4);
  });
});

describe("an adventure", () => {
  function adventurer(tuning = {}) {
    const watched = watchedHero({
      ...QUIET,
      AdventureChancePerTick: 0.02,
      AdventureDurationMinMs: 2 * MINUTE,
      AdventureDurationMaxMs: 2 * MINUTE,
      ...tuning,
    });
    watched.runUntil(() => watched.hero.activity === "adventure_out");
    watched.events.splice(0, watched.events.length - 2);
    return watched;
  }

  it("wanders within reach until its time is up, then makes for the nearest point of the road", () => {
    const { hero, simulation, events, next, runUntil } = adventurer();
    const { time, along } = hero;
    const targets = new Set();
    runUntil(() => {
      if (hero.activity !== "adventure_wild") return hero.activity === "adventure_return";
      assert.equal(hero.along, along);
      assert.ok(distanceBetween(hero, { x: hero.targetX, y: hero.targetY }) <= simulation.tuning.AdventureWanderRadius);
      targets.add(hero.targetX);
    });
    assert.equal(hero.time - time, 2 * MINUTE);
    assert.ok(targets.size > 10);
    const way = distanceBetween(hero, { x: hero.targetX, y: hero.targetY });
    for (let at = 0; at < simulation.road.distance; at += 0.25)
      assert.ok(distanceBetween(hero, pointAt(simulation.road, at)) >= way - 1e-9);
    next("excursion_end");
    assert.deepEqual(story(events), ["excursion_start", "out", "wild", "return", "excursion_end"]);
    assert.deepEqual({ x: hero.x, y: hero.y }, pointAt(simulation.road, hero.along));
  });

  it("rests on the spot when hurt, up to 85%, and wanders on", () => {
    const { hero, simulation, runUntil } = adventurer();
    hero.hp = 30;
    runUntil(() => hero.activity === "adventure_rest");
    const { state, excursionPhase, x } = viewOf(simulation);
    assert.deepEqual([state, excursionPhase], ["resting", "wild"]);
    runUntil(() => hero.activity === "adventure_wild");
    assert.deepEqual([hero.hp, hero.x], [86, x]);
  });

  const FIGHTS = { EncounterChancePerTick: 0.04, HeroBaseHp: 1e5, EnemyBaseHp: 3000, MaxLevel: 1 };

  it("finishes a fight that outlasts its timer, and only then returns", () => {
    const { hero, simulation, runUntil, next } = adventurer(FIGHTS);
    next("combat_start");
    assert.equal(viewOf(simulation).pendingReturnAfterCombat, false);
    runUntil(() => hero.time >= hero.excursionEndsAt);
    const { state, excursionPhase, pendingReturnAfterCombat } = viewOf(simulation);
    assert.deepEqual([state, excursionPhase, pendingReturnAfterCombat], ["fighting", "wild", true]);
    next("combat_end");
    assert.equal(viewOf(simulation).excursionPhase, "return");
  });

  it("walks back when forced to, and ends only on arrival", () => {
    const { hero, simulation, events, run, send, next, refuses } = adventurer();
    run(20_200);
    const before = viewOf(simulation);
    send("force_return");
    assert.deepEqual(events.at(-1).payload, { kind: "adventure", phase: "return", restKind: null });
    assert.equal(distanceBetween(before, viewOf(simulation)), 0);
    refuses("no_excursion", "force_return");
    next("excursion_end");
    assert.ok(hero.time > before.time);
  });

  it("waits for the fight when forced to return during one", () => {
    const { simulation, send, next } = adventurer({ ...FIGHTS, EnemyBaseHp: 30 });
    next("combat_start");
    assert.deepEqual(send("force_return"), { pendingReturnAfterCombat: true });
    next("combat_end");
    assert.equal(viewOf(simulation).excursionPhase, "return");
  });
});

describe("a town tour", () => {
  it("calls on each NPC, goes back to the centre and leaves", () => {
    const { hero, simulation, events, runUntil, next } = watchedHero({ ...QUIET, TownTourChance: 1 });
    runUntil(() => hero.activity === "tour_at_npc");
    assert.equal(viewOf(simulation).state, "in_town");
    assert.ok(distanceBetween(hero, npcPosition(simulation.road.to, 0, simulation.tuning)) <= 0.35);
    next("town_exit");
    assert.deepEqual(story(events), [
      "excursion_start",
      "to_npc",
      "at_npc",
      "to_npc",
      "at_npc",
      "to_center",
      "excursion_end",
    ]);
  });
});
