import { emitAll, mention } from "../actions/index.ts";
import type { Block, BlockQuestion } from "../decisions/decision.ts";
import { derive, isUnder, objectHas, permanentsOf, rulesOn } from "../layers/index.ts";
import { passes } from "../replacement/pipeline.ts";
import { isProtectedFrom } from "../rules/protection.ts";
import { matches } from "../select/index.ts";
import type { GameEvent } from "../state/events.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import type { ObjectId, PlayerId } from "../state/vocabulary.ts";
import { isReadyForCombat } from "./attack.ts";
import { bestBlocks, blocksAlone, brokenLimit, requirementsMet, type Requirements } from "./requirements.ts";
import { attackerOf } from "./state.ts";

/** A test of whether a creature gets past the attacker's evasion (509.1b). */
function evasionOf(game: Game, attacker: GameObject): (blocker: GameObject) => boolean {
  const flies = objectHas(game, attacker, "flying");
  const isProtected = objectHas(game, attacker, "protection");
  const bans = rulesOn(game, attacker.id, "cantBeBlocked");
  return (blocker) =>
    (!flies || objectHas(game, blocker, "flying") || objectHas(game, blocker, "reach")) &&
    !(isProtected && isProtectedFrom(game, attacker.id, blocker.id)) &&
    !bans.some(({ rule, context }) => passes(game, blocker.id, rule.by, context));
}

function candidatesOf(game: Game, player: PlayerId, attackers: readonly GameObject[]): BlockQuestion["candidates"] {
  const evasions = attackers.map((attacker) => ({ id: attacker.id, allows: evasionOf(game, attacker) }));
  return permanentsOf(game, player)
    .filter((object) => isReadyForCombat(game, object))
    .flatMap((blocker) => {
      const bans = rulesOn(game, blocker.id, "cantBlock");
      const isFree = isUnder(game, blocker.id, "ignoresRestrictions");
      const blockable = evasions.filter(
        ({ id, allows }) =>
          isFree || (allows(blocker) && !bans.some(({ rule, context }) => passes(game, id, rule.attackers, context))),
      );
      const extra = rulesOn(game, blocker.id, "extraBlocks").reduce(
        (sum, { rule }) => sum + (rule.count === "any" ? Infinity : rule.count),
        0,
      );
      const capacity = Math.min(blockable.length, 1 + extra);
      return capacity > 0 ? { blocker: blocker.id, attackers: blockable.map(({ id }) => id), capacity } : [];
    });
}

function limitsOf(game: Game, attackers: readonly GameObject[], blockers: number): BlockQuestion["limits"] {
  return attackers.flatMap((attacker) => {
    const rules = rulesOn(game, attacker.id, "blockerCount").map(({ rule }) => rule);
    const min = Math.max(objectHas(game, attacker, "menace") ? 2 : 1, ...rules.map(({ minimum = 1 }) => minimum));
    const max = Math.min(blockers, ...rules.map(({ maximum = blockers }) => maximum));
    return min > 1 || max < blockers ? { attacker: attacker.id, min, max } : [];
  });
}

function requirementsOf(
  game: Game,
  candidates: BlockQuestion["candidates"],
  attackers: readonly GameObject[],
): Requirements | undefined {
  if (!derive(game).rules("mustBlock") && !derive(game).rules("mustBeBlocked")) return undefined;
  const ofCreature = new Map<ObjectId, number>();
  const lures = new Map<ObjectId, number>();
  const note = (counts: Map<ObjectId, number>, id: ObjectId): unknown => counts.set(id, (counts.get(id) ?? 0) + 1);
  const duties = new Map(
    candidates.map(({ blocker }) => [
      blocker,
      isUnder(game, blocker, "ignoresRestrictions") ? [] : rulesOn(game, blocker, "mustBlock"),
    ]),
  );
  for (const [blocker, rules] of duties) for (const { rule } of rules) if (!rule.attackers) note(ofCreature, blocker);
  for (const { id } of attackers) {
    for (const { rule } of rulesOn(game, id, "mustBeBlocked")) note(rule.byAll ? lures : ofCreature, id);
  }
  const ofPair = ({ blocker, attacker }: Block): number =>
    (lures.get(attacker) ?? 0) +
    (duties.get(blocker) ?? []).filter(
      ({ rule, context }) => rule.attackers && matches(game, attacker, rule.attackers, context),
    ).length;
  const any = ofCreature.size + lures.size > 0 || [...duties.values()].some((rules) => rules.length > 0);
  return any ? { ofCreature, ofPair } : undefined;
}

function* chooseBlocks(game: Game, player: PlayerId): Process<readonly Block[]> {
  for (;;) {
    const attacking = game.state.combat?.attackers.filter(({ defendingPlayer }) => defendingPlayer === player) ?? [];
    const attackers = attacking.map(({ id }) => game.object(id));
    const candidates = game.exists(player) && attackers.length > 0 ? candidatesOf(game, player, attackers) : [];
    if (candidates.length === 0) return [];
    const limits = limitsOf(game, attackers, candidates.length);
    const requirements = requirementsOf(game, candidates, attackers);
    const timid = candidates.map(({ blocker }) => blocker).filter((id) => isUnder(game, id, "cantBlockAlone"));
    const best = requirements ? bestBlocks({ candidates, limits }, requirements, timid) : [];
    const objectTo = (blocks: readonly Block[]): string | undefined => {
      const broken = brokenLimit(limits, blocks);
      if (broken) {
        const tooFew = blocks.filter(({ attacker }) => attacker === broken.attacker).length < broken.min;
        const limit = tooFew ? `at least ${broken.min}` : `at most ${broken.max}`;
        return `${mention(game, broken.attacker).name} can be blocked only by ${limit} creatures.`;
      }
      if (blocksAlone(timid, blocks)) return "That creature can't block alone.";
      const enough = !requirements || requirementsMet(requirements, blocks) >= requirementsMet(requirements, best);
      return enough ? undefined : "Some creature must block, or must be blocked, and can.";
    };
    const constrained = limits.length + best.length + timid.length > 0;
    const answer = yield {
      question: { kind: "block", player, prompt: "Declare blockers", candidates, limits },
      suggested: { kind: "block", blocks: best },
      objection: constrained ? (given) => (given.kind === "block" ? objectTo(given.blocks) : undefined) : undefined,
    };
    if (answer?.kind === "block") return answer.blocks;
  }
}

/** 509.1. Each defending player declares in turn (802.4). */
export function* declareBlockers(game: Game): Process {
  const events: GameEvent[] = [];
  for (const player of game.playersInOrder()) {
    for (const { blocker, attacker } of yield* chooseBlocks(game, player)) {
      const blocked = attackerOf(game, attacker);
      const { combat } = game.state;
      if (!blocked || !combat) continue;
      blocked.blocked = true;
      blocked.blockers.push(blocker);
      if (!combat.blockers.includes(blocker)) combat.blockers.push(blocker);
      events.push({ type: "blocks", player, object: mention(game, blocker), target: mention(game, attacker) });
    }
    if (events.length > 0) game.changed();
  }
  for (const { id, blocked } of game.state.combat?.attackers ?? []) {
    if (!blocked)
      events.push({
        type: "did",
        deed: "is unblocked",
        player: game.state.turn.activePlayer,
        subject: mention(game, id),
      });
  }
  emitAll(game, events);
}
