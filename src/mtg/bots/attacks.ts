import { type Attack, type AttackQuestion, type Entity, isPlayer, type ObjectView } from "../engine/index.ts";
import { couldBlock, damageOf, has, healthOf, isCreature, kills, worthOf } from "./creatures.ts";
import { bestFirst, type Situation, sumOf } from "./situation.ts";

/** The damage that is left when each blocker stops the largest attacker that it can. */
function damageThrough(attackers: readonly ObjectView[], blockers: readonly ObjectView[]): number {
  const unblocked = bestFirst(attackers, damageOf);
  for (const blocker of blockers) {
    const stopped = unblocked.findIndex((attacker) => couldBlock(blocker, attacker));
    if (stopped >= 0) unblocked.splice(stopped, 1);
  }
  return sumOf(unblocked, damageOf);
}

/** Whether no single blocker beats the attacker for less than it is worth. */
function attacksWell(attacker: ObjectView, blockers: readonly ObjectView[]): boolean {
  const able = blockers.filter((blocker) => couldBlock(blocker, attacker));
  if (has(attacker, "menace") && able.length < 2) return true;
  const isFairTrade = (blocker: ObjectView): boolean =>
    kills(attacker, blocker) && worthOf(blocker.face) >= worthOf(attacker.face);
  return able.every((blocker) => !kills(blocker, attacker) || isFairTrade(blocker));
}

/** Keeps the sturdiest attackers home until the attack that comes back is not lethal. */
function leavingGuards(situation: Situation, attackers: readonly ObjectView[]): ObjectView[] {
  const threats = situation.theirs.filter((object) => isCreature(object) && !has(object, "defender"));
  const armies = situation.opponents.map(({ seat }) => threats.filter(({ controller }) => controller === seat));
  const guards = situation.mine.filter(
    (object) => isCreature(object) && !object.tapped && (has(object, "vigilance") || !attackers.includes(object)),
  );
  const going = bestFirst(attackers, (attacker) => damageOf(attacker) - healthOf(attacker));
  const inDanger = (): boolean => armies.some((army) => damageThrough(army, guards) >= situation.life - 2);
  for (const attacker of going.toReversed()) {
    if (!inDanger()) break;
    if (!guards.includes(attacker)) guards.push(...going.splice(going.indexOf(attacker), 1));
  }
  return going;
}

export function chooseAttacks(situation: Situation, { candidates }: AttackQuestion): Attack[] {
  const ready = situation.objects(candidates.map(({ attacker }) => attacker));
  const blockersOf = (seat: Entity): ObjectView[] =>
    situation.theirs.filter((object) => object.controller === seat && isCreature(object) && !object.tapped);
  const open = situation.opponents.filter(({ seat }) => candidates.some(({ defenders }) => defenders.includes(seat)));
  const [victim] = bestFirst(open, ({ seat, life }) => damageThrough(ready, blockersOf(seat)) - life);
  const blockers = victim ? blockersOf(victim.seat) : [];
  const useful = ready.filter((attacker) => damageOf(attacker) > 0);
  const lethal = victim !== undefined && damageThrough(useful, blockers) >= victim.life;
  const overwhelming = useful.length > 2 * blockers.length + 1;
  const willing = useful.filter((attacker) => overwhelming || attacksWell(attacker, blockers));
  const chosen = lethal ? useful : leavingGuards(situation, willing);
  const forced = ready.filter((attacker) => /attacks each combat/.test(attacker.face.text));

  const walkers = situation.theirs.filter(
    ({ controller, face }) => !lethal && controller === victim?.seat && face.types.includes("Planeswalker"),
  );
  const loyaltyLeft = new Map(walkers.map((walker) => [walker.id, healthOf(walker)]));
  return [...new Set([...chosen, ...forced])].flatMap((attacker) => {
    const defenders = candidates.find((candidate) => candidate.attacker === attacker.id)?.defenders ?? [];
    const walker = defenders.find((entity) => (loyaltyLeft.get(entity) ?? 0) > 0);
    if (walker !== undefined) loyaltyLeft.set(walker, (loyaltyLeft.get(walker) ?? 0) - damageOf(attacker));
    const defender = walker ?? defenders.find((entity) => entity === victim?.seat) ?? defenders.find(isPlayer);
    return defender === undefined ? [] : [{ attacker: attacker.id, defender }];
  });
}
