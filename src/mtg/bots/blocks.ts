import type { Block, BlockQuestion, ObjectView } from "../engine/index.ts";
import { damageOf, has, healthOf, kills, worthOf } from "./creatures.ts";
import { bestFirst, type Situation, sumOf } from "./situation.ts";

/** The life below which the bot gives up creatures to stop damage. */
const LAST_LIFE = 4;

function profitOf(blocker: ObjectView, attacker: ObjectView): number {
  const won = kills(blocker, attacker) ? worthOf(attacker.face) : 0;
  return won - (kills(attacker, blocker) ? worthOf(blocker.face) : 0) + damageOf(attacker) / 4;
}

/** Takes the blocks that pay, then those that it needs to survive. */
export function chooseBlocks(situation: Situation, { candidates, limits }: BlockQuestion): Block[] {
  const attacking = situation.theirs.filter((object) => situation.isMine(object.attacking ?? object.id));
  const blocks: Block[] = [];
  const freeFor = (attacker: ObjectView): ObjectView[] => {
    const able = candidates.filter(
      ({ blocker, attackers }) => attackers.includes(attacker.id) && !blocks.some((block) => block.blocker === blocker),
    );
    return bestFirst(situation.objects(able.map(({ blocker }) => blocker)), (blocker) => profitOf(blocker, attacker));
  };
  let incoming = sumOf(attacking, (attacker) => (attacker.attacking === situation.seat ? damageOf(attacker) : 0));

  for (const desperate of [false, true]) {
    for (const attacker of bestFirst(attacking, damageOf)) {
      if (blocks.some((block) => block.attacker === attacker.id)) continue;
      const { min = 1, max = 1 } = limits.find((limit) => limit.attacker === attacker.id) ?? {};
      const team = freeFor(attacker).slice(0, Math.max(1, min));
      if (team.length < Math.max(1, min) || team.length > max) continue;
      const wanted = desperate
        ? attacker.attacking === situation.seat && situation.life - incoming < LAST_LIFE
        : team.every((blocker) => profitOf(blocker, attacker) > 0);
      if (!wanted) continue;
      blocks.push(...team.map(({ id }) => ({ blocker: id, attacker: attacker.id })));
      const stopped = Math.min(damageOf(attacker), has(attacker, "trample") ? sumOf(team, healthOf) : Infinity);
      if (attacker.attacking === situation.seat) incoming -= stopped;
    }
  }
  return blocks;
}
