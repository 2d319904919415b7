import { BOUND, type ControlEffect, type Cost } from "../../abilities/index.ts";
import { COLORS } from "../../cards/card.ts";
import { emit, simultaneously } from "../actions/index.ts";
import { offerPayment } from "../casting/index.ts";
import { billOf } from "../costs/bill.ts";
import { canPay } from "../costs/pay.ts";
import { acknowledge, choose, chooseNumber, chooseOne, confirm } from "../decisions/ask.ts";
import { characteristicsOf, CREATURE_TYPES } from "../layers/index.ts";
import { asChooser } from "../select/choices.ts";
import { amountOf, entitiesOf, holds, playersOf, quantityOf, select } from "../select/index.ts";
import { greatestPayable } from "../stack/modes.ts";
import { withBindings, type Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import type { Entity, PlayerId } from "../state/vocabulary.ts";
import { DONE, NOTHING_DONE, type EffectOf, type Executors } from "./executor.ts";
import { perform } from "./index.ts";
import { possibilityOf, restsOnSecrets } from "./possible.ts";
import { askingFor, publicNames } from "./prompts.ts";

const COLOR_NAMES: Readonly<Record<string, string>> = { W: "white", U: "blue", B: "black", R: "red", G: "green" };

const AGAIN = "again";

export const CONTROL_EFFECTS: Executors<Exclude<ControlEffect["kind"], "splitPiles">> = {
  *sequence(game, { effects }, context) {
    for (const effect of effects) yield* perform(game, effect, context);
    return DONE;
  },

  *if(game, { condition, then, otherwise }, context) {
    const met = holds(game, condition, context);
    const effect = met ? then : otherwise;
    const offer = then?.kind === "sequence" ? then.effects[0] : then;
    if (!met && offer?.kind === "may" && restsOnSecrets(game, condition, context)) {
      // Asking only when a hidden card qualifies would tell the table that it does.
      for (const player of playersOf(game, offer.who, context)) {
        yield* acknowledge(game, askingFor(game, context, player, `Do you want to ${offer.text}?`, "confirm"), "No");
      }
    }
    if (effect) yield* perform(game, effect, context);
    return met ? DONE : NOTHING_DONE;
  },

  *may(game, effect, context) {
    const agreed: PlayerId[] = [];
    for (const player of playersOf(game, effect.who, context)) {
      if (yield* agrees(game, effect, context, player)) agreed.push(player);
    }
    yield* withEach(context, BOUND.chooser, agreed, () => perform(game, effect.effect, context));
    return { entities: agreed };
  },

  *mayPay(game, { who, costs, choosesX }, context) {
    const paid: PlayerId[] = [];
    for (const player of playersOf(game, who, context)) {
      const x = choosesX === undefined ? context.x : yield* chooseAffordableX(game, player, costs, context);
      if (!(yield* offerPayment(game, player, costs, choosesX === undefined ? context : { ...context, x }))) continue;
      paid.push(player);
      if (choosesX !== undefined) context.bindings[choosesX] = { entities: [], amount: x };
    }
    return { entities: paid };
  },

  *forEach(game, { of, as, effect }, context) {
    const entities = entitiesOf(game, of, context);
    yield* withEach(context, as, entities, () => perform(game, effect, context));
    return { entities };
  },

  *repeat(game, { times, effect }, context) {
    const amount = quantityOf(game, times, context);
    for (let count = 0; count < amount; count++) yield* perform(game, effect, context);
    return { entities: [], amount };
  },

  *atOnce(game, { effect }, context) {
    yield* simultaneously(game, perform(game, effect, context));
    return DONE;
  },

  *select(game, { what, remember }, context) {
    const entities =
      what.kind === "choice" ? yield* select(game, what, context, "Choose") : entitiesOf(game, what, context);
    const self = remember && game.find(context.self);
    if (self) {
      self.remembered = entities;
      game.changed();
    }
    return { entities };
  },

  *chooseNumber(game, { who, minimum, maximum }, context) {
    const [player] = playersOf(game, who, context);
    if (player === undefined) return NOTHING_DONE;
    const asking = askingFor(game, context, player, "Choose a number", "gain");
    const max = Math.max(minimum, amountOf(game, maximum, context));
    return { entities: [], amount: yield* chooseNumber(game, { ...asking, min: minimum, max }) };
  },

  *process(game, { effect }, context) {
    for (let again = true; again;) {
      const round = withBindings(context, {});
      yield* perform(game, effect, round);
      again = AGAIN in round.bindings;
    }
    return DONE;
  },

  again: (_game, _effect, context) => (context.bindings[AGAIN] = DONE),

  calculate: (game, { amount }, context) => ({ entities: [], amount: amountOf(game, amount, context) }),

  *either(game, { who, options }, context) {
    const players = playersOf(game, who, context);
    yield* withEach(context, BOUND.chooser, players, function* (player) {
      const judged = options.map((option) => ({ ...option, ...possibilityOf(game, option.effect, context) }));
      const possible = judged.filter((option) => option.possible);
      const asking = askingFor(game, context, player, "Choose one", "mode");
      const choosing = { ...asking, min: 1, max: 1, always: judged.some((option) => option.secret) };
      const offered = possible.length > 0 ? possible : judged;
      for (const { effect } of yield* choose(game, choosing, offered, ({ text }) => ({ label: text }))) {
        yield* perform(game, effect, context);
      }
    });
    return { entities: players };
  },

  *chooseValue(game, effect, context) {
    const { choice } = effect;
    const label = (value: string): string => (choice === "color" ? (COLOR_NAMES[value] ?? value) : value);
    const asking = askingFor(game, context, context.you, `Choose a ${choice}`, "other");
    const value = yield* chooseOne(game, asking, valuesToChoose(game, effect, context.you), label);
    context.chosen = { ...context.chosen, [choice]: value };
    const self = game.find(context.self);
    if (self) self.chosen = { ...self.chosen, [choice]: value };
    game.changed();
    emit(game, { type: "note", player: context.you, text: `chooses ${label(value)}` });
    return DONE;
  },
};

function* chooseAffordableX(game: Game, player: PlayerId, costs: readonly Cost[], context: Context): Process<number> {
  const max = greatestPayable((x) => canPay(game, billOf(game, costs, { ...context, you: player, x })));
  const asking = askingFor(game, context, player, "Choose how much to pay", "payment");
  return yield* chooseNumber(game, { ...asking, min: 0, max: Math.max(0, max) });
}

function* agrees(
  game: Game,
  { effect, about, text }: EffectOf<"may">,
  context: Context,
  player: PlayerId,
): Process<boolean> {
  const { possible, secret } = possibilityOf(game, effect, asChooser(context, player));
  const topic = about ? ` (${publicNames(game, entitiesOf(game, about, context))})` : "";
  const asking = askingFor(game, context, player, `Do you want to ${text}${topic}?`, "confirm");
  if (possible) return yield* confirm(game, asking);
  if (secret) yield* acknowledge(game, asking, "No");
  return false;
}

/** Binds each entity in turn in the context itself, so that what the steps bind is kept. */
function* withEach(
  context: Context,
  name: string,
  entities: readonly Entity[],
  step: (entity: Entity) => Process,
): Process {
  const before = { ...context.bindings };
  const made = {};
  for (const entity of entities) {
    // No round sees what the one before it bound.
    for (const key of Object.keys(context.bindings))
      if (!(key in before)) Reflect.deleteProperty(context.bindings, key);
    context.bindings[name] = { entities: [entity] };
    yield* step(entity);
    Object.assign(made, context.bindings);
  }
  Object.assign(context.bindings, made);
  const outer = before[name];
  if (outer) context.bindings[name] = outer;
}

/** Every legal value, with those commonest among the player's own cards first. */
function valuesToChoose(game: Game, { choice, among }: EffectOf<"chooseValue">, player: PlayerId): string[] {
  const own = [...game.player(player).hand, ...game.state.battlefield.filter((object) => object.owner === player)];
  const counts = new Map<string, number>();
  for (const object of own) {
    const { colors, subtypes } = characteristicsOf(game, object);
    for (const value of choice === "color" ? colors : subtypes) counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  const values = [...(among ?? (choice === "color" ? COLORS : CREATURE_TYPES))];
  return values.sort((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0));
}
