import { randomUUID } from "node:crypto";
import type { Room } from "@colyseus/sdk";
import type { PlayerCommand } from "../../schema/hero-messages.ts";
import type { ExcursionState } from "../../schema/hero.ts";

export type HeroRoom = Room<unknown, ExcursionState>;

/** How often a bot sends a command. */
export const COMMAND_EVERY_MS = 60_000;

const BUFFS = ["rush", "rage", "shield", "haste", "luck", "wisdom"];

/** A bot's `turn`th command: the buffs in rotation, which a new hero has the charges for. */
export function commandFor(turn: number): [PlayerCommand, object] {
  return ["activate_buff", { buffType: BUFFS[turn % BUFFS.length], commandId: randomUUID() }];
}
