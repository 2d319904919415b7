import assert from "node:assert/strict";
import { matchMaker } from "@colyseus/core";
import { clientFor, refusalOf, until, watch } from "../support/players.ts";
import { hostProbeRoom } from "../support/probe-room.ts";
import { useServer } from "../support/server.ts";

describe("the rooms' common base: joining and leaving", () => {
  const server = useServer({ GAME_PLAYER_TIMEOUT: "2" });
  let history;
  before(() => (history = hostProbeRoom(server)));
  const join = async (client, key, options = {}) => watch(await client.joinOrCreate("probe", { key, ...options }));
  const happened = (key, event) => until(() => history(key).includes(event), event);

  it("needs a valid token", async () => {
    assert.equal(await refusalOf(clientFor(server.url).joinOrCreate("probe")), 401);
    assert.equal(await refusalOf(clientFor(server.url, "a.b.c").joinOrCreate("probe")), 401);
  });

  it("refuses another protocol, an unknown room and bad options, each by name", async () => {
    const ada = await server.guest();
    const codeFor = (path, body) => refusalOf(ada.http.post(`/matchmake/${path}`, { body }));
    assert.equal(await codeFor("joinOrCreate/probe", { protocol: 999 }), "protocol_mismatch");
    assert.equal(await codeFor("create/nothing", {}), "not_found");
    assert.equal(await codeFor("joinById/probe-missing", {}), "not_found");
    assert.equal(await codeFor("joinById/constructor", {}), "invalid_request");
    assert.equal(await codeFor("disconnectAll/probe", {}), "invalid_request");
    assert.equal(await codeFor("create/probe", { seats: "many" }), "invalid_options");
    assert.equal(await codeFor("create/probe", { padding: "x".repeat(10_000) }), "too_large");
  });

  it("passes on the room's own reason for turning a visitor away", async () => {
    const ada = await server.guest();
    await assert.rejects(join(ada, "picky", { unwelcome: true }), { code: 403, message: "Not you." });
    assert.ok(!history("picky").includes("entered Ada"));
  });

  it("saves and unlists a room when its last visitor leaves", async () => {
    const ada = await server.guest();
    const room = await join(ada, "brief");
    const listed = async () => (await ada.http.get("/api/rooms")).data.some(({ roomId }) => roomId === room.roomId);
    assert.equal(await listed(), true);
    assert.equal(await room.leave(), 4000);
    await happened("brief", "saved");
    assert.deepEqual(history("brief"), ["open", "entered Ada", "left Ada left", "saved"]);
    assert.equal(await listed(), false);
  });

  it("opens a room again only after its last life has saved", async () => {
    const ada = await server.guest();
    await (await join(ada, "again")).leave();
    await join(ada, "again");
    assert.deepEqual(history("again"), ["open", "entered Ada", "left Ada left", "saved", "open", "entered Ada"]);
  });

  it("makes one room for simultaneous joins, though opening it is slow", async () => {
    const clients = await Promise.all(Array.from({ length: 12 }, () => server.guest()));
    const rooms = await Promise.all(clients.map((client) => join(client, "slow", { openMs: 700 })));
    assert.deepEqual(history("slow"), ["open", ...Array(12).fill("entered Ada")]);
    await until(() => rooms[0].state.present?.size === 12);
  });

  it("refuses a full room, and frees a seat that was reserved and never taken", async () => {
    const [ada, bo, cy] = await Promise.all(["Ada", "Bo", "Cy"].map(server.guest));
    const room = await join(ada, "small", { seats: 2 });
    matchMaker.getLocalRoomById(room.roomId).seatReservationTimeout = 1;
    await bo.http.post(`/matchmake/joinById/${room.roomId}`, { body: {} });
    assert.equal(await refusalOf(cy.joinById(room.roomId)), 409);
    await until(() => cy.joinById(room.roomId).catch(() => undefined));
  });

  it("lets a second login take over, and tells the first why", async () => {
    const ada = await server.guest();
    const first = await join(ada, "twice");
    await join(ada, "twice");
    assert.deepEqual(await first.closed, { code: 4105, reason: "signed_in_elsewhere" });
    assert.equal(first.all("disconnect")[0].reason, "signed_in_elsewhere");
    assert.deepEqual(history("twice"), ["open", "entered Ada", "left Ada signed_in_elsewhere", "entered Ada"]);
  });

  it("takes back a dropped client, with the state as it is now", async () => {
    const [ada, bo] = await Promise.all(["Ada", "Bo"].map(server.guest));
    const [first, other] = [await join(ada, "drop"), await join(bo, "drop")];
    await first.request("look");
    await first.leave(false);
    await happened("drop", "dropped Ada");
    await other.request("add", { amount: 7 });
    const second = watch(await ada.reconnect(first.reconnectionToken));
    await until(() => second.state.total === 7);
    assert.equal(second.sessionId, first.sessionId);
    assert.equal(await second.request("add", { amount: 1 }), 8);
  });

  it("takes back a client whose old socket still looks open", async () => {
    const ada = await server.guest();
    const first = await join(ada, "stale");
    await first.request("look");
    const second = watch(await ada.reconnect(first.reconnectionToken));
    assert.equal(await second.request("add", { amount: 1 }), 1);
    assert.equal((await first.closed).reason, "signed_in_elsewhere");
    assert.deepEqual(history("stale"), ["open", "entered Ada", "dropped Ada", "resumed Ada"]);
  });

  it("gives up on a dropped client after GAME_PLAYER_TIMEOUT", async () => {
    const ada = await server.guest();
    const room = await join(ada, "gone");
    await room.request("look");
    await room.leave(false);
    await happened("gone", "saved");
    assert.deepEqual(history("gone"), ["open", "entered Ada", "dropped Ada", "left Ada timed_out", "saved"]);
    assert.equal(await refusalOf(ada.reconnect(room.reconnectionToken)), 410);
  });

  it("tells a client that comes back in an outage that nothing can be saved", async () => {
    const ada = await server.guest();
    const first = await join(ada, "outage");
    await first.request("look");
    const { ownership } = server.services;
    Object.defineProperty(ownership, "canSave", { value: false, configurable: true });
    const second = watch(await ada.reconnect(first.reconnectionToken).finally(() => delete ownership.canSave));
    await second.request("look");
    assert.deepEqual(second.all("storage"), [{ available: false }]);
  });

  it("stops the timer of a held seat when the stay ends early", async () => {
    const ada = await server.guest();
    const first = await join(ada, "early");
    await first.request("look");
    await first.leave(false);
    await happened("early", "dropped Ada");
    const room = matchMaker.getLocalRoomById(first.roomId);
    const timer = room._reservedSeatTimeouts[first.sessionId];
    room.visitors.get(first.sessionId).dismiss("kicked");
    assert.equal(timer._destroyed, true);
  });

  it("tells everyone at shutdown and waits for the saves, whatever seats are reserved or dropped", async () => {
    const [ada, bo, cy] = await Promise.all(["Ada", "Bo", "Cy"].map(server.guest));
    const [present, absent] = [await join(ada, "last"), await join(bo, "last")];
    await absent.request("look");
    await absent.leave(false);
    await happened("last", "dropped Bo");
    await cy.http.post(`/matchmake/joinById/${present.roomId}`, { body: {} });
    await server.stop();
    assert.deepEqual(history("last").slice(-3), ["left Ada shutting_down", "left Bo shutting_down", "saved"]);
    assert.deepEqual(await present.closed, { code: 4001, reason: "shutting_down" });
  });
});
