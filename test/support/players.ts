import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@colyseus/sdk";

/** Waits until `check` gives something truthy, and returns it. */
export async function until(check, what = String(check), patienceMs = 30_000) {
  const deadline = performance.now() + patienceMs;
  for (;;) {
    const value = await check();
    if (value) return value;
    assert.ok(performance.now() < deadline, `Gave up waiting for ${what}`);
    await sleep(10);
  }
}

/** A stock SDK client that holds this token and no other. */
export function clientFor(url, token = undefined) {
  const client = new Client(url);
  client.auth.token = token;
  return client;
}

/** A signed-in stock client. `client.user` is its account. */
export async function guest(url, name = "Ada") {
  const client = clientFor(url);
  const { user } = await client.auth.signInAnonymously({ name });
  return Object.assign(client, { user });
}

/** Records a room's messages and its close, and stops the SDK from reconnecting by itself. */
export function watch(room) {
  const messages = [];
  room.reconnection.enabled = false;
  room.onMessage("*", (type, payload) => messages.push({ type, payload }));
  const closed = new Promise((resolve) => room.onLeave((code, reason) => resolve({ code, reason })));
  const all = (type) => messages.filter((message) => message.type === type).map(({ payload }) => payload);
  const next = (type, index = 0) => until(() => all(type)[index], `the message ${type}`);
  return Object.assign(room, { messages, closed, all, next });
}

/** The code with which a room request or an HTTP call is refused. */
export async function refusalOf(attempt) {
  const error = await attempt.then(
    () => assert.fail("It was not refused"),
    (reason) => reason,
  );
  return error.reason?.code ?? error.data?.code ?? error.code;
}
