import { channel } from "node:diagnostics_channel";
import { Room, type RoomException, type RoomMethodName, type Serializer, ServerError } from "@colyseus/core";
import type { z } from "zod";
import type { DisconnectReason } from "../schema/common.ts";
import type { RoomInspection } from "../schema/status.ts";
import type { Account } from "../src/server/accounts/logins.ts";
import type { Connection } from "../src/server/connections/connection.ts";
import type { CallResult, Opening, RoomRequest } from "../src/server/hosting/directory.ts";
import type { Lease } from "../src/server/hosting/ownership.ts";
import type { Pacer } from "../src/server/hosting/pacer.ts";
import { SerialQueue } from "../src/server/hosting/serial-queue.ts";
import { internalError, parseOrRefuse, Refused, storageUnavailable } from "../src/server/refused.ts";
import { RoomySerializer } from "../src/server/replication/roomy-serializer.ts";
import type { Services } from "../src/server/services.ts";
import type { Writer } from "../src/server/storage/commits.ts";
import { accept, refuse } from "../src/shared/result.ts";

export interface RoomShape {
  state: object;
  /** What the game's `open…` function gave `arena.config.ts`. */
  game: unknown;
  /** The validated join options. */
  options: unknown;
  metadata?: object;
  input?: unknown;
}

interface CreateOptions<Shape extends RoomShape> {
  readonly services: Services;
  readonly game: Shape["game"];
  readonly opening: Opening<Shape["options"]>;
}

interface Call {
  readonly shape: z.ZodType;
  handle(payload: unknown, account: Account | undefined): unknown;
}

interface Schedule {
  readonly origin: number;
  readonly periodMs: number;
  stepsDone: number;
}

const OVERRUN_WARNING_MS = 10_000;
const MAX_WAITING_JOBS = 256;
/** Benchmarks listen here for `{ room, ms }`. */
const ticks = channel("tickhall:tick");

/** A room's life: opened under a lease, ticked, saved and closed, with its faults kept to itself. */
export abstract class HostedRoom<Shape extends RoomShape> extends Room<{
  state: Shape["state"];
  metadata: Shape["metadata"];
  input: Shape["input"];
  client: Connection;
}> {
  override maxClients = 64;
  // Turned on once the room is open, however long that takes.
  override autoDispose = false;
  protected services!: Services;
  protected game!: Shape["game"];
  /** The part of the room's id after its name. */
  protected key!: string;

  readonly #queue = new SerialQueue();
  readonly #calls = new Map<string, Call>();
  #lease: Lease | undefined;
  #phase: "opening" | "open" | "closing" = "opening";
  #saveOnClose = true;
  #schedule: Schedule | undefined;
  #warnedAt = -Infinity;

  /** Loads what the room holds, sets `state`, and registers commands. Throws `Refused` if there is no such room. */
  protected abstract open(request: RoomRequest<Shape["options"]>): void | Promise<void>;

  /** `steps` is how many periods have passed since the last tick: 1, unless the process is late. */
  protected abstract tick(steps: number): void;

  /** Saves. Not called after a fault, or when another process has taken the room. */
  protected abstract close(): void | Promise<void>;

  /** Frees what `open` took, however the room ends. */
  protected dispose?(): void;

  protected abstract dismissEveryone(reason: DisconnectReason): void;

  /** The time between ticks. After changing it, call `startTicking`. */
  protected abstract tickMs: number;

  override async onCreate({ services, game, opening }: CreateOptions<Shape>): Promise<void> {
    this.services = services;
    this.game = game;
    this.key = opening.key;
    this.#lease = opening.lease;
    services.visitors.rooms.add(this);
    try {
      await this.open(opening.request);
      if (this.#phase !== "opening") throw storageUnavailable();
    } catch (error) {
      opening.failure = error;
      this.#saveOnClose = false;
      throw new ServerError();
    }
    this.#phase = "open";
    this.startTicking();
    // In this order, or Colyseus starts a 60 Hz timer. Each room calls `broadcastPatch` after a tick or a commit.
    this.patchRate = null;
    this.autoDispose = true;
  }

  /** Colyseus calls this with its stock serializer when the state is set. */
  override setSerializer(): void {
    super.setSerializer(this.newSerializer());
  }

  protected newSerializer(): Serializer<Shape["state"]> {
    return new RoomySerializer();
  }

  /** Steps are counted on the monotonic clock, so a late timer loses none and a changed wall clock adds none. */
  protected startTicking(): void {
    this.#aim({ origin: performance.now(), periodMs: this.tickMs, stepsDone: 0 });
  }

  /** Each tick is aimed at its own due time. A plain interval adds up every delay, and falls behind when busy. */
  #aim(schedule: Schedule): void {
    if (this.#phase !== "open") return;
    this.#schedule = schedule;
    const dueAt = schedule.origin + (schedule.stepsDone + 1) * schedule.periodMs;
    this.setSimulationInterval(() => this.#wake(schedule), Math.max(1, Math.ceil(dueAt - performance.now())));
  }

  #wake(schedule: Schedule): void {
    const start = performance.now();
    const steps = Math.round((start - schedule.origin) / schedule.periodMs) - schedule.stepsDone;
    if (steps > 0 && this.#phase === "open") {
      schedule.stepsDone += steps;
      this.tick(steps);
      this.#noteTick(performance.now() - start, schedule.periodMs);
    }
    // Unless the tick has started a schedule of its own.
    if (this.#schedule === schedule) this.#aim(schedule);
  }

  #noteTick(ms: number, tickMs: number): void {
    const { roomName: room, roomId } = this;
    this.services.metrics.tick.observe({ room }, ms / 1000);
    if (ticks.hasSubscribers) ticks.publish({ room, ms });
    if (ms <= tickMs || performance.now() - this.#warnedAt < OVERRUN_WARNING_MS) return;
    this.#warnedAt = performance.now();
    this.services.log.warn({ roomId, ms, tickMs }, "a tick overran");
  }

  /** Resolves once the row is on disk. It waits out an outage, so keep at most one waiting for each thing saved. */
  protected commit<Row>(writer: Writer<Row>, row: Row): Promise<void> {
    return this.#lease?.commit(writer, row) ?? Promise.reject(new Error("The room has closed."));
  }

  /** Runs a job after the commands and jobs before it have finished. A throw closes the room. */
  protected enqueue(job: () => unknown): void {
    if (this.#phase === "closing") return;
    this.#queue.run(() => this.#saveOnClose && job()).catch((error: unknown) => this.fault(error));
  }

  /** Runs a command in its turn, and gives the answer or refusal that its sender may see. */
  protected async answer(command: () => unknown, pacer?: Pacer): Promise<CallResult> {
    try {
      if (!this.services.ownership.canSave) throw storageUnavailable();
      if (this.#queue.length > MAX_WAITING_JOBS) throw new Refused("busy", "The room is busy. Try again.", 503);
      const run = (): unknown => (this.#saveOnClose ? command() : Promise.reject(internalError()));
      return accept(await this.#queue.run(pacer ? (): unknown => pacer.run(run) : run));
    } catch (error) {
      const { code, message, status } = this.refusalFor(error);
      return { ...refuse(code, message), status };
    }
  }

  protected refusalFor(error: unknown): Refused {
    if (error instanceof Refused) return error;
    this.#report(error);
    return internalError();
  }

  /** Offers an action to routes, through `directory.call`. It runs in turn with the commands. */
  protected onCall<Payload>(
    action: string,
    shape: z.ZodType<Payload>,
    handle: (payload: Payload, account: Account | undefined) => unknown,
  ): void {
    this.#calls.set(action, { shape, handle });
  }

  /** Offers `POST /api/admin/rooms/:roomId/:action`, which checks the role and writes the audit log. */
  protected adminAction<Payload>(
    action: string,
    shape: z.ZodType<Payload>,
    handle: (payload: Payload, admin: Account) => unknown,
  ): void {
    this.onCall(`admin:${action}`, shape, (payload, admin) => handle(payload, admin as Account));
  }

  protected adminActions(): RoomInspection["actions"] {
    return [...this.#calls]
      .filter(([action]) => action.startsWith("admin:"))
      .map(([action, { shape }]) => ({
        name: action.slice("admin:".length),
        needsDetail: !shape.safeParse({}).success,
      }));
  }

  /** Undefined tells the directory that the room is closing. */
  async answerCall(action: string, payload: unknown, account: Account | null): Promise<CallResult | undefined> {
    if (this.#phase !== "open") return undefined;
    const call = this.#calls.get(action);
    if (!call) return { ...refuse("not_found", "This room has no such action."), status: 404 };
    return this.answer(() => call.handle(parseOrRefuse(call.shape, payload, "invalid_request"), account ?? undefined));
  }

  /** The state may be half changed, so it is dropped, and the next join loads what was last saved. */
  protected fault(error: unknown): void {
    if (!(error instanceof Refused)) this.#report(error);
    this.abandon();
  }

  abandon(): void {
    this.#saveOnClose = false;
    this.shut("room_closed");
  }

  protected get isOpen(): boolean {
    return this.#phase === "open";
  }

  /** Sends everyone away, saves and closes. */
  protected shut(reason: DisconnectReason): void {
    const wasOpen = this.isOpen;
    this.#phase = "closing";
    if (!wasOpen) return;
    this.dismissEveryone(reason);
    void this.disconnect();
  }

  override onBeforeShutdown(): void {
    this.shut("shutting_down");
  }

  override onUncaughtException(error: RoomException, method: RoomMethodName): void {
    // These two report their own errors, and have changed nothing.
    if (method !== "onCreate" && method !== "onJoin") this.fault(error.cause);
  }

  override async onDispose(): Promise<void> {
    this.#phase = "closing";
    this.services.visitors.rooms.delete(this);
    try {
      await this.#queue.idle();
      if (this.#saveOnClose) await this.close();
    } finally {
      const released = this.#lease?.release();
      this.#lease = undefined;
      await released;
      // Colyseus leaves these running after a room has gone.
      [this["_autoDisposeTimeout"], ...Object.values(this["_reservedSeatTimeouts"])].forEach(clearTimeout);
      this.dispose?.();
    }
  }

  #report(error: unknown): void {
    this.services.metrics.faults.inc({ room: this.roomName });
    this.services.log.error({ err: error, roomId: this.roomId }, "a room failed");
  }
}
