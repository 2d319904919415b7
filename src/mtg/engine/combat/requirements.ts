import type { Block, BlockQuestion } from "../decisions/decision.ts";
import type { ObjectId } from "../state/vocabulary.ts";

/** The requirements on one player's blocks (509.1c). Each number counts requirements. */
export interface Requirements {
  /** Met by making that very block. */
  readonly ofPair: (block: Block) => number;
  /** Met by blocking with that creature, or by blocking that attacker, at all. */
  readonly ofCreature: ReadonlyMap<ObjectId, number>;
}

/** The search for the best blocks stops after this many steps, and the best so far is then what must be matched. */
const MOST_STEPS = 20_000;

export function requirementsMet({ ofPair, ofCreature }: Requirements, blocks: readonly Block[]): number {
  const involved = new Set(blocks.flatMap(({ blocker, attacker }) => [blocker, attacker]));
  return (
    [...involved].reduce((sum, id) => sum + (ofCreature.get(id) ?? 0), 0) +
    blocks.reduce((sum, block) => sum + ofPair(block), 0)
  );
}

/** The first attacker that is blocked by too few or too many creatures. */
export function brokenLimit(
  limits: BlockQuestion["limits"],
  blocks: readonly Block[],
): BlockQuestion["limits"][number] | undefined {
  return limits.find(({ attacker, min, max }) => {
    const count = blocks.filter((block) => block.attacker === attacker).length;
    return count > 0 && (count < min || count > max);
  });
}

/** Whether the only blocker is one of those that can't block alone. */
export function blocksAlone(timid: readonly ObjectId[], blocks: readonly Block[]): boolean {
  return timid.some((id) => blocks.length > 0 && blocks.every(({ blocker }) => blocker === id));
}

/** Blocks that meet as many requirements as the restrictions allow. */
export function bestBlocks(
  { candidates, limits }: Pick<BlockQuestion, "candidates" | "limits">,
  requirements: Requirements,
  timid: readonly ObjectId[],
): Block[] {
  const { ofPair, ofCreature } = requirements;
  const needsCompany = new Set(limits.filter(({ min }) => min > 1).map(({ attacker }) => attacker));
  const gainOf = (block: Block): number =>
    ofPair(block) + (ofCreature.get(block.blocker) ?? 0) + (ofCreature.get(block.attacker) ?? 0);
  const slots = candidates
    .flatMap(({ blocker, attackers, capacity }) => {
      const useful = attackers
        .map((attacker) => ({ blocker, attacker }))
        .filter((block) => gainOf(block) > 0 || needsCompany.has(block.attacker) || timid.length > 0);
      return Array.from({ length: Math.min(capacity, useful.length) }, () =>
        useful.toSorted((a, b) => gainOf(b) - gainOf(a)),
      );
    })
    .filter((blocks) => blocks.length > 0);
  const ceiling = requirementsMet(
    requirements,
    slots.flat().filter((block, index, all) => all.indexOf(block) === index),
  );
  let best = { blocks: [] as Block[], met: 0 };
  let steps = 0;
  const chosen: Block[] = [];
  const explore = (index: number): void => {
    steps += 1 + (chosen.length >> 2);
    if (steps > MOST_STEPS || best.met === ceiling) return;
    const met = requirementsMet(requirements, chosen);
    if (met > best.met && !brokenLimit(limits, chosen) && !blocksAlone(timid, chosen))
      best = { blocks: [...chosen], met };
    const options = slots[index];
    if (!options) return;
    const isOpen = (attacker: ObjectId): boolean => !chosen.some((block) => block.attacker === attacker);
    for (const block of [
      ...options.filter(({ attacker }) => isOpen(attacker)),
      ...options.filter(({ attacker }) => !isOpen(attacker)),
    ]) {
      const full =
        chosen.filter(({ attacker }) => attacker === block.attacker).length >=
        (limits.find(({ attacker }) => attacker === block.attacker)?.max ?? Infinity);
      if (full || chosen.includes(block)) continue;
      chosen.push(block);
      explore(index + 1);
      chosen.pop();
    }
    explore(index + 1);
  };
  explore(0);
  return best.blocks;
}
