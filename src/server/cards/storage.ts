import type { DataSource } from "typeorm";
import type { CardSet } from "../../mtg/cards/entry.ts";
import { InputError } from "../../shared/input-error.ts";
import { isUniqueViolation } from "../storage/errors.ts";
import type { PackedCards } from "./packed.ts";

// The embedded database serves one client at a time. So each statement here is short, and none is part of a longer
// transaction, in which a command of low priority would keep the games waiting.
const PARTS_AT_ONCE = 8;

export interface ActiveImport {
  readonly id: number;
  readonly cards: number;
  readonly createdAt: Date;
}

export async function activeImport(database: DataSource): Promise<ActiveImport | undefined> {
  const sql = `SELECT id, cards, created_at AS "createdAt" FROM mtg_card_imports WHERE active`;
  return (await database.query<ActiveImport[]>(sql))[0];
}

/** Nothing if a newer import has replaced it meanwhile. */
export async function readImport(database: DataSource, { id, cards }: ActiveImport): Promise<PackedCards | undefined> {
  const parts: Uint8Array[] = [];
  for (let wanted = 0; parts.length === wanted; wanted += PARTS_AT_ONCE) {
    const rows = await database.query<{ entries: Buffer }[]>(
      "SELECT entries FROM mtg_cards WHERE import_id = $1 AND part BETWEEN $2 AND $3 ORDER BY part",
      [id, wanted, wanted + PARTS_AT_ONCE - 1],
    );
    // Copies, since a small buffer shares its memory with others and could not be moved to another thread.
    parts.push(...rows.map(({ entries }) => new Uint8Array(entries)));
  }
  const [names] = await database.query<{ aliases: [string, string][]; sets: CardSet[] | null }[]>(
    `SELECT aliases, (SELECT json_agg(entry) FROM mtg_sets WHERE import_id = $1) AS sets
     FROM mtg_card_imports WHERE id = $1 AND active`,
    [id],
  );
  return names && { parts, count: cards, aliases: new Map(names.aliases), sets: names.sets ?? [] };
}

async function stage(
  database: DataSource,
  { parts, count, sets, aliases }: PackedCards,
  onSaved: (share: number) => void,
): Promise<number> {
  const [{ id }] = await database.query<[{ id: number }]>(
    `WITH staged AS (INSERT INTO mtg_card_imports (cards, aliases) VALUES ($1, $2) RETURNING id),
       sets AS (INSERT INTO mtg_sets SELECT id, entry ->> 'code', entry FROM staged, json_array_elements($3) AS entry)
     SELECT id FROM staged`,
    [count, JSON.stringify([...aliases]), JSON.stringify(sets)],
  );
  for (const [index, part] of parts.entries()) {
    await database.query("INSERT INTO mtg_cards VALUES ($1, $2, $3)", [id, index, part]);
    onSaved((index + 1) / parts.length);
  }
  return id;
}

/** False when another import has finished first. With none to replace, the index on `active` tells that. */
async function activate(database: DataSource, id: number, replacedId: number | undefined): Promise<boolean> {
  try {
    const activated = await database.query<unknown[]>(
      `WITH replaced AS (UPDATE mtg_card_imports SET active = false WHERE id = $2 AND active RETURNING 1),
         activated AS (UPDATE mtg_card_imports SET active = true
                       WHERE id = $1 AND ($2 IS NULL OR EXISTS (SELECT FROM replaced)) RETURNING 1)
       SELECT FROM activated`,
      [id, replacedId],
    );
    return activated.length > 0;
  } catch (error) {
    if (isUniqueViolation(error)) return false;
    throw error;
  }
}

/** The replaced import, and whatever interrupted ones left behind. */
async function removeImportsBefore(database: DataSource, id: number): Promise<void> {
  await database.query("DELETE FROM mtg_card_imports WHERE id < $1", [id]);
  for (let removed = 1; removed > 0;) {
    [, removed] = await database.query<[unknown, number]>(
      "DELETE FROM mtg_cards WHERE ctid = ANY (ARRAY(SELECT ctid FROM mtg_cards WHERE import_id < $1 LIMIT $2))",
      [id, PARTS_AT_ONCE * 4],
    );
  }
  // The embedded database has no autovacuum, and would grow by a whole catalogue with each import.
  await database.query("VACUUM mtg_cards");
}

/** Writes a whole new catalogue beside the one in use, and then switches to it in one statement. */
export async function saveImport(
  database: DataSource,
  cards: PackedCards,
  replaced: ActiveImport | undefined,
  onSaved: (share: number) => void,
): Promise<void> {
  const id = await stage(database, cards, onSaved);
  if (!(await activate(database, id, replaced?.id))) {
    throw new InputError("Another import finished while this one ran, so nothing was changed. Run it again.");
  }
  await removeImportsBefore(database, id);
}
