import { z } from "zod";
import { MAX_CHAT_LENGTH } from "../src/world/chat.ts";
import { lineOfText } from "./common.ts";

export const WorldOptions = z.object({ map: z.string().min(1).max(512).optional() });
export type WorldOptions = z.infer<typeof WorldOptions>;

export const ChatCommand = z.object({ text: lineOfText(MAX_CHAT_LENGTH) });

/** A spectator looks at a place, in units, or follows a player. */
export const WatchCommand = z.union([
  z.object({ x: z.number(), y: z.number() }),
  z.object({ sessionId: z.string().max(64) }),
]);
export type WatchCommand = z.infer<typeof WatchCommand>;

export interface WorldServerMessages {
  chat: { sessionId: string; name: string; text: string };
  /** The player stepped onto an exit, and their place in `map` is saved. Leave, and join that zone. */
  exit: { map: string };
}
