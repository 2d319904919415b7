// Bots that keep their own record of what the server acknowledged, and hold it to that record each time they rejoin.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { readTable } from "../../schema/mtg-view.ts";
import { Bot } from "../../src/mtg/bots/index.ts";
import { starterDecks } from "../../src/server/cards/starter.ts";
import { ENDLESS_FIGHT, joinHero, tuned } from "../server/hero/support.ts";
import { clientFor, guest, until, watch } from "./players.ts";

const POTIONS = 10_000;
const POSITION_AGE_MS = 10_000;

/** Settings under which a hero can drink potions for as long as any test runs. */
export const LEDGER_SETTINGS = tuned({
  ...ENDLESS_FIGHT,
  HeroAttackSpeed: 0.2,
  StartingPotions: POTIONS,
  MaxPotions: POTIONS,
});

class Ledger {
  acknowledged = 0;
  rooms = [];
  #tokens = [];

  async client(url, index = 0) {
    this.#tokens[index] ??= (await guest(url, `Bot ${index}`)).auth.token;
    return clientFor(url, this.#tokens[index]);
  }

  get connected() {
    return this.rooms.every((room) => room.connection.isOpen);
  }

  /** Gives undefined when the answer was lost with the connection, or held back by an outage. */
  async send(room, type, payload) {
    try {
      const answer = await room.request(type, payload, { timeout: 60_000 });
      this.acknowledged++;
      return { answer };
    } catch (error) {
      if (error.reason && error.reason.code !== "storage_unavailable") assert.fail(`${type}: ${error.reason.message}`);
      await sleep(20);
      return undefined;
    }
  }

  /** Plays until a connection closes, or until `enough` says so. */
  async play(enough = () => false) {
    while (this.connected && !enough()) await this.step();
  }

  playSome(commands = 10) {
    const goal = this.acknowledged + commands;
    return this.play(() => this.acknowledged >= goal);
  }
}

export class HeroLedger extends Ledger {
  async join(url) {
    const room = await joinHero(await this.client(url));
    this.rooms = [room];
    await until(() => room.state.hero.enemy);
    // One more may have been saved with its answer lost.
    assert.ok([this.acknowledged, this.acknowledged + 1].includes(POTIONS - room.state.hero.potions));
  }

  async step() {
    const sent = await this.send(this.rooms[0], "use_potion", { commandId: `drink-${this.acknowledged}` });
    if (sent) assert.equal(sent.answer.potions, POTIONS - this.acknowledged);
    await sleep(60);
  }
}

export class WorldLedger extends Ledger {
  #trail = [];
  #steps = 0;
  #map;
  #hasBeenSaved = false;

  async join(url) {
    const room = watch(await (await this.client(url)).joinOrCreate("world"));
    const { x, y } = await until(() => room.state.players?.get(room.sessionId));
    const recent = this.#trail.filter(({ at }) => at >= this.#trail.at(-1).at - POSITION_AGE_MS);
    // The server may have taken a few steps that it had no time to show.
    const isNear = (place) => Math.hypot(place.x - x, place.y - y) <= room.state.unitsPerTile;
    const tookExit = room.state.map !== this.#map;
    this.#map = room.state.map;
    if (this.#hasBeenSaved && !tookExit)
      assert.ok(recent.some(isNear), `The walker is at ${x},${y}, where it has not lately been`);
    this.rooms = [room];
    this.#trail = [{ x, y, at: performance.now() }];
  }

  async step() {
    const [room] = this.rooms;
    const input = room.input();
    const angle = this.#steps++ / 12;
    Object.assign(input.data, { dx: Math.round(Math.cos(angle)), dy: Math.round(Math.sin(angle)) });
    input.send();
    const { x, y } = room.state.players.get(room.sessionId);
    const at = performance.now();
    this.#trail.push({ x, y, at });
    // Until a first save is due, a new player may start from any spawn.
    this.#hasBeenSaved ||= at - this.#trail[0].at > POSITION_AGE_MS;
    this.acknowledged++;
    await sleep(50);
  }
}

/** Two seats at one table, which make every decision by hand, so that each move in the game is a command of theirs. */
export class TableLedger extends Ledger {
  roomId;
  gamesVerified = 0;
  #clients;
  #bots;
  #answered;
  /** The last decision seen, and whether an answer to it may have arrived. */
  #pending;

  async join(...urls) {
    this.#clients = [await this.client(urls[0], 0), await this.client(urls.at(-1), 1)];
    if (!this.roomId) return this.#newGame();
    this.rooms = [];
    for (const client of this.#clients) this.rooms.push(watch(await client.joinById(this.roomId)));
    await until(() => this.rooms.every(({ state }) => state.status));
    const decision = (await until(() => this.#next() ?? this.#isOver)).decision;
    const { decision: before, sent } = this.#pending ?? {};
    if (decision && before?.id === decision.id) assert.deepEqual(decision, before);
    else if (before) assert.ok(sent, `Decision ${before.id} was passed over`);
    if (before && before.id !== decision?.id) this.#answered.add(before.id);
    assert.ok(!this.#answered.has(decision?.id), `The answer to decision ${decision?.id} was lost`);
  }

  get #isOver() {
    return this.rooms[0].state.status === "finished";
  }

  #next() {
    const seats = this.rooms.map((room, seat) => ({ room, seat, ...readTable(room) }));
    return seats.find(({ decision }) => decision);
  }

  async #newGame() {
    this.roomId = this.#pending = undefined;
    const [host, other] = this.#clients;
    const first = watch(await host.create("mtg", { format: "casual", seats: 2 }));
    this.rooms = [first, watch(await other.joinById(first.roomId))];
    for (const [seat, room] of this.rooms.entries()) {
      await room.request("cmd_preferences", { fullControl: true });
      await room.request("cmd_select_deck", { deckId: starterDecks()[seat].id });
      await room.request("cmd_ready", {});
    }
    [this.roomId, this.#bots, this.#answered] = [first.roomId, [new Bot(), new Bot()], new Set()];
  }

  async step() {
    if (this.#isOver)
      return this.#verifyAndStartAnother().catch((error) =>
        assert.ok(!(error instanceof assert.AssertionError), error),
      );
    const { room, seat, board, decision } = this.#next() ?? {};
    if (!decision || this.#answered.has(decision.id)) return sleep(2);
    this.#pending = { decision, sent: true };
    const answer = decision.constrained ? decision.suggested : this.#bots[seat].answer(board, decision);
    if (!(await this.send(room, "cmd_answer", { decisionId: decision.id, answer }))) return;
    this.#answered.add(decision.id);
    this.#pending = undefined;
    await sleep(10);
  }

  async #verifyAndStartAnother() {
    const replayId = await until(() => this.rooms[0].state.replayId || !this.connected);
    const { data: verdict } = await this.#clients[0].http.post(`/api/replays/${replayId}/verify`);
    assert.deepEqual(verdict, { verified: true, moves: this.#answered.size });
    this.gamesVerified++;
    for (const room of this.rooms) void room.leave();
    await this.#newGame();
  }
}
