import type { StaticAbility } from "../../abilities/index.ts";
import type { Game } from "../state/game.ts";
import { applyInLayer, type LayerEffect, reach } from "./apply.ts";
import type { Derived } from "./derived.ts";
import type { Layer } from "./modify.ts";

/** Each pair of effects is tried, so past this many in a layer they apply by timestamp to keep the work bounded. */
const MOST_COMPARED = 40;

/** The filter nodes that can read what each layer changes. No card makes a dependency within layer 7. */
const READERS: Partial<Record<Layer, RegExp>> = {
  types: /"(type|supertype|subtype|hasChosen)"/,
  colors: /"(colors?|hasChosen)"/,
  abilities: /"keyword"/,
};

const readLayers = new WeakMap<StaticAbility, readonly string[]>();

function reads(ability: StaticAbility, layer: Layer): boolean {
  let layers = readLayers.get(ability);
  if (!layers) {
    const text = JSON.stringify([ability.affects, ability.condition]);
    layers = Object.entries(READERS).flatMap(([name, reader]) => (reader.test(text) ? name : []));
    readLayers.set(ability, layers);
  }
  return layer === "control" || layers.includes(layer);
}

function removesAbilities({ modifications }: LayerEffect): boolean {
  return modifications.some(({ kind }) => kind === "removeAbilities" || kind === "setTypes");
}

/** Whether applying `other` would change the existence of `effect`, what it applies to, or who it works for (613.8a). */
function dependsOn(game: Game, derived: Derived, effect: LayerEffect, other: LayerEffect, layer: Layer): boolean {
  if (effect === other || effect.started || !effect.origin) return false;
  if (!effect.origin.defining !== !other.origin?.defining) return false;
  if (!removesAbilities(other) && !reads(effect.origin.ability, layer)) return false;
  const otherReach = reach(game, derived, other);
  if (!otherReach) return false;
  const signature = (): string => {
    const found = reach(game, derived, effect);
    return found ? `${found.context.you}:${found.affected.join()}` : "";
  };
  const before = signature();
  const after = derived.trying(() => {
    applyInLayer(game, derived, other.modifications, otherReach, layer);
    return signature();
  });
  return before !== after;
}

/** Removes and gives the earliest effect that waits for no other, or that waits only within a loop (613.8b). */
export function takeNext(game: Game, derived: Derived, waiting: LayerEffect[], layer: Layer): LayerEffect | undefined {
  if (waiting.length < 2 || waiting.length > MOST_COMPARED || (layer !== "control" && !READERS[layer])) {
    return waiting.shift();
  }
  const [first] = waiting;
  if (first && !waiting.some((other) => dependsOn(game, derived, first, other, layer))) return waiting.shift();
  const direct = new Map<LayerEffect, LayerEffect[]>();
  const awaitedBy = (effect: LayerEffect): Set<LayerEffect> => {
    const found = new Set([effect]);
    for (const one of found) {
      const others = direct.get(one) ?? waiting.filter((other) => dependsOn(game, derived, one, other, layer));
      direct.set(one, others);
      for (const other of others) found.add(other);
    }
    return found;
  };
  const index = waiting.findIndex((effect) => [...awaitedBy(effect)].every((other) => awaitedBy(other).has(effect)));
  return waiting.splice(index, 1)[0];
}
