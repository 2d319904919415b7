import type { DataSource } from "typeorm";
import type { ImportProgress, ImportResult } from "../../../schema/cards.ts";
import { BackgroundThread, type RunOptions } from "../background/thread.ts";
import type { ImportJob } from "./import-worker.ts";
import type { PackedCards } from "./packed.ts";
import { activeImport, readImport, saveImport } from "./storage.ts";

type Worked = PackedCards & { readonly kept?: number };

const thread = new BackgroundThread<ImportJob, Worked, ImportProgress>("import-worker", import.meta.url, {
  // The heap that read a file must be gone before the database opens, or the two add up.
  idleMs: 0,
  // V8 lets a heap grow the less between collections, the lower its limits. Every card ever printed needs a tenth of the old one.
  resourceLimits: { maxOldGenerationSizeMb: 800, maxYoungGenerationSizeMb: 12 },
});

export interface ImportOptions extends RunOptions<ImportProgress> {
  /** Drops the cards of earlier imports. */
  readonly replace?: boolean;
}

/** Reads a file or URL. */
export function readForImport(source: string, options: ImportOptions = {}): Promise<PackedCards> {
  return thread.run({ source }, options);
}

/** All or nothing: servers see the new cards only once the last of them is saved. It uses up `added`. */
export async function importCards(
  database: DataSource,
  added: PackedCards,
  options: ImportOptions = {},
): Promise<ImportResult> {
  const active = await activeImport(database);
  const earlier = active && !options.replace ? await readImport(database, active) : undefined;
  const all: Worked = earlier
    ? await thread.run({ earlier, added }, { ...options, moved: [...earlier.parts, ...added.parts] })
    : added;
  await saveImport(database, all, active, (share) => {
    options.signal?.throwIfAborted();
    options.onProgress?.({ phase: "saving", done: Math.round(share * all.count), total: all.count });
  });
  return {
    imported: added.count,
    kept: all.kept ?? 0,
    sets: added.sets.length,
    aliases: added.aliases.size,
    total: all.count,
  };
}
