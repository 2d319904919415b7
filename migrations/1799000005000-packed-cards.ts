import { gzipSync } from "node:zlib";
import type { MigrationInterface, QueryRunner } from "typeorm";

const CARDS_IN_A_PART = 200;

/** Cards are only ever read all together, and a row for each kept the embedded database busy for seconds. */
export class PackedCards1799000005000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE mtg_cards RENAME TO mtg_single_cards;
      CREATE TABLE mtg_cards (
        import_id integer NOT NULL,
        part integer NOT NULL,
        entries bytea NOT NULL,
        CONSTRAINT mtg_cards_part PRIMARY KEY (import_id, part)
      );
      ALTER TABLE mtg_cards ALTER entries SET STORAGE EXTERNAL;
    `);
    const [active] = (await runner.query("SELECT id, cards FROM mtg_card_imports WHERE active")) as {
      id: number;
      cards: number;
    }[];
    for (let first = 0; active && first < active.cards; first += CARDS_IN_A_PART) {
      const [{ entries }] = (await runner.query(
        `SELECT coalesce(json_agg(entry ORDER BY position)::text, '[]') AS entries FROM mtg_single_cards
         WHERE import_id = $1 AND position >= $2 AND position < $3`,
        [active.id, first, first + CARDS_IN_A_PART],
      )) as [{ entries: string }];
      await runner.query("INSERT INTO mtg_cards VALUES ($1, $2, $3)", [
        active.id,
        first / CARDS_IN_A_PART,
        gzipSync(entries),
      ]);
    }
    await runner.query("DROP TABLE mtg_single_cards");
  }

  /** The cards have to be imported again. */
  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DELETE FROM mtg_card_imports;
      DROP TABLE mtg_cards;
      CREATE TABLE mtg_cards (
        import_id integer NOT NULL,
        position integer NOT NULL,
        name text NOT NULL,
        entry json NOT NULL,
        PRIMARY KEY (import_id, position)
      );
    `);
  }
}
