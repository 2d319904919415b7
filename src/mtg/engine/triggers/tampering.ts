import { BOUND, type TriggerCause } from "../../abilities/index.ts";
import { Derived } from "../layers/derived.ts";
import { matches } from "../select/index.ts";
import type { Context } from "../state/context.ts";
import type { GameEvent } from "../state/events.ts";
import { Game } from "../state/game.ts";
import type { ObjectId } from "../state/vocabulary.ts";

function isCause(game: Game, event: GameEvent, { subject, doing }: TriggerCause, context: Context): boolean {
  if (doing === "attacking") return event.type === "attacks" && matches(game, event.object.id, subject, context);
  if (event.type !== "moved") return false;
  if (doing === "entering") return event.to === "battlefield" && matches(game, event.object.id, subject, context);
  return event.from === "battlefield" && event.to === "graveyard" && event.was !== undefined && matches(game, event.was.id, subject, context);
}

/** Works out now what a look back in time will need to know (603.10a). */
export function prepareLookBack(derived: Derived): void {
  derived.triggered();
  for (const kind of ["extraTrigger", "causesNoTriggers"] as const) for (const { affected } of derived.rules(kind) ?? []) affected();
}

/** The events that can still cause abilities to trigger. */
export function withoutSilenced(game: Game, derived: Derived, events: readonly GameEvent[]): readonly GameEvent[] {
  const rules = derived.rules("causesNoTriggers");
  if (!rules) return events;
  return events.filter(
    (event) => !rules.some(({ rule, context, affected }) => rule.kind === "causesNoTriggers" && affected().length > 0 && isCause(game, event, rule.cause, context)),
  );
}

/** How many additional times an ability of `source` triggers, whose bindings are in `triggered` (603.2d). */
export function extraTriggers(game: Game, derived: Derived, source: ObjectId, events: readonly GameEvent[], triggered: Context): number {
  const rules = derived.rules("extraTrigger");
  if (!rules) return 0;
  const subjects = triggered.bindings[BOUND.subject]?.entities ?? [];
  const isOwn = (event: GameEvent): boolean =>
    (event.type === "attacks" || event.type === "moved") &&
    (subjects.includes(event.object.id) || (event.type === "moved" && subjects.includes(event.was?.id ?? -1)));
  return rules.filter(({ rule, context, affected }) => {
    if (rule.kind !== "extraTrigger" || !affected().includes(source)) return false;
    const { cause } = rule;
    return !cause || events.some((event) => isOwn(event) && isCause(game, event, cause, context));
  }).length;
}
