import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { problemOf } from "../../src/sdk/rejoin.ts";
import { clientFor, refusalOf, watch } from "../support/players.ts";
import { useServer } from "../support/server.ts";

describe("what everyone together may store", () => {
  const server = useServer({ GAME_LOG_LEVEL: "silent", GAME_UNMETERED_IPS: "" });
  const saveDeck = (client, text = "20 Forest") => client.http.post("/api/decks", { body: { text } });
  const refusals = (attempts) => Promise.all(attempts.map(refusalOf));

  /** Sets the budget so that the tables take up this share of it. */
  async function fillTo(share) {
    const { storage, settings, metrics } = server.services;
    await storage.measure();
    const used = (await metrics.storage.get()).values.find(({ labels }) => labels.kind === "used").value;
    settings.GAME_MAX_STORAGE_MB = used / share / 2 ** 20;
    await storage.measure();
  }
  afterEach(() => fillTo(0.01));

  it("takes nothing new near the budget, while games go on and admins may save", async () => {
    const [ada, newcomer, admin] = [await server.guest(), await server.guest(), await server.admin()];
    const deck = `/api/decks/${(await saveDeck(ada)).data.id}`;
    const [table, lobby] = [watch(await ada.create("mtg")), watch(await ada.joinOrCreate("lobby"))];
    watch(await ada.joinOrCreate("excursion"));
    await fillTo(0.95);

    const requests = [
      saveDeck(ada),
      ada.http.put(deck, { body: { text: "21 Forest" } }),
      newcomer.http.post("/api/v1/hero"),
      clientFor(server.url).http.post("/auth/anonymous"),
      clientFor(server.url).auth.registerWithEmailAndPassword(`${randomUUID()}@example.com`, "a long password"),
      lobby.request("cmd_queue", { deckId: "starter-forge-riot" }),
    ];
    assert.deepEqual(await refusals(requests), Array(requests.length).fill("storage_full"));
    assert.deepEqual(await refusals([newcomer.create("mtg"), newcomer.joinOrCreate("excursion")]), [507, 507]);
    assert.match((await newcomer.create("mtg").catch(problemOf)).message, /no room to store/);

    await table.request("cmd_chat", { message: "Still here" });
    assert.equal((await ada.http.post("/api/v1/hero")).status, 200);
    await ada.http.delete(deck);
    assert.equal((await saveDeck(admin)).status, 201);
  });

  it("lets no room write more once the budget is spent, and goes on when it is raised", async () => {
    const ada = await server.guest();
    const table = watch(await ada.create("mtg"));
    const chat = () => table.request("cmd_chat", { message: "Hello" });
    await fillTo(1.05);
    assert.deepEqual(await refusals([chat(), ada.joinOrCreate("world")]), ["storage_full", 507]);
    await fillTo(0.5);
    await chat();
    assert.equal((await saveDeck(ada)).status, 201);
  });

  it("keeps an account's 1,000 latest logins", async () => {
    const credentials = [`${randomUUID()}@example.com`, "a long password"];
    const first = clientFor(server.url);
    const { user } = await first.auth.registerWithEmailAndPassword(...credentials);
    const { database } = server.services;
    await database.query("INSERT INTO logins SELECT gen_random_uuid(), $1 FROM generate_series(1, 999)", [user.id]);
    await clientFor(server.url).auth.signInWithEmailAndPassword(...credentials);
    assert.deepEqual(await database.query("SELECT count(*) FROM logins WHERE account_id = $1", [user.id]), [
      { count: 1000 },
    ]);
    assert.equal(await refusalOf(first.http.get("/auth/userdata")), "not_signed_in");
  });

  it("counts the decks that one address saves, whichever accounts they are for", async () => {
    const large = `20 Forest\n// ${"x".repeat(150_000)}`;
    await server.services.rateLimits.spend("savedDeckKilobytes", "127.0.0.1", { points: 19_800 });
    await saveDeck(await server.guest(), large);
    await assert.rejects(saveDeck(await server.guest(), large), { message: /Try again in 24 hours/ });
  });
});
