import { z } from "zod";
import type { CommandName, PayloadOf } from "../src/hero/commands.ts";
import type { HeroEvents } from "../src/hero/events.ts";
import type { AwaySummary } from "../src/hero/summary.ts";
import { type CommonServerMessages, lineOfText } from "./common.ts";

export type { AnswerOf, PayloadOf } from "../src/hero/commands.ts";

/** `force_return` is for admins, over HTTP. */
export type PlayerCommand = Exclude<CommandName, "force_return">;

export interface HeroServerMessages extends HeroEvents, CommonServerMessages {
  offline_summary: AwaySummary;
  pong: Record<string, never>;
}

/** A retry with the same id gets the first answer, and is not carried out again. */
export const Retryable = z.object({ commandId: z.union([lineOfText(64), z.int().transform(String)]).optional() });
export type Retryable = z.infer<typeof Retryable>;

const aboutQuest = Retryable.extend({ questId: z.int() });
const aboutNpc = Retryable.extend({ npcId: z.int() });

export const COMMAND_SHAPES: { [Name in PlayerCommand]: z.ZodType<PayloadOf<Name> & Retryable> } = {
  activate_buff: Retryable.extend({ buffType: z.string().max(64) }),
  use_potion: Retryable,
  accept_quest: aboutQuest,
  claim_quest: aboutQuest,
  abandon_quest: aboutQuest,
  npc_interact: aboutNpc,
  npc_buy: aboutNpc,
  npc_alms_accept: Retryable,
  npc_alms_decline: Retryable,
  revive: Retryable,
};

export const AllowSpectators = Retryable.extend({ allow: z.boolean() });
