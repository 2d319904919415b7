import assert from "node:assert/strict";
import { matchMaker } from "@colyseus/core";
import { findAccount, Moderation } from "../../src/server/admin/moderation.ts";
import { refusalOf, until, watch } from "../support/players.ts";
import { hostProbeRoom } from "../support/probe-room.ts";
import { useServer } from "../support/server.ts";

describe("admin actions", () => {
  const server = useServer();
  let history;
  let admin;
  before(async () => {
    history = hostProbeRoom(server);
    admin = await server.admin("Warden");
  });
  const act = (client, path, body = {}) => client.http.post(`/api/admin/${path}`, { body });
  const lastAudited = async () => {
    const [{ adminName, action, target, detail }] = (await admin.http.get("/api/admin/audit?limit=1")).data;
    return { adminName, action, target, detail };
  };

  async function moderate({ user }, action, detail) {
    const { database } = server.services;
    await new Moderation(database, { id: null, name: "command line" })[action](
      await findAccount(database, user.id),
      detail,
    );
  }

  it("needs the role for every one", async () => {
    const player = await server.guest();
    const { paths } = (await player.http.get("/api/openapi.json")).data;
    const adminPaths = Object.entries(paths).filter(([path]) => path.startsWith("/api/admin/"));
    assert.ok(adminPaths.length >= 8);
    for (const [path, methods] of adminPaths) {
      for (const method of Object.keys(methods)) assert.equal(await refusalOf(player.http[method](path)), "not_admin");
    }
  });

  it("kicks a player, who may come back", async () => {
    const ada = await server.guest();
    const room = watch(await ada.joinOrCreate("probe"));
    await act(admin, `accounts/${ada.user.id}/kick`, { reason: "spam" });
    assert.deepEqual(await room.next("disconnect"), { reason: "kicked", message: "An admin removed you: spam" });
    assert.equal(await refusalOf(ada.reconnect(room.reconnectionToken)), 410);
    const again = watch(await ada.joinOrCreate("probe"));
    await act(admin, `accounts/${(await server.guest()).user.id}/kick`);
    assert.equal(await again.request("look"), 0);
  });

  it("bans a player: dropped seats and reserved seats are no way back in", async () => {
    const ada = await server.guest("Ada");
    const dropped = watch(await ada.joinOrCreate("probe", { key: "dropped" }));
    await dropped.request("look");
    await dropped.leave(false);
    await until(() => history("dropped").includes("dropped Ada"));
    const { data: seat } = await ada.http.post("/matchmake/joinOrCreate/probe", { body: { key: "reserved" } });

    await act(admin, `accounts/${ada.user.id}/ban`, { reason: "cheating" });
    assert.deepEqual(await lastAudited(), {
      adminName: "Warden",
      action: "ban",
      target: ada.user.id,
      detail: { reason: "cheating" },
    });
    assert.equal(await refusalOf(ada.reconnect(dropped.reconnectionToken)), 410);
    await assert.rejects(ada.consumeSeatReservation(seat), { code: 403, message: "This account is banned: cheating" });
    assert.ok(!history("reserved").includes("entered Ada"));
    await assert.rejects(ada.joinOrCreate("probe"), { code: 403, message: "This account is banned: cheating" });

    await act(admin, `accounts/${ada.user.id}/unban`);
    assert.equal(await watch(await ada.joinOrCreate("probe")).request("look"), 0);
  });

  const endings = {
    "a ban from the command line": (client) => moderate(client, "ban", "cheating"),
    "a kick from the command line": (client) => moderate(client, "kick", "spam"),
    "the loss of the admin role": (client) => moderate(client, "setRole", "player"),
    "signing out": (client) => client.http.post("/auth/logout"),
    "deleting the account": (client) => client.http.delete("/api/account"),
  };
  for (const [ending, end] of Object.entries(endings)) {
    it(`voids a reserved seat at once on ${ending}`, async () => {
      const [ada, key] = [await server.admin("Ada"), ending.replace(/\W/g, "-")];
      const { data: seat } = await ada.http.post("/matchmake/joinOrCreate/probe", { body: { key } });
      await end(ada);
      assert.equal(await refusalOf(ada.consumeSeatReservation(seat)), 403);
      assert.deepEqual(history(key), ["open"]);
    });
  }

  it("sends a revoked admin out of a table that only the role had opened, and nobody who was no admin", async () => {
    const [host, root] = [await server.guest(), await server.admin()];
    const table = watch(await host.create("mtg", { password: "open sesame" }));
    const watching = watch(await root.joinById(table.roomId, { spectator: true }));
    for (const client of [host, root]) await moderate(client, "setRole", "player");
    await server.services.evictions.apply();
    assert.match((await watching.next("disconnect")).message, /no longer an admin/);
    assert.equal(await refusalOf(root.joinById(table.roomId, { spectator: true })), 423);
    await table.request("cmd_chat", { message: "Still here" });
  });

  it("says that a room is busy when the call to it times out", async () => {
    const { roomId } = watch(await (await server.guest()).joinOrCreate("probe", { key: "silent" }));
    matchMaker.getLocalRoomById(roomId).answerCall = () => Promise.reject(new Error("ipc_timeout"));
    assert.equal(await refusalOf(act(admin, `rooms/${roomId}/reset`, { total: 1 })), "room_busy");
  });

  it("carries out a room's own action, and audits it", async () => {
    const room = watch(await (await server.guest("Bo")).joinOrCreate("probe", { key: "acted" }));
    const { data: inspection } = await admin.http.get(`/api/admin/rooms/${room.roomId}`);
    assert.deepEqual([inspection.visitors[0].name, inspection.actions], ["Bo", [{ name: "reset", needsDetail: true }]]);
    assert.equal(await refusalOf(act(admin, `rooms/${room.roomId}/reset`, { total: "x" })), "invalid_request");
    assert.equal(await refusalOf(act(admin, `rooms/${room.roomId}/disconnect`)), "not_found");
    await act(admin, `rooms/${room.roomId}/reset`, { total: 9 });
    assert.equal(await room.request("look"), 9);
    assert.deepEqual(await lastAudited(), {
      adminName: "Warden",
      action: "reset",
      target: room.roomId,
      detail: { total: 9 },
    });
  });
});
