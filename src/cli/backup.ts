import type { Command } from "commander";
import { lowerProcessPriority } from "../server/background/priority.ts";
import { type OutputOptions, report } from "./output.ts";

export function define(command: Command): void {
  command
    .argument("<file>", "where to write it")
    .option("--json", "print JSON")
    .action(async (file: string, options: OutputOptions) => {
      lowerProcessPriority();
      const { writeBackup } = await import("../server/backup/backup.ts");
      const { withDatabase } = await import("./with-database.ts");
      const rows = await withDatabase((source) => writeBackup(source, file));
      report(options, { file, rows }, () => [`Saved ${rows} rows to ${file}.`]);
    });
}
