import type { MigrationInterface, QueryRunner } from "typeorm";

/** What lists and retention sweeps need, so as not to read whole tables or compile every card. */
export class Lists1799000005100 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE mtg_decks ADD verdicts json;
      CREATE INDEX accounts_by_age ON accounts (created_at DESC, id);
      CREATE INDEX accounts_by_name ON accounts (name);
      CREATE INDEX logins_by_use ON logins (last_used_at);
      CREATE INDEX audit_log_by_age ON audit_log (created_at);
      CREATE INDEX listed_replays ON game_replays (finished_at DESC, replay_id) WHERE listed;
      CREATE INDEX game_faults_by_age ON game_faults (created_at);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP INDEX accounts_by_age, accounts_by_name, logins_by_use, audit_log_by_age, listed_replays, game_faults_by_age;
      ALTER TABLE mtg_decks DROP verdicts;
    `);
  }
}
