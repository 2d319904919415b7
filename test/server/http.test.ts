import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { matchMaker } from "@colyseus/core";
import { Addresses } from "../../src/server/http/addresses.ts";
import { RATE_LIMITS } from "../../src/server/http/rate-limits.ts";
import { parseSettings } from "../../src/server/settings.ts";
import { clientFor, refusalOf, until, watch } from "../support/players.ts";
import { hostProbeRoom } from "../support/probe-room.ts";
import { rawHttp, rawSocket } from "../support/raw-socket.ts";
import { useServer } from "../support/server.ts";

describe("HTTP", () => {
  const server = useServer({ GAME_ALLOWED_ORIGINS: "https://friend.example", GAME_METRICS_TOKEN: "sixteen-letters-" });
  before(() => hostProbeRoom(server));
  const get = (path, headers = {}) => fetch(server.url + path, { headers, redirect: "manual" });

  it("reports health, players and open rooms", async () => {
    const ada = await server.guest();
    const room = watch(await ada.joinOrCreate("probe", { key: "listed" }));
    assert.deepEqual(await (await get("/healthz")).json(), { status: "ok" });
    const status = await (await get("/api/status")).json();
    assert.deepEqual([status.online, status.games.probe, status.protocol], [1, { rooms: 1, players: 1 }, 1]);
    const rooms = await (await get("/api/rooms?name=probe")).json();
    assert.deepEqual(rooms, [{ roomId: room.roomId, name: "probe", clients: 1, maxClients: 64 }]);
  });

  it("binds loopback only", () => {
    assert.equal(server.colyseus.transport.http.address().address, "127.0.0.1");
  });

  it("survives headers that cannot be made into a URL", async () => {
    const { token } = (await server.admin()).auth;
    for (const headers of ["Host: a b", "Host: x\r\nX-Forwarded-Proto: https, http", "Host: ["]) {
      for (const start of ["POST /matchmake/create/probe", "POST /auth/anonymous", "GET /monitor/", "GET //%"]) {
        const request = `${start} HTTP/1.1\r\n${headers}\r\nAuthorization: Bearer ${token}\r\nConnection: close\r\n\r\n`;
        assert.match(await rawHttp(server, request), /^HTTP\/1.1 [24]/, `${start} with ${headers}`);
      }
    }
  });

  it("names what is wrong with a body", async () => {
    const response = await fetch(`${server.url}/auth/login`, { method: "POST", body: "{oops" });
    assert.deepEqual([response.status, (await response.json()).code], [400, "invalid_request"]);
    await assert.rejects(clientFor(server.url).auth.registerWithEmailAndPassword("nobody", "x"), {
      message: "email: must be an email address; password: must be at least 6 characters",
    });
  });

  it("serves pages of its own, listed and loopback origins, and no others", async () => {
    const ada = await server.guest();
    for (const origin of [server.url, "https://friend.example", "http://localhost:5173"]) {
      assert.equal((await get("/api/status", { origin })).headers.get("access-control-allow-origin"), origin);
      (await rawSocket(server, ada, "probe", {}, { origin })).close();
    }
    for (const origin of ["https://evil.example", "http://localhost.evil.example", "null"]) {
      const response = await get("/api/status", { origin });
      assert.deepEqual([response.status, response.headers.get("access-control-allow-origin")], [403, null]);
      await assert.rejects(rawSocket(server, ada, "probe", {}, { origin }), /403/);
    }
  });

  it("describes every route in OpenAPI", async () => {
    const { paths } = await (await get("/api/openapi.json")).json();
    const login = paths["/auth/login"].post;
    assert.deepEqual(login.requestBody.content["application/json"].schema.required, ["email", "password"]);
    for (const [path, methods] of Object.entries(paths)) {
      for (const { parameters } of Object.values(methods)) {
        const described = parameters.filter((parameter) => parameter.in === "path").map(({ name }) => name);
        assert.deepEqual(described.sort(), [...path.matchAll(/{(\w+)}/g)].map(([, name]) => name).sort(), path);
      }
    }
  });

  it("ends the monitor's long replies", async () => {
    const { auth } = await server.admin();
    const room = watch(await (await server.guest()).joinOrCreate("probe", { key: "wordy" }));
    await matchMaker.getLocalRoomById(room.roomId).setMatchmaking({ metadata: { words: "x".repeat(200_000) } });
    const read = async (path) => (await get(path, { authorization: `Bearer ${auth.token}` })).text();
    assert.ok(JSON.parse(await read("/monitor/api")).rooms.some(({ metadata }) => metadata?.words));
    const [script] = /assets\/[\w.-]+\.js/.exec(await read("/monitor/"));
    assert.ok((await read(`/monitor/${script}`)).length > 200_000);
    await room.leave();
  });

  it("shows the monitor to admins only, read-only and without a room's state", async () => {
    const [admin, player, email] = [await server.admin(), await server.guest(), `${randomUUID()}@example.com`];
    await admin.auth.registerWithEmailAndPassword(email, "open:sesame");
    const asAdmin = { authorization: `Basic ${btoa(`${email}:open:sesame`)}` };
    const { roomId } = watch(await player.joinOrCreate("probe", { key: "watched" }));

    const challenge = await get("/monitor/");
    assert.equal(challenge.status, 401);
    assert.match(challenge.headers.get("www-authenticate"), /^Basic/);
    assert.equal(await refusalOf(player.http.get("/monitor/api")), "not_admin");
    assert.equal((await get("/monitor/", { authorization: `Basic ${btoa(`${email}:wrong`)}` })).status, 401);
    assert.equal((await get("/monitor", asAdmin)).headers.get("location"), "/monitor/");
    assert.match(await (await get("/monitor/", asAdmin)).text(), /Colyseus/);
    const inspected = await (await get(`/monitor/api/room?roomId=${roomId}`, asAdmin)).json();
    assert.deepEqual([inspected.clients.length, inspected.state.total], [1, undefined]);
    assert.equal((await get(`/monitor/api/room/call?roomId=${roomId}&method=disconnect&args=[]`, asAdmin)).status, 403);
  });

  it("shows metrics to an admin or to the scraper's token", async () => {
    assert.equal((await get("/metrics")).status, 401);
    assert.equal((await get("/metrics", { authorization: "Bearer guess" })).status, 401);
    const text = await (await get("/metrics", { authorization: "Bearer sixteen-letters-" })).text();
    assert.match(text, /tickhall_connections{room="probe"} [1-9]/);
    assert.match(text, /tickhall_bytes_total{direction="sent"} [1-9]/);
    assert.match(text, /tickhall_tick_seconds_count{room="probe"} [1-9]/);
    assert.match(text, /nodejs_eventloop_lag_p99_seconds/);
  });

  it("stops counting a game's rooms and players when its last room closes", async () => {
    const { rooms } = server.services.visitors;
    rooms.forEach((room) => room.abandon());
    await until(() => rooms.size === 0);
    const text = await (await get("/metrics", { authorization: "Bearer sixteen-letters-" })).text();
    assert.doesNotMatch(text, /tickhall_(rooms|connections){room="probe"} [1-9]/);
  });

  it("answers odd text in any parameter or field of any route without a fault", async () => {
    const { paths } = await (await get("/api/openapi.json")).json();
    const headers = { authorization: `Bearer ${(await server.admin()).auth.token}` };
    const calls = Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({ path, method, ...operation })),
    );
    for (const { path, method, parameters, requestBody } of calls) {
      const fields = Object.keys(requestBody?.content["application/json"].schema.properties ?? {});
      for (const odd of ["a\0", "\ud800", "99999999999999999999", "constructor"]) {
        const encoded = odd.isWellFormed() ? encodeURIComponent(odd) : "%ED%A0%80";
        const url = server.url + path.replace(/{\w+}/g, encoded);
        const urls = parameters.map(({ name, in: place }) => (place === "path" ? url : `${url}?${name}=${encoded}`));
        const body = requestBody && JSON.stringify(Object.fromEntries(fields.map((field) => [field, odd])));
        for (const target of new Set(requestBody ? [url, ...urls] : urls)) {
          const response = await fetch(target, { method: method.toUpperCase(), headers, body });
          assert.ok(response.status < 500, `${method} ${target} ${body}: ${await response.text()}`);
        }
      }
    }
  });
});

describe("requests that cost much", () => {
  const server = useServer({ GAME_UNMETERED_IPS: "" });
  const spendAllBut = (limit, left) =>
    server.services.rateLimits.spend(limit, "127.0.0.1", { points: RATE_LIMITS[limit].points - left });

  it("count against the address, also when they are public or the password is right", async () => {
    const [ada, email] = [await server.guest(), `${randomUUID()}@example.com`];
    await ada.auth.registerWithEmailAndPassword(email, "sesame");
    await Promise.all([spendAllBut("signIns", 0), spendAllBut("cardSearches", 0), spendAllBut("deckChecks", 0)]);
    const headers = { authorization: `Basic ${btoa(`${email}:sesame`)}` };
    for (const path of ["/metrics", "/api/cards/search", "/api/cards/Forrest", "/api/sets", "/api/decks/starters"]) {
      assert.equal((await fetch(server.url + path, { headers })).status, 429, path);
    }
  });

  it("count a list of decks by its size", async () => {
    await server.restart();
    const ada = await server.guest();
    const body = { text: `20 Forest\n${`// ${"long ".repeat(20)}\n`.repeat(1500)}` };
    for (let count = 0; count < 3; count++) await ada.http.post("/api/decks", { body });
    await spendAllBut("deckChecks", 3 + 1);
    assert.equal(await refusalOf(ada.http.get("/api/decks")), "rate_limited");
  });
});

describe("a client's address", () => {
  const request = (remoteAddress, headers) => ({ socket: { remoteAddress }, headers });
  const forwarded = { "x-forwarded-for": "192.0.2.1, 192.0.2.2", "x-real-ip": "192.0.2.3" };

  it("comes from headers only as far as trusted proxies wrote them", () => {
    const behindProxy = new Addresses(parseSettings({ GAME_TRUSTED_PROXIES: "127.0.0.1" }));
    assert.equal(new Addresses(parseSettings({})).of(request("127.0.0.1", forwarded)), "127.0.0.1");
    assert.equal(behindProxy.of(request("127.0.0.1", forwarded)), "192.0.2.2");
    assert.equal(behindProxy.of(request("127.0.0.2", forwarded)), "127.0.0.2");
  });

  it("is metered as one for a whole IPv6 network, and for both spellings of an IPv4 address", () => {
    const addresses = new Addresses(parseSettings({}));
    assert.equal(addresses.meterOf("2001:db8::1"), addresses.meterOf("2001:db8::ffff:2"));
    assert.notEqual(addresses.meterOf("2001:db8::1"), addresses.meterOf("2001:db8:0:1::1"));
    assert.equal(addresses.meterOf("::ffff:192.0.2.1"), addresses.meterOf("192.0.2.1"));
  });

  it("gives loopback origins no pass once the server is open to the network", () => {
    const addresses = new Addresses(parseSettings({ GAME_SERVER_HOST: "0.0.0.0" }));
    addresses.lanOrigins = ["http://192.0.2.7:2567"];
    const allows = (origin) => addresses.allowsOriginOf(request("", { origin, host: "localhost:2567" }));
    assert.deepEqual(["http://localhost:2567", "http://192.0.2.7:2567", "http://localhost:9"].map(allows), [
      true,
      true,
      false,
    ]);
  });
});
