import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { clientFor, guest, until, watch } from "../support/players.ts";
import { spawnServer } from "../support/process.ts";
import { newStorage } from "../support/storage.ts";

describe("the world after a crash", () => {
  it("has each player where they stood ten seconds before", async () => {
    const storage = await newStorage();
    const first = await spawnServer(storage);
    const client = await guest(first.url);
    const room = watch(await client.joinOrCreate("world", { map: "wilds" }));
    const me = await until(() => room.state.players?.get(room.sessionId));
    const startX = me.x;
    // Long enough for the spawn to be saved first.
    await sleep(1500);
    const input = room.input();
    input.data.dx = 1;
    input.send();
    await until(() => me.x > startX);
    await sleep(10_000);
    await first.kill();

    const second = await spawnServer(storage);
    const back = watch(await clientFor(second.url, client.auth.token).joinOrCreate("world"));
    const again = await until(() => back.state.players?.get(back.sessionId));
    assert.deepEqual([back.state.map, again.x, again.y], ["wilds.tmj", me.x, me.y]);
    await second.stop();
  });
});
