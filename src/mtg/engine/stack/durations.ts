// 611.2b: a "for as long as" duration that ends while its ability waits does not begin again before it resolves.
import type { Condition, Duration, Effect } from "../../abilities/index.ts";
import { holds } from "../select/index.ts";
import type { Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";

/** The binding that counts how often the duration has begun or ended, so that it is odd while the duration holds. */
const TURNS = "durationTurns";

const conditionsByEffect = new WeakMap<Effect, Condition[]>();

/** Other durations are about what the resolution itself binds, and cannot begin sooner. */
function isAboutSource(condition: Condition): boolean {
  const text = JSON.stringify(condition);
  return text.includes('"kind":"self"') && !text.includes('"kind":"bound"');
}

function conditionsIn(effect: Effect): Condition[] {
  const known = conditionsByEffect.get(effect);
  if (known) return known;
  const found: Condition[] = [];
  JSON.stringify(effect, (key, value: Duration | undefined) => {
    if (key === "duration" && value?.kind === "while" && isAboutSource(value.condition)) found.push(value.condition);
    // An ability that it grants has a source of its own.
    return key === "abilities" ? undefined : value;
  });
  conditionsByEffect.set(effect, found);
  return found;
}

/** Notes the durations of the abilities on the stack that have begun or ended since the last priority. */
export function watchDurations(game: Game): void {
  for (const { stack: entry } of game.state.stack) {
    if (!entry?.ability) continue;
    const { parts, context } = entry;
    const conditions = parts.flatMap(({ effect }) => conditionsIn(effect));
    if (conditions.length === 0) continue;
    const turns = context.bindings[TURNS]?.amount ?? 0;
    if (conditions.every((condition) => holds(game, condition, context)) !== (turns % 2 === 1))
      context.bindings[TURNS] = { entities: [], amount: turns + 1 };
  }
}

/** Whether it holds now only because it began again while its ability was on the stack. */
export function hasBegunAgain(condition: Condition, { bindings }: Context): boolean {
  const turns = bindings[TURNS]?.amount ?? 0;
  return turns > 1 && turns % 2 === 1 && isAboutSource(condition);
}
