import type { Replacement } from "../../abilities/index.ts";
import { amountOf } from "../select/index.ts";
import { type Context, withBindings } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import type { Entity } from "../state/vocabulary.ts";
import { applyReplacements, bindingsOf, type Candidate, type EventParts, replacementsInForce } from "./pipeline.ts";

type AmountPattern = Extract<Replacement, { kind: "changeAmount" }>["event"];

/** An event whose size replacement effects can change. */
export interface Proposal extends EventParts {
  amount: number;
}

/** Keeps repeated doubling within the numbers that JSON holds exactly. */
const GREATEST_AMOUNT = 1e12;

export function amountChanges(
  game: Game,
  proposal: Proposal,
  fits: (pattern: AmountPattern, context: Context) => boolean,
): Candidate[] {
  if (proposal.amount <= 0) return [];
  return replacementsInForce(game).flatMap(({ key, label, replacement, context }) => {
    if (replacement.kind !== "changeAmount" || !fits(replacement.event, context)) return [];
    const apply = (): undefined => {
      const amount = amountOf(game, replacement.to, withBindings(context, bindingsOf(proposal)));
      proposal.amount = Math.max(0, Math.min(GREATEST_AMOUNT, amount));
    };
    return { key, label, commutes: JSON.stringify(replacement.to), apply };
  });
}

/** How much life, or how many counters or tokens, there will really be. */
export function* replaceAmount(
  game: Game,
  affected: Entity,
  proposal: Proposal,
  fits: (pattern: AmountPattern, context: Context) => boolean,
): Process<number> {
  yield* applyReplacements(game, affected, () => amountChanges(game, proposal, fits));
  return Math.max(0, proposal.amount);
}
