import {
  BOUND,
  type Amount,
  type ContinuousEffect,
  type Duration,
  type Modification,
  type Replacement,
} from "../../abilities/index.ts";
import { amountOf, entitiesOf, follow, holds } from "../select/index.ts";
import { hasBegunAgain } from "../stack/durations.ts";
import { copyOfContext, withBindings, type Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { Characteristics, GameObject } from "../state/object.ts";
import { listOf, NONE } from "../state/shapes.ts";
import type { Lasting, LastingChange } from "../state/state.ts";
import type { Entity } from "../state/vocabulary.ts";
import { noticeControlChanges } from "./control.ts";
import { linkedTo } from "./grants.ts";
import { characteristicsOf, copiableValuesOf } from "./index.ts";
import { withChoices } from "./modify.ts";

/** The binding that holds the player who gains control. */
const NEW_CONTROLLER = "newController";

function begin(game: Game, duration: Duration, context: Context): Lasting | undefined {
  const condition = duration.kind === "while" ? duration.condition : undefined;
  if (condition && (!holds(game, condition, context) || hasBegunAgain(condition, context))) return undefined;
  return { timestamp: game.timestamp(), context: copyOfContext(context), duration, since: game.state.turn.number };
}

/** Works out a modification's numbers, which do not change afterwards (608.2h). */
function fixAmounts(game: Game, modification: Modification, context: Context): Modification {
  const fix = (amount: Amount): number => amountOf(game, amount, context);
  if (modification.kind === "control") return { kind: "control", player: { kind: "bound", name: NEW_CONTROLLER } };
  if (modification.kind === "boost") {
    return { kind: "boost", power: fix(modification.power), toughness: fix(modification.toughness) };
  }
  if (modification.kind === "addAbilities") return linkedTo(game, modification, context);
  if (modification.kind !== "setStats")
    return withChoices(modification, { ...game.find(context.self)?.chosen, ...context.chosen });
  const { power, toughness } = modification;
  return { kind: "setStats", power: power && fix(power), toughness: toughness && fix(toughness) };
}

function copiedBy(game: Game, modifications: readonly Modification[], context: Context): Characteristics | undefined {
  const copy = modifications.find((modification) => modification.kind === "copy");
  const original = copy && game.find(entitiesOf(game, copy.of, context)[0] ?? -1);
  if (!copy || !original) return undefined;
  const values = copiableValuesOf(game, original, copy.except, context);
  if (!copy.keepsAbility) return values;
  const text = game.find(context.stackObject ?? -1)?.stack?.ability?.text;
  const kept = characteristicsOf(game, game.object(context.self)).abilities.filter((ability) => ability.text === text);
  return values.with({ abilities: [...values.abilities, ...kept] });
}

function refreshCopies(game: Game): void {
  const copies = game.state.changes.filter(({ copied }) => copied);
  for (const object of game.state.battlefield) {
    object.copying = copies.findLast(({ affected }) => affected.includes(object.id))?.copied;
  }
}

function changeOf(
  { timestamp, duration, since }: Lasting,
  { affected, modifications, context }: Pick<LastingChange, "affected" | "modifications" | "context">,
  affects: LastingChange["affects"],
  rules: LastingChange["rules"],
  copied?: Characteristics,
): LastingChange {
  return { timestamp, context, duration, since, affected, modifications, copied, affects, rules };
}

/** Starts the continuous effect of a resolving spell or ability, and gives what it affects (611.2). */
export function addContinuousEffect(
  game: Game,
  { affects, modifications = [], rules = [] }: ContinuousEffect,
  duration: Duration,
  context: Context,
): readonly Entity[] {
  const lasting = begin(game, duration, context);
  if (!lasting) return [];
  const entities = entitiesOf(game, affects, context).filter((entity) => game.exists(entity));
  const copied = copiedBy(game, modifications, context);
  const control = modifications.find((modification) => modification.kind === "control");
  const groups = new Map<string, { affected: Entity[]; modifications: Modification[]; context: Context }>();
  for (const entity of modifications.length > 0 ? entities : []) {
    const about = withBindings(context, { [BOUND.affected]: { entities: [entity] } });
    const fixed = modifications.map((modification) => fixAmounts(game, modification, about));
    const controller = control ? entitiesOf(game, control.player, about) : [];
    const key =
      entities.length > 1
        ? JSON.stringify([controller, fixed.filter(({ kind }) => kind === "boost" || kind === "setStats")])
        : "";
    const group = groups.get(key) ?? {
      affected: [],
      modifications: fixed,
      context: withBindings(context, { [NEW_CONTROLLER]: { entities: controller } }),
    };
    group.affected.push(entity);
    groups.set(key, group);
  }
  for (const group of groups.values()) game.state.changes.push(changeOf(lasting, group, affects, NONE, copied));
  if (copied) refreshCopies(game);
  if (rules.length > 0)
    game.state.changes.push(
      changeOf(lasting, { affected: [], modifications: NONE, context: lasting.context }, affects, rules),
    );
  game.changed();
  if (control) noticeControlChanges(game);
  return entities;
}

export function addReplacement(game: Game, replacement: Replacement, duration: Duration, context: Context): void {
  const lasting = begin(game, duration, context);
  const { next } = replacement;
  const left = next === undefined || next === "time" ? undefined : amountOf(game, next, context);
  if (lasting) game.state.replacements.push({ ...lasting, replacement, left });
}

/** Ends the effects that `isOver` picks, and says whether there were any. */
export function endEffects(game: Game, isOver: (effect: Lasting) => boolean): boolean {
  const { state } = game;
  if (!state.changes.some(isOver) && !state.replacements.some(isOver)) return false;
  const changes = listOf(state.changes.filter((effect) => !isOver(effect)));
  state.replacements = listOf(state.replacements.filter((effect) => !isOver(effect)));
  state.changes = changes;
  refreshCopies(game);
  game.changed();
  return true;
}

/** Ends "for as long as" effects whose condition has failed (611.2b). */
export function endLapsedEffects(game: Game): boolean {
  if (game.state.changes.length + game.state.replacements.length === 0) return false;
  return endEffects(
    game,
    ({ duration, context }) => duration.kind === "while" && !holds(game, duration.condition, context),
  );
}

/** Effects on a permanent spell go on applying to the permanent that it becomes (400.7a). */
export function carryEffectsOver(game: Game, spell: GameObject, permanent: GameObject): void {
  const { changes } = game.state;
  changes.forEach((change, index) => {
    if (!change.affected.includes(spell.id)) return;
    const context = copyOfContext(change.context);
    follow(context, [permanent]);
    changes[index] = { ...change, context, affected: [...change.affected, permanent.id] };
  });
}
