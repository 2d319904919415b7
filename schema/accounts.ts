import { z } from "zod";
import { DisplayName } from "./common.ts";

export const ROLES = ["player", "admin"] as const;
export type Role = (typeof ROLES)[number];

/** An account as its owner sees it. */
export const User = z.object({
  id: z.uuid(),
  name: z.string(),
  email: z.string().nullable(),
  anonymous: z.boolean(),
  role: z.enum(ROLES),
});
export type User = z.infer<typeof User>;

export const SignedIn = z.object({ user: User, token: z.string() });
export type SignedIn = z.infer<typeof SignedIn>;

export const Email = z.string().trim().toLowerCase().max(254).pipe(z.email("must be an email address"));
export const Password = z.string().min(6, "must be at least 6 characters").max(1024);

/** Any other option, such as a role, is dropped. */
export const SignUpOptions = z.object({ name: DisplayName.optional(), invite: z.string().max(100).optional() });
export type SignUpOptions = z.infer<typeof SignUpOptions>;
