import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { scratchFolder } from "./clean-up.ts";
import { modulePath } from "./remote.ts";
import type { Environment } from "./server.ts";

const PRINT_USAGE =
  'data:text/javascript,process.on("exit", () => console.error("usage", JSON.stringify(process.resourceUsage())))';

export interface CommandRun {
  readonly seconds: number;
  readonly cpuMs: number;
  readonly peakRssBytes: number;
  readonly output: string;
}

/** Runs `tickhall`, and throws if it fails. */
export async function runCommand(environment: Environment, values: readonly string[]): Promise<CommandRun> {
  const startedAt = performance.now();
  const command = [...process.execArgv, "--import", PRINT_USAGE, modulePath("src/cli/main"), ...values];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, command, {
    cwd: scratchFolder(),
    env: { ...process.env, ...environment },
    maxBuffer: Infinity,
  });
  const usage = JSON.parse([...stderr.matchAll(/usage (.*)/g)].at(-1)?.[1] ?? "") as NodeJS.ResourceUsage;
  return {
    seconds: (performance.now() - startedAt) / 1000,
    cpuMs: (usage.userCPUTime + usage.systemCPUTime) / 1000,
    peakRssBytes: 1024 * usage.maxRSS,
    output: stdout,
  };
}
