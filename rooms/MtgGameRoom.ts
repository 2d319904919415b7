import type { Serializer } from "@colyseus/core";
import { DISCONNECTS } from "../schema/common.ts";
import type { MtgState } from "../schema/mtg.ts";
import type { TableListing } from "../schema/mtg-lobby.ts";
import { MTG_ADMIN_ACTIONS, MTG_COMMANDS, type MtgCommandName, type MtgJoinOptions } from "../schema/mtg-messages.ts";
import { MAX_SEATS } from "../src/mtg/engine/index.ts";
import { attend, elapse, heedsTime } from "../src/mtg/table/clocks.ts";
import type { Update } from "../src/mtg/table/journal.ts";
import { giveUpHosting, sit, standUp } from "../src/mtg/table/seating.ts";
import type { Table } from "../src/mtg/table/table.ts";
import type { CallResult, RoomRequest } from "../src/server/hosting/directory.ts";
import { Pacer } from "../src/server/hosting/pacer.ts";
import type { Visitor } from "../src/server/hosting/visitors.ts";
import { FOR_ADMINS } from "../src/server/mtg/admin-actions.ts";
import { Audience, EMPTY_STATE } from "../src/server/mtg/audience.ts";
import { checkVisitor, isWelcome, MAX_SPECTATORS, openJournal } from "../src/server/mtg/entrance.ts";
import { Keeper } from "../src/server/mtg/keeper.ts";
import { FOR_PLAYERS, FOR_SPECTATORS_TOO, type Venue } from "../src/server/mtg/room-commands.ts";
import type { MtgService } from "../src/server/mtg/service.ts";
import { deleteTables, writeTables } from "../src/server/mtg/writing.ts";
import { Refused, valueOf } from "../src/server/refused.ts";
import { refuse } from "../src/shared/result.ts";
import { BaseRoom, type Departure } from "./BaseRoom.ts";

type Guest = Visitor<MtgJoinOptions>;

const TICK_MS = 1000;
/** With no clock and nobody away there is nothing to count. */
const IDLE_TICK_MS = 15_000;
const COMMAND_MS_IN_A_TURN = 5;
/** For all tables, since they share the thread. */
const PACER = new Pacer(COMMAND_MS_IN_A_TURN);

/** One Magic table, for as long as someone is at it. */
export class MtgGameRoom extends BaseRoom<{
  state: MtgState;
  game: MtgService;
  options: MtgJoinOptions;
  metadata: TableListing;
}> {
  protected override tickMs = TICK_MS;
  #table!: Table;
  #keeper!: Keeper;
  #audience!: Audience;
  #venue!: Venue;
  #timeReadAt = Math.round(performance.now());
  /** Set while someone counts as present who may never finish joining. */
  #expecting = false;

  protected override async open(request: RoomRequest<MtgJoinOptions>): Promise<void> {
    const journal = await openJournal(this.services, this.roomId, request);
    this.#table = journal.table;
    this.#audience = new Audience(this.roomId, this.visitors);
    this.#keeper = new Keeper(this.roomId, journal, this.services.database, {
      commit: (write) => this.commit(writeTables, write),
      show: (update, listing) => this.#show(update, listing),
      fault: (error) => this.fault(error),
    });
    // Room for every seat's second device, however many are watching.
    this.maxClients = MAX_SPECTATORS + 2 * MAX_SEATS;
    this.state = EMPTY_STATE;
    const { roomId, services, visitors } = this;
    this.#venue = {
      roomId,
      table: journal.table,
      services,
      allowances: this.game.allowances,
      visitors,
      shownSequence: 0,
    };
    this.#offerCommands(this.#venue);
    await this.#keeper.save();
  }

  protected override newSerializer(): Serializer<MtgState> {
    return this.#audience;
  }

  protected override async admit(visitor: Guest): Promise<void> {
    const table = this.#table;
    await checkVisitor(this.services, table, visitor);
    if (visitor.spectator && this.#audience.spectatorCount >= MAX_SPECTATORS) {
      throw new Refused("room_full", "This table has all the spectators that it can take.", 429);
    }
    if (visitor.spectator || table.find(visitor.account)) return;
    // Saved before the join is answered. If the join then fails, the seat lapses like any absent player's.
    valueOf(sit(table, visitor.account), 409);
    attend(table, new Map([...table.attendance, [visitor.account.id, "dropped"]]));
    this.#expect();
    await this.#keeper.save();
  }

  protected override entered(): void {
    this.broadcastPatch();
    this.#takeAttendance();
  }

  protected override resumed(): void {
    this.#takeAttendance();
  }

  protected override dropped(): void {
    this.#takeAttendance();
  }

  protected override left(visitor: Guest, departure: Departure): void {
    const table = this.#table;
    if (departure === "signed_in_elsewhere") this.#expect();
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
    const result = await super.answer(command, PACER);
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
    this.#venue.shownSequence = sequence;
    this.gatherWrites();
    this.#audience.show(picture);
    if (entry) this.#audience.tell(entry, picture.state);
    if (listing) this.#list(listing);
    this.#tickEvery(this.#expecting || heedsTime(this.#table) ? TICK_MS : IDLE_TICK_MS);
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

  #expect(): void {
    this.#expecting = true;
    this.#tickEvery(TICK_MS);
  }

  #tickEvery(tickMs: number): void {
    if (tickMs === this.tickMs) return;
    this.tickMs = tickMs;
    this.#timeReadAt = Math.round(performance.now());
    this.startTicking();
  }

  #passTime(): void {
    if (this.tickMs === IDLE_TICK_MS) return;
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

  #offerCommands(venue: Venue): void {
    for (const [name, handle] of Object.entries({ ...FOR_PLAYERS, ...FOR_SPECTATORS_TOO })) {
      const run = async (visitor: Guest, payload: unknown): Promise<unknown> => {
        this.#passTime();
        return valueOf(await handle(venue, visitor, payload as never));
      };
      this.command<unknown>(name, MTG_COMMANDS[name as MtgCommandName], run, {
        spectators: name in FOR_SPECTATORS_TOO,
      });
    }
    for (const [name, handle] of Object.entries(FOR_ADMINS)) {
      this.adminAction<unknown>(name, MTG_ADMIN_ACTIONS[name as keyof typeof FOR_ADMINS], async (body, admin) =>
        valueOf(await handle(venue, admin, body as never)),
      );
    }
  }
}
