import { z } from "zod";

/** Raised when a change to state or messages would break a client. Clients may pass it as the `protocol` option. */
export const PROTOCOL_VERSION = 1;

/** Why the server closes a connection: its WebSocket close code, and the sentence sent with it. */
export const DISCONNECTS = {
  shutting_down: { closeCode: 4001, message: "The server is shutting down. Join again in a moment." },
  // The stock SDK reconnects by itself on 4010.
  timed_out: { closeCode: 4010, message: "The connection went silent. Check your network and join again." },
  protocol_mismatch: { closeCode: 4100, message: "This client is for another version of the server. Update it." },
  server_full: { closeCode: 4101, message: "The server is full. Try again in a few minutes." },
  too_slow: { closeCode: 4102, message: "The connection could not keep up. Join again on a faster network." },
  kicked: { closeCode: 4103, message: "You were removed from the room." },
  bad_message: { closeCode: 4104, message: "The client sent something that the server does not accept." },
  signed_in_elsewhere: { closeCode: 4105, message: "You joined from another tab or device, which has taken over." },
  room_closed: { closeCode: 4106, message: "The room had to close. Join again to carry on." },
} as const;

export type DisconnectReason = keyof typeof DISCONNECTS;

/** Messages that every room may send. */
export interface CommonServerMessages {
  /** The last message before the server closes the connection. */
  disconnect: { reason: DisconnectReason; message: string };
  /** The refusal of a command that was sent with `send`. One sent with `request` rejects with the same value. */
  error: { code: string; message: string };
  /** Commands are refused while the database cannot save. */
  storage: { available: boolean };
}

/** Join options that every room takes. */
export const CommonJoinOptions = z.object({
  protocol: z.union([z.number(), z.string().max(32)]).optional(),
  spectator: z.boolean().default(false),
});

const CONTROL_OR_BROKEN = /[\p{Cc}\p{Cs}\u2028\u2029\u202A-\u202E\u2066-\u2069]/u;

/** One line that a person typed: trimmed, and free of characters that would steer a display or break the database. */
export function lineOfText(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .min(1, "must not be empty")
    .max(maxLength, `must be at most ${maxLength} characters`)
    .refine((text) => !CONTROL_OR_BROKEN.test(text), "must not hold control characters");
}

export const DisplayName = lineOfText(32);

export const Paging = z.object({
  limit: z.coerce.number().int().min(1).max(200).default(50),
  offset: z.coerce.number().int().min(0).max(10_000_000).default(0),
});

/** One sentence that names each field at fault. */
export function describeIssues(error: z.ZodError): string {
  const issues = error.issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length ? `${path.join(".")}: ` : "") + message);
  return issues.join("; ").slice(0, 500);
}
