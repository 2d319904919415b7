import type { Command } from "commander";
import { writeBackup } from "../server/backup/backup.ts";
import { type OutputOptions, report } from "./output.ts";
import { withDatabase } from "./with-database.ts";

export function define(command: Command): void {
  command
    .argument("<file>", "where to write it")
    .option("--json", "print JSON")
    .action(async (file: string, options: OutputOptions) => {
      const rows = await withDatabase((source) => writeBackup(source, file));
      report(options, { file, rows }, () => [`Saved ${rows} rows to ${file}.`]);
    });
}
