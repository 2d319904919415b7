import type { CounterKind } from "../../abilities/index.ts";
import type { Game } from "../state/game.ts";
import { NO_COUNTERS } from "../state/object.ts";
import type { Derived } from "./derived.ts";
import { boost } from "./modify.ts";

interface Boost {
  readonly power: number;
  readonly toughness: number;
}

const boosts = new Map<CounterKind, Boost | null>();

/** Far more than the kinds of counter that cards name. Players can make up others. */
const MOST_KINDS = 1000;

/** What each counter of a kind such as +1/+1 or -0/-2 adds. Null for any other kind. */
function boostOf(counter: CounterKind): Boost | null {
  let known = boosts.get(counter);
  if (known === undefined) {
    const slash = counter.indexOf("/");
    known =
      slash < 0
        ? null
        : { power: Number(counter.slice(0, slash)) || 0, toughness: Number(counter.slice(slash + 1)) || 0 };
    if (boosts.size < MOST_KINDS) boosts.set(counter, known);
  }
  return known;
}

/** 613.4c. */
export function applyCounters(game: Game, derived: Derived): void {
  for (const object of game.state.battlefield) {
    if (object.counters === NO_COUNTERS) continue;
    for (const counter in object.counters) {
      const each = boostOf(counter);
      const count = object.counters[counter] ?? 0;
      if (each) derived.change(object, boost(derived.of(object), each.power * count, each.toughness * count));
    }
  }
}
