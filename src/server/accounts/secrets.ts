import { hash, randomBytes } from "node:crypto";

export function newSecret(bytes = 24): string {
  return randomBytes(bytes).toString("base64url");
}

/** What the database keeps in place of a secret, so that a backup signs nobody in. */
export function fingerprint(secret: string): string {
  return hash("sha256", secret, "base64url");
}
