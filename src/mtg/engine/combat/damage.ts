import { confirm } from "../decisions/ask.ts";
import { dealDamage, mention, type Damage } from "../actions/index.ts";
import { distribute, optionFor } from "../decisions/ask.ts";
import { characteristicsOf, controllerOf, isUnder, objectHas } from "../layers/index.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import type { Combat } from "../state/state.ts";
import type { Entity, ObjectId } from "../state/vocabulary.ts";
import { blockedBy } from "./state.ts";

/** The attackers and blockers that have first strike or double strike now (510.4). */
export function firstStrikersIn(game: Game, combat: Combat): ObjectId[] {
  return [...combat.attackers.map(({ id }) => id), ...combat.blockers].filter((id) => {
    const creature = game.object(id);
    return objectHas(game, creature, "first strike") || objectHas(game, creature, "double strike");
  });
}

/** How much more damage is lethal, counting what has been assigned in this step (702.2c, 702.19b). */
function lethalFor(game: Game, source: GameObject, id: ObjectId, assigned: readonly Damage[]): number {
  const creature = game.object(id);
  const earlier = assigned.filter(({ target }) => target === id);
  if (earlier.some((damage) => objectHas(game, game.object(damage.source), "deathtouch"))) return 0;
  const taken = earlier.reduce((sum, { amount }) => sum + amount, creature.damage);
  const needed = Math.max(0, (characteristicsOf(game, creature).toughness ?? 0) - taken);
  return objectHas(game, source, "deathtouch") ? Math.min(1, needed) : needed;
}

/** Divides a creature's damage among `creatures`, and to `beyond` once they all have lethal damage (510.1). */
function* assign(
  game: Game,
  source: GameObject,
  creatures: readonly ObjectId[],
  beyond: Entity | undefined,
  assigned: Damage[],
): Process {
  const { power = 0, toughness = 0 } = characteristicsOf(game, source);
  const total = isUnder(game, source.id, "assignsByToughness") ? toughness : power;
  if (total <= 0) return;
  const lethal = creatures.map((id) => lethalFor(game, source, id, assigned));
  const spills =
    beyond !== undefined &&
    game.exists(beyond) &&
    (creatures.length === 0 || total > lethal.reduce((a, b) => a + b, 0));
  const targets = spills ? [...creatures, beyond] : creatures;
  let amounts: readonly number[] = [total];
  if (targets.length > 1) {
    let left = total;
    const suggested = targets.map((_, index) => {
      const amount = index === targets.length - 1 ? left : Math.min(left, lethal[index] ?? 0);
      left -= amount;
      return amount;
    });
    const objection = (given: readonly number[]): string | undefined =>
      given.at(-1) && lethal.some((needed, index) => (given[index] ?? 0) < needed)
        ? "Every blocker must be assigned lethal damage before any tramples over."
        : undefined;
    const player = controllerOf(game, source);
    const prompt = `Assign the combat damage of ${mention(game, source.id).name}`;
    const asking = { player, prompt, purpose: "damage", source: source.id, total, minEach: 0, suggested } as const;
    const options = targets.map((target) => optionFor(game, target, player) ?? { label: "" });
    amounts = yield* distribute(game, spills ? { ...asking, objection } : asking, options);
  }
  targets.forEach((target, index) => {
    const amount = amounts[index] ?? 0;
    if (amount > 0) assigned.push({ source: source.id, target, amount, combat: true });
  });
}

/** 510. */
export function* dealCombatDamage(game: Game, combat: Combat, isFirst: boolean): Process {
  const strikes = (id: ObjectId): GameObject | undefined => {
    const creature = game.current(id);
    if (!creature) return undefined;
    const struckFirst = combat.firstStrikers.includes(id);
    return (isFirst ? struckFirst : !struckFirst || objectHas(game, creature, "double strike")) ? creature : undefined;
  };
  const assigned: Damage[] = [];
  for (const attacker of combat.attackers) {
    const creature = strikes(attacker.id);
    if (!creature) continue;
    const ignoresBlockers =
      attacker.blocked &&
      isUnder(game, creature.id, "mayIgnoreBlockers") &&
      (yield* confirm(game, {
        player: controllerOf(game, creature),
        prompt: `Have ${mention(game, creature.id).name} assign its damage as though it weren't blocked?`,
        source: creature.id,
      }));
    const getsThrough = !attacker.blocked || ignoresBlockers || objectHas(game, creature, "trample");
    yield* assign(
      game,
      creature,
      ignoresBlockers ? [] : attacker.blockers,
      getsThrough ? attacker.defender : undefined,
      assigned,
    );
  }
  for (const id of combat.blockers) {
    const creature = strikes(id);
    const attackers = blockedBy(game, id).map((attacker) => attacker.id);
    if (creature) yield* assign(game, creature, attackers, undefined, assigned);
  }
  yield* dealDamage(
    game,
    assigned.filter(({ source }) => game.exists(source)),
  );
}
