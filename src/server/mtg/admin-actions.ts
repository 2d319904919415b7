import type { z } from "zod";
import type { MTG_ADMIN_ACTIONS } from "../../../schema/mtg-messages.ts";
import { allowSpectators, expel, override, setPaused } from "../../mtg/table/admin.ts";
import type { Person } from "../../mtg/table/state.ts";
import type { Done } from "../../mtg/table/table.ts";
import type { Account } from "../accounts/logins.ts";
import { findAccount, Moderation } from "../admin/moderation.ts";
import { Refused } from "../refused.ts";
import type { Venue } from "./room-commands.ts";

type Shapes = typeof MTG_ADMIN_ACTIONS;

function personAt({ table, visitors }: Venue, id: string): Person {
  const person = table.find({ id })?.seat ?? [...visitors.values()].find(({ account }) => account.id === id)?.account;
  if (!person) throw new Refused("not_found", "That account is not at this table.", 404);
  return person;
}

export const FOR_ADMINS: {
  readonly [Name in keyof Shapes]: (venue: Venue, admin: Account, body: z.output<Shapes[Name]>) => Done | Promise<Done>;
} = {
  kick: (venue, admin, { accountId, reason }) => expel(venue.table, admin, personAt(venue, accountId), "kicks", reason),
  async ban(venue, admin, { accountId, reason }) {
    const { database, evictions } = venue.services;
    const person = personAt(venue, accountId);
    await new Moderation(database, admin).ban(await findAccount(database, accountId), reason);
    const expelled = expel(venue.table, admin, person, "bans", reason);
    await evictions.apply();
    return expelled;
  },
  pause: ({ table }, admin) => setPaused(table, admin, true),
  resume: ({ table }, admin) => setPaused(table, admin, false),
  spectators: ({ table }, admin, { allowed }) => allowSpectators(table, admin, allowed),
  override: ({ table }, admin, { seat, action }) => override(table, admin, { player: seat, action }),
};
