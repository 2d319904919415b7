import type { Command } from "commander";
import { lowerProcessPriority } from "../server/background/priority.ts";
import { writeBackup } from "../server/backup/backup.ts";
import { type OutputOptions, report } from "./output.ts";
import { withDatabase } from "./with-database.ts";

export function define(command: Command): void {
  command
    .argument("<file>", "where to write it")
    .option("--json", "print JSON")
    .action(async (file: string, options: OutputOptions) => {
      lowerProcessPriority();
      const rows = await withDatabase((source) => writeBackup(source, file));
      report(options, { file, rows }, () => [`Saved ${rows} rows to ${file}.`]);
    });
}
