import { fsyncSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import { PGlite } from "@electric-sql/pglite";
import { PGLiteSocketServer } from "@electric-sql/pglite-socket";
import { syncToDisk } from "./sync-to-disk.ts";

export interface EmbeddedWorkerData {
  readonly directory: string;
  readonly socketPath: string;
}

export interface EmbeddedStop {
  readonly waitForOthers: boolean;
}

const MOUNTED_AT = "/pglite/data";
const READY_AND_IDLE = Buffer.from("Z\0\0\0\x05I", "latin1");
const SESSION_ENDED = /\0V(PANIC|FATAL)\0/;
const ERROR = "E".charCodeAt(0);
const TERMINATE = "X".charCodeAt(0);

/** PGlite never syncs by default: its start parameters turn that off, and its file system has no `fsync`. */
async function openDurably(directory: string): Promise<PGlite> {
  const settings = ["fsync=on", "wal_sync_method=fsync", "shared_buffers=32MB", "max_wal_size=256MB"];
  const startParams = [
    ...PGlite.defaultStartParams.filter((parameter) => parameter !== "-F"),
    ...settings.flatMap((setting) => ["-c", setting]),
  ];
  const database = await PGlite.create(directory, { startParams });
  const { node } = database.Module.FS.lookupPath(`${MOUNTED_AT}/PG_VERSION`, {});
  Object.assign((node as unknown as { stream_ops: object }).stream_ops, {
    fsync(stream: { nfd?: number; path: string }): number {
      // A directory has no descriptor. Its entries count too: a log file is renamed each time that it is reused.
      if (stream.nfd === undefined) syncToDisk(join(directory, stream.path.slice(MOUNTED_AT.length)), true);
      else fsyncSync(stream.nfd);
      return 0;
    },
  });
  return database;
}

/**
 * All connections share one session, and the socket server keeps them apart only inside BEGIN and COMMIT. Between one
 * connection's Parse and Bind, another's could swap the statement. So the session counts as taken until it says it is idle.
 */
function takingTurns(database: PGlite): PGlite {
  let taken = false;
  const replies: Buffer[] = [];
  let send: ((bytes: Buffer) => void) | undefined;
  const flush = (): void => {
    if (replies.length > 0) send?.(Buffer.concat(replies.splice(0)));
  };
  const session: Pick<PGlite, "waitReady" | "isInTransaction" | "runExclusive" | "exec" | "execProtocolRawStream"> = {
    waitReady: database.waitReady,
    isInTransaction: () => taken,
    runExclusive: (work) => database.runExclusive(work),
    // Called only to roll back after a connection that left in mid-turn.
    async exec(rollback) {
      await database.runExclusive(() => database.execProtocolRaw(Buffer.from("S\0\0\0\x04", "latin1")));
      const results = await database.exec(rollback);
      taken = false;
      replies.length = 0;
      return results;
    },
    async execProtocolRawStream(message, { onRawData }) {
      if (message[0] === TERMINATE) return;
      const chunks: Buffer[] = [];
      taken = true;
      await database
        .execProtocolRawStream(message, { onRawData: (chunk) => chunks.push(Buffer.from(chunk)) })
        .catch(() => process.exit(1));
      const reply = Buffer.concat(chunks);
      // After one of these the session must not go on. This ends the thread alone, and its owner starts another.
      if (reply[0] === ERROR && SESSION_ENDED.test(reply.toString("latin1", 0, 32))) process.exit(1);
      taken = !reply.subarray(-READY_AND_IDLE.length).equals(READY_AND_IDLE);
      send = onRawData;
      // A turn's replies go in one write, as far as its messages have come.
      if (replies.push(reply) === 1 && taken) process.nextTick(flush);
      if (!taken) flush();
    },
  };
  return session as PGlite;
}

const { directory, socketPath } = workerData as EmbeddedWorkerData;
const database = await openDurably(directory);
const server = new PGLiteSocketServer({ db: takingTurns(database), path: socketPath, maxConnections: 32 });
await server.start();

parentPort?.once("message", async ({ waitForOthers }: EmbeddedStop) => {
  while (waitForOthers && server.getStats().activeConnections > 0) await sleep(10);
  await server.stop();
  await database.close();
  process.exit();
});
parentPort?.postMessage("ready");
