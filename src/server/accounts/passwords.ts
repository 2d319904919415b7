import type { User } from "../../../schema/accounts.ts";
import { Refused } from "../refused.ts";
import type { Services } from "../services.ts";
import { Hash } from "./hashing.ts";
import { refuseIfBanned } from "./logins.ts";
import { AccountTable } from "./tables.ts";

/** Checked in place of a missing account's hash, so that the time taken does not tell who has an account. */
const NOBODY = "scrypt$00$00";

/** Attempts are counted before the check and forgiven after it, so that guesses made at once all count. */
export async function checkPassword(
  { database, rateLimits }: Services,
  address: string,
  email: string,
  password: string,
): Promise<User> {
  await rateLimits.spend("signIns", address);
  await rateLimits.spend("wrongPasswords", address);
  await rateLimits.spend("wrongPasswordsForOneAccount", address, { subject: email });
  const row = await database.manager.findOneBy(AccountTable, { email });
  const matches = await Hash.verify(password, row?.passwordHash ?? NOBODY);
  if (!row || !matches) throw new Refused("invalid_credentials", "That email address or password is wrong.", 401);
  await rateLimits.refund("wrongPasswords", address);
  await rateLimits.refund("wrongPasswordsForOneAccount", address, { subject: email });
  refuseIfBanned(row);
  return { id: row.id, name: row.name, email, anonymous: false, role: row.role };
}
