import { z } from "zod";
import { Email, Password, SignedIn, SignUpOptions, User } from "../../../schema/accounts.ts";
import { DisplayName } from "../../../schema/common.ts";
import { bearerToken, type Route, route } from "../http/route.ts";
import { Refused } from "../refused.ts";
import type { Services } from "../services.ts";
import { orderEviction } from "./evictions.ts";
import { notSignedIn } from "./logins.ts";
import { checkPassword } from "./passwords.ts";
import { createGuest, register } from "./sign-up.ts";
import { AccountTable } from "./tables.ts";

/** A sign-in past this ends the login that has gone unused the longest. */
const LOGINS_PER_ACCOUNT = 1000;

const UserData = z.object({ user: User });

/** The stock SDK sends whatever token it last had, and a lapsed one must not stop a registration. */
function ignoreLapsedToken(error: unknown): undefined {
  if (error instanceof Refused && error.code === "not_signed_in") return undefined;
  throw error;
}

/** The four `/auth` endpoints that the stock SDK calls, and what an owner may do to their account. */
export function accountRoutes(services: Services): Route[] {
  const { database, evictions, logins, rateLimits } = services;
  return [
    route({
      method: "post",
      path: "/auth/anonymous",
      summary: "Make a guest account",
      access: "public",
      body: z.object({ options: SignUpOptions.nullish() }),
      response: SignedIn,
      async handle({ body, address }) {
        await rateLimits.spend("signUps", address);
        return createGuest(services, body.options ?? {});
      },
    }),
    route({
      method: "post",
      path: "/auth/register",
      summary: "Register. With a guest's token, that guest becomes the registered account",
      access: "public",
      body: z.object({ email: Email, password: Password, options: SignUpOptions.optional() }),
      response: SignedIn,
      async handle({ body, address, request }) {
        await rateLimits.spend("signUps", address);
        return register(services, await logins.verify(bearerToken(request)).catch(ignoreLapsedToken), body);
      },
    }),
    route({
      method: "post",
      path: "/auth/login",
      summary: "Sign in with an email address and a password",
      access: "public",
      body: z.object({ email: Email, password: z.string().max(1024) }),
      response: SignedIn,
      async handle({ body, address }) {
        const user = await checkPassword(services, address, body.email, body.password);
        const token = await logins.issue(
          `account AS (SELECT id FROM accounts WHERE id = $1),
           surplus AS (DELETE FROM logins WHERE id IN (
             SELECT id FROM logins WHERE account_id = $1 ORDER BY last_used_at DESC OFFSET ${LOGINS_PER_ACCOUNT - 1}))`,
          [user.id],
        );
        if (!token) throw notSignedIn();
        return { user, token };
      },
    }),
    route({
      method: "get",
      path: "/auth/userdata",
      summary: "The caller's account",
      access: "account",
      response: UserData,
      handle: ({ account }) => ({ user: User.parse(account) }),
    }),
    route({
      method: "post",
      path: "/auth/logout",
      summary: "Revoke the caller's token, and close its connections",
      access: "account",
      async handle({ account }) {
        await database.transaction(async (manager) => {
          await manager.query("DELETE FROM logins WHERE id = $1", [account.loginId]);
          await orderEviction(manager, account.id, "You signed out.", account.loginId);
        });
        await evictions.apply();
        return {};
      },
    }),
    route({
      method: "patch",
      path: "/api/account",
      summary: "Change the caller's name",
      access: "account",
      body: z.object({ name: DisplayName }),
      response: UserData,
      async handle({ account, body }) {
        await database.manager.update(AccountTable, account.id, body);
        return { user: User.parse({ ...account, ...body }) };
      },
    }),
    route({
      method: "delete",
      path: "/api/account",
      summary: "Delete the caller's account, with its hero, decks and position",
      access: "account",
      async handle({ account }) {
        await database.transaction(async (manager) => {
          await manager.delete(AccountTable, account.id);
          await orderEviction(manager, account.id, "This account was deleted.");
        });
        await evictions.apply();
        return {};
      },
    }),
  ];
}
