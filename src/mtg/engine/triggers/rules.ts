import type { EventPattern } from "../../abilities/index.ts";
import type { Derived, RuleInForce } from "../layers/derived.ts";
import { matches } from "../select/index.ts";
import type { Context } from "../state/context.ts";
import type { GameEvent } from "../state/events.ts";
import type { Game } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import { matchEvent } from "./patterns.ts";

function isCausedBy(game: Game, event: GameEvent, patterns: readonly EventPattern[], context: Context): boolean {
  return patterns.some((pattern) => matchEvent(game, pattern, event, context));
}

/** The events that are allowed to trigger this object's abilities. `board` is the game as its triggers see it. */
export function unmuted(
  game: Game,
  board: Derived,
  source: GameObject,
  events: readonly GameEvent[],
): readonly GameEvent[] {
  let heard = events;
  for (const { rule, context, affected } of board.rules("causesNoTriggers") ?? []) {
    if (rule.kind !== "causesNoTriggers" || affected().length === 0) continue;
    if (rule.sources && !matches(game, source.id, rule.sources, context)) continue;
    heard = heard.filter((event) => !isCausedBy(game, event, rule.events, context));
  }
  return heard;
}

/** How many additional times an ability of this object triggers on these events (603.2d). */
export function extraTriggers(game: Game, board: Derived, source: GameObject, events: readonly GameEvent[]): number {
  const applies = ({ rule, context, affected }: RuleInForce): boolean => {
    if (rule.kind !== "triggersAgain" || affected().length === 0 || !matches(game, source.id, rule.sources, context))
      return false;
    const { events: patterns } = rule;
    return !patterns || events.some((event) => isCausedBy(game, event, patterns, context));
  };
  return board.rules("triggersAgain")?.filter(applies).length ?? 0;
}

/** Works out now what a look back in time will need to know (603.10a). */
export function prepareLookBack(board: Derived): void {
  board.triggered();
  for (const kind of ["triggersAgain", "causesNoTriggers"] as const)
    for (const { affected } of board.rules(kind) ?? []) affected();
}
