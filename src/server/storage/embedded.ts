import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type FileHandle, mkdir, mkdtemp, open, readFile, rmdir, unlink, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { Worker } from "node:worker_threads";
import { tryLock } from "fs-native-extensions";
import { InputError } from "../../shared/input-error.ts";
import { repeat } from "../repeat.ts";
import type { EmbeddedStop, EmbeddedWorkerData } from "./embedded-worker.ts";

/** A server must own the folder. A command uses the owner's socket if there is one. */
export type DatabaseUser = "server" | "command";

export interface EmbeddedDatabase {
  /** The folder of the local socket, which `pg` takes as its host. */
  readonly host: string;
  close(): Promise<void>;
}

const PATIENCE_MS: Record<DatabaseUser, number> = { server: 3000, command: 60_000 };

const RESTART_PAUSE_MS = 1000;

const socketIn = (host: string): string => `${host}/.s.PGSQL.5432`;

/** Only the owner may connect, because the socket asks for no password. The data folder's own path can be too long. */
async function makePrivateHost(): Promise<string> {
  return process.platform === "win32" ? `//./pipe/tickhall-${randomUUID()}` : mkdtemp(join(tmpdir(), "tickhall-"));
}

/** Not `rm`: once Node.js has looked at a socket's status, it stops following links in the modules that it is loading. */
async function removeSocket(path: string): Promise<void> {
  await unlink(path).catch(() => undefined);
}

async function removeHost(host: string): Promise<void> {
  await removeSocket(socketIn(host));
  await rmdir(host).catch(() => undefined);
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

async function startWorker(workerData: EmbeddedWorkerData): Promise<Worker> {
  await removeSocket(workerData.socketPath);
  const worker = new Worker(sibling("embedded-worker"), { workerData });
  await once(worker, "message");
  return worker;
}

/** PostgreSQL stops when it cannot write its log, as on a full disk, and recovers when it is started again. */
async function superviseWorker(workerData: EmbeddedWorkerData): Promise<(stop: EmbeddedStop) => Promise<void>> {
  let worker: Worker | undefined;
  const adopt = (started: Worker): void => {
    worker = started.on("error", () => undefined).once("exit", () => (worker = undefined));
  };
  adopt(await startWorker(workerData));
  const restarts = repeat(
    RESTART_PAUSE_MS,
    async () => worker ?? adopt(await startWorker(workerData)),
    () => undefined,
  );
  return async (stop) => {
    await restarts.stop();
    if (!worker) return;
    worker.postMessage(stop);
    await new Promise((resolve) => worker?.once("exit", resolve));
  };
}

async function runAsOwner(dataDirectory: string, lock: FileHandle, user: DatabaseUser): Promise<EmbeddedDatabase> {
  const directory = join(dataDirectory, "postgres");
  const host = await makePrivateHost();
  const release = async (): Promise<void> => {
    await removeHost(host);
    await lock.close();
  };
  try {
    await writeFile(join(dataDirectory, "socket"), host);
    if (!existsSync(directory)) await createCluster(directory);
    const stop = await superviseWorker({ directory, socketPath: socketIn(host) });
    return { host, close: () => stop({ waitForOthers: user === "command" }).finally(release) };
  } catch (error) {
    await release();
    const cause = String(error).slice(0, 300);
    throw new InputError(`The embedded database in ${dataDirectory} would not open. Is its disk full? ${cause}`);
  }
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
      return { host: lastHost, close: () => lock.close() };
    }
    await sleep(100);
  } while (performance.now() < deadline);
  await lock.close();
  throw new InputError(`Another Tickhall process is using ${dataDirectory}. Stop it, or set another GAME_DATA_DIR.`);
}
