import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { atEnd } from "./hooks.ts";
import { until } from "./players.ts";
import { newStorage } from "./storage.ts";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export function newPostgres() {
  assert.ok(
    process.env.TEST_DATABASE_URL,
    "Set TEST_DATABASE_URL to a PostgreSQL server on which tests may create databases.",
  );
  return newStorage();
}

/** Runs a program until the tests end, and waits for its port. Returns what kills it. */
export async function runService(program, args, port, env = {}) {
  const child = spawn(program, args, { stdio: "ignore", env: { ...process.env, ...env } });
  const exited = once(child, "exit");
  const kill = async () => void (child.kill("SIGKILL"), await exited);
  atEnd.push(kill);
  const answers = () => {
    const socket = connect(port, "127.0.0.1");
    return once(socket, "connect").then(
      () => socket.destroy(),
      () => false,
    );
  };
  await Promise.race([until(answers, program), exited.then(() => assert.fail(`${program} did not start`))]);
  return kill;
}

export async function startRedis() {
  const port = await freePort();
  const start = () => runService("redis-server", ["--bind", "127.0.0.1", "--port", String(port), "--save", ""], port);
  let kill = await start();
  return { url: `redis://127.0.0.1:${port}`, stop: () => kill(), start: async () => void (kill = await start()) };
}

/** A TCP relay in front of a database, which can be cut and mended. */
export async function relayTo(databaseUrl) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port || 5432) };
  const sockets = new Set();
  const relay = createServer((inner) => {
    const outer = connect(target);
    for (const socket of [inner, outer]) {
      sockets.add(socket.setNoDelay().on("error", () => {}));
      socket.on("close", () => [inner, outer].forEach((either) => (sockets.delete(either), either.destroy())));
    }
    inner.pipe(outer).pipe(inner);
  });
  url.host = `127.0.0.1:${await freePort()}`;
  const mend = () => once(relay.listen(Number(url.port), "127.0.0.1"), "listening");
  const cut = () => (relay.close(), sockets.forEach((socket) => socket.destroy()));
  atEnd.push(cut);
  await mend();
  return { url: url.href, cut, mend };
}
