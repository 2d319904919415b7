import type { MigrationInterface, QueryRunner } from "typeorm";

export class Accounts1799000000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE accounts (
        id uuid PRIMARY KEY,
        name text NOT NULL,
        email text UNIQUE,
        password_hash text,
        external_subject text UNIQUE,
        role text NOT NULL DEFAULT 'player' CHECK (role IN ('player', 'admin')),
        ban_reason text,
        created_at timestamptz NOT NULL DEFAULT now()
      );
      CREATE TABLE logins (
        id text PRIMARY KEY,
        account_id uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
        last_used_at timestamptz NOT NULL DEFAULT now()
      );
      CREATE INDEX ON logins (account_id);
      CREATE TABLE invitations (
        id text PRIMARY KEY,
        uses_left integer NOT NULL,
        created_at timestamptz NOT NULL DEFAULT now()
      );
      CREATE TABLE secrets (name text PRIMARY KEY, value text NOT NULL);
      CREATE TABLE evictions (
        id bigserial PRIMARY KEY,
        account_id uuid NOT NULL,
        login_id text,
        message text NOT NULL,
        created_at timestamptz NOT NULL DEFAULT clock_timestamp()
      );
      CREATE INDEX ON evictions (created_at);
      CREATE TABLE audit_log (
        id bigserial PRIMARY KEY,
        admin_id uuid,
        admin_name text NOT NULL,
        action text NOT NULL,
        target text NOT NULL,
        detail json NOT NULL,
        created_at timestamptz NOT NULL DEFAULT now()
      );
      CREATE TABLE processes (
        id uuid PRIMARY KEY,
        matchmaker_id text NOT NULL,
        seen_at timestamptz NOT NULL DEFAULT now(),
        last_batch bigint NOT NULL DEFAULT 0,
        census json NOT NULL DEFAULT '{}'
      );
      CREATE TABLE leases (
        room_id text PRIMARY KEY,
        process_id uuid NOT NULL REFERENCES processes ON DELETE CASCADE
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query("DROP TABLE leases, processes, audit_log, evictions, secrets, invitations, logins, accounts");
  }
}
