import type { DataSource } from "typeorm";
import type { CardData, CardSet, CatalogueEntry } from "../../mtg/cards/entry.ts";
import { nameKey } from "../../mtg/cards/names.ts";
import { InputError } from "../../shared/input-error.ts";

/** The embedded database runs one statement at a time, so each is kept short enough for game saves to slip between. */
const ROWS_AT_ONCE = 500;

export interface ActiveImport {
  readonly id: number;
  readonly cards: number;
  readonly createdAt: Date;
}

export async function activeImport(database: DataSource): Promise<ActiveImport | undefined> {
  const sql = `SELECT id, cards, created_at AS "createdAt" FROM mtg_card_imports WHERE active`;
  return (await database.query<ActiveImport[]>(sql))[0];
}

/** Hands over an import's cards a part at a time. False if a newer import removed them meanwhile. */
export async function readImport(
  database: DataSource,
  { id, cards }: ActiveImport,
  take: (part: Partial<CardData>) => void,
): Promise<boolean> {
  for (let start = 0; start < cards; start += ROWS_AT_ONCE) {
    // One value, because the embedded database spends far more on each row that it sends than on each byte.
    const [page] = await database.query<{ entries: CatalogueEntry[] | null }[]>(
      `SELECT json_agg(entry ORDER BY position) AS entries FROM mtg_cards
       WHERE import_id = $1 AND position >= $2 AND position < $3`,
      [id, start, start + ROWS_AT_ONCE],
    );
    take({ entries: page?.entries ?? [] });
  }
  const [rest] = await database.query<{ aliases: [string, string][]; sets: CardSet[] | null }[]>(
    `SELECT aliases, (SELECT json_agg(entry) FROM mtg_sets WHERE import_id = $1) AS sets
     FROM mtg_card_imports WHERE id = $1 AND active`,
    [id],
  );
  if (rest) take({ aliases: new Map(rest.aliases), sets: rest.sets ?? [] });
  return rest !== undefined;
}

async function stage(database: DataSource, data: CardData, onSaved: (cards: number) => void): Promise<number> {
  const [{ id }] = await database.query<[{ id: number }]>(
    "INSERT INTO mtg_card_imports (cards, aliases) VALUES ($1, $2) RETURNING id",
    [data.entries.length, JSON.stringify([...data.aliases])],
  );
  await database.query("INSERT INTO mtg_sets SELECT $1, * FROM unnest($2::text[], $3::json[])", [
    id,
    data.sets.map(({ code }) => code),
    data.sets.map((set) => JSON.stringify(set)),
  ]);
  // In the catalogue's own order, which leaves a server next to nothing to sort.
  const keyed = data.entries.map((entry) => ({ entry, key: nameKey(entry.card.name) }));
  const entries = keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ entry }) => entry);
  for (let start = 0; start < entries.length; start += ROWS_AT_ONCE) {
    const part = entries.slice(start, start + ROWS_AT_ONCE);
    await database.query(
      `INSERT INTO mtg_cards SELECT $1, $2 + place - 1, name, entry
       FROM unnest($3::text[], $4::json[]) WITH ORDINALITY AS part (name, entry, place)`,
      [id, start, part.map(({ card }) => card.name), part.map((entry) => JSON.stringify(entry))],
    );
    onSaved(start + part.length);
  }
  return id;
}

export function overtaken(): InputError {
  return new InputError("Another import finished while this one ran, so nothing was changed. Run it again.");
}

async function activate(database: DataSource, id: number, replacedId: number | undefined): Promise<void> {
  await database.transaction(async (manager) => {
    await manager.query("LOCK TABLE mtg_card_imports IN EXCLUSIVE MODE");
    const [active] = await manager.query<{ id: number }[]>("SELECT id FROM mtg_card_imports WHERE active");
    if (active?.id !== replacedId) throw overtaken();
    await manager.query("UPDATE mtg_card_imports SET active = false WHERE active");
    await manager.query("UPDATE mtg_card_imports SET active = true WHERE id = $1", [id]);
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
  data: CardData,
  replaced: ActiveImport | undefined,
  onSaved: (cards: number) => void,
): Promise<void> {
  const id = await stage(database, data, onSaved);
  await activate(database, id, replaced?.id);
  await removeImportsBefore(database, id);
}
