import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type FileHandle, mkdir, mkdtemp, open, readFile, rm, rmdir, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { Worker } from "node:worker_threads";
import { tryLock } from "fs-native-extensions";
import { InputError } from "../../shared/input-error.ts";
import type { EmbeddedStop, EmbeddedWorkerData } from "./embedded-worker.ts";

/** A server must own the folder. A command uses the owner's socket if there is one. */
export type DatabaseUser = "server" | "command";

export interface EmbeddedDatabase {
  /** The folder of the local socket, which `pg` takes as its host. */
  readonly host: string;
  /** Rejects if the database stops by itself, as it does when it cannot write its log. */
  readonly crashed: Promise<never>;
  close(): Promise<void>;
}

const PATIENCE_MS: Record<DatabaseUser, number> = { server: 3000, command: 60_000 };

const socketIn = (host: string): string => `${host}/.s.PGSQL.5432`;

/** Only the owner may connect, because the socket asks for no password. The data folder's own path can be too long. */
async function makePrivateHost(): Promise<string> {
  return process.platform === "win32" ? `//./pipe/tickhall-${randomUUID()}` : mkdtemp(join(tmpdir(), "tickhall-"));
}

async function removeHost(host: string | undefined): Promise<void> {
  if (!host) return;
  await rm(socketIn(host), { force: true })
    .then(() => rmdir(host))
    .catch(() => undefined);
}

async function answers(host: string): Promise<boolean> {
  const socket = connect(socketIn(host));
  return once(socket, "connect")
    .then(() => true)
    .catch(() => false)
    .finally(() => socket.destroy());
}

const sibling = (name: string): URL => new URL(`./${name}${extname(import.meta.url)}`, import.meta.url);

export async function createCluster(directory: string): Promise<void> {
  // Optimising the WebAssembly would take longer than this one run of it.
  const flags = [...process.execArgv, "--liftoff-only"];
  await promisify(execFile)(process.execPath, [...flags, fileURLToPath(sibling("create-cluster")), directory]);
}

async function runAsOwner(dataDirectory: string, lock: FileHandle, user: DatabaseUser): Promise<EmbeddedDatabase> {
  const directory = join(dataDirectory, "postgres");
  if (!existsSync(directory)) await createCluster(directory);
  const host = await makePrivateHost();
  await writeFile(join(dataDirectory, "socket"), host);
  const workerData: EmbeddedWorkerData = { directory, socketPath: socketIn(host) };
  const worker = new Worker(sibling("embedded-worker"), { workerData });
  const release = async (): Promise<void> => {
    await worker.terminate();
    await removeHost(host);
    await lock.close();
  };
  await once(worker, "message").catch(async (error: unknown) => {
    await release();
    throw new InputError(`The embedded database in ${dataDirectory} would not open: ${String(error)}`);
  });
  const crashed = new Promise<never>((_, reject) => worker.once("error", reject));
  crashed.catch(() => undefined);
  return {
    host,
    crashed,
    async close() {
      worker.postMessage({ waitForOthers: user === "command" } satisfies EmbeddedStop);
      await Promise.race([once(worker, "message"), crashed]).finally(release);
    },
  };
}

/** The operating system holds the lock, so that it is gone the moment its process is. */
export async function openEmbedded(dataDirectory: string, user: DatabaseUser): Promise<EmbeddedDatabase> {
  await mkdir(dataDirectory, { recursive: true, mode: 0o700 });
  const lock = await open(join(dataDirectory, "lock"), "a+");
  const deadline = performance.now() + PATIENCE_MS[user];
  do {
    const lastHost = await readFile(join(dataDirectory, "socket"), "utf8").catch(() => undefined);
    if (tryLock(lock.fd)) {
      // A copied folder names the socket of the original, which may be in use.
      if (lastHost && !(await answers(lastHost))) await removeHost(lastHost);
      return runAsOwner(dataDirectory, lock, user);
    }
    if (user === "command" && lastHost && (await answers(lastHost))) {
      return { host: lastHost, crashed: new Promise(() => undefined), close: () => lock.close() };
    }
    await sleep(100);
  } while (performance.now() < deadline);
  await lock.close();
  throw new InputError(`Another Tickhall process is using ${dataDirectory}. Stop it, or set another GAME_DATA_DIR.`);
}
