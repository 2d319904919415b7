import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { readTable } from "../../../schema/mtg-view.ts";
import { starterCards } from "../../../src/server/cards/starter.ts";
import { clientFor, until } from "../../support/players.ts";
import { useServer } from "../../support/server.ts";
import { botPolicy, getReady, playSeat } from "../../support/table-player.ts";
import { caughtUp, entering, logOf, useFixedShuffles } from "./support.ts";

/** Stands between some clients and the server, and keeps every byte that the server sends them, HTTP included. */
async function recordingProxy(url) {
  const streams = [];
  const sockets = new Set();
  const proxy = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: Number(new URL(url).port), host: "127.0.0.1", noDelay: true });
    const index = streams.push("") - 1;
    far.on("data", (chunk) => (streams[index] += chunk.toString("latin1")));
    for (const socket of [near, far])
      sockets.add(socket.on("error", () => {}).on("close", () => [near, far].forEach((one) => one.end())));
    near.pipe(far).pipe(near);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    hasSent: (text) => streams.some((stream) => stream.includes(Buffer.from(text).toString("latin1"))),
    close: () => (sockets.forEach((socket) => socket.destroy()), proxy.close()),
  };
}

function cardNames(test) {
  return starterCards().entries.flatMap(({ card }) =>
    test(card.faces[0]) && !card.faces[0].types.includes("Land") ? card.name : [],
  );
}

async function upload(client, lines) {
  return (await client.http.post("/api/decks", { body: { name: "Secret plans", text: lines.join("\n") } })).data.id;
}

describe("hidden cards at a Magic table", () => {
  const server = useServer();
  const shuffles = useFixedShuffles();

  for (const [color, land, seed] of [
    ["U", "Island", "a1"],
    ["B", "Swamp", "b2"],
  ]) {
    it(`are in no byte sent to an opponent or a spectator, through a whole game of ${land}s with reconnections`, async () => {
      shuffles.seed = seed.repeat(32);
      const proxy = await recordingProxy(server.url);
      after(() => proxy.close());
      // One copy of each, so that a name stands for one card. The white ones can never be cast.
      const secrets = cardNames(({ colors }) => colors.length === 1 && [color, "W"].includes(colors[0]));
      const adaClient = await server.guest("Ada");
      const behindProxy = async (name) => clientFor(proxy.url, (await server.guest(name)).auth.token);
      const watchers = [
        { client: await behindProxy("Ben"), options: {} },
        { client: await behindProxy("Sam"), options: { spectator: true } },
      ];
      const ada = await entering(adaClient.create("mtg"));
      for (const watcher of watchers)
        watcher.room = await entering(watcher.client.joinById(ada.roomId, watcher.options));
      await getReady(ada, await upload(adaClient, [...secrets.map((name) => `1 ${name}`), `26 ${land}`]));
      await getReady(watchers[0].room, "starter-old-growth");

      const held = new Set();
      const shown = new Set();
      const leaked = new Set();
      const check = () => {
        const { board } = readTable(ada);
        if (!board) return;
        const inPublic = [board.battlefield, board.stack, board.exile, board.players[0].graveyard].flat();
        for (const { face } of inPublic) shown.add(face.name);
        for (const { face } of board.players[0].hand) held.add(face.name);
        for (const name of secrets)
          if (logOf(ada).some((line) => /reveals/.test(line) && line.includes(name))) shown.add(name);
      };
      ada.onStateChange(check);
      const lookForLeaks = () => (
        check(),
        secrets.forEach((name) => !shown.has(name) && proxy.hasSent(name) && leaked.add(name))
      );
      const bot = botPolicy();
      const adaPlays = playSeat(ada, { policy: (decision, board) => (lookForLeaks(), bot(decision, board)) });

      let reconnections = 0;
      for (let turn = 2; !readTable(watchers[0].room).board?.outcome; turn += 3) {
        await playSeat(watchers[0].room, {
          done: ({ board, decision }) => board?.outcome || (decision && board.turn >= turn),
        });
        for (const watcher of watchers) {
          const { client, room, options } = watcher;
          room.connection.transport.ws.terminate();
          const resumes = reconnections++ % 4 < 2;
          watcher.room = await entering(
            resumes ? client.reconnect(room.reconnectionToken) : client.joinById(ada.roomId, options),
          );
          await watcher.room.request("cmd_history", {});
        }
      }
      await adaPlays;
      for (const { client } of watchers) await client.http.get(`/api/replays/${ada.state.replayId}/download`);

      lookForLeaks();
      assert.deepEqual([...leaked], []);
      for (const secret of [shuffles.seed, "Secret plans"]) assert.equal(proxy.hasSent(secret), false);
      assert.ok(reconnections >= 6 && secrets.some((name) => held.has(name) && !shown.has(name)));
      assert.ok(secrets.some((name) => shown.has(name)) && [...shown].every((name) => proxy.hasSent(name)));
    });
  }

  it("make no difference to the frames that an opponent and a spectator get", async () => {
    shuffles.seed = "c3".repeat(32);
    const clients = await Promise.all(["Ada", "Ben", "Sam"].map((name) => server.guest(name)));
    const isPlayed = ({ label }) => /Mountain|Bellows Runner|Kiln Ox/.test(label);

    async function framesOfGameWith(unplayed) {
      const ada = await entering(clients[0].create("mtg"));
      const ben = await entering(clients[1].joinById(ada.roomId));
      const sam = await entering(clients[2].joinById(ada.roomId, { spectator: true }));
      const rooms = [ada, ben, sam];
      await getReady(ada, await upload(clients[0], ["20 Mountain", "10 Bellows Runner", "4 Kiln Ox", `6 ${unplayed}`]));
      await ben.request("cmd_select_deck", { deckId: "starter-old-growth" });
      const settle = () => caughtUp(rooms);
      await settle();
      const frames = [[], []];
      [ben, sam].forEach((room, index) =>
        room.connection.transport.ws.on("message", (data) => frames[index].push(Buffer.from(data).toString("latin1"))),
      );
      await ben.request("cmd_ready", {});

      const bensBot = botPolicy();
      let [heldIt, couldCastIt] = [false, false];
      for (await settle(); ada.state.status !== "finished"; await settle()) {
        const room = await until(() => [ada, ben].find((one) => readTable(one).decision));
        const { decision, board } = readTable(room);
        const action = Math.max(
          0,
          decision.actions?.findIndex((one) => one.kind !== "mana" && isPlayed(one)),
        );
        const adasAnswer = decision.kind === "priority" ? { kind: "priority", action } : decision.suggested;
        heldIt ||= board.players[0].hand.some(({ face }) => face.name === unplayed);
        couldCastIt ||= decision.actions?.some(({ label }) => label.includes(unplayed)) ?? false;
        await room.request("cmd_answer", {
          decisionId: decision.id,
          answer: room === ada ? adasAnswer : bensBot(decision, board),
        });
      }
      await until(() => logOf(sam).at(-1).endsWith("wins the match."));
      return {
        heldIt,
        couldCastIt,
        frames: frames.map((list) => list.map((frame) => frame.replaceAll(ada.roomId, "ROOM"))),
      };
    }

    const withResponse = await framesOfGameWith("Stray Spark");
    const withBlank = await framesOfGameWith("Lamplight Recruit");
    assert.deepEqual([withResponse.couldCastIt, withBlank.heldIt, withBlank.couldCastIt], [true, true, false]);
    assert.ok(withResponse.frames.every((list) => list.length > 200));
    assert.deepEqual(withBlank.frames, withResponse.frames);
  });
});
