import type { MigrationInterface, QueryRunner } from "typeorm";

export class Cards1799000003000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE mtg_card_imports (
        id serial PRIMARY KEY,
        active boolean NOT NULL DEFAULT false,
        cards integer NOT NULL,
        aliases json NOT NULL,
        created_at timestamptz NOT NULL DEFAULT now()
      );
      CREATE UNIQUE INDEX ON mtg_card_imports (active) WHERE active;
      CREATE TABLE mtg_cards (
        import_id integer NOT NULL,
        position integer NOT NULL,
        name text NOT NULL,
        entry json NOT NULL,
        PRIMARY KEY (import_id, position)
      );
      CREATE TABLE mtg_sets (
        import_id integer NOT NULL REFERENCES mtg_card_imports ON DELETE CASCADE,
        code text NOT NULL,
        entry json NOT NULL,
        PRIMARY KEY (import_id, code)
      );
      CREATE TABLE mtg_decks (
        id uuid PRIMARY KEY,
        account_id uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
        name text NOT NULL,
        format text NOT NULL,
        text text NOT NULL,
        commanders json NOT NULL,
        custom_cards json NOT NULL,
        updated_at timestamptz NOT NULL
      );
      CREATE INDEX ON mtg_decks (account_id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query("DROP TABLE mtg_decks, mtg_sets, mtg_cards, mtg_card_imports");
  }
}
