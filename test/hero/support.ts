import assert from "node:assert/strict";
import { advance, nextChangeAt } from "../../src/hero/advance.ts";
import { perform } from "../../src/hero/commands.ts";
import { pick } from "../../src/hero/dice.ts";
import { newHero } from "../../src/hero/setup.ts";
import { contentWith } from "../../src/server/hero/content-files.ts";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const content = contentWith({});

/** A road on which nothing happens unless a test asks for it. */
export const QUIET = { EncounterChancePerTick: 0, AdventureChancePerTick: 0, MerchantChancePerTick: 0 };

/** A new hero under some tuning, with everything it announces gathered in `events`. */
export function watchedHero(tuning = {}, { seed = "test", ...tables } = {}) {
  const simulation = newHero(contentWith({ tuning, ...tables }), seed);
  const { hero } = simulation;
  const events = [];
  simulation.emit = (type, payload) => events.push({ type, payload, time: hero.time });
  const runUntil = (condition, limitMs = DAY) => {
    const limit = hero.time + limitMs;
    while (!condition()) {
      assert.ok(hero.time < limit, `never came: ${condition}`);
      advance(simulation, Math.min(limit, nextChangeAt(simulation)));
    }
  };
  const all = (type) => events.filter((event) => event.type === type);
  return {
    simulation,
    hero,
    events,
    all,
    runUntil,
    run: (ms) => advance(simulation, hero.time + ms),
    next(type, limitMs) {
      const seen = events.length;
      const found = () => events.slice(seen).find((event) => event.type === type);
      runUntil(found, limitMs);
      return found().payload;
    },
    send(name, payload = {}) {
      const outcome = perform(simulation, name, payload);
      assert.ok(outcome.ok, outcome.message);
      return outcome.value;
    },
    refuses(code, name, payload = {}) {
      const before = structuredClone({ hero, events });
      assert.equal(perform(simulation, name, payload).code, code);
      assert.deepEqual({ hero, events }, before);
    },
  };
}

/** Any command, valid or not, leaning toward what the hero's place makes possible. */
export function randomCommand(dice, { hero, road }) {
  const npcId = pick(dice, [...road.to.npcs.map((npc) => npc.id), 11, 404]);
  const local = content.quests.filter((quest) => quest.npcId === road.to.npcs[0].id);
  const questId = pick(dice, [...local, ...hero.quests, { id: 404 }]).id;
  const buffType = pick(dice, [...content.buffs.map((buff) => buff.type), "unheard_of"]);
  const name = pick(dice, [
    "activate_buff",
    "use_potion",
    "accept_quest",
    "accept_quest",
    "claim_quest",
    "abandon_quest",
    "npc_interact",
    "npc_buy",
    "npc_alms_accept",
    "npc_alms_decline",
    "revive",
    "force_return",
  ]);
  return [name, { npcId, questId, buffType }];
}
