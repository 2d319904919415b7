import { readTable } from "../../../schema/mtg-view.ts";
import { SURROUNDINGS } from "../../../src/server/mtg/keeper.ts";
import { until, watch } from "../../support/players.ts";
import { getReady, playSeat } from "../../support/table-player.ts";

/** Deals every game in a `describe` from one seed, which a test may change. */
export function useFixedShuffles() {
  const shuffles = { seed: "" };
  const { newSeed } = SURROUNDINGS;
  before(() => (SURROUNDINGS.newSeed = () => shuffles.seed));
  beforeEach(() => (shuffles.seed = "5e".repeat(32)));
  after(() => (SURROUNDINGS.newSeed = newSeed));
  return shuffles;
}

/** Resolves once the room's first state has come. */
export async function entering(joining) {
  const room = watch(await joining);
  await until(() => room.state?.status ?? room.state?.tables);
  return room;
}

/** Ada hosts and Ben joins. `rooms` and `clients` are by seat. */
export async function seatTwo(server, settings = {}) {
  const clients = [await server.guest("Ada"), await server.guest("Ben")];
  const ada = await entering(clients[0].create("mtg", settings));
  const ben = await entering(clients[1].joinById(ada.roomId, { password: settings.password }));
  return { clients, ada, ben, rooms: [ada, ben], roomId: ada.roomId };
}

export async function startGame(server, settings = {}, decks = ["starter-forge-riot", "starter-old-growth"]) {
  const table = await seatTwo(server, settings);
  await Promise.all(table.rooms.map((room, seat) => getReady(room, decks[seat])));
  await until(() => table.rooms.every((room) => room.state.status === "playing"));
  return table;
}

export async function spectate(server, roomId, options = {}) {
  return entering((await server.guest("Sam")).joinById(roomId, { spectator: true, ...options }));
}

/** Resolves once all that the server has sent so far has arrived. */
export function caughtUp(rooms) {
  return Promise.all(rooms.map((room) => new Promise((resolve) => room.ping(resolve))));
}

/** The room that has a decision, once the others have had the same update. */
export async function deciding(rooms) {
  const room = await until(() => rooms.find((one) => readTable(one).decision));
  await caughtUp(rooms);
  return room;
}

/** Plays until someone has priority. */
export async function pastMulligans(rooms) {
  await Promise.all(rooms.map((room) => playSeat(room, { done: ({ board }) => board.turn > 0 })));
  await deciding(rooms);
}

export function unloaded(server, roomId) {
  return until(
    async () =>
      (await server.services.database.query("SELECT 1 FROM leases WHERE room_id = $1", [roomId])).length === 0,
  );
}

export function logOf(room) {
  return room.all("event_log").flatMap(({ entries }) => entries.flatMap(({ text }) => text ?? []));
}

export function logged(room, pattern) {
  return until(() => logOf(room).find((line) => pattern.test(line)), `${pattern} in the log`);
}
