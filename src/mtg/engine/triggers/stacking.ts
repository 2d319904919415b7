import { BOUND } from "../../abilities/index.ts";
import { putTriggerOnStack } from "../casting/index.ts";
import { chooseOne, order } from "../decisions/ask.ts";
import { perform } from "../effects/index.ts";
import { askingFor, publicNames } from "../effects/prompts.ts";
import { follow } from "../select/index.ts";
import type { Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import type { PendingTrigger } from "../state/state.ts";

/** Puts the pending triggers on the stack in APNAP order (603.3b). Those of a player who has left are dropped. */
export function* stackTriggers(game: Game): Process {
  const immediate = game.state.pendingTriggers.find((trigger) => trigger.immediate);
  if (immediate && "effect" in immediate.body) {
    yield* perform(game, immediate.body.effect, immediate.context);
    return dismiss(game, [immediate]);
  }
  // They stay in the state meanwhile, so that the objects that they name are not forgotten.
  const waiting = [...game.state.pendingTriggers];
  for (const player of game.playersInOrder()) {
    const own = waiting.filter(({ context }) => context.you === player);
    const asking = {
      player,
      prompt: "Order your triggered abilities: the first resolves first",
      purpose: "triggers",
    } as const;
    const ordered = areAlike(own) ? own : yield* order(game, asking, own, (one) => ({ label: labelOf(game, one) }));
    for (const trigger of ordered.toReversed()) {
      const context = yield* causeOf(game, trigger);
      followAura(game, context);
      if (game.exists(player)) yield* putTriggerOnStack(game, { ...trigger, context });
    }
  }
  dismiss(game, waiting);
}

function dismiss(game: Game, triggers: readonly PendingTrigger[]): void {
  const done = new Set(triggers);
  game.state.pendingTriggers = game.state.pendingTriggers.filter((trigger) => !done.has(trigger));
}

/** Whether their order can make no difference. */
function areAlike([first, ...rest]: readonly PendingTrigger[]): boolean {
  return rest.every(
    ({ text, context }) => text === first?.text && JSON.stringify(context) === JSON.stringify(first.context),
  );
}

function causeName(game: Game, { self, bindings }: Context): string {
  const involved = [BOUND.subject, BOUND.other].flatMap((name) => bindings[name]?.entities ?? []);
  return publicNames(
    game,
    involved.filter((entity) => entity !== self),
  );
}

function labelOf(game: Game, { text, context }: PendingTrigger): string {
  const cause = causeName(game, context);
  return `${publicNames(game, [context.self])}: ${text}${cause && ` (${cause})`}`;
}

function* causeOf(game: Game, { causes, context }: PendingTrigger): Process<Context> {
  if (!causes) return context;
  const asking = askingFor(game, context, context.you, "Choose what made it trigger", "triggers");
  return yield* chooseOne(game, asking, causes, (cause) => causeName(game, cause));
}

/** 400.7f: an Aura that triggered on its host leaving can find itself in the graveyard. */
function followAura(game: Game, context: Context): void {
  const { attachedTo, became } = game.find(context.self) ?? {};
  if (attachedTo === undefined || became === undefined || game.exists(attachedTo)) return;
  if (context.bindings[BOUND.subject]?.entities.includes(attachedTo) && game.current(became)?.zone === "graveyard") {
    follow(context, [{ was: context.self, id: became }]);
  }
}
