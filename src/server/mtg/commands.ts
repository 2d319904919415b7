import type { z } from "zod";
import type { MTG_COMMANDS, MtgCommandName } from "../../../schema/mtg-messages.ts";
import { answer, pass, playCard, setAutopilot } from "../../mtg/table/answers.ts";
import { forget, setPreferences, yieldTo } from "../../mtg/table/auto-pass.ts";
import {
  proposeLoop,
  proposeManual,
  proposePause,
  proposeRemoval,
  proposeResuming,
  proposeTakeBack,
} from "../../mtg/table/motions.ts";
import { concede } from "../../mtg/table/play.ts";
import { vote } from "../../mtg/table/proposals.ts";
import { askForRematch, setReady } from "../../mtg/table/seating.ts";
import { sideboard } from "../../mtg/table/sideboard.ts";
import type { Done, Seated, Table } from "../../mtg/table/table.ts";

export type Payload<Name extends MtgCommandName> = z.output<(typeof MTG_COMMANDS)[Name]>;

/** The commands that a seated player gives, and that need nothing from outside the table. */
export const PLAYER_COMMANDS: {
  readonly [Name in MtgCommandName]?: (table: Table, seated: Seated, payload: Payload<Name>) => Done;
} = {
  cmd_ready: setReady,
  cmd_sideboard: (table, seated, { main }) => sideboard(table, seated, main),
  cmd_rematch: askForRematch,
  cmd_answer: answer,
  cmd_pass: pass,
  cmd_play_card: playCard,
  cmd_attack: (table, seated, { decisionId, attacks }) =>
    answer(table, seated, { decisionId, answer: { kind: "attack", attacks } }),
  cmd_block: (table, seated, { decisionId, blocks }) =>
    answer(table, seated, { decisionId, answer: { kind: "block", blocks } }),
  cmd_concede: (table, { number }, extent) => concede(table, number, extent),
  cmd_autopilot: (table, seated, { on }) => setAutopilot(table, seated, on),
  cmd_preferences: setPreferences,
  cmd_yield: (table, seated, { objectId }) => yieldTo(table, seated, objectId),
  cmd_forget: (_table, seated, { what }) => forget(seated, what),
  cmd_manual: proposeManual,
  cmd_repeat: proposeLoop,
  cmd_take_back: proposeTakeBack,
  cmd_pause: (table, seated, { minutes }) => proposePause(table, seated, "pause", minutes),
  cmd_adjourn: (table, seated, { days }) => proposePause(table, seated, "adjourn", days),
  cmd_resume: proposeResuming,
  cmd_vote_out: proposeRemoval,
  cmd_vote: vote,
};
