import type { EventPattern } from "../../abilities/index.ts";
import { confirm } from "../decisions/ask.ts";
import { amountOf } from "../select/index.ts";
import { withBindings, type Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import type { Entity, PlayerId } from "../state/vocabulary.ts";
import {
  applyReplacements,
  bindingsOf,
  carryOutSequel,
  passes,
  replacementsInForce,
  useUp,
  type Candidate,
  type EventParts,
  type Sequel,
} from "./pipeline.ts";

type Fits = (pattern: EventPattern, context: Context) => boolean;

/** An event whose size replacement effects can change. */
export interface Proposal extends EventParts {
  amount: number;
}

/** Keeps repeated doubling within the numbers that JSON holds exactly. */
const GREATEST_AMOUNT = 1e12;

export function amountChanges(game: Game, proposal: Proposal, fits: Fits): Candidate[] {
  if (proposal.amount <= 0) return [];
  return replacementsInForce(game).flatMap((inForce) => {
    const { key, label, replacement, context } = inForce;
    if (replacement.kind !== "changeAmount" || !fits(replacement.event, context)) return [];
    const apply = (): undefined => {
      useUp(inForce);
      const amount = amountOf(game, replacement.to, withBindings(context, bindingsOf(proposal)));
      proposal.amount = Math.max(0, Math.min(GREATEST_AMOUNT, amount));
    };
    return { key, label, commutes: JSON.stringify(replacement.to), apply };
  });
}

/** The effects that would do something else in place of the event. `replace` is given the one that is applied. */
export function substitutes(
  game: Game,
  proposal: Proposal,
  fits: Fits,
  replace: (sequel: Sequel) => unknown,
): Candidate[] {
  if (proposal.amount <= 0) return [];
  return replacementsInForce(game).flatMap((inForce) => {
    const { key, label, replacement, context } = inForce;
    if (replacement.kind !== "instead" || !fits(replacement.event, context)) return [];
    const { effect, optional } = replacement;
    function* apply(): Process {
      if (optional && !(yield* confirm(game, { player: context.you, prompt: `Use ${label}?`, source: context.self })))
        return;
      useUp(inForce);
      replace({ inForce, effect, parts: { ...proposal } });
      proposal.amount = 0;
    }
    return { key, label, apply };
  });
}

/** How much life, or how many counters or tokens, there will really be. */
export function* replaceAmount(game: Game, affected: Entity, proposal: Proposal, fits: Fits): Process<number> {
  if (replacementsInForce(game).length === 0) return Math.max(0, proposal.amount);
  const sequels: Sequel[] = [];
  yield* applyReplacements(game, affected, () => [
    ...amountChanges(game, proposal, fits),
    ...substitutes(game, proposal, fits, (sequel) => sequels.push(sequel)),
  ]);
  for (const sequel of sequels) yield* carryOutSequel(game, sequel);
  return Math.max(0, proposal.amount);
}

/** An instruction to draw is changed as a whole before each of its draws can be replaced (121.2a). */
export function* replaceDraws(
  game: Game,
  player: PlayerId,
  amount: number,
  stage: "instruction" | "card",
): Process<number> {
  const proposal = { player, amount };
  if (replacementsInForce(game).length === 0) return amount;
  const fits: Fits = (pattern, context) =>
    pattern.kind === "act" && pattern.act === "draw" && passes(game, player, pattern.player, context);
  const sequels: Sequel[] = [];
  yield* applyReplacements(game, player, () =>
    stage === "card"
      ? substitutes(game, proposal, fits, (sequel) => sequels.push(sequel))
      : amountChanges(game, proposal, fits),
  );
  for (const sequel of sequels) yield* carryOutSequel(game, sequel);
  return proposal.amount;
}
