import { matchMaker } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { BaseRoom } from "../../rooms/BaseRoom.ts";
import { Refused } from "../../src/server/refused.ts";

const ProbeState = schema({ total: t.number().default(0), present: t.map("string") }, "ProbeState");

const writeSecrets = (rows) => [
  { sql: "INSERT INTO secrets SELECT * FROM unnest($1::text[], $1::text[])", values: [rows] },
];

/** The smallest room on the common base. It writes what happens to it in `game.history`. */
class ProbeRoom extends BaseRoom {
  tickMs = 20;

  async open({ options }) {
    await sleep(options.openMs);
    if (this.key === "missing") throw new Refused("not_found", "No such probe.", 404);
    this.note("open");
    this.maxClients = options.seats;
    this.state = new ProbeState();
    this.command("add", z.object({ amount: z.int() }), (_visitor, { amount }) => (this.state.total += amount));
    this.command("look", z.object({}), () => this.state.total, { spectators: true });
    this.command("refuse", z.object({}), () => Promise.reject(new Refused("not_now", "Not now.")));
    this.command("throw", z.object({}), () => fail("a secret detail"));
    this.command("throw_in_tick", z.object({}), () => void (this.broken = true));
    this.command("save", z.object({ name: z.string() }), (_visitor, { name }) => this.commit(writeSecrets, name));
    this.adminAction("reset", z.object({ total: z.int() }), ({ total }) => ({ total: (this.state.total = total) }));
  }

  note(event) {
    this.game.history.push(`${this.key} ${event}`);
  }

  admit({ options }) {
    if (options.unwelcome) throw new Refused("unwelcome", "Not you.", 403);
  }

  entered({ sessionId, account }) {
    this.state.present.set(sessionId, account.name);
    this.note(`entered ${account.name}`);
  }

  dropped({ account }) {
    this.note(`dropped ${account.name}`);
  }

  resumed({ account }) {
    this.note(`resumed ${account.name}`);
  }

  left({ sessionId, account }, departure) {
    this.state.present.delete(sessionId);
    this.note(`left ${account.name} ${departure}`);
  }

  tick() {
    if (this.broken) fail("the tick failed");
    this.broadcastPatch();
  }

  async close() {
    await sleep(20);
    this.note("saved");
  }
}

function fail(message) {
  throw new Error(message);
}

/** Adds the room "probe" to a running server, and returns a function that gives one key's history. */
export function hostProbeRoom({ services }) {
  const game = { history: [] };
  matchMaker.defineRoomType("probe", ProbeRoom, { services, game });
  services.directory.define("probe", {
    options: z.object({
      key: z.string().default("main"),
      seats: z.int().default(64),
      openMs: z.int().default(0),
      unwelcome: z.boolean().default(false),
    }),
    locate: ({ options }) => [options.key],
  });
  return (key) => game.history.filter((line) => line.startsWith(`${key} `)).map((line) => line.slice(key.length + 1));
}
