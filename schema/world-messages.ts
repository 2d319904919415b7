import { z } from "zod";

export const MAX_CHAT_LENGTH = 280;

export const worldOptions = z.object({ map: z.string().min(1).max(512).optional() });

/** Client to server. */
export const chatCommand = z.object({ text: z.string().trim().min(1).max(MAX_CHAT_LENGTH) });

/** A spectator looks at a place, in units, or follows a player. */
export const watchCommand = z.union([
  z.object({ x: z.number(), y: z.number() }),
  z.object({ sessionId: z.string().max(64) }),
]);
export type WatchCommand = z.infer<typeof watchCommand>;

/** Server to client. */
export interface WorldEvents {
  chat: { sessionId: string; name: string; text: string };
  /** The player stepped onto an exit. Their place in `map` is saved: leave, and join that zone. */
  exit: { map: string };
}
