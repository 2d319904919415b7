import { z } from "zod";
import { DECK_FORMATS } from "../src/mtg/decks/deck.ts";
import type { Answer as GameAnswer, ObjectId, PlayerId, StepName } from "../src/mtg/engine/index.ts";
import { MAX_SEATS, MIN_SEATS } from "../src/mtg/engine/state/setup.ts";
import { STEPS } from "../src/mtg/engine/state/vocabulary.ts";
import { PASS_UNTIL } from "../src/mtg/table/preferences.ts";
import type { LogEntry } from "../src/mtg/table/public.ts";
import { type CommonServerMessages, lineOfText } from "./common.ts";
import { Id, ManualAction, SeatNumber } from "./mtg-manual.ts";

const DAY_SECONDS = 86_400;
const Seconds = z.int().min(0).max(DAY_SECONDS);

export const TableSettingsShape = z.object({
  name: lineOfText(60),
  format: z.enum(DECK_FORMATS),
  seats: z.int().min(MIN_SEATS).max(MAX_SEATS),
  listed: z.boolean(),
  spectators: z.boolean(),
  spectatorsSeeHands: z.boolean(),
  openReplays: z.boolean(),
  bestOf: z.literal([1, 3]),
  clockSeconds: Seconds,
  decisionSeconds: Seconds,
  absenceSeconds: Seconds,
  waiveLegality: z.boolean(),
  refuseManual: z.boolean(),
});

/** The settings count when the table is made. The password is set then, and checked at every later join. */
export const MtgJoinOptions = TableSettingsShape.partial().extend({ password: z.string().max(100).optional() });
export type MtgJoinOptions = z.infer<typeof MtgJoinOptions>;

const Indexes = z.array(z.int().min(0)).max(2000);
const Attacks = z.array(z.object({ attacker: Id, defender: Id })).max(2000);
const Blocks = z.array(z.object({ blocker: Id, attacker: Id })).max(2000);

export const Answer = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("priority"), action: z.int().min(0), payByHand: z.boolean().optional() }),
  z.object({ kind: z.literal("choose"), picks: Indexes }),
  z.object({ kind: z.literal("order"), order: Indexes }),
  z.object({ kind: z.literal("number"), value: z.int() }),
  z.object({ kind: z.literal("distribute"), amounts: Indexes }),
  z.object({ kind: z.literal("attack"), attacks: Attacks }),
  z.object({ kind: z.literal("block"), blocks: Blocks }),
  z.object({ kind: z.literal("cancel") }),
]) satisfies z.ZodType<GameAnswer>;

export const DeckId = z.string().min(1).max(100);
const Nothing = z.object({});
const decisionId = z.int();
/** Keeps priority afterwards, to respond to one's own spell. */
const hold = z.boolean().optional();
const Steps = z.array(z.enum(STEPS)).max(STEPS.length);
const Times = z.int().min(1).max(1000);
const Reminder = z.object({ object: Id, step: z.enum(STEPS), turns: z.enum(["own", "others", "all"]).default("own") });

/** Every command, by message name. */
export const MTG_COMMANDS = {
  cmd_select_deck: z.object({ deckId: DeckId }),
  /** `playFirst` counts for the loser of the match's previous game. */
  cmd_ready: z.object({ ready: z.boolean().default(true), playFirst: z.boolean().default(true) }),
  /** The whole main deck for the next game. The rest of the registered cards are its sideboard. */
  cmd_sideboard: z.object({ main: z.array(z.object({ name: z.string(), count: z.int().min(0) })).max(1000) }),
  cmd_rematch: Nothing,
  cmd_chat: z.object({ message: lineOfText(500) }),
  cmd_history: Nothing,

  cmd_settings: TableSettingsShape.partial(),
  cmd_add_bot: z.object({ deckId: DeckId.optional(), seat: SeatNumber.optional() }),
  cmd_kick: z.object({ seat: SeatNumber }),

  cmd_answer: z.object({ decisionId, answer: Answer, hold, remember: z.boolean().optional() }),
  cmd_pass: z.object({ decisionId, until: z.enum(PASS_UNTIL).optional() }),
  cmd_play_card: z.object({ decisionId, cardId: Id, hold }),
  cmd_attack: z.object({ decisionId, attacks: Attacks }),
  cmd_block: z.object({ decisionId, blocks: Blocks }),
  cmd_concede: z.object({ match: z.boolean().default(false) }),
  cmd_autopilot: z.object({ on: z.boolean() }),

  cmd_preferences: z
    .object({
      stops: z.object({ own: Steps, others: Steps }),
      fullControl: z.boolean(),
      passWithoutPlays: z.boolean(),
      autoAccept: z.boolean(),
      reminders: z.array(Reminder).max(100),
    })
    .partial(),
  /** `objectId` is an ability on the stack. */
  cmd_yield: z.object({ objectId: Id }),
  cmd_forget: z.object({ what: z.enum(["yields", "answers", "pass_until", "all"]).default("all") }),

  cmd_manual: z.object({ source: Id, action: ManualAction }),
  cmd_repeat: z.object({ decisionId, times: Times, actions: z.int().min(1).max(20).default(1) }),
  cmd_take_back: Nothing,
  cmd_pause: z.object({ minutes: z.int().min(1).max(240).default(15) }),
  cmd_adjourn: z.object({ days: z.int().min(1).max(60).default(7) }),
  cmd_resume: Nothing,
  cmd_vote_out: z.object({ seat: SeatNumber, replaceWithBot: z.boolean().default(false) }),
  /** `times` accepts a repetition but shortens it. The proposer withdraws by voting against. */
  cmd_vote: z.object({ proposalId: z.int(), accept: z.boolean(), times: Times.optional() }),
};

export type MtgCommandName = keyof typeof MTG_COMMANDS;
/** What a client sends. */
export type MtgCommand<Name extends MtgCommandName> = z.input<(typeof MTG_COMMANDS)[Name]>;

const Target = z.object({ accountId: z.uuid(), reason: lineOfText(200).default("no reason given") });

/** The bodies of `POST /api/admin/rooms/:roomId/:action`. */
export const MTG_ADMIN_ACTIONS = {
  kick: Target,
  ban: Target,
  pause: Nothing,
  resume: Nothing,
  spectators: z.object({ allowed: z.boolean() }),
  /** Carried out as if by `seat`. */
  override: z.object({ action: ManualAction, seat: SeatNumber.default(0) }),
};

export interface MtgServerMessages extends CommonServerMessages {
  /** Everything that one update brought, chat included. `cmd_history` answers with the same. */
  event_log: { entries: LogEntry[] };
  event_join: { seat: PlayerId; name: string };
  event_leave: { seat: PlayerId; name: string; reason: "left" | "kicked" | "absent" };
  event_chat: { name: string; seat?: PlayerId; message: string };
  event_active_player: { seat: PlayerId; turn: number };
  event_active_phase: { step: StepName };
  event_play_card: { cardId: ObjectId; name?: string; controller: PlayerId; zone: "battlefield" | "stack" };
}
