import { execFile } from "node:child_process";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { InputError } from "../../src/shared/input-error.ts";
import { scratchFolder } from "./clean-up.ts";
import { modulePath } from "./remote.ts";
import type { BenchServer } from "./server.ts";

const PRINT_PEAK =
  'data:text/javascript,process.on("exit", () => console.error("peak KiB", process.resourceUsage().maxRSS))';

export function realCardsFile(): string {
  const corpus = process.env.TICKHALL_CORPUS;
  if (!corpus) throw new InputError("Set TICKHALL_CORPUS to the folder that holds cards/AtomicCards.json.gz.");
  return resolve(corpus, "cards", "AtomicCards.json.gz");
}

/** Runs `tickhall cards import` beside a live server. */
export async function importCards(
  { environment }: BenchServer,
  file: string,
): Promise<{ seconds: number; peakRssBytes: number }> {
  const startedAt = performance.now();
  const command = [...process.execArgv, "--import", PRINT_PEAK, modulePath("src/cli/main"), "cards", "import", file];
  const { stderr } = await promisify(execFile)(process.execPath, command, {
    cwd: scratchFolder(),
    env: { ...process.env, ...environment },
  });
  return {
    seconds: (performance.now() - startedAt) / 1000,
    peakRssBytes: 1024 * Number(/peak KiB (\d+)/.exec(stderr)?.[1]),
  };
}
