import assert from "node:assert/strict";
import { getMessageBytes, matchMaker, Protocol } from "@colyseus/core";
import { advance } from "../../../src/hero/advance.ts";
import { perform } from "../../../src/hero/commands.ts";
import { seededDice } from "../../../src/hero/dice.ts";
import { newHero } from "../../../src/hero/setup.ts";
import { milestoneOf, summarySince } from "../../../src/hero/summary.ts";
import { GOLDEN_EVENTS } from "../../hero/golden-messages.ts";
import { content, DAY, randomCommand } from "../../hero/support.ts";
import { useServer } from "../../support/server.ts";
import { joinHero, tuned } from "./support.ts";

describe("the hero's messages", () => {
  const server = useServer(() =>
    tuned({ EncounterChancePerTick: 0, AdventureChancePerTick: 0, MerchantChancePerTick: 0 }),
  );

  it("reach a stock client as they were sent", async () => {
    const room = await joinHero(await server.guest());
    await room.next("route_assigned");
    room.messages.length = 0;
    const golden = Object.entries(GOLDEN_EVENTS).map(([type, [, payload]]) => ({ type, payload }));
    for (const { type, payload } of golden) matchMaker.getLocalRoomById(room.roomId).broadcast(type, payload);
    await room.next(golden.at(-1).type);
    assert.deepEqual(room.messages, golden);
  });

  it("keep the summary of a month, and pong, within their byte budgets", () => {
    const { hero } = newHero(content, "summary");
    const born = milestoneOf(hero);
    for (const total of Object.keys(hero.totals)) hero.totals[total] = 2 ** 31;
    hero.time = 30 * DAY;
    assert.ok(getMessageBytes.raw(Protocol.ROOM_DATA, "offline_summary", summarySince(born, hero)).length <= 256);
    assert.ok(getMessageBytes.raw(Protocol.ROOM_DATA, "pong", {}).length <= 16);
  });

  it("have the golden fields in play, within their byte budgets", () => {
    const simulation = newHero(content, "messages");
    const dice = seededDice("messages");
    const seen = new Set();
    simulation.emit = (type, payload) => {
      const [budget, golden] = GOLDEN_EVENTS[type];
      const bytes = getMessageBytes.raw(Protocol.ROOM_DATA, type, payload).length;
      assert.deepEqual(Object.keys(payload), Object.keys(golden));
      assert.ok(bytes <= budget, `${type} took ${bytes} bytes`);
      seen.add(type);
    };
    while (seen.size < Object.keys(GOLDEN_EVENTS).length) {
      assert.ok(simulation.hero.time < 20 * DAY, [...seen].join());
      advance(simulation, simulation.hero.time + 30_000);
      perform(simulation, ...randomCommand(dice, simulation));
    }
  });
});
