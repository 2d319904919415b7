import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Content, parseContent, TABLE_NAMES, type TableName } from "../../hero/content.ts";
import { InputError } from "../../shared/input-error.ts";
import { packagePath } from "../package.ts";

const MAX_FILE_BYTES = 4 * 1024 * 1024;

type Tables = Partial<Record<TableName, unknown>>;

function readJson(path: string): unknown {
  if (statSync(path).size > MAX_FILE_BYTES) throw new InputError(`${path} is larger than 4 MiB.`);
  const text = new TextDecoder().decode(readFileSync(path));
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`${path} is not JSON in UTF-8: ${(error as Error).message}`);
  }
}

function readTables(folder: string): Tables {
  const tables: Tables = {};
  const known = TABLE_NAMES.map((name) => `${name}.json`).join(", ");
  for (const file of readdirSync(folder).filter((name) => /^[^.].*\.json$/i.test(name))) {
    const table = TABLE_NAMES.find((name) => `${name}.json` === file.toLowerCase());
    if (!table) throw new InputError(`${join(folder, file)} is not a hero content file. Those are ${known}.`);
    tables[table] = readJson(join(folder, file));
  }
  if (Object.keys(tables).length === 0) throw new InputError(`${folder} holds none of ${known}.`);
  return tables;
}

/** The bundled content with `overrides` on top: tuning is changed key by key, and any other table is replaced. */
export function contentWith(overrides: Tables): Content {
  const bundled = readTables(packagePath("content", "hero")) as Record<TableName, object>;
  const { tuning = {} } = overrides;
  const isKeyed = typeof tuning === "object" && tuning !== null && !Array.isArray(tuning);
  return parseContent({ ...bundled, ...overrides, tuning: isKeyed ? { ...bundled.tuning, ...tuning } : tuning });
}

export function loadContent(overridesFolder?: string): Content {
  return contentWith(overridesFolder === undefined ? {} : readTables(overridesFolder));
}
