import { type Entity, isPlayer, type ObjectView } from "../engine/index.ts";
import { has, healthOf, worthOf } from "./creatures.ts";
import type { Situation } from "./situation.ts";

// The bot reads a card as a hurried player does: it looks for a few telling words, and knows no rules.
const HARMFUL =
  /\bdestroy|\bexile (target|up|another|it)|damage (to|divided|equal)|\bfights?\b|gets? -|-1\/-1|counter target|\btap (target|up|enchanted)|owner's (hand|library)|can't (attack|block)|doesn't untap|discards|\bloses\b|sacrifices|mills|gain control|you control enchanted|reveals/i;
const HELPFUL_AFTER_ALL = /deals combat damage|prevent|then return|from your graveyard|gets? \+[1-9]/i;
const PERMANENT_TYPES = ["Creature", "Artifact", "Enchantment", "Planeswalker", "Land"];

export function isHarmful(text: string): boolean {
  return HARMFUL.test(text) && (/don't control|opponent controls/.test(text) || !HELPFUL_AFTER_ALL.test(text));
}

/** The damage or loss of toughness that the text states, if it states one. */
export function damageIn(text: string): number | undefined {
  const amount = /(?:deals (\d+) damage|gets? [+-]\d+\/-([1-9]\d*))/.exec(text);
  return amount ? Number(amount[1] ?? amount[2]) : undefined;
}

function harmTo(object: ObjectView, text: string): number {
  const damage = damageIn(text);
  const survives = (damage ?? Infinity) < healthOf(object) && object.face.toughness !== undefined;
  const immune = has(object, "indestructible") && (damage !== undefined || /destroy/i.test(text));
  return survives || immune ? 0 : worthOf(object.face);
}

/** How much the bot gains by aiming the text at a player or object. Below zero, it would rather not. */
export function gainFrom(situation: Situation, text: string, entity: Entity): number {
  const mine = situation.isMine(entity);
  const object = situation.object(entity);
  if (!isHarmful(text))
    return (
      (mine ? 1 : -1) *
      (1 + (object ? worthOf(object.face) : 0) + (object?.blocking || object?.attacking !== undefined ? 10 : 0))
    );
  if (object) return mine ? -1 - harmTo(object, text) : harmTo(object, text);
  if (mine || !isPlayer(entity)) return -10;
  const life = situation.lifeOf(entity);
  return (damageIn(text) ?? 0) >= life ? 100 : 1 + 1 / Math.max(1, life);
}

/** The permanents that the text seems able to target or enchant. */
export function likelyTargets(text: string, among: readonly ObjectView[]): ObjectView[] {
  const phrase =
    /(?:any target|(?:target|^enchant) [^.\n]*)/im
      .exec(text)?.[0]
      .toLowerCase()
      .split(/ (?:equal|for each|where|gets?|and you|unless) /)[0] ?? "";
  const anything = phrase.includes("permanent");
  const wanted = PERMANENT_TYPES.filter((type) => new RegExp(`\\b${type}`, "i").test(phrase));
  if (phrase === "any target") wanted.push("Creature", "Planeswalker");
  return among.filter(
    (object) =>
      (anything || wanted.some((type) => object.face.types.includes(type))) &&
      (!phrase.includes("with flying") || has(object, "flying")) &&
      (!/attacking|blocking/.test(phrase) || object.attacking !== undefined || object.blocking !== undefined) &&
      (!/\btapped/.test(phrase) || object.tapped),
  );
}
