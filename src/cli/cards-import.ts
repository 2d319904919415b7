import { Presets, SingleBar } from "cli-progress";
import type { Command } from "commander";
import type { ImportProgress, ImportResult } from "../../schema/cards.ts";
import { lowerProcessPriority } from "../server/background/priority.ts";
import { report, type OutputOptions } from "./output.ts";

/** A bar on standard error. Where that is a log and not a terminal, a line every few seconds. */
function progressBar(): { show(progress: ImportProgress): void; stop(): void } {
  const format = "{phase} {bar} {amount}";
  const bar = new SingleBar(
    { format, noTTYOutput: true, notTTYSchedule: 5000, clearOnComplete: true },
    Presets.shades_classic,
  );
  const megabytes = (bytes: number): string => (bytes / 2 ** 20).toFixed(1);
  return {
    show({ phase, done, total }) {
      const read = `${megabytes(done)}${total > 0 ? ` of ${megabytes(total)}` : ""} MB`;
      const payload = { phase, amount: phase === "saving" ? `${done} of ${total} cards` : read };
      const percent = total > 0 ? (100 * done) / total : 0;
      if (bar.isActive) bar.update(percent, payload);
      else bar.start(100, percent, payload);
    },
    stop: () => bar.stop(),
  };
}

function describeImport({ imported, kept, sets, aliases, total }: ImportResult): string[] {
  return [
    `Read ${imported} cards, ${sets} sets and ${aliases} alternative names. There are now ${total} imported cards.`,
    ...(kept > 0 ? [`${kept} of them kept the newer text and legality of an earlier import.`] : []),
  ];
}

export function define(command: Command): void {
  command
    .argument("[source]", "a file or URL, plain or gzipped (default: GAME_CARDS_URL, MTGJSON's AllPrintings)")
    .option("--replace", "drop the cards of earlier imports")
    .option("--json", "print one JSON value")
    .action(async (source: string | undefined, options: OutputOptions & { replace?: boolean }) => {
      lowerProcessPriority();
      const { importCards, readForImport } = await import("../server/cards/import.ts");
      const { loadSettings } = await import("../server/settings.ts");
      const { show, stop } = progressBar();
      try {
        // Before the database is opened, so that a long download does not keep a server from starting.
        const added = await readForImport(source ?? loadSettings().GAME_CARDS_URL, { onProgress: show });
        const { withDatabase } = await import("./with-database.ts");
        const result = await withDatabase((database) =>
          importCards(database, added, { replace: options.replace, onProgress: show }),
        );
        stop();
        report(options, result, describeImport);
      } finally {
        stop();
      }
    });
}
