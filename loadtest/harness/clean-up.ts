import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const jobs: (() => unknown)[] = [];

export function atEnd(job: () => unknown): void {
  jobs.push(job);
}

export async function cleanUp(): Promise<void> {
  for (const job of jobs.splice(0).reverse()) await job();
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "tickhall-bench-"));
  atEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
