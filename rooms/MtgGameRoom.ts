import type { z } from "zod";
import { DISCONNECTS } from "../schema/common.ts";
import type { MtgState } from "../schema/mtg.ts";
import type { TableListing } from "../schema/mtg-lobby.ts";
import { MTG_ADMIN_ACTIONS, MTG_COMMANDS, type MtgCommandName, type MtgJoinOptions } from "../schema/mtg-messages.ts";
import { MAX_SEATS } from "../src/mtg/engine/index.ts";
import { allowSpectators, expel, override, setPaused } from "../src/mtg/table/admin.ts";
import { chat } from "../src/mtg/table/chat.ts";
import { attend, elapse } from "../src/mtg/table/clocks.ts";
import type { Update } from "../src/mtg/table/journal.ts";
import {
  addBot,
  changeSettings,
  checkHost,
  giveUpHosting,
  kick,
  selectDeck,
  sit,
  standUp,
} from "../src/mtg/table/seating.ts";
import type { Person } from "../src/mtg/table/state.ts";
import { type Done, notSeated, type Seated, type Table } from "../src/mtg/table/table.ts";
import { applyEvictions } from "../src/server/accounts/evictions.ts";
import { findAccount, Moderation } from "../src/server/admin/moderation.ts";
import type { CallResult, RoomRequest } from "../src/server/hosting/directory.ts";
import type { Visitor } from "../src/server/hosting/visitors.ts";
import { Audience, viewerOf } from "../src/server/mtg/audience.ts";
import { type Payload, PLAYER_COMMANDS } from "../src/server/mtg/commands.ts";
import { botDeck, chosenDeck } from "../src/server/mtg/decks.ts";
import { checkVisitor, isWelcome, MAX_SPECTATORS, openJournal } from "../src/server/mtg/entrance.ts";
import { Keeper } from "../src/server/mtg/keeper.ts";
import { logOf } from "../src/server/mtg/messages.ts";
import { readHistory } from "../src/server/mtg/reading.ts";
import { RoomySerializer } from "../src/server/mtg/serializer.ts";
import type { MtgService } from "../src/server/mtg/service.ts";
import { deleteTables, writeTables } from "../src/server/mtg/writing.ts";
import { Refused, valueOf } from "../src/server/refused.ts";
import { accept, refuse } from "../src/shared/result.ts";
import { BaseRoom, type Departure } from "./BaseRoom.ts";

type Guest = Visitor<MtgJoinOptions>;

/** One Magic table, for as long as someone is at it. */
export class MtgGameRoom extends BaseRoom<{
  state: MtgState;
  game: MtgService;
  options: MtgJoinOptions;
  metadata: TableListing;
}> {
  protected override tickMs = 1000;
  #table!: Table;
  #keeper!: Keeper;
  #audience!: Audience;
  #shownSequence = 0;
  #timeReadAt = Math.round(performance.now());
  /** Set while someone counts as present who may never finish joining. */
  #expecting = false;

  protected override async open(request: RoomRequest<MtgJoinOptions>): Promise<void> {
    const journal = await openJournal(this.services, this.roomId, request);
    this.#table = journal.table;
    this.#audience = new Audience(this.roomId);
    this.#keeper = new Keeper(this.roomId, journal, this.services.database, {
      commit: (write) => this.commit(writeTables, write),
      show: (update, listing) => this.#show(update, listing),
      fault: (error) => this.fault(error),
    });
    // Room for every seat's second device, however many are watching.
    this.maxClients = MAX_SPECTATORS + 2 * MAX_SEATS;
    this.state = this.#audience.display.state;
    this.#offerCommands();
    this.#offerAdminActions();
    await this.#keeper.save();
  }

  /** Colyseus calls this with its stock serializer when the state is set. */
  override setSerializer(): void {
    super.setSerializer(new RoomySerializer());
  }

  protected override async admit(visitor: Guest): Promise<void> {
    const table = this.#table;
    await checkVisitor(this.services, table, visitor);
    if (visitor.spectator && this.state.spectatorCount >= MAX_SPECTATORS) {
      throw new Refused("room_full", "This table has all the spectators that it can take.", 429);
    }
    if (visitor.spectator || table.find(visitor.account)) return;
    // Saved before the join is answered. If the join then fails, the seat lapses like any absent player's.
    valueOf(sit(table, visitor.account), 409);
    attend(table, new Map([...table.attendance, [visitor.account.id, "dropped"]]));
    this.#expecting = true;
    await this.#keeper.save();
  }

  protected override entered(visitor: Guest): void {
    this.#audience.attach(visitor);
    this.broadcastPatch();
    this.#takeAttendance();
  }

  protected override resumed(visitor: Guest): void {
    this.entered(visitor);
  }

  protected override dropped(): void {
    this.#takeAttendance();
  }

  protected override left(visitor: Guest, departure: Departure): void {
    const table = this.#table;
    this.#audience.detach(visitor);
    if (departure === "signed_in_elsewhere") this.#expecting = true;
    if (!this.isOpen || departure === "signed_in_elsewhere") return;
    const seated = visitor.spectator ? undefined : table.find(visitor.account);
    const isGone = departure === "left" || departure === "kicked";
    if (seated && isGone && table.state.phase === "gathering") standUp(table, seated, departure);
    else if (seated && departure === "kicked") table.announce(`The server has disconnected ${seated.seat.name}.`);
    else if (isGone && !table.find(visitor.account)) giveUpHosting(table, visitor.account);
    this.#takeAttendance();
  }

  protected override tick(): void {
    this.#passTime();
    if (this.#expecting) this.#takeAttendance();
    else if (this.#table.changed) this.#keeper.saveSoon();
  }

  protected override async close(): Promise<void> {
    await this.#keeper.close();
    const { phase, seats } = this.#table.state;
    if (phase === "gathering" && !seats.some((seat) => seat?.human)) await this.commit(deleteTables, this.roomId);
  }

  /** The next command need not wait for this one's commit, but its acknowledgement does. */
  protected override async answer(command: () => unknown): Promise<CallResult> {
    const result = await super.answer(command);
    if (result.ok) {
      const failed = await this.#keeper.save().then(
        () => false,
        () => true,
      );
      if (failed) return { ...refuse("room_closed", DISCONNECTS.room_closed.message), status: 503 };
    } else if (this.#table.changed) this.#keeper.saveSoon();
    return result;
  }

  #show({ picture, entry, sequence, faults }: Update, listing: TableListing | undefined): void {
    this.#shownSequence = sequence;
    for (const { connection } of this.visitors.values()) connection?.socket.gatherWrites();
    this.#audience.show(picture);
    this.broadcastPatch();
    if (entry) this.#audience.tell(entry, picture.state);
    if (listing) this.#list(listing);
    for (const { error } of faults) {
      this.services.metrics.faults.inc({ room: this.roomName });
      this.services.log.error({ roomId: this.roomId, error }, "the Magic engine failed on a move");
    }
    for (const visitor of this.visitors.values()) {
      if (!isWelcome(visitor, picture.state)) visitor.dismiss("kicked");
    }
  }

  #list(listing: TableListing): void {
    this.setMatchmaking({ metadata: listing, private: !listing.listed }).catch((error: unknown) =>
      this.services.log.warn({ err: error, roomId: this.roomId }, "a table could not be listed"),
    );
  }

  #passTime(): void {
    const now = Math.round(performance.now());
    if (this.services.ownership.canSave) elapse(this.#table, now - this.#timeReadAt);
    this.#timeReadAt = now;
  }

  #takeAttendance(): void {
    const players = [...this.visitors.values()].filter(({ spectator }) => !spectator);
    this.#expecting = false;
    this.#passTime();
    attend(
      this.#table,
      new Map(players.map(({ account, connection }) => [account.id, connection ? "connected" : "dropped"])),
    );
    this.#keeper.saveSoon();
  }

  #offer<Name extends MtgCommandName>(
    name: Name,
    handle: (visitor: Guest, payload: Payload<Name>) => Done | Promise<Done>,
    options?: { spectators: boolean },
  ): void {
    const shape = MTG_COMMANDS[name] as unknown as z.ZodType<Payload<Name>>;
    const run = async (visitor: Guest, payload: Payload<Name>): Promise<unknown> => {
      this.#passTime();
      return valueOf(await handle(visitor, payload));
    };
    this.command(name, shape, run, options);
  }

  #seatOf(person: Person): Seated {
    const seated = this.#table.find(person);
    return valueOf(seated ? accept(seated) : notSeated());
  }

  #offerCommands(): void {
    const table = this.#table;
    const { database, settings } = this.services;
    const { allowances } = this.game;
    const anyone = { spectators: true };
    for (const [name, handle] of Object.entries(PLAYER_COMMANDS)) {
      this.#offer(name as MtgCommandName, ({ account }, payload) =>
        handle(table, this.#seatOf(account), payload as never),
      );
    }
    this.#offer("cmd_select_deck", async ({ account }, { deckId }) => {
      await allowances.spend("choices of deck", account.id);
      const deck = await chosenDeck(database, account.id, deckId, table.state.settings);
      return selectDeck(table, this.#seatOf(account), deck);
    });
    const seatBot = async ({ account }: Guest, { deckId, seat }: Payload<"cmd_add_bot">): Promise<Done> => {
      valueOf(checkHost(table, account));
      await allowances.spend("choices of deck", account.id);
      return addBot(table, account, await botDeck(database, account.id, deckId, table.state.settings), seat);
    };
    const speak = async ({ account }: Guest, { message }: Payload<"cmd_chat">): Promise<Done> => {
      await allowances.spend("chat messages", account.id);
      return chat(table, account, message);
    };
    const recall = async (visitor: Guest): Promise<Done> => {
      await allowances.spend("readings of a log", visitor.account.id);
      const history = await readHistory(database, this.roomId, this.#shownSequence);
      return accept({ entries: history.flatMap((entry) => logOf(entry, viewerOf(visitor, table.state), table.state)) });
    };
    this.#offer("cmd_add_bot", seatBot, anyone);
    this.#offer("cmd_chat", speak, anyone);
    this.#offer("cmd_history", recall, anyone);
    this.#offer("cmd_kick", ({ account }, { seat }) => kick(table, account, seat), anyone);
    this.#offer(
      "cmd_settings",
      ({ account }, changes) => changeSettings(table, account, changes, settings.GAME_MAX_PLAYERS),
      anyone,
    );
  }

  #offerAdminActions(): void {
    const table = this.#table;
    const { database, visitors } = this.services;
    const actions = MTG_ADMIN_ACTIONS;
    const personAt = (id: string): Person => {
      const person =
        table.find({ id })?.seat ?? [...this.visitors.values()].find(({ account }) => account.id === id)?.account;
      if (!person) throw new Refused("not_found", "That account is not at this table.", 404);
      return person;
    };
    this.adminAction("kick", actions.kick, ({ accountId, reason }, admin) =>
      valueOf(expel(table, admin, personAt(accountId), "kicks", reason)),
    );
    this.adminAction("ban", actions.ban, async ({ accountId, reason }, admin) => {
      const person = personAt(accountId);
      await new Moderation(database, admin).ban(await findAccount(database, accountId), reason);
      valueOf(expel(table, admin, person, "bans", reason));
      await applyEvictions(database, visitors);
    });
    this.adminAction("pause", actions.pause, (_, admin) => valueOf(setPaused(table, admin, true)));
    this.adminAction("resume", actions.resume, (_, admin) => valueOf(setPaused(table, admin, false)));
    this.adminAction("spectators", actions.spectators, ({ allowed }, admin) =>
      valueOf(allowSpectators(table, admin, allowed)),
    );
    this.adminAction("override", actions.override, ({ seat, action }, admin) =>
      valueOf(override(table, admin, { player: seat, action })),
    );
  }
}
