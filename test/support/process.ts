import { spawn } from "node:child_process";
import { once } from "node:events";
import { packagePath } from "../../src/server/package.ts";
import { atEnd } from "./hooks.ts";

const loader = new URL("./typescript.js", import.meta.url).href;

/** The built server where TEST_BUILT is set, as it is in CI, and otherwise the source. */
export const TICKHALL = process.env.TEST_BUILT
  ? [packagePath("dist", "src", "cli", "main.js")]
  : ["--import", loader, packagePath("src", "cli", "main.ts")];

/** Runs `tickhall serve` in a process of its own. Give it the settings from `newStorage`. */
export async function spawnServer(environment, { command = [...TICKHALL, "serve"], cwd = undefined } = {}) {
  const env = { ...process.env, GAME_SERVER_PORT: "0", GAME_UNMETERED_IPS: "127.0.0.1", ...environment };
  const child = spawn(process.execPath, command, { env, cwd, stdio: ["ignore", "pipe", "pipe"] });
  const exited = once(child, "exit");
  let output = "";
  const stop = async (signal = "SIGTERM") => {
    child.kill(signal);
    return (await exited)[0];
  };
  atEnd.push(() => stop("SIGKILL"));
  const url = await new Promise((resolve, reject) => {
    child.stderr.on("data", (text) => (output += text));
    child.stdout.on("data", (text) => {
      output += text;
      const address = /open at (\S+)/.exec(text)?.[1];
      if (address) resolve(address);
    });
    child.once("close", () => reject(new Error(`The server did not start:\n${output}`)));
  });
  return { url, port: new URL(url).port, child, output: () => output, stop, kill: () => stop("SIGKILL") };
}
