import { setTimeout as sleep } from "node:timers/promises";
import type { SignedIn } from "../../schema/accounts.ts";
import type { ImportState } from "../../schema/cards.ts";
import type { ClientMap } from "../../src/world/client-map.ts";
import { LightClient } from "../harness/light-client.ts";
import type { BenchServer } from "../harness/server.ts";
import { type Files, MAP_NAME } from "./files.ts";
import { REPEATS, Requests } from "./requests.ts";
import { FAULT_ID, type Stock } from "./stock.ts";
import { requireTimed, type Timings, watching } from "./timing.ts";

const PHRASES = ["draw a card", "deals 2 damage", "until end of turn", "sacrifice", "from your graveyard"];
const TYPES = ["goblin", "legendary creature", "instant", "aura", "artifact land"];
const FULL_PAGE = { limit: 200 };

async function timeAccounts(api: Requests, { owner }: Stock): Promise<void> {
  const guest = await api.time<SignedIn>("POST /auth/anonymous", () => ({ body: {} }));
  const member = await api.time<SignedIn>("POST /auth/register", (turn) => ({
    body: { ...owner.credentials, email: `member${turn}@example.com` },
  }));
  await api.time("POST /auth/login", () => ({ body: owner.credentials }));
  await api.time("GET /auth/userdata");
  await api.time("PATCH /api/account", (turn) => ({ body: { name: `Owner ${turn}` } }));
  await api.time("POST /auth/logout", (turn) => ({ token: guest(turn).token }));
  await api.time("DELETE /api/account", (turn) => ({ token: member(turn).token }));
  for (const action of ["kick", "ban", "unban"])
    await api.time(`POST /api/admin/accounts/{id}/${action}`, (turn) => ({ path: [guest(turn).user.id] }));
  await api.time("GET /api/admin/accounts");
  await api.time("GET /api/admin/accounts (search)", (turn) => ({ query: { q: `bot 19${turn}` } }));
  await api.time("POST /api/admin/invitations");
  await api.time("GET /api/admin/audit", (turn) => ({ query: { offset: 50 * turn } }));
}

async function timeRooms(api: Requests, { url }: BenchServer, { spareTokens, roomId }: Stock): Promise<void> {
  const paths = [
    "/healthz",
    "/api/status",
    "/api/openapi.json",
    "/api/tables",
    "/metrics",
    "/monitor/",
    "/monitor/api",
  ];
  for (const path of paths) await api.time(`GET ${path}`);
  for (const path of ["/api/rooms", "/api/admin/rooms"]) await api.time(`GET ${path}`, () => ({ query: FULL_PAGE }));
  await api.time("GET /api/admin/rooms/{roomId}", () => ({ path: [roomId] }));
  await api.time("POST /api/admin/rooms/{roomId}/{action}", (turn) => ({
    path: [roomId, "override"],
    body: { action: { kind: "life", player: 0, amount: turn + 1 } },
  }));
  for (const room of ["world", "excursion", "mtg", "lobby"]) {
    await api.time(`POST /matchmake/{method}/{room} (${room})`, () => ({
      path: ["joinOrCreate", room],
      token: spareTokens.pop(),
    }));
  }
  const clients = Array.from({ length: REPEATS + 1 }, () => new LightClient(url, () => undefined));
  await Promise.all(clients.map((client) => client.join("joinOrCreate/lobby", {}, spareTokens.pop())));
  for (const client of clients) client.socket.destroy();
  await api.time("POST /matchmake/reconnect/{roomId}", (turn) => ({
    path: [clients[turn]?.seat.roomId],
    body: { reconnectionToken: clients[turn]?.reconnectionToken },
  }));
}

async function timeWorldAndHero(api: Requests, { spareTokens }: Stock): Promise<void> {
  await api.time("GET /api/maps");
  const map = await api.time<ClientMap>("GET /api/maps/{name}", () => ({ path: [MAP_NAME] }));
  const image = map(0).images[0]?.split("/").slice(-2);
  await api.time("GET /api/map-images/{key}/{image}", () => ({ path: image }));
  await api.time("POST /api/v1/hero", () => ({ token: spareTokens.pop() }));
  await api.time("GET /api/v1/hero");
  await api.time("POST /api/v1/hero/name", (turn) => ({ body: { name: `Hero ${turn}` } }));
  await api.time("GET /api/v1/hero/adventure-log", (turn) => ({ query: { offset: 10 * turn } }));
  await api.time("GET /api/v1/map");
}

async function timeCards(api: Requests, { cardNames }: Files): Promise<void> {
  const nameFor = (turn: number): string => cardNames[4001 * (turn + 1)] ?? "";
  await api.time("GET /api/cards/status");
  await api.time("GET /api/cards/search (name)", (turn) => ({ query: { q: nameFor(turn).slice(0, 4) } }));
  await api.time("GET /api/cards/search (text)", (turn) => ({ query: { text: PHRASES[turn] ?? "", ...FULL_PAGE } }));
  await api.time("GET /api/cards/search (type and colours)", (turn) => ({
    query: { type: TYPES[turn] ?? "", identity: "RG", format: "modern" },
  }));
  await api.time("GET /api/cards/{id}", (turn) => ({ path: [nameFor(turn)] }));
  await api.time("GET /api/cards/{id} (misspelt)", (turn) => ({ path: [`q${nameFor(turn)}x`], status: 404 }));
  await api.time("GET /api/sets");
}

async function timeDecks(api: Requests, { deckIds, owner }: Stock, { deckText }: Files): Promise<void> {
  await api.time("GET /api/decks");
  await api.time("GET /api/users/{userId}/decks", () => ({ path: [owner.user.id], query: { status: "FINAL" } }));
  await api.time("GET /api/decks/starters");
  await api.time("DELETE /api/decks/{id}", (turn) => ({ path: [deckIds.at(-1 - turn)] }));
  // As in the editor, a deck is checked before it is saved. Only the first check has to compile its cards.
  await api.time("POST /api/decks/check", (turn) => ({ body: { text: deckText(1000 + turn) } }), 2);
  await api.time(
    "POST /api/decks/check (misspelt)",
    (turn) => ({
      body: { text: deckText(1000 + turn).replace(/^1 /gm, (count, at: number) => (at % 20 === 0 ? "1 Q" : count)) },
    }),
    2,
  );
  const saved = await api.time<{ id: string }>("POST /api/decks", (turn) => ({
    body: { text: deckText(1000 + (turn % 3)) },
  }));
  await api.time("PUT /api/decks/{id}", (turn) => ({
    path: [saved(turn).id],
    body: { text: deckText(1000 + ((turn + 1) % 3)) },
  }));
  for (const end of ["", "/export"])
    await api.time(`GET /api/decks/{id}${end}`, (turn) => ({ path: [saved(turn).id] }));
}

async function timeReplays(api: Requests, { replay }: Stock): Promise<void> {
  const path = [replay.id];
  for (const scope of ["mine", "public"]) await api.time(`GET /api/replays (${scope})`, () => ({ query: { scope } }));
  await api.time("GET /api/replays/{id}", () => ({ path }));
  await api.time("GET /api/replays/{id}/frames (first pages)", (turn) => ({
    path,
    query: { from: 40 * turn, limit: 40 },
  }));
  await api.time("GET /api/replays/{id}/frames (last pages)", (turn) => ({
    path,
    query: { from: replay.frames - 40 * (turn + 1), limit: 40 },
  }));
  await api.time("GET /api/replays/{id}/download", () => ({ path }), 2);
  await api.time("POST /api/replays/{id}/verify", () => ({ path }), 2);
  await api.time("GET /api/admin/faults");
  await api.time("GET /api/admin/faults/{id}", () => ({ path: [FAULT_ID] }));
}

/** The real catalogue is merged into what is there, and then loaded. */
async function timeImport(api: Requests, server: BenchServer): Promise<void> {
  await api.time("GET /api/admin/cards/import");
  const startedAt = performance.now();
  const { stallMs, serverCpuMs } = await watching(server, async () => {
    let job = await api.json<ImportState>("POST /api/admin/cards/import");
    while (job.state === "running") job = await sleep(100).then(() => api.json("GET /api/admin/cards/import"));
    if (job.state !== "done") throw new Error(`The import failed: ${JSON.stringify(job)}`);
    return api.json<object>("GET /api/cards/status");
  });
  const ms = performance.now() - startedAt;
  api.timings["POST /api/admin/cards/import (until the cards are in use)"] = { ms, cpuMs: serverCpuMs, stallMs };
}

/** Throws if the OpenAPI document has an endpoint that is not timed here. */
export async function timeEndpoints(server: BenchServer, stock: Stock, files: Files): Promise<Timings> {
  const api = new Requests(server, stock.owner.token);
  await timeCards(api, files);
  await timeDecks(api, stock, files);
  await timeAccounts(api, stock);
  await timeRooms(api, server, stock);
  await timeWorldAndHero(api, stock);
  await timeReplays(api, stock);
  await timeImport(api, server);
  const { paths } = await api.json<{ paths: Record<string, object> }>("GET /api/openapi.json");
  const endpoints = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  requireTimed("endpoints", endpoints, api.timings);
  return api.timings;
}
