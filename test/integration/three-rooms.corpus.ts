import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Client } from "@colyseus/sdk";
import { tickhall } from "../support/cli.ts";
import { corpusPath } from "../support/corpus.ts";
import { temporaryDirectory } from "../support/data-directory.ts";
import { until, watch } from "../support/players.ts";
import { spawnServer } from "../support/process.ts";

/** As simple a player as can win: a land, any spell aimed at the other side, and every attacker. */
function decide(decision, state, seat) {
  if (decision.kind === "priority") {
    const action = ["land", "cast"]
      .map((wanted) => decision.actions.findIndex(({ kind }) => kind === wanted))
      .find((index) => index >= 0);
    return { kind: "priority", action: state.activePlayer === seat ? (action ?? 0) : 0 };
  }
  if (decision.kind !== "attack") return decision.suggested;
  return {
    kind: "attack",
    attacks: decision.candidates.map(({ attacker, defenders }) => ({ attacker, defender: defenders[0] })),
  };
}

describe("a stock client and a new server, with default settings and real data", function () {
  this.timeout(180_000);
  const environment = {
    GAME_DATA_DIR: temporaryDirectory(),
    DATABASE_URL: "",
    GAME_UNMETERED_IPS: "",
    GAME_MAPS_DIR: corpusPath("maps", "phaser-blog"),
  };

  async function signIn(url, name) {
    const client = new Client(url);
    await client.auth.signInAnonymously({ name });
    return client;
  }

  async function walkTheWorld(ada, bo) {
    const [mine, theirs] = [watch(await ada.joinOrCreate("world")), watch(await bo.joinOrCreate("world"))];
    const me = await until(() => mine.state.players?.get(mine.sessionId));
    const start = me.x;
    const input = mine.input();
    input.data.dx = -1;
    const walking = setInterval(() => input.send(), 50);
    // Facing left, moved, and standing still although it keeps walking: a wall, since the map's edge is further on.
    await until(() => me.x < start && me.anim === 0).finally(() => clearInterval(walking));
    assert.ok(me.x > mine.state.unitsPerTile);
    await until(() => theirs.state.players.get(mine.sessionId)?.x === me.x);
    assert.equal(theirs.state.players.get(mine.sessionId).name, "Ada");
  }

  async function playMagic(clients) {
    const host = watch(await clients[0].create("mtg", { format: "casual", seats: 2 }));
    const rooms = [host, watch(await clients[1].joinById(host.roomId))];
    const seen = { stack: false, hands: new Set() };
    const playing = rooms.map(async (room, seat) => {
      const name = ["m19-red-deck.txt", "m19-green-deck.txt"][seat];
      const text = readFileSync(corpusPath("decks", "precon", "welcome", name), "utf8");
      const { data: deck } = await clients[seat].http.post("/api/decks", { body: { name, text } });
      await room.request("cmd_select_deck", { deckId: deck.id });
      await room.request("cmd_ready", {});
      const mine = () => room.state.viewers.get(room.sessionId);
      while ((await until(() => mine().decision || room.state.status === "finished")) !== true) {
        const decision = JSON.parse(mine().decision);
        assert.deepEqual([room.state.viewers.size, mine().otherHands.size], [1, 0]);
        mine().hand.forEach((card) => seen.hands.add(`${seat} holds ${card.owner}'s`));
        seen.stack ||= room.state.stack.size > 0;
        const answer = { decisionId: decision.id, answer: decide(decision, room.state, seat) };
        await assert.rejects(rooms[1 - seat].request("cmd_answer", answer));
        await room.request("cmd_answer", answer);
      }
    });
    await Promise.all(playing);
    assert.deepEqual([seen.stack, [...seen.hands].sort()], [true, ["0 holds 0's", "1 holds 1's"]]);
    const loser = host.state.seats.get(String(1 - host.state.winner));
    assert.ok(loser.life <= 0 || loser.librarySize === 0);
    assert.ok(Math.min(...[...host.state.seats.values()].map(({ life }) => life)) < 20);
  }

  it("walks a Tiled map, plays real Magic decks to a win, and keeps a hero through a restart", async () => {
    let server = await spawnServer(environment);
    const [ada, bo] = [await signIn(server.url, "Ada"), await signIn(server.url, "Bo")];
    const trip = watch(await ada.joinOrCreate("excursion"));
    await walkTheWorld(ada, bo);

    const imported = await tickhall(
      ["cards", "import", corpusPath("cards", "AtomicCards.json.gz"), "--json"],
      environment,
    );
    assert.ok(imported.json().imported > 32_000);
    await playMagic([ada, bo]);

    await until(() => trip.all("combat_end")[0], "the hero to win a fight", 120_000);
    const { xp, level, x } = trip.state.hero;
    assert.ok(xp > 0 || level > 1);
    assert.equal(await server.stop(), 0);
    server = await spawnServer({ ...environment, GAME_SERVER_PORT: server.port });
    const again = watch(await ada.joinOrCreate("excursion"));
    const hero = await until(() => again.state.hero);
    assert.ok(hero.level > level || hero.xp >= xp);
    await until(() => hero.x !== x, "the hero to walk on", 60_000);
    await server.stop();
  });
});
