import { randomInt } from "node:crypto";
import { getMessageBytes, Protocol, type Serializer } from "@colyseus/core";
import { z } from "zod";
import { ChatCommand, WatchCommand, type WorldOptions, type WorldServerMessages } from "../schema/world-messages.ts";
import { WorldInput, type WorldState } from "../schema/world.ts";
import type { InputReader } from "../src/server/connections/connection.ts";
import { sendInOneRound } from "../src/server/connections/quick-socket.ts";
import { noSuchRoom } from "../src/server/hosting/directory.ts";
import type { Visitor } from "../src/server/hosting/visitors.ts";
import { Refused } from "../src/server/refused.ts";
import { serializerFor } from "../src/server/replication/serializer.ts";
import { PlaceKeeper } from "../src/server/world/place-keeper.ts";
import { writePlaces } from "../src/server/world/places.ts";
import type { WorldService } from "../src/server/world/service.ts";
import { Zone, type Player } from "../src/server/world/zone.ts";
import { arrivalPlace, startingPlace } from "../src/world/map/compile.ts";
import type { Exit } from "../src/world/map/exits.ts";
import { TICK_MS, TICK_RATE, type Point } from "../src/world/units.ts";
import { BaseRoom } from "./BaseRoom.ts";

interface WorldShape {
  state: WorldState;
  game: WorldService;
  options: WorldOptions;
  metadata: { map: string };
  input: WorldInput;
}

/** One copy of one zone of the shared world. */
export class WorldRoom extends BaseRoom<WorldShape> {
  protected tickMs = TICK_MS;
  protected override readonly takeoverScope = "name";
  #zone!: Zone;
  #keeper!: PlaceKeeper;
  readonly #savedPlaces = new WeakMap<Visitor, Point | undefined>();
  /** Spawns are dealt in turn, from a different one each time that the room opens. */
  #arrivals = randomInt(2 ** 20);

  protected async open(): Promise<void> {
    const name = this.game.zoneOf(this.key);
    if (name === undefined) throw noSuchRoom();
    const { map } = await this.game.atlas.chart(name);
    this.#zone = new Zone(name, map, {
      tookExit: (player, exit) => this.#takeExit(player, exit),
      flooded: ({ sessionId }) =>
        this.visitors
          .get(sessionId)
          ?.dismiss("bad_message", `The client kept sending more than ${TICK_RATE} inputs a second.`),
    });
    // A commit fails only when the room has lost its lease, and the base closes it for that.
    this.#keeper = new PlaceKeeper(name, this.game.places, (places) =>
      this.commit(writePlaces, places).catch(() => undefined),
    );
    this.metadata = { map: name };
    this.maxClients = this.services.settings.GAME_ZONE_CAPACITY;
    this.state = this.#zone.replicator.writer.emptyState;
    this.defineInput(WorldInput, { bufferMaxSize: 0, tickRate: TICK_RATE });

    this.command("chat", ChatCommand, (visitor, { text }) => this.#chat(visitor, text));
    this.command("watch", WatchCommand, (visitor, target) => this.#watch(visitor, target), { spectators: true });
    this.adminAction("players", z.unknown(), () => this.#zone.positions());
  }

  protected override newSerializer(): Serializer<WorldState> {
    return serializerFor(this.#zone.replicator, this.#zone.viewers);
  }

  protected tick(steps: number): void {
    this.#zone.advance(steps);
    sendInOneRound(() => this.broadcastPatch());
    this.#keeper.saveDue(this.#zone.ticks);
  }

  /** Inputs are nearly all of the traffic, and Colyseus would decode and clone a schema object for each. */
  protected override inputReaderFor(sessionId: string): InputReader | undefined {
    return this.#zone.inputReaderFor(sessionId);
  }

  protected close(): Promise<void> {
    return this.#keeper.settled();
  }

  protected override async admit(visitor: Visitor): Promise<void> {
    if (!visitor.spectator)
      this.#savedPlaces.set(visitor, await this.game.places.latest(visitor.account.id, this.#zone.name));
  }

  protected entered(visitor: Visitor): void {
    const { sessionId, account, spectator } = visitor;
    if (spectator) return this.#zone.addSpectator(sessionId, startingPlace(this.#zone.map, undefined, 0));
    const start = startingPlace(this.#zone.map, this.#savedPlaces.get(visitor), this.#arrivals++);
    this.#keeper.keep(account.id, this.#zone.addPlayer(sessionId, account.name, start).walker);
  }

  protected override dropped({ sessionId }: Visitor): void {
    this.#zone.suspend(sessionId);
  }

  protected override resumed({ sessionId }: Visitor): void {
    this.#zone.resume(sessionId);
  }

  protected left({ sessionId, account, spectator }: Visitor): void {
    this.#zone.remove(sessionId);
    if (!spectator) this.#keeper.release(account.id);
  }

  async #chat(visitor: Visitor, text: string): Promise<void> {
    await this.#pace("chat", visitor);
    const line: WorldServerMessages["chat"] = { sessionId: visitor.sessionId, name: visitor.account.name, text };
    if (this.#zone.sendAround(visitor.sessionId, getMessageBytes.raw(Protocol.ROOM_DATA, "chat", line))) return;
    throw new Refused("rate_limited", "Too many are talking here at once. Try again in a moment.", 429);
  }

  async #watch(visitor: Visitor, target: WatchCommand): Promise<void> {
    if (!visitor.spectator) throw new Refused("not_spectator", "Only spectators can move their view.");
    await this.#pace("watch", visitor);
    if (!this.#zone.watch(visitor.sessionId, target))
      throw new Refused("no_such_player", "That player is not in this zone.");
  }

  async #pace(command: keyof WorldService["paces"], { account }: Visitor): Promise<void> {
    await this.game.paces[command].consume(account.id).catch(() => {
      throw new Refused("rate_limited", "That is too fast. Wait a moment.", 429);
    });
  }

  #takeExit({ sessionId, walker }: Player, exit: Exit): void {
    const visitor = this.visitors.get(sessionId);
    if (!visitor) return;
    const name = exit.map === "" ? this.#zone.name : (this.game.atlas.find(exit.map, this.#zone.name) ?? "");
    if (name === this.#zone.name) walker.placeAt(arrivalPlace(this.#zone.map, exit.entry, this.#arrivals++));
    else void this.#sendTo(visitor, name, exit.entry);
  }

  async #sendTo(visitor: Visitor, name: string, entry: string): Promise<void> {
    try {
      const { map } = await this.game.atlas.chart(name);
      // They may have gone elsewhere while a large map was compiled.
      if (!this.visitors.has(visitor.sessionId)) return;
      await this.#keeper.saveNow(visitor.account.id, name, arrivalPlace(map, entry, this.#arrivals++));
      visitor.connection?.send("exit", { map: name } satisfies WorldServerMessages["exit"]);
    } catch (error) {
      visitor.connection?.send("error", {
        code: this.refusalFor(error).code,
        message: "This exit leads to no playable map.",
      });
    }
  }
}
