import { text } from "node:stream/consumers";
import type { Command } from "commander";
import { Password } from "../../schema/accounts.ts";
import { newSecret } from "../server/accounts/secrets.ts";
import type { AccountRow } from "../server/accounts/tables.ts";
import { findAccount, Moderation, searchAccounts } from "../server/admin/moderation.ts";
import { parseOrRefuse } from "../server/refused.ts";
import { numberBetween, type OutputOptions, report } from "./output.ts";
import { withDatabase } from "./with-database.ts";

const COMMAND_LINE = { id: null, name: "command line" };

interface Options extends OutputOptions {
  readonly reason: string;
  readonly stdin?: boolean;
}

export function define(command: Command): void {
  const subcommand = (usage: string, summary: string): Command =>
    command.command(usage).description(summary).option("--json", "print JSON");

  const onAccount = (
    name: string,
    summary: string,
    outcome: string,
    act: (moderation: Moderation, account: AccountRow, options: Options) => Promise<unknown>,
  ): Command =>
    subcommand(name, summary)
      .argument("<account>", "its email address, id or name")
      .action((who: string, options: Options) =>
        withDatabase(async (source) => {
          const account = await findAccount(source, who);
          const password = await act(new Moderation(source, COMMAND_LINE), account, options);
          report(options, { id: account.id, name: account.name, password }, () => [
            `${account.name} (${account.email ?? account.id}) ${outcome}.`,
            ...(password ? [`New password: ${String(password)}`] : []),
          ]);
        }),
      );
  const reasonOption = ["--reason <text>", "what the player is told", "no reason given"] as const;

  onAccount("grant", "make an account an admin", "is now an admin", (admin, account) =>
    admin.setRole(account, "admin"),
  ).alias("admin");
  onAccount("revoke", "take the admin role away", "is now a player", (admin, account) =>
    admin.setRole(account, "player"),
  );
  onAccount("ban", "ban an account and disconnect it", "is banned", (admin, account, { reason }) =>
    admin.ban(account, reason),
  ).option(...reasonOption);
  onAccount("unban", "lift a ban", "is not banned", (admin, account) => admin.unban(account));
  onAccount("kick", "disconnect an account", "is disconnected", (admin, account, { reason }) =>
    admin.kick(account, reason),
  ).option(...reasonOption);
  onAccount(
    "reset-password",
    "set a new password and end every login",
    "has a new password",
    async (admin, account, { stdin }) => {
      const password = stdin ? (await text(process.stdin)).replace(/\r?\n$/, "") : newSecret(12);
      await admin.resetPassword(account, parseOrRefuse(Password, password, "invalid_password"));
      return stdin ? undefined : password;
    },
  ).option("--stdin", "read the password from standard input instead of making one");

  subcommand("list [search]", "list the newest accounts, or those that match")
    .option("--limit <count>", "how many", numberBetween(1, 100_000), 50)
    .action((q: string | undefined, options: OutputOptions & { limit: number }) =>
      withDatabase(async (source) =>
        report(options, await searchAccounts(source, { q, limit: options.limit, offset: 0 }), (accounts) =>
          accounts.map(({ id, name, email, role, banReason }) =>
            [id, name, email ?? "-", banReason === null ? role : "banned"].join("\t"),
          ),
        ),
      ),
    );
  subcommand("invite", "make an invitation code, for GAME_SIGNUP=invite")
    .option("--uses <count>", "how many accounts it can make", numberBetween(1, 100_000), 1)
    .action((options: OutputOptions & { uses: number }) =>
      withDatabase(async (source) =>
        report(options, { code: await new Moderation(source, COMMAND_LINE).invite(options.uses) }, ({ code }) => [
          code,
        ]),
      ),
    );
}
