import assert from "node:assert/strict";
import { readTable } from "../../../schema/mtg-view.ts";
import { guest } from "../../support/players.ts";
import { spawnServer } from "../../support/process.ts";
import { newStorage } from "../../support/storage.ts";
import { playSeat } from "../../support/table-player.ts";
import { deciding, entering, startGame } from "./support.ts";

describe("a Magic game when the server is killed", () => {
  it("is at the same decision afterwards, or past every acknowledged answer if killed in mid-play", async () => {
    const storage = await newStorage();
    let server = await spawnServer(storage);
    const game = await startGame({ guest: (name) => guest(server.url, name) });
    const { clients, roomId } = game;
    const restart = async () => {
      server = await spawnServer({ ...storage, GAME_SERVER_PORT: server.port });
      return Promise.all(clients.map((client) => entering(client.joinById(roomId))));
    };

    await Promise.all(game.rooms.map((room) => playSeat(room, { done: ({ board }) => board.turn >= 4 })));
    await deciding(game.rooms);
    const before = game.rooms.map(readTable);
    await server.kill();
    let rooms = await restart();
    assert.deepEqual(rooms.map(readTable), before);

    const acknowledged = [];
    const onAnswered = ({ id }) => acknowledged.push(id) === 15 && server.kill();
    await Promise.allSettled(rooms.map((room) => playSeat(room, { onAnswered })));
    await server.kill();
    rooms = await restart();
    assert.ok(readTable(await deciding(rooms)).decision.id > Math.max(...acknowledged));

    await Promise.all(rooms.map((room) => playSeat(room)));
    assert.equal((await clients[0].http.post(`/api/replays/${roomId}-1/verify`)).data.verified, true);
    await server.stop();
  });
});
