import type { CardFace, ObjectView } from "../engine/index.ts";

export function isLand(face: CardFace): boolean {
  return face.types.includes("Land");
}

export function isCreature({ face }: ObjectView): boolean {
  return face.types.includes("Creature");
}

export function has({ face }: ObjectView, keyword: string): boolean {
  return face.keywords.includes(keyword);
}

/** A rough price, in which a plain 2/2 is worth 4. */
export function worthOf(face: CardFace): number {
  if (face.power === undefined) return isLand(face) ? 2 : 2 + face.manaValue;
  const abilities = face.text === "" ? 0 : face.text.split("\n").length;
  return 1.25 * Math.max(0, face.power) + 0.75 * (face.toughness ?? 0) + abilities;
}

export function damageOf(creature: ObjectView): number {
  return Math.max(0, creature.face.power ?? 0) * (has(creature, "double strike") ? 2 : 1);
}

/** The damage that it takes to destroy a creature or a planeswalker. */
export function healthOf({ face, damage = 0, counters }: ObjectView): number {
  return face.toughness === undefined ? (counters?.loyalty ?? counters?.defense ?? 0) : face.toughness - damage;
}

function strikesFirst(creature: ObjectView): boolean {
  return has(creature, "first strike") || has(creature, "double strike");
}

function hitIsLethal(striker: ObjectView, victim: ObjectView, damage: number): boolean {
  return damage > 0 && !has(victim, "indestructible") && (has(striker, "deathtouch") || damage >= healthOf(victim));
}

/** Whether the first creature destroys the second when they meet in combat. */
export function kills(striker: ObjectView, victim: ObjectView): boolean {
  const diesFirst =
    strikesFirst(victim) && !strikesFirst(striker) && hitIsLethal(victim, striker, victim.face.power ?? 0);
  return !diesFirst && hitIsLethal(striker, victim, damageOf(striker));
}

/** A guess from keywords and text, for combats that the engine has not offered yet. */
export function couldBlock(blocker: ObjectView, attacker: ObjectView): boolean {
  if (/can't block\./.test(blocker.face.text) || /can't be blocked\./.test(attacker.face.text)) return false;
  return !has(attacker, "flying") || has(blocker, "flying") || has(blocker, "reach");
}
