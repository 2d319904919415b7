import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";

const loader = new URL("./typescript.js", import.meta.url).href;
const main = fileURLToPath(new URL("../../src/cli/main.ts", import.meta.url));

/** Runs the `tickhall` command from source. `json` parses what it printed. */
export function tickhall(args, env = {}) {
  return new Promise((resolve) => {
    const options = { env: { ...process.env, ...env }, maxBuffer: 2 ** 28 };
    execFile(process.execPath, ["--import", loader, main, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr, json: () => JSON.parse(stdout) }),
    );
  });
}
