import assert from "node:assert/strict";
import { ENTRIES_OF_HISTORY } from "../../../src/server/mtg/writing.ts";
import { useServer } from "../../support/server.ts";
import { entering, pastMulligans, startGame } from "./support.ts";

describe("a Magic table with many updates", () => {
  const server = useServer({}, { frameBurst: 1000 });

  it("forgets old chat and preferences, and keeps every step of its game", async () => {
    const { clients, rooms, ada, roomId } = await startGame(server);
    await pastMulligans(rooms);
    await ada.request("cmd_chat", { message: "Long ago" });
    for (let count = 0; count < ENTRIES_OF_HISTORY + 20; count++)
      await ada.request("cmd_preferences", { autoAccept: count % 2 === 0 });
    await server.restart();
    const rows = await server.services.database.query(
      "SELECT table_data FROM game_events WHERE room_id = $1 AND event_data IS NULL",
      [roomId],
    );
    assert.deepEqual([rows.length, JSON.stringify(rows).includes("Long ago")], [ENTRIES_OF_HISTORY, false]);

    const again = await entering(clients[0].joinById(roomId));
    await again.request("cmd_concede", {});
    assert.equal((await clients[0].http.post(`/api/replays/${again.state.replayId}/verify`)).data.verified, true);
  });
});
