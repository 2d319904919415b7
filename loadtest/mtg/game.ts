import { deepStrictEqual } from "node:assert/strict";
import { readTable } from "../../schema/mtg-view.ts";
import { post } from "../harness/light-client.ts";
import { joinLight, joinStock, type Listener, type TableClient } from "./clients.ts";
import { Policy, type TableRoom } from "./play.ts";

/** A deck file's text, or a starter deck's id. */
export type DeckSource = { readonly text: string } | { readonly id: string };

export interface Seating {
  readonly url: string;
  readonly players: readonly { readonly token: string; readonly deck: DeckSource }[];
  readonly spectators?: readonly string[];
  /** How many of the players use the stock SDK. */
  readonly witnesses: number;
}

/** Calls `done` once every client has reported in. */
class Countdown {
  readonly #heard = new Set<number>();

  constructor(
    private readonly count: number,
    private readonly done: () => void,
  ) {}

  hear(index: number): void {
    const { size } = this.#heard;
    if (this.#heard.add(index).size === this.count && size < this.count) this.done();
  }
}

/** One table and everyone at it. */
export class BenchGame {
  readonly clients: TableClient[] = [];
  readonly #policies: Policy[];
  readonly #rooms: TableRoom[] = [];
  #update: Countdown | undefined;
  /** By client: how many lines of chat it has had. By line: who is waiting for everyone to have it. */
  readonly #chatsHeard: number[] = [];
  readonly #chats: Countdown[] = [];
  #rematchesAsked = 0;
  refused = 0;

  private constructor(private readonly seating: Seating) {
    this.#policies = seating.players.map(() => new Policy());
  }

  static async start(seating: Seating): Promise<BenchGame> {
    const game = new BenchGame(seating);
    const { url, players, spectators = [], witnesses } = seating;
    for (const [seat, { token, deck }] of players.entries()) {
      const client = await game.#join(token, { seats: players.length }, seat < witnesses);
      const { id } = "id" in deck ? deck : await post<{ id: string }>(`${url}/api/decks`, deck, token);
      const isReady =
        (await client.request("cmd_select_deck", { deckId: id })) && (await client.request("cmd_ready", {}));
      if (!isReady) throw new Error("A deck was refused.");
    }
    for (const token of spectators) await game.#join(token, { spectator: true }, false);
    return game;
  }

  async #join(token: string, options: object, isWitness: boolean): Promise<TableClient> {
    const index = this.clients.length;
    const listener: Listener = {
      onPatch: () => this.#update?.hear(index),
      onChat: () => {
        const line = this.#chatsHeard[index] ?? 0;
        this.#chatsHeard[index] = line + 1;
        this.#chats[line]?.hear(index);
      },
    };
    const joining = { url: this.seating.url, token, roomId: this.clients[0]?.roomId, options, listener };
    const witness = isWitness ? await joinStock(joining) : undefined;
    if (witness) this.#rooms.push(witness.room);
    const client = witness ?? (await joinLight(joining));
    this.clients.push(client);
    return client;
  }

  async send(index: number, ...command: Parameters<TableClient["request"]>): Promise<boolean> {
    const accepted = (await this.clients[index]?.request(...command)) ?? false;
    if (!accepted) this.refused++;
    return accepted;
  }

  /** Gives the game its next command. Resolves when it is acknowledged and everyone at the table has had an update. */
  async move(): Promise<void> {
    const updated = new Promise<void>((resolve) => (this.#update = new Countdown(this.clients.length, resolve)));
    if (await this.#sendNext()) await updated;
  }

  #sendNext(): Promise<boolean> {
    for (const [seat, policy] of this.#policies.entries()) {
      const decision = this.clients[seat]?.takeDecision();
      if (decision) return this.send(seat, "cmd_answer", policy.commandFor(decision));
    }
    return this.send(this.#rematchesAsked++ % this.#policies.length, "cmd_rematch", {});
  }

  get gamesFinished(): number {
    return Math.ceil(this.#rematchesAsked / this.#policies.length);
  }

  /** Resolves when everyone has the line. */
  async chat(index: number): Promise<void> {
    const heard = new Promise<void>((resolve) => this.#chats.push(new Countdown(this.clients.length, resolve)));
    if (!(await this.send(index, "cmd_chat", { message: "Good game, all." }))) throw new Error("Chat was refused.");
    await heard;
  }

  /** Throws unless what each stock client has built from patches equals the whole state as the server sends it now. */
  async verify(): Promise<void> {
    const listener = { onPatch: (): void => undefined, onChat: (): void => undefined };
    for (const [seat, room] of this.#rooms.entries()) {
      const token = this.seating.players[seat]?.token ?? "";
      const fresh = await joinStock({
        url: this.seating.url,
        token,
        roomId: room.roomId,
        options: { spectator: true },
        listener,
      });
      deepStrictEqual(readTable(room), readTable(fresh.room));
      await fresh.leave();
    }
  }
}
