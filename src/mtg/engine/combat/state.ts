import { characteristicsOf, controllerOf, hasType } from "../layers/index.ts";
import type { Game } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import type { Attacker } from "../state/state.ts";
import { type Entity, isPlayer, type ObjectId, type PlayerId } from "../state/vocabulary.ts";

export function attackerOf(game: Game, id: ObjectId): Attacker | undefined {
  return game.state.combat?.attackers.find((attacker) => attacker.id === id);
}

/** The attackers that a creature is blocking. */
export function blockedBy(game: Game, blocker: ObjectId): Attacker[] {
  return game.state.combat?.attackers.filter((attacker) => attacker.blockers.includes(blocker)) ?? [];
}

/** 506.4. An attacker stays blocked when its blockers are gone (509.1h). The caller says that the game has changed. */
export function removeFromCombat(game: Game, id: ObjectId): void {
  const { combat } = game.state;
  if (!combat) return;
  combat.attackers = combat.attackers.filter((attacker) => attacker.id !== id);
  combat.blockers = combat.blockers.filter((blocker) => blocker !== id);
  for (const attacker of combat.attackers) {
    if (attacker.blockers.includes(id)) attacker.blockers = attacker.blockers.filter((blocker) => blocker !== id);
    if (attacker.defender === id) attacker.defender = undefined;
  }
}

/** The player who defends against an attack on this player, planeswalker or battle (508.5). */
export function defendingPlayerOf(game: Game, defender: Entity): PlayerId {
  if (isPlayer(defender)) return defender;
  const object = game.object(defender);
  return (hasType(game, object, "Battle") ? object.protector : undefined) ?? controllerOf(game, object);
}

export function canBeAttacked(game: Game, permanent: GameObject): boolean {
  const { hasRulesOfItsOwn, types } = characteristicsOf(game, permanent);
  return hasRulesOfItsOwn && (types.includes("Planeswalker") || types.includes("Battle"));
}

/** Every opponent, their planeswalkers and the battles that they protect (506.2, 802.2). */
export function defendersAgainst(game: Game, player: PlayerId): Entity[] {
  const entities = game.playersInOrder(player);
  for (const object of game.state.battlefield) if (canBeAttacked(game, object)) entities.push(object.id);
  return entities.filter((entity) => defendingPlayerOf(game, entity) !== player);
}

export function addAttacker(game: Game, id: ObjectId, defender: Entity): void {
  const defendingPlayer = defendingPlayerOf(game, defender);
  const { combat } = game.state;
  if (!combat) return;
  combat.joined = true;
  combat.attackers.push({ id, defender, defendingPlayer, blocked: false, blockers: [] });
}

/** What a creature is attacking, or was as it left the battlefield. */
export function defenderOf(game: Game, id: ObjectId): Entity | undefined {
  return attackerOf(game, id)?.defender ?? game.find(id)?.lastKnown?.attacking;
}
