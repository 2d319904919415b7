import assert from "node:assert/strict";
import { activeResources, churn, settledResources } from "../support/churn.ts";
import { until, watch } from "../support/players.ts";
import { useServer } from "../support/server.ts";

describe("churn of rooms and clients", () => {
  const server = useServer({ GAME_PLAYER_TIMEOUT: "1" });

  it("returns rooms, listeners, timers and the heap to where they began", () => churn(server));

  it("leaves no handle or timer after shutdown", async () => {
    await server.stop();
    const before = await settledResources();
    await server.start();
    const ada = await server.guest();
    for (const name of ["world", "excursion", "mtg", "lobby"]) watch(await ada.joinOrCreate(name));
    await ada.http.post("/matchmake/create/mtg");
    await server.stop();
    await until(() => activeResources().length <= before.length, "every handle to close", 5000);
    assert.deepEqual(activeResources(), before);
  });
});
