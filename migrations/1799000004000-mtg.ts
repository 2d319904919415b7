import type { MigrationInterface, QueryRunner } from "typeorm";

export class Mtg1799000004000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    // game_events has no foreign key, whose check would double the cost of every command's insert.
    await runner.query(`
      CREATE TABLE game_rooms (
        room_id text PRIMARY KEY,
        game_type text NOT NULL,
        host_id text NOT NULL,
        status text NOT NULL,
        listing json NOT NULL,
        created_at timestamptz NOT NULL DEFAULT now(),
        updated_at timestamptz NOT NULL DEFAULT now()
      );
      CREATE INDEX ON game_rooms (host_id);
      CREATE TABLE game_players (
        room_id text NOT NULL REFERENCES game_rooms ON DELETE CASCADE,
        player_id text NOT NULL,
        account_id uuid REFERENCES accounts ON DELETE CASCADE,
        deck bytea,
        PRIMARY KEY (room_id, player_id)
      );
      CREATE INDEX ON game_players (account_id);
      CREATE TABLE game_states (
        room_id text PRIMARY KEY REFERENCES game_rooms ON DELETE CASCADE,
        format integer NOT NULL,
        sequence integer NOT NULL,
        checkpoint bytea NOT NULL,
        setup bytea
      );
      CREATE TABLE game_events (
        room_id text COLLATE "C" NOT NULL,
        sequence integer NOT NULL,
        event_data text,
        table_data text NOT NULL,
        PRIMARY KEY (room_id, sequence)
      );
      CREATE TABLE game_replays (
        replay_id text PRIMARY KEY,
        format integer NOT NULL,
        account_ids text[] NOT NULL,
        watchable boolean NOT NULL,
        listed boolean NOT NULL,
        summary json NOT NULL,
        events bytea NOT NULL,
        finished_at timestamptz NOT NULL
      );
      CREATE INDEX ON game_replays USING gin (account_ids);
      CREATE INDEX ON game_replays (finished_at);
      CREATE TABLE game_faults (
        fault_id text PRIMARY KEY,
        error text NOT NULL,
        report bytea NOT NULL,
        created_at timestamptz NOT NULL DEFAULT now()
      );
      -- These arrive gzipped, or are soon replaced by something that is.
      ALTER TABLE game_players ALTER deck SET STORAGE EXTERNAL;
      ALTER TABLE game_states ALTER checkpoint SET STORAGE EXTERNAL, ALTER setup SET STORAGE EXTERNAL;
      ALTER TABLE game_events ALTER event_data SET STORAGE EXTERNAL;
      ALTER TABLE game_replays ALTER events SET STORAGE EXTERNAL;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query("DROP TABLE game_faults, game_replays, game_events, game_states, game_players, game_rooms");
  }
}
