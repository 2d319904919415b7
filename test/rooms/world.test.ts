import assert from "node:assert/strict";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { collisionOf } from "../../src/world/client-map.ts";
import { ANIM, FACING } from "../../src/world/movement.ts";
import { centreOf, STRAIGHT_STEP, UNITS_PER_TILE } from "../../src/world/units.ts";
import { temporaryDirectory } from "../support/data-directory.ts";
import { refusalOf, until, watch } from "../support/players.ts";
import { useServer } from "../support/server.ts";
import { objects, point, properties, SHEET, tiledMap, tiles, walk } from "../world/fixtures.ts";

const exit = (column, row, target) => point("", column, row, { properties: properties({ exit: target }) });

const FILES = {
  "maps/start.tmj": tiledMap(5, 3, [
    tiles("collision", ["....#", "....#", "....#"]),
    objects("places", [point("spawn", 2, 1), exit(2, 2, "caves/deep#ladder"), exit(2, 0, "nowhere.tmj")]),
  ]),
  "maps/caves/deep.json": tiledMap(
    200,
    3,
    [objects("places", [point("spawn", 1, 1), point("ladder", 150, 1), exit(1, 2, "#ladder")])],
    { tilesets: [] },
  ),
  "maps/prying.tmj": tiledMap(4, 1, [tiles("ground", ["1234"])], {
    tilesets: ["../secret.png", "notes.txt", "link/secret.png", "sheet.png"].map((image, index) => ({
      ...SHEET,
      image,
      firstgid: index + 1,
    })),
  }),
  "maps/tilted.tmj": tiledMap(2, 2, [], { orientation: "isometric" }),
  "maps/sheet.png": "picture",
  "maps/notes.txt": "private",
  "maps/settings.json": { password: "private" },
  "secret.png": "private",
};

describe("the world room", () => {
  const server = useServer(async () => {
    const root = await temporaryDirectory();
    for (const [path, content] of Object.entries(FILES)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), JSON.stringify(content));
    }
    mkdirSync(join(root, "outside"));
    writeFileSync(join(root, "outside/secret.png"), "private");
    symlinkSync(join(root, "outside"), join(root, "maps/link"), "junction");
    return { GAME_MAPS_DIR: join(root, "maps") };
  });

  const rooms = [];
  afterEach(() => Promise.all(rooms.splice(0).map((room) => room.connection.isOpen && room.leave())));

  async function ready(joining) {
    const room = watch(await joining);
    rooms.push(room);
    await until(() => room.state.players);
    return room;
  }
  const enter = async (client, options = {}) => ready((await client).joinOrCreate("world", options));
  const placeOf = (room, { sessionId } = room) => {
    const player = room.state.players.get(sessionId);
    return player && { x: player.x, y: player.y };
  };
  async function step(room, dx, dy, count) {
    const input = room.input();
    Object.assign(input.data, { dx, dy });
    for (let sent = 0; sent < count; sent++) input.send();
    await until(() => input.pendingCount === 0);
  }

  it("lets two stock clients walk and see each other, as the served collision predicts", async () => {
    const [ada, bo] = [await enter(server.guest("Ada")), await enter(server.guest("Bo"))];
    assert.equal(ada.state.unitsPerTile, UNITS_PER_TILE);
    assert.deepEqual(placeOf(ada), centreOf(2, 1));
    await step(ada, 1, 0, 8);

    const map = await (await fetch(`${server.url}/api/maps/${ada.state.map}`)).json();
    const predicted = walk(collisionOf(map), centreOf(2, 1), 1, 0, 8);
    assert.ok(predicted.x < centreOf(2, 1).x + 8 * STRAIGHT_STEP, "the wall is reached");
    const expected = { name: "Ada", ...predicted, facing: FACING.right, anim: ANIM.idle };
    assert.deepEqual(ada.state.players.get(ada.sessionId).toJSON(), expected);
    await until(() => placeOf(bo, ada)?.x === predicted.x);
    await ada.leave();
    await until(() => !placeOf(bo, ada));
  });

  it("hides a dropped player, and puts them back in place when they reconnect", async () => {
    const client = await server.guest();
    const [ada, bo] = [await enter(client), await enter(server.guest("Bo"))];
    await step(ada, -1, 0, 2);
    const place = placeOf(ada);
    await ada.leave(false);
    await until(() => !placeOf(bo, ada));

    const back = await ready(client.reconnect(ada.reconnectionToken));
    assert.deepEqual(placeOf(back), place);
    await step(back, -1, 0, 1);
    await until(() => placeOf(bo, ada)?.x === place.x - STRAIGHT_STEP);
  });

  it("keeps a place across visits, a second login and a restart", async () => {
    const client = await server.guest();
    const first = await enter(client, { map: "caves/deep" });
    await step(first, 1, 0, 2);
    const second = await enter(client, { map: "caves/deep.json" });
    assert.equal((await first.next("disconnect")).reason, "signed_in_elsewhere");
    assert.deepEqual(placeOf(second), placeOf(first));

    await step(second, 1, 0, 1);
    await server.restart();
    const third = await enter(client);
    assert.equal(third.state.map, "caves/deep.json");
    assert.equal(placeOf(third).x, centreOf(1, 1).x + 3 * STRAIGHT_STEP);
  });

  it("leads through an exit to the named place in another zone", async () => {
    const client = await server.guest();
    const room = await enter(client);
    await step(room, 0, 1, 3);
    const { map } = await room.next("exit");
    await room.leave();
    assert.deepEqual(placeOf(await enter(client, { map })), centreOf(150, 1));
  });

  it("says so when an exit leads nowhere", async () => {
    const room = await enter(server.guest());
    await step(room, 0, -1, 3);
    assert.equal((await room.next("error")).code, "no_such_map");
  });

  it("carries chat only to those nearby, and not too often", async () => {
    const [ada, bo, cy] = await Promise.all(
      ["Ada", "Bo", "Cy"].map((name) => enter(server.guest(name), { map: "caves/deep" })),
    );
    await step(cy, 0, 1, 3);
    assert.deepEqual(placeOf(cy), centreOf(150, 1), "an exit within the zone moves the player at once");

    await ada.request("chat", { text: " <b>héllo</b> " });
    await cy.request("chat", { text: "anyone?" });
    assert.deepEqual(await bo.next("chat"), { sessionId: ada.sessionId, name: "Ada", text: "<b>héllo</b>" });
    assert.deepEqual(
      cy.all("chat").map(({ text }) => text),
      ["anyone?"],
    );

    assert.equal(await refusalOf(ada.request("chat", { text: "x".repeat(281) })), "bad_message");
    const burst = Array.from({ length: 6 }, () => ada.request("chat", { text: "again" }));
    assert.equal(await refusalOf(Promise.all(burst)), "rate_limited");
  });

  it("lets a spectator watch and follow without a body", async () => {
    const ada = await enter(server.guest(), { map: "caves/deep" });
    const eye = await enter(server.guest("Eye"), { map: "caves/deep", spectator: true });
    await until(() => placeOf(eye, ada));
    assert.deepEqual([...eye.state.players.keys()], [ada.sessionId]);

    await eye.request("watch", { x: 1e12, y: -5 });
    await until(() => eye.state.players.size === 0);
    await eye.request("watch", { sessionId: ada.sessionId });
    await step(ada, 0, 1, 3);
    await until(() => placeOf(eye, ada)?.x === centreOf(150, 1).x);

    assert.equal(await refusalOf(eye.request("chat", { text: "boo" })), "spectator");
    assert.equal(await refusalOf(eye.request("watch", { sessionId: "nobody" })), "no_such_player");
    assert.equal(await refusalOf(ada.request("watch", { x: 0, y: 0 })), "not_spectator");
  });

  it("refuses a map that it lacks or cannot play", async () => {
    const client = await server.guest();
    for (const map of ["nowhere", "../secret.png", "settings.json"]) {
      await assert.rejects(client.joinOrCreate("world", { map }), /no such map/);
    }
    await assert.rejects(client.joinOrCreate("world", { map: "tilted" }), /tickhall map check/);
    await assert.rejects(client.joinById("world-made_up-1"), /no such room/);
  });

  it("serves maps and their images, and nothing else from the disk", async () => {
    const get = (path) => fetch(server.url + path);
    assert.deepEqual(await (await get("/api/maps")).json(), {
      default: "start.tmj",
      maps: ["caves/deep.json", "prying.tmj", "start.tmj", "tilted.tmj"],
    });
    const { images } = await (await get("/api/maps/prying")).json();
    assert.deepEqual(await Promise.all(images.map(async (image) => (await get(image)).status)), [404, 404, 404, 200]);
    for (const path of ["notes.txt", "settings.json", "sheet.png", "..%2Fsecret.png", "%00"]) {
      assert.equal((await get(`/api/maps/${path}`)).status, 404, path);
    }
  });

  it("opens another copy of a zone that is full", async () => {
    await server.restart({ GAME_ZONE_CAPACITY: "1" });
    const [ada, bo] = [await enter(server.guest()), await enter(server.guest())];
    assert.notEqual(ada.roomId, bo.roomId);
    assert.equal(ada.state.map, bo.state.map);
  });
});
