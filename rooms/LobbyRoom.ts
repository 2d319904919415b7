import type { MapSchema } from "@colyseus/schema";
import type { z } from "zod";
import { LOBBY_COMMANDS, type LobbyServerMessages, LobbyState } from "../schema/mtg-lobby.ts";
import { checkSettings } from "../src/mtg/table/seating.ts";
import { DEFAULT_SETTINGS } from "../src/mtg/table/settings.ts";
import { noSuchRoom } from "../src/server/hosting/directory.ts";
import type { Visitor } from "../src/server/hosting/visitors.ts";
import { chosenDeck } from "../src/server/mtg/decks.ts";
import { hasFreeSeat, listedTables } from "../src/server/mtg/finder.ts";
import { queueOf, tableFor, type Ticket } from "../src/server/mtg/quick-match.ts";
import { refuseIfTooManyTables } from "../src/server/mtg/reading.ts";
import type { MtgService } from "../src/server/mtg/service.ts";
import { writeTables } from "../src/server/mtg/writing.ts";
import { valueOf } from "../src/server/refused.ts";
import { BaseRoom } from "./BaseRoom.ts";

export const LOBBY_KEY = "mtg";
const MAX_TABLES_SHOWN = 200;

function replaceEntries<Value>(map: MapSchema<Value>, entries: ReadonlyMap<string, Value>): void {
  for (const key of [...map.keys()]) if (!entries.has(key)) map.delete(key);
  for (const [key, value] of entries) if (map.get(key) !== value) map.set(key, value);
}

/** The one list of Magic tables and the one quick-match queue, whichever processes have the tables. */
export class LobbyRoom extends BaseRoom<{ state: LobbyState; game: MtgService; options: object }> {
  protected override tickMs = 1000;
  /** Longest wait first. */
  readonly #tickets = new Map<Visitor, Ticket>();
  #refreshing = false;

  protected override async open(): Promise<void> {
    if (this.key !== LOBBY_KEY) throw noSuchRoom();
    this.maxClients = 10_000;
    this.state = new LobbyState();
    this.command("cmd_queue", LOBBY_COMMANDS.cmd_queue, (visitor, wish) => this.#enqueue(visitor, wish));
    this.command("cmd_leave_queue", LOBBY_COMMANDS.cmd_leave_queue, (visitor) => this.left(visitor));
    await this.#refresh();
  }

  protected override entered(): void {
    this.broadcastPatch();
  }

  protected override left(visitor: Visitor): void {
    if (this.#tickets.delete(visitor)) this.#showQueues();
  }

  protected override resumed(): void {
    this.enqueue(() => this.#match());
  }

  protected override tick(): void {
    if (this.#refreshing) return;
    this.#refresh().catch((error: unknown) =>
      this.services.log.warn({ err: error }, "the lobby could not list tables"),
    );
  }

  protected override close(): void {
    this.#tickets.clear();
  }

  /** Those with a free seat come first, and finished ones not at all. */
  async #refresh(): Promise<void> {
    this.#refreshing = true;
    const tables = await listedTables(this.services).finally(() => (this.#refreshing = false));
    const toWatch = tables.filter((table) => !hasFreeSeat(table) && table.status !== "finished");
    const shown = [...tables.filter(hasFreeSeat), ...toWatch].slice(0, MAX_TABLES_SHOWN);
    replaceEntries(this.state.tables, new Map(shown.map((table) => [table.roomId, JSON.stringify(table)])));
    this.broadcastPatch();
  }

  async #enqueue(
    visitor: Visitor,
    { deckId, format, seats }: z.output<typeof LOBBY_COMMANDS.cmd_queue>,
  ): Promise<void> {
    const { database, settings, storage } = this.services;
    storage.refuseIfLow(visitor.account);
    const rules = { ...DEFAULT_SETTINGS, format, seats };
    valueOf(checkSettings(rules, settings.GAME_MAX_PLAYERS));
    await this.game.allowances.spend("choices of deck", visitor.account.id);
    await refuseIfTooManyTables(database, visitor.account.id);
    const deck = await chosenDeck(database, visitor.account.id, deckId, rules);
    if (!this.visitors.has(visitor.sessionId)) return;
    this.#tickets.set(visitor, { person: visitor.account, deck, format, seats });
    await this.#match();
  }

  /** Someone whose connection has dropped keeps their place, and is passed over until they are back. */
  async #match(): Promise<void> {
    const queues = new Map<string, [Visitor, Ticket][]>();
    for (const [visitor, ticket] of this.#tickets) {
      if (!visitor.connection) continue;
      const waiting = queues.get(queueOf(ticket)) ?? [];
      queues.set(queueOf(ticket), waiting);
      if (waiting.length + 1 < ticket.seats) {
        waiting.push([visitor, ticket]);
        continue;
      }
      const others = waiting.splice(0);
      const write = await tableFor(this.services, [ticket, ...others.map(([, other]) => other)]);
      await this.commit(writeTables, write);
      for (const matched of [visitor, ...others.map(([other]) => other)]) {
        this.#tickets.delete(matched);
        matched.connection?.send("event_match", { roomId: write.roomId } satisfies LobbyServerMessages["event_match"]);
      }
    }
    this.#showQueues();
  }

  #showQueues(): void {
    const counts = new Map<string, number>();
    for (const ticket of this.#tickets.values()) counts.set(queueOf(ticket), (counts.get(queueOf(ticket)) ?? 0) + 1);
    replaceEntries(this.state.queued, counts);
    this.broadcastPatch();
  }
}
