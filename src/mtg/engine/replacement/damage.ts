import type { EventPattern } from "../../abilities/index.ts";
import type { Damage } from "../actions/damage.ts";
import { mention } from "../actions/emit.ts";
import { isProtectedFrom } from "../rules/protection.ts";
import { amountOf } from "../select/index.ts";
import { type Context, withBindings } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import { amountChanges } from "./amounts.ts";
import { applyReplacements, bindingsOf, type Candidate, passes, replacementsInForce } from "./pipeline.ts";

/** How much of the damage is dealt, and how much is prevented (614, 615). */
export function* replaceDamage(game: Game, damage: Damage): Process<{ amount: number; prevented: number }> {
  const { source, target, combat = false } = damage;
  const proposal = { subject: source, other: target, amount: damage.amount, prevented: 0 };
  const fits = (pattern: EventPattern, context: Context): boolean =>
    pattern.kind === "damage" &&
    (pattern.combat ?? combat) === combat &&
    passes(game, source, pattern.subject, context) &&
    passes(game, target, pattern.other, context);
  const prevent = (most: number): number => {
    const amount = Math.max(0, Math.min(most, proposal.amount));
    proposal.amount -= amount;
    proposal.prevented += amount;
    return amount;
  };

  const preventions = (): Candidate[] =>
    replacementsInForce(game).flatMap(({ key, label, replacement, context }) => {
      if (replacement.kind !== "prevent" || !fits(replacement.event, context)) return [];
      const { amount } = replacement;
      const apply = (): undefined =>
        void prevent(
          amount === undefined ? Infinity : amountOf(game, amount, withBindings(context, bindingsOf(proposal))),
        );
      return { key, label, commutes: "prevent", apply };
    });
  const shields = (): Candidate[] =>
    game.state.shields.flatMap((shield, index) => {
      if (shield.protects !== target || shield.amount <= 0) return [];
      const label = `${mention(game, shield.source).name}: prevent the next ${shield.amount} damage`;
      const apply = (): undefined => void (shield.amount -= prevent(shield.amount));
      return { key: `shield ${index}`, label, commutes: "shield", apply };
    });

  if (isProtectedFrom(game, target, source)) prevent(Infinity);
  yield* applyReplacements(game, target, () =>
    proposal.amount > 0 ? [...preventions(), ...shields(), ...amountChanges(game, proposal, fits)] : [],
  );
  return proposal;
}
