import { execFile } from "node:child_process";
import { TICKHALL } from "./process.ts";

/** Runs the `tickhall` command. `json` parses what it printed. */
export function tickhall(args, env = {}) {
  return new Promise((resolve) => {
    const options = { env: { ...process.env, ...env }, maxBuffer: 2 ** 28 };
    execFile(process.execPath, [...TICKHALL, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr, json: () => JSON.parse(stdout) }),
    );
  });
}
