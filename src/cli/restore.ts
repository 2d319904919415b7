import type { Command } from "commander";
import { restoreBackup } from "../server/backup/restore.ts";
import { type OutputOptions, report } from "./output.ts";
import { withDatabase } from "./with-database.ts";

export function define(command: Command): void {
  command
    .argument("<file>", "a file that `tickhall backup` wrote")
    .option("--replace", "discard the accounts and games that the database has now")
    .option("--json", "print JSON")
    .action(async (file: string, options: OutputOptions & { replace?: boolean }) => {
      const rows = await withDatabase((source) => restoreBackup(source, file, options));
      report(options, { file, rows }, () => [`Restored ${rows} rows from ${file}.`]);
    });
}
