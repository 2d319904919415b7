import type { DataSource } from "typeorm";
import type { ImportResult } from "../../../schema/cards.ts";
import type { CardData, CardSet, CatalogueEntry } from "../../mtg/cards/entry.ts";
import { mergeCardData } from "../../mtg/cards/sources/collector.ts";
import type { OnProgress } from "./source.ts";
import { activeImport, overtaken, readImport, saveImport, type ActiveImport } from "./storage.ts";

export interface ImportOptions {
  /** Drops the cards of earlier imports. */
  readonly replace?: boolean;
  readonly onProgress?: OnProgress;
}

async function storedCards(database: DataSource, active: ActiveImport | undefined): Promise<CardData> {
  const stored = { entries: [] as CatalogueEntry[], sets: [] as CardSet[], aliases: new Map<string, string>() };
  const take = ({ entries = [], ...rest }: Partial<CardData>): void => {
    stored.entries.push(...entries);
    Object.assign(stored, rest);
  };
  if (active && !(await readImport(database, active, take))) throw overtaken();
  return stored;
}

/** All or nothing: servers see the new cards only once the last of them is saved. */
export async function importCards(
  database: DataSource,
  added: CardData,
  options: ImportOptions = {},
): Promise<ImportResult> {
  const { replace = false, onProgress } = options;
  const active = await activeImport(database);
  const { data, kept } = mergeCardData(await storedCards(database, replace ? undefined : active), added);
  const total = data.entries.length;
  await saveImport(database, data, active, (done) => onProgress?.({ phase: "saving", done, total }));
  return { imported: added.entries.length, kept, sets: added.sets.length, aliases: added.aliases.size, total };
}
