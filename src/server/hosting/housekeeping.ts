import { matchMaker } from "@colyseus/core";
import { removeExpired } from "../accounts/retention.ts";
import { repeat, type Repeating } from "../repeat.ts";
import type { Services } from "../services.ts";
import { keepUpEmbedded } from "../storage/upkeep.ts";
import { HEARTBEAT_MS } from "./ownership.ts";
import { TAKEOVER_TOPIC, type Takeover } from "./visitors.ts";

const EVICTION_POLL_MS = 1000;
const STORAGE_MEASURE_MS = 60 * 1000;
/** Often, because saves wait for a vacuum, which takes as long as there is much to do. */
const UPKEEP_MS = 10 * 1000;
const RETENTION_SWEEP_MS = 15 * 60 * 1000;

/** Keeps this process's leases alive, and acts on what other processes and the command line have done. */
export async function startHousekeeping({
  database,
  evictions,
  log,
  logins,
  ownership,
  settings,
  storage,
  visitors,
}: Services): Promise<Repeating> {
  await matchMaker.onReady;
  const { processId, presence, driver } = matchMaker;
  await ownership.start(processId, { alone: !settings.REDIS_URL });
  ownership.on("lost", () => visitors.rooms.forEach((room) => room.abandon()));
  ownership.on("availability", (available) =>
    visitors.rooms.forEach((room) => room.broadcast("storage", { available })),
  );
  await presence.subscribe(TAKEOVER_TOPIC, (takeover: Takeover & { from: string }) => {
    if (takeover.from !== processId) visitors.takeOver(takeover);
  });

  const onError = (error: unknown): void => {
    if (ownership.canSave) log.warn({ err: error }, "housekeeping failed");
  };
  // A restore looks like a takeover from here.
  ownership.on("lost", () => void logins.loadKey().catch(onError));
  const beat = async (): Promise<void> => {
    for (const dead of await ownership.beat(processId, visitors.census())) {
      log.warn({ processId: dead }, "freed the rooms of a process that went quiet");
      await Promise.all([driver.cleanup?.(dead), matchMaker.stats.excludeProcess(dead)]);
    }
  };
  const jobs = [
    repeat(HEARTBEAT_MS, beat, onError),
    repeat(RETENTION_SWEEP_MS, () => removeExpired(database, settings), onError),
    repeat(STORAGE_MEASURE_MS, () => storage.measure(), onError),
    repeat(EVICTION_POLL_MS, () => evictions.apply(), onError),
  ];
  if (!settings.DATABASE_URL) jobs.push(repeat(UPKEEP_MS, () => keepUpEmbedded(database), onError));
  return { stop: () => Promise.all(jobs.map((job) => job.stop())).then(() => undefined) };
}
