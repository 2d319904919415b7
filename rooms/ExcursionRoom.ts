import { z } from "zod";
import { type HeroJson, HeroName } from "../schema/hero-api.ts";
import { AllowSpectators, COMMAND_SHAPES, type PlayerCommand, type Retryable } from "../schema/hero-messages.ts";
import { ExcursionState } from "../schema/hero.ts";
import { advance, nextChangeAt, nextEventAt } from "../src/hero/advance.ts";
import { perform } from "../src/hero/commands.ts";
import { recap, viewOf } from "../src/hero/view.ts";
import { catchUp } from "../src/server/hero/catch-up.ts";
import { LiveHero, type Receipt } from "../src/server/hero/live-hero.ts";
import type { HeroService } from "../src/server/hero/service.ts";
import { showFortunes, showHero, showStep } from "../src/server/hero/show-hero.ts";
import {
  findHero,
  findReceipt,
  newHeroRow,
  nextSaveSlot,
  writeHeroes,
  writeNewHeroes,
} from "../src/server/hero/store.ts";
import { noSuchRoom, type RoomRequest } from "../src/server/hosting/directory.ts";
import type { Visitor } from "../src/server/hosting/visitors.ts";
import { Refused, valueOf } from "../src/server/refused.ts";
import { BaseRoom } from "./BaseRoom.ts";

/** A crash loses nothing between saves, since the same time passes the same way again. Saves only shorten that. */
const SAVE_EVERY_MS = 60_000;
/** A room that is further behind than this catches up in silence, as after an absence. */
const MAX_LAG_MS = 10_000;
const MIN_ABSENCE_MS = 1000;
/** Rooms wake together on this grid, which costs the process less than waking for each. */
const WAKE_GRID_MS = 20;
const MAX_SPECTATORS = 50;
const NO_PAYLOAD = z.object({});

/** One hero. The room's key is its owner's account id. */
export class ExcursionRoom extends BaseRoom<{
  state: ExcursionState;
  game: HeroService;
  options: object;
  metadata: { name: string };
}> {
  // Far above MAX_SPECTATORS, so that onlookers never take the owner's seat.
  override maxClients = 1000;
  protected tickMs = WAKE_GRID_MS;
  #live!: LiveHero;
  #outbox: [type: string, payload: object][] = [];
  /** Set while a command or a catch-up has the hero, so that no tick shows what is not yet saved. */
  #held = false;
  #saveAt = 0;

  protected async open(request: RoomRequest): Promise<void> {
    const { database } = this.services;
    const { account, method, spectator } = request;
    // One spelling of the id, or two rooms could hold one hero.
    if (!z.uuid().lowercase().safeParse(this.key).success) throw noSuchRoom();
    let row = await findHero(database, this.key);
    if (!row && account.id === this.key && method !== "call" && !spectator) {
      this.services.storage.refuseIfLow(account);
      await this.commit(writeNewHeroes, newHeroRow(this.game.content, account.id, account.name));
      row = await findHero(database, this.key);
    }
    if (!row) throw account.id === this.key ? new Refused("no_hero", "You have no hero yet.", 404) : noSuchRoom();
    if (method !== "call") this.#checkWelcome(request, row.allowSpectators);

    this.#live = new LiveHero(this.game.content, row);
    this.state = new ExcursionState();
    this.state.spectators = 0;
    await this.#catchUp();
    // The first save comes early by chance, so that heroes who join together do not save together.
    this.#saveAt = this.#live.now + SAVE_EVERY_MS * Math.random();
    this.#showProfile();
    this.#publish();
    this.#defineCommands();
  }

  #defineCommands(): void {
    for (const name of Object.keys(COMMAND_SHAPES) as PlayerCommand[]) {
      this.command<Retryable>(name, COMMAND_SHAPES[name], (_owner, payload) =>
        this.#once(name, payload, () => valueOf(perform(this.#live.simulation, name, payload))),
      );
    }
    this.command("allow_spectators", AllowSpectators, (_owner, payload) =>
      this.#once("allow_spectators", payload, () => ({ allow: (this.#live.profile.allowSpectators = payload.allow) })),
    );
    this.command("ping", NO_PAYLOAD, ({ connection }) => (connection?.send("pong", {}), {}), { spectators: true });
    this.adminAction("force_return", NO_PAYLOAD, () =>
      this.#change(() => valueOf(perform(this.#live.simulation, "force_return", {}), 409)),
    );
    this.onCall("read", NO_PAYLOAD, () => this.#hold(() => this.#describe()));
    this.onCall("save", NO_PAYLOAD, () => this.#change(() => ({})));
    this.onCall("rename", HeroName, ({ name }) =>
      this.#change(() => {
        this.#live.profile.name = name;
        return this.#describe();
      }),
    );
  }

  #checkWelcome({ account, spectator }: Pick<Visitor, "account" | "spectator">, allowSpectators: boolean): void {
    if (account.id === this.key) return;
    if (!spectator) throw new Refused("not_owner", "That is someone else's hero. Join as a spectator to watch.", 403);
    if (!allowSpectators) throw new Refused("spectators_not_allowed", "The owner does not allow spectators.", 403);
  }

  protected override admit(visitor: Visitor): void {
    this.#checkWelcome(visitor, this.#live.profile.allowSpectators);
    if (visitor.spectator && this.#spectators().length >= MAX_SPECTATORS) {
      throw new Refused("room_full", "Too many people are watching this hero.", 409);
    }
  }

  protected entered(visitor: Visitor): void {
    this.state.spectators = this.#spectators().length;
    this.resumed(visitor);
  }

  protected override resumed(visitor: Visitor): void {
    const { away, simulation } = this.#live;
    const send = (type: string, payload: object): void => visitor.connection?.send(type, payload);
    this.enqueue(() =>
      this.#hold(() => {
        if (!visitor.spectator && away.awayMs >= MIN_ABSENCE_MS) send("offline_summary", away);
        recap(simulation, send);
      }),
    );
  }

  protected override dropped({ spectator }: Visitor): void {
    if (!spectator) this.#live.markSeen();
  }

  protected left({ spectator, connection }: Visitor): void {
    if (!spectator && connection) this.#live.markSeen();
    this.state.spectators = this.#spectators().length;
  }

  protected tick(): void {
    if (this.#held) return;
    const { now, simulation } = this.#live;
    const { hero, stats, tuning } = simulation;
    if (now - hero.time > MAX_LAG_MS + this.tickMs) return this.enqueue(() => this.#hold(() => undefined));
    const isOnlyStep = now < nextEventAt(hero) && now < this.state.hero.time + tuning.PositionSyncRate;
    advance(simulation, now);
    this.#publish(isOnlyStep ? showStep : simulation.stats === stats ? showFortunes : showHero);
    if (now < this.#saveAt) return;
    this.#saveAt = Infinity;
    void nextSaveSlot().then(() => this.enqueue(() => void this.#save().catch((error: unknown) => this.fault(error))));
  }

  protected close(): Promise<void> {
    return this.#save();
  }

  /** Runs `work` on the hero as of now, with the ticks held back, and then shows everyone the result. */
  async #hold<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    this.#held = true;
    try {
      const { now, simulation } = this.#live;
      if (now - simulation.hero.time > MAX_LAG_MS + this.tickMs) await this.#catchUp();
      else advance(simulation, now);
      this.#publish();
      return await work();
    } catch (error) {
      if (!(error instanceof Refused)) this.abandon();
      throw error;
    } finally {
      this.#held = false;
      if (this.isOpen) this.#publish();
    }
  }

  /** Nothing that `apply` does is shown or answered until it is on disk. */
  #change<Answer>(apply: () => Answer, asked?: Omit<Receipt, "answer">): Promise<Answer> {
    return this.#hold(async () => {
      const answer = apply();
      await this.#save(asked && { ...asked, answer: JSON.stringify(answer) }).catch((error: unknown) => {
        this.abandon();
        throw error;
      });
      this.#showProfile();
      return answer;
    });
  }

  async #once(name: string, { commandId, ...payload }: Retryable, apply: () => unknown): Promise<unknown> {
    if (commandId === undefined) return this.#change(apply);
    const request = JSON.stringify([name, payload]);
    const receipt = await findReceipt(this.services.database, this.key, commandId);
    if (!receipt) return this.#change(apply, { commandId, request });
    if (receipt.request !== request)
      throw new Refused("command_id_reused", "That commandId was used for another command.");
    return JSON.parse(receipt.answer);
  }

  async #save(receipt?: Receipt): Promise<void> {
    if (this.#ownerIsWatching()) this.#live.markSeen();
    await this.commit(writeHeroes, this.#live.takeChange(receipt));
    this.#saveAt = this.#live.now + SAVE_EVERY_MS;
  }

  async #catchUp(): Promise<void> {
    const { simulation, now } = this.#live;
    simulation.emit = undefined;
    await catchUp(simulation, now);
    simulation.emit = (type, payload): void => void this.#outbox.push([type, payload]);
    if (this.visitors.size > 0) recap(simulation, simulation.emit);
  }

  /** Sends what has happened, and sets the next tick for when there is something new to send. */
  #publish(show = showHero): void {
    const { simulation } = this.#live;
    const { hero } = this.state;
    show(hero, simulation);
    this.gatherWrites();
    this.broadcastPatch();
    for (const [type, payload] of this.#outbox.splice(0)) this.broadcast(type, payload);
    const dueAt = Math.min(nextChangeAt(simulation), hero.time + simulation.tuning.PositionSyncRate);
    const waitMs = Math.max(WAKE_GRID_MS, dueAt - this.#live.now + 1);
    this.tickMs = Math.ceil(waitMs + WAKE_GRID_MS - ((performance.now() + waitMs) % WAKE_GRID_MS));
    this.startTicking();
  }

  #showProfile(): void {
    const { name, allowSpectators } = this.#live.profile;
    if (name === this.state.hero.name && allowSpectators === this.state.allowSpectators) return;
    this.state.hero.name = name;
    this.state.allowSpectators = allowSpectators;
    this.setMatchmaking({ private: !allowSpectators, metadata: { name } }).catch((error: unknown) =>
      this.services.log.warn({ err: error, roomId: this.roomId }, "could not update a room's listing"),
    );
    if (allowSpectators) return;
    for (const spectator of this.#spectators()) {
      if (spectator.account.id !== this.key) spectator.dismiss("kicked", "The owner no longer allows spectators.");
    }
  }

  #describe(): HeroJson {
    const { profile, simulation } = this.#live;
    if (this.#ownerIsWatching()) this.#live.markSeen();
    const { name, allowSpectators } = profile;
    return { name, roomId: this.roomId, allowSpectators, ...viewOf(simulation), away: this.#live.away };
  }

  #spectators(): Visitor[] {
    return [...this.visitors.values()].filter((visitor) => visitor.spectator);
  }

  #ownerIsWatching(): boolean {
    return [...this.visitors.values()].some(({ spectator, connection }) => !spectator && connection);
  }
}
