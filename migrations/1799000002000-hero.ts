import type { MigrationInterface, QueryRunner } from "typeorm";

export class Hero1799000002000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE hero_map (digest text PRIMARY KEY);
      CREATE TABLE towns (
        id integer PRIMARY KEY,
        seq integer NOT NULL,
        name text NOT NULL,
        biome text NOT NULL,
        x double precision NOT NULL,
        y double precision NOT NULL,
        npcs json NOT NULL
      );
      CREATE TABLE roads (
        id integer PRIMARY KEY,
        from_town_id integer NOT NULL REFERENCES towns ON DELETE CASCADE,
        to_town_id integer NOT NULL REFERENCES towns ON DELETE CASCADE,
        distance double precision NOT NULL,
        UNIQUE (from_town_id, to_town_id)
      );
      CREATE TABLE road_waypoints (
        road_id integer REFERENCES roads ON DELETE CASCADE,
        seq integer,
        x double precision NOT NULL,
        y double precision NOT NULL,
        PRIMARY KEY (road_id, seq)
      );
      CREATE TABLE heroes (
        account_id uuid PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
        name text NOT NULL,
        allow_spectators boolean NOT NULL DEFAULT false,
        log_count bigint NOT NULL DEFAULT 0,
        receipt_count bigint NOT NULL DEFAULT 0,
        save text NOT NULL
      ) WITH (fillfactor = 60);
      CREATE TABLE hero_log (
        account_id uuid REFERENCES heroes ON DELETE CASCADE,
        slot integer,
        seq bigint NOT NULL,
        at timestamptz NOT NULL,
        kind text NOT NULL,
        message text NOT NULL,
        PRIMARY KEY (account_id, slot)
      ) WITH (fillfactor = 80);
      CREATE TABLE hero_receipts (
        account_id uuid REFERENCES heroes ON DELETE CASCADE,
        slot integer,
        seq bigint NOT NULL,
        command_id text NOT NULL,
        request text NOT NULL,
        answer text NOT NULL,
        PRIMARY KEY (account_id, slot),
        UNIQUE (account_id, command_id)
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query("DROP TABLE hero_receipts, hero_log, heroes, road_waypoints, roads, towns, hero_map");
  }
}
