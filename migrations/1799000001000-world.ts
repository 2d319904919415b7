import type { MigrationInterface, QueryRunner } from "typeorm";

export class World1799000001000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE world_places (
        account_id uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
        map text NOT NULL,
        x integer NOT NULL,
        y integer NOT NULL,
        saved_at_ms bigint NOT NULL,
        PRIMARY KEY (account_id, map)
      ) WITH (fillfactor = 70)
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query("DROP TABLE world_places");
  }
}
