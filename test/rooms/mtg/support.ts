import { readTable } from "../../../schema/mtg-view.ts";
import { until, watch } from "../../support/players.ts";
import { getReady, playSeat } from "../../support/table-player.ts";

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

export function deciding(rooms) {
  return until(() => rooms.find((room) => readTable(room).decision));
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
