import type { DataSource } from "typeorm";
import type { CardData, CardSet, CatalogueEntry } from "../../mtg/cards/entry.ts";
import { InputError } from "../../shared/input-error.ts";

/** The embedded database runs one statement at a time, so each is kept short enough for game saves to slip between. */
export const ROWS_AT_ONCE = 500;

export type SetsAndAliases = Omit<CardData, "entries">;

interface NewCatalogue extends SetsAndAliases {
  readonly parts: AsyncIterable<readonly CatalogueEntry[]>;
}

export interface ActiveImport {
  readonly id: number;
  readonly cards: number;
  readonly createdAt: Date;
}

export async function activeImport(database: DataSource): Promise<ActiveImport | undefined> {
  const sql = `SELECT id, cards, created_at AS "createdAt" FROM mtg_card_imports WHERE active`;
  return (await database.query<ActiveImport[]>(sql))[0];
}

/** An import's cards, a part at a time. Some are missing if a newer import has replaced it meanwhile. */
export async function* cardsOfImport(
  database: DataSource,
  { id, cards }: ActiveImport,
): AsyncGenerator<CatalogueEntry[]> {
  for (let start = 0; start < cards; start += ROWS_AT_ONCE) {
    // One value, because the embedded database spends far more on each row that it sends than on each byte.
    const [page] = await database.query<{ entries: CatalogueEntry[] | null }[]>(
      `SELECT json_agg(entry ORDER BY position) AS entries FROM mtg_cards
       WHERE import_id = $1 AND position >= $2 AND position < $3`,
      [id, start, start + ROWS_AT_ONCE],
    );
    yield page?.entries ?? [];
  }
}

/** Nothing if a newer import has replaced it. */
export async function namesOfImport(database: DataSource, { id }: ActiveImport): Promise<SetsAndAliases | undefined> {
  const [row] = await database.query<{ aliases: [string, string][]; sets: CardSet[] | null }[]>(
    `SELECT aliases, (SELECT json_agg(entry) FROM mtg_sets WHERE import_id = $1) AS sets
     FROM mtg_card_imports WHERE id = $1 AND active`,
    [id],
  );
  return row && { aliases: new Map(row.aliases), sets: row.sets ?? [] };
}

async function stage(
  database: DataSource,
  { sets, aliases, parts }: NewCatalogue,
): Promise<{ id: number; cards: number }> {
  const [{ id }] = await database.query<[{ id: number }]>(
    "INSERT INTO mtg_card_imports (cards, aliases) VALUES (0, $1) RETURNING id",
    [JSON.stringify([...aliases])],
  );
  await database.query(
    "INSERT INTO mtg_sets SELECT $1, entry ->> 'code', entry FROM json_array_elements($2) AS entry",
    [id, JSON.stringify(sets)],
  );
  let cards = 0;
  for await (const part of parts) {
    await database.query(
      `INSERT INTO mtg_cards SELECT $1, $2 + place - 1, name, entry
       FROM ROWS FROM (unnest($3::text[]), json_array_elements($4)) WITH ORDINALITY AS part (name, entry, place)`,
      [id, cards, part.map(({ card }) => card.name), JSON.stringify(part)],
    );
    cards += part.length;
  }
  return { id, cards };
}

async function activate(
  database: DataSource,
  id: number,
  cards: number,
  replacedId: number | undefined,
): Promise<void> {
  await database.transaction(async (manager) => {
    await manager.query("LOCK TABLE mtg_card_imports IN EXCLUSIVE MODE");
    const [active] = await manager.query<{ id: number }[]>("SELECT id FROM mtg_card_imports WHERE active");
    if (active?.id !== replacedId) {
      throw new InputError("Another import finished while this one ran, so nothing was changed. Run it again.");
    }
    await manager.query("UPDATE mtg_card_imports SET active = false WHERE active");
    await manager.query("UPDATE mtg_card_imports SET active = true, cards = $2 WHERE id = $1", [id, cards]);
  });
}

/** The replaced import, and whatever interrupted ones left behind. */
async function removeImportsBefore(database: DataSource, id: number): Promise<void> {
  await database.query("DELETE FROM mtg_card_imports WHERE id < $1", [id]);
  for (let removed = 1; removed > 0;) {
    [, removed] = await database.query<[unknown, number]>(
      "DELETE FROM mtg_cards WHERE ctid = ANY (ARRAY(SELECT ctid FROM mtg_cards WHERE import_id < $1 LIMIT $2))",
      [id, ROWS_AT_ONCE * 4],
    );
  }
  // The embedded database has no autovacuum, and would grow by a whole catalogue with each import.
  await database.query("VACUUM mtg_cards");
}

/** Writes a whole new catalogue beside the one in use, and then switches to it in one small transaction. */
export async function saveImport(
  database: DataSource,
  catalogue: NewCatalogue,
  replaced?: ActiveImport,
): Promise<number> {
  const { id, cards } = await stage(database, catalogue);
  await activate(database, id, cards, replaced?.id);
  await removeImportsBefore(database, id);
  return cards;
}
