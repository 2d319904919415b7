import type { TriggeredAbility } from "../../abilities/index.ts";
import { characteristicsOf, indexOf } from "../layers/index.ts";
import type { Game } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import { isPlayer, type Entity, type PlayerId } from "../state/vocabulary.ts";
import { ANY_MANA, kindsOf, maskOfKind, sizeOf, unionOf } from "./cost.ts";
import { treeTest } from "./forecast.ts";
import type { Need } from "./needs.ts";
import type { Yield } from "./yields.ts";

/** What using a source does to its player. One is used only if nothing lower can pay, and from `loss` on they are asked. */
export const HARM = { none: 0, tapsCreature: 1, drawback: 2, loss: 3, defeat: 4 } as const;

/** A payment takes this much life without asking, as pain lands do, if it leaves at least `SAFE_LIFE`. */
const SMALL_PAIN = 2;
const SAFE_LIFE = 5;

const COLORLESS = maskOfKind("C");

const givesSomethingUp = treeTest(/"kind":"(sacrifice|discard|move|destroy|mill|reveal|control)"/);
const hurts = treeTest(/"kind":"(damage|loseLife)"/);

function isItsOwnTapping(event: TriggeredAbility["events"][number]): boolean {
  if (event.kind !== "tappedForMana" && (event.kind !== "becomes" || event.state !== "tapped")) return false;
  return event.subject.kind === "is" && event.subject.who.kind === "self";
}

export function lifeLostTo({ needs, hurt }: Pick<Yield, "needs" | "hurt">): number {
  return needs.reduce((sum, { resource, amount }) => sum + (resource === "life" ? amount : 0), Math.max(0, hurt));
}

export function harmOfLosing(game: Game, player: PlayerId, life: number): number {
  if (life === 0) return HARM.none;
  const left = game.player(player).life - life;
  return left <= 0 ? HARM.defeat : life > SMALL_PAIN || left < SAFE_LIFE ? HARM.loss : HARM.drawback;
}

function harmOfNeed({ resource, from }: Need, taps: boolean, isDisposable: boolean): number {
  if (resource === "untapped") return from === "self" ? HARM.none : HARM.drawback;
  if (resource === "leave") return from === "self" && isDisposable ? HARM.drawback : HARM.loss;
  if (resource === "tapped" || resource.startsWith("allowance")) return HARM.none;
  return taps && typeof from === "string" && resource !== "library" ? HARM.drawback : HARM.loss;
}

/** For a source such as a land that deals damage whenever it becomes tapped. */
function harmOfTrigger(game: Game, player: PlayerId, { events, body }: TriggeredAbility): number {
  if (!events.some(isItsOwnTapping)) return HARM.none;
  return givesSomethingUp(body) ? HARM.loss : hurts(body) ? harmOfLosing(game, player, 1) : HARM.none;
}

/** How much harm it does, and a finer measure of how much the player would rather not use it. */
export function weigh(
  game: Game,
  player: PlayerId,
  object: GameObject,
  way: Yield,
): { harm: number; reluctance: number } {
  const values = characteristicsOf(game, object);
  const { activated, triggered } = indexOf(values);
  const isCreature = values.types.includes("Creature");
  const { taps } = way.nature;
  const life = lifeLostTo(way);
  let harm = Math.max(isCreature && taps ? HARM.tapsCreature : HARM.none, harmOfLosing(game, player, life));
  // A token such as a Treasure is there to be spent.
  for (const need of way.needs) harm = Math.max(harm, harmOfNeed(need, taps, object.kind === "token" && !isCreature));
  for (const effect of way.sideEffects) {
    if (effect.kind !== "gainLife" || way.hurt >= 0)
      harm = Math.max(harm, givesSomethingUp(effect) ? HARM.loss : HARM.drawback);
  }
  if (taps) for (const ability of triggered) harm = Math.max(harm, harmOfTrigger(game, player, ability));
  // Sources that make fewer colours go first, which keeps the most options open for the next spell.
  const colors = kindsOf(unionOf(way.masks) & ANY_MANA & ~COLORLESS).length;
  const leaves = way.needs.some(({ resource }) => resource === "leave");
  const otherUses = activated.every(({ mana }) => mana) ? 0 : 6;
  const filters = sizeOf(way.cost) >= way.masks.length ? 12 : 0;
  return { harm, reluctance: harm * 100 + (leaves ? 60 : 0) + Math.min(life, 10) + filters + otherUses + colors };
}

/** A rough measure of how much a player would miss it, for suggesting what pays a cost. */
export function worthOf(game: Game, entity: Entity): number {
  if (isPlayer(entity)) return 0;
  const object = game.object(entity);
  const { manaValue, types } = characteristicsOf(game, object);
  return object.kind === "token" ? 0 : 1 + Math.min(8, types.includes("Land") ? 3 : manaValue);
}
