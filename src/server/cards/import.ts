import { on } from "node:events";
import { extname } from "node:path";
import { Worker } from "node:worker_threads";
import type { DataSource } from "typeorm";
import type { ImportResult } from "../../../schema/cards.ts";
import type { CatalogueEntry } from "../../mtg/cards/entry.ts";
import { identityOf, mergeEntries } from "../../mtg/cards/sources/collector.ts";
import { InputError } from "../../shared/input-error.ts";
import { unpack, type PackedCards } from "./packed.ts";
import type { ReaderMessage } from "./reader-worker.ts";
import type { OnProgress } from "./source.ts";
import { activeImport, cardsOfImport, namesOfImport, ROWS_AT_ONCE, saveImport } from "./storage.ts";

/** V8 lets a heap grow the less between collections, the lower its limit. Every card ever printed needs a tenth of this. */
const READER_HEAP = { maxOldGenerationSizeMb: 800 };

export interface ImportOptions {
  /** Drops the cards of earlier imports. */
  readonly replace?: boolean;
  readonly onProgress?: OnProgress;
  readonly signal?: AbortSignal;
}

/** Reads a file or URL in a thread of its own, which holds up no tick and gives all its memory back when it ends. */
export async function readForImport(source: string, { onProgress, signal }: ImportOptions = {}): Promise<PackedCards> {
  const file = new URL(`./reader-worker${extname(import.meta.url)}`, import.meta.url);
  const reader = new Worker(file, { workerData: source, resourceLimits: READER_HEAP });
  try {
    for await (const [message] of on(reader, "message", { signal, close: ["exit"] }) as AsyncIterable<
      [ReaderMessage]
    >) {
      if ("cards" in message) return message.cards;
      if ("failure" in message) throw new InputError(message.failure);
      onProgress?.(message.progress);
    }
    throw new Error("The card reader stopped without a result.");
  } finally {
    await reader.terminate();
  }
}

/** All or nothing: servers see the new cards only once the last of them is saved. */
export async function importCards(
  database: DataSource,
  added: PackedCards,
  options: ImportOptions = {},
): Promise<ImportResult> {
  const active = await activeImport(database);
  const earlier = options.replace ? undefined : active;
  const unsaved = new Set(added.entries.keys());
  let kept = 0;
  let done = 0;

  function take(identity: string): CatalogueEntry | undefined {
    return unsaved.delete(identity) ? unpack(added, identity) : undefined;
  }

  function updated(old: CatalogueEntry): CatalogueEntry {
    const fresh = take(identityOf(old.card));
    const merged = fresh && mergeEntries(old, fresh);
    if (merged?.kept) kept += 1;
    return merged?.entry ?? old;
  }

  function counted(part: CatalogueEntry[]): CatalogueEntry[] {
    options.signal?.throwIfAborted();
    done += part.length;
    options.onProgress?.({ phase: "saving", done, total: Math.max(done + unsaved.size, earlier?.cards ?? 0) });
    return part;
  }

  async function* parts(): AsyncGenerator<CatalogueEntry[]> {
    if (earlier) for await (const part of cardsOfImport(database, earlier)) yield counted(part.map(updated));
    const newcomers = [...unsaved];
    while (newcomers.length > 0)
      yield counted(newcomers.splice(0, ROWS_AT_ONCE).flatMap((identity) => take(identity) ?? []));
  }

  const names = earlier && (await namesOfImport(database, earlier));
  const sets = [...new Map([...(names?.sets ?? []), ...added.sets].map((set) => [set.code, set])).values()];
  const aliases = new Map([...(names?.aliases ?? []), ...added.aliases]);
  const total = await saveImport(database, { sets, aliases, parts: parts() }, active);
  return { imported: added.entries.size, kept, sets: added.sets.length, aliases: added.aliases.size, total };
}
