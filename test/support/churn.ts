import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import { until, watch } from "./players.ts";

const PLAYERS = 10;
const ROUNDS = 10;
const MOST_STRETCHES = 4;
/** The least that one leaked room holds is its two 16 KiB buffers, and one leaked connection several KiB. */
const ALLOWED_BYTES_PER_VISIT = 3000;
/** A background job has no timer while it runs. One leaked by each visit would make hundreds. */
const BACKGROUND_JOBS = 6;

/** The kinds of handle and timer that keep this process alive. */
export function activeResources() {
  return process
    .getActiveResourcesInfo()
    .filter((kind) => /Timeout|Server/.test(kind))
    .sort();
}

/** Colyseus writes its statistics up to a second after the last change. */
export async function settledResources() {
  await sleep(1200);
  return activeResources();
}

/** Players come and go in every room, half of them by dropping, and nothing of them may remain. */
export async function churn(server) {
  const clients = await Promise.all(Array.from({ length: PLAYERS }, () => server.guest()));
  const rooms = [];
  const visit = async (client, index) => {
    const joined = [
      await client.joinOrCreate("world"),
      await client.joinOrCreate("excursion"),
      await client.create("mtg"),
    ];
    for (const room of joined.map(watch)) {
      rooms.push(new WeakRef(matchMaker.getLocalRoomById(room.roomId)));
      await until(() => Object.keys(room.state.toJSON()).length > 0);
    }
    await Promise.all(joined.map((room) => room.leave(room.name === "mtg" || index % 2 === 0)));
  };
  const measureAfterChurn = async () => {
    for (let round = 0; round < ROUNDS; round++) await Promise.all(clients.map(visit));
    await until(() => server.services.visitors.rooms.size === 0);
    const resources = await settledResources();
    await until(() => (globalThis.gc(), rooms.every((room) => !room.deref())), "closed rooms to be collected");
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    const { subscriptions } = matchMaker.presence;
    return {
      bytes: heapUsed + arrayBuffers,
      resources,
      held: { topics: subscriptions.eventNames(), listings: await matchMaker.query({}) },
    };
  };
  // A leak grows the heap in every stretch. Compiled code and caches grow it in the first few.
  const growth = [];
  let before = await measureAfterChurn();
  while (!growth.some((bytesPerVisit) => bytesPerVisit < ALLOWED_BYTES_PER_VISIT)) {
    assert.ok(growth.length < MOST_STRETCHES, `Bytes that stay for each visit: ${growth.join(", ")}`);
    const after = await measureAfterChurn();
    assert.deepEqual(after.held, { ...before.held, listings: [] });
    assert.ok(after.resources.length <= before.resources.length + BACKGROUND_JOBS, String(after.resources));
    growth.push((after.bytes - before.bytes) / (ROUNDS * PLAYERS * 3));
    before = after;
  }
}
