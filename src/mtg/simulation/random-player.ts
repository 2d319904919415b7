import { indexesUpTo } from "../engine/decisions/ask.ts";
import type { Answer, Block, BlockQuestion, Decision, PriorityQuestion } from "../engine/index.ts";
import type { Dice } from "./dice.ts";

/** Any action is as likely as passing. Mana abilities share one rare chance, or they would waste every land. */
function randomAction({ actions }: PriorityQuestion, dice: Dice): Answer {
  if (actions.length === 1) return { kind: "priority", action: 0 };
  const withMana = dice.chance(0.01);
  const open: number[] = [];
  for (let index = 0; index < actions.length; index++)
    if (withMana || actions[index]?.kind !== "mana") open.push(index);
  const action = dice.pick(open);
  return action > 0 && dice.chance(0.03) ? { kind: "priority", action, payByHand: true } : { kind: "priority", action };
}

function randomBlocks({ candidates, limits }: BlockQuestion, dice: Dice): Block[] {
  const blocks = candidates.flatMap(({ blocker, attackers, capacity }) =>
    dice
      .shuffle(attackers)
      .slice(0, dice.between(0, Math.min(capacity, attackers.length)))
      .map((attacker) => ({ blocker, attacker })),
  );
  const broken = limits.filter(({ attacker, min, max }) => {
    const count = blocks.filter((block) => block.attacker === attacker).length;
    return count < min || count > max;
  });
  return blocks.filter((block) => !broken.some(({ attacker }) => attacker === block.attacker));
}

/** An answer made only of offered parts. It must be accepted unless the decision is `constrained`. */
export function randomAnswer(decision: Decision, dice: Dice): Answer {
  if (decision.cancellable && dice.chance(0.01)) return { kind: "cancel" };
  return decision.kind === "priority" ? randomAction(decision, dice) : randomChoice(decision, dice);
}

function randomChoice(decision: Exclude<Decision, { kind: "priority" }>, dice: Dice): Answer {
  switch (decision.kind) {
    case "choose": {
      // An even chance of a mulligan would leave most games with hardly a hand to play.
      if (decision.purpose === "mulligan" && dice.chance(0.7)) return decision.suggested;
      const picks = dice.shuffle(indexesUpTo(decision.options.length));
      return { kind: "choose", picks: picks.slice(0, dice.between(decision.min, decision.max)) };
    }
    case "order":
      return { kind: "order", order: dice.shuffle(indexesUpTo(decision.options.length)) };
    case "number":
      return { kind: "number", value: dice.between(decision.min, Math.min(decision.max, decision.min + 50)) };
    case "distribute": {
      let spare = decision.total - decision.minEach * decision.options.length;
      const shares = decision.options.map((_, index) => {
        const share = index === 0 ? 0 : dice.between(0, spare);
        spare -= share;
        return share;
      });
      shares[0] = spare;
      return { kind: "distribute", amounts: dice.shuffle(shares).map((share) => share + decision.minEach) };
    }
    case "attack": {
      const attackers = decision.candidates.filter(() => dice.chance(0.6));
      const attacks = attackers.map(({ attacker, defenders }) => ({ attacker, defender: dice.pick(defenders) }));
      return { kind: "attack", attacks };
    }
    case "block":
      return { kind: "block", blocks: randomBlocks(decision, dice) };
  }
}
