import { BOUND, type Ability, type CounterKind, type EntryChange, type Modification } from "../../abilities/index.ts";
import { canAttach, hostsFor } from "../actions/attach.ts";
import { replaceCounters } from "../actions/counters.ts";
import { offerPayment } from "../casting/index.ts";
import { defendersAgainst, defendingPlayerOf } from "../combat/state.ts";
import { chooseEntity } from "../decisions/ask.ts";
import { perform } from "../effects/index.ts";
import { hasKeyword } from "../layers/ability-index.ts";
import { copiableValuesOf, derive, hasType, indexOf } from "../layers/index.ts";
import { addContinuousEffect } from "../layers/lasting.ts";
import { baseValuesOf } from "../layers/printed.ts";
import { chooseProtector } from "../rules/battles.ts";
import { amountOf, select } from "../select/index.ts";
import { withBindings, type Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import type { Characteristics, GameObject } from "../state/object.ts";
import type { Entity, PlayerId } from "../state/vocabulary.ts";
import {
  applyReplacements,
  bindingsOf,
  fromAbilities,
  passes,
  replacementsInForce,
  type Candidate,
} from "./pipeline.ts";

/** How something is put onto the battlefield. */
export interface Entry {
  /** The owner by default. */
  readonly controller?: PlayerId;
  readonly tapped?: boolean;
  readonly attacking?: boolean;
  readonly transformed?: boolean;
  readonly faceDown?: boolean;
  readonly disguise?: readonly Ability[];
  readonly counters?: Readonly<Record<CounterKind, number>>;
  /** `nothing` when the host that the effect named is gone (303.4i). */
  readonly attachedTo?: Entity | "nothing";
  /** It attacks this player or a planeswalker that they control. */
  readonly against?: PlayerId;
  readonly playerOnly?: boolean;
  /** Exactly what it attacks. */
  readonly defender?: Entity;
  /** A continuous effect that applies as it enters (611.2e). */
  readonly being?: { readonly modifications: readonly Modification[]; readonly context: Context };
}

/** A permanent that is ready to enter. */
export interface Arrival {
  readonly object: GameObject;
  readonly counters: Record<CounterKind, number>;
  /** What it enters attacking. */
  defender?: Entity;
}

/** What the permanent would be once it had entered, given the effects that exist and its own abilities (614.12). */
function preview(game: Game, object: GameObject): Characteristics {
  const base = baseValuesOf(game, object);
  object.entering = base;
  const { replacement, static: statics } = indexOf(base);
  const matters =
    replacement.length > 0 ||
    statics.length > 0 ||
    base.loyalty !== undefined ||
    base.subtypes.includes("Aura") ||
    object.cast?.bestowed ||
    game.state.changes.some(({ affected }) => affected.includes(object.id)) ||
    (object.kind === "card" && derive(game).changesEntrants) ||
    replacementsInForce(game).some((inForce) => inForce.replacement.kind === "enters");
  if (!matters) return base;
  const before = game.derived;
  object.entering = undefined;
  game.state.battlefield.push(object);
  game.changed();
  const values = derive(game).of(object);
  game.state.battlefield.pop();
  game.derived = before;
  return values;
}

function addTo(counters: Record<CounterKind, number>, counter: CounterKind, amount: number): void {
  if (amount > 0) counters[counter] = (counters[counter] ?? 0) + amount;
}

function* applyChange(game: Game, { object, counters }: Arrival, change: EntryChange, context: Context): Process {
  switch (change.kind) {
    case "tapped":
      if (!change.unlessPaid || !(yield* offerPayment(game, object.baseController, change.unlessPaid, context))) {
        object.tapped = true;
      }
      return;
    case "untapped":
      object.tapped = false;
      return;
    case "counters":
      return addTo(counters, change.counter, amountOf(game, change.amount, context));
    case "copy": {
      const [chosen] = yield* select(game, change.of, context, "Choose what to copy");
      const original = chosen === undefined ? undefined : game.find(chosen);
      if (!original) return;
      object.tapped ||= change.tapped ?? false;
      object.values = copiableValuesOf(game, original, change.except, context);
      object.entering = preview(game, object);
      return;
    }
    case "perform":
      return yield* perform(game, change.effect, context);
    default:
      return change satisfies never;
  }
}

function entryCandidates(game: Game, arrival: Arrival): Candidate[] {
  const { object } = arrival;
  const own = indexOf(object.entering ?? baseValuesOf(game, object)).ownEntry.map((ability) => ({
    object,
    controller: object.baseController,
    ability,
  }));
  return [...fromAbilities(game, own), ...replacementsInForce(game)].flatMap(({ key, label, replacement, context }) => {
    if (replacement.kind !== "enters" || !passes(game, object.id, replacement.subject, context)) return [];
    const { change } = replacement;
    const about = withBindings(context, bindingsOf({ subject: object.id }));
    if (context.self === object.id) about.x = object.cast?.x;
    const rank = change.kind === "copy" ? 0 : 1;
    return {
      key,
      label,
      rank,
      commutes: rank && change.kind !== "untapped" ? "entry" : undefined,
      apply: () => applyChange(game, arrival, change, about),
    };
  });
}

/** An Aura enters attached, or not at all (303.4f to 303.4i). Anything else may enter unattached (301.5e). */
function* chooseHost(
  game: Game,
  object: GameObject,
  values: Characteristics,
  given: Entry["attachedTo"],
): Process<boolean> {
  const isAura = values.subtypes.includes("Aura") && !values.types.includes("Creature");
  if (given !== undefined) {
    if (given !== "nothing" && canAttach(game, object, given)) object.attachedTo = given;
  } else if (isAura) {
    const asking = { player: object.baseController, prompt: `Choose what ${values.name} enchants` };
    object.attachedTo = yield* chooseEntity(game, { ...asking, purpose: "other" }, hostsFor(game, object));
  }
  return !isAura || object.attachedTo !== undefined || !indexOf(values).keywords.has("enchant");
}

/** A printed X is the X of its spell (107.3m). */
function startingLoyalty(game: Game, object: GameObject, values: Characteristics): number {
  const isX = !object.values && game.cardOf(object)?.faces[object.face]?.loyalty === "X";
  return (isX ? object.cast?.x : values.loyalty) ?? 0;
}

/** Applies everything that changes how `object` enters. Gives nothing if it cannot enter. */
export function* prepareArrival(game: Game, object: GameObject, entry: Entry): Process<Arrival | undefined> {
  const arrival: Arrival = { object, counters: { ...entry.counters } };
  const { counters } = arrival;
  const player = object.baseController;
  if (entry.being) {
    const { modifications, context } = entry.being;
    const about = withBindings(context, { [BOUND.affected]: { entities: [object.id] } });
    const affects = { kind: "bound", name: BOUND.affected } as const;
    addContinuousEffect(game, { affects, modifications }, { kind: "forever" }, about);
  }
  object.entering = preview(game, object);
  if (indexOf(object.entering).ownEntry.length + replacementsInForce(game).length > 0) {
    yield* applyReplacements(game, object.id, () => entryCandidates(game, arrival));
  }
  const values = object.entering;
  if (!(yield* chooseHost(game, object, values, entry.attachedTo))) return undefined;

  if (values.types.includes("Planeswalker"))
    addTo(
      counters,
      "loyalty",
      startingLoyalty(game, object, values) - (hasKeyword(values, "compleated") ? (object.cast?.lifePaid ?? 0) : 0),
    );
  if (values.subtypes.includes("Saga")) addTo(counters, "lore", 1);
  if (values.types.includes("Battle")) {
    addTo(counters, "defense", values.defense ?? 0);
    yield* chooseProtector(game, object);
  }
  for (const counter in counters) {
    counters[counter] = yield* replaceCounters(game, object.id, counter, counters[counter] ?? 0);
  }
  const { combat, turn } = game.state;
  if (entry.attacking && combat && player === turn.activePlayer && values.types.includes("Creature")) {
    const asking = { player, prompt: `Choose what ${values.name} attacks`, purpose: "other" } as const;
    const fits = (defender: Entity): boolean =>
      (entry.against === undefined && (entry.defender ?? defender) === defender) ||
      defender === entry.against ||
      (!entry.playerOnly &&
        defendingPlayerOf(game, defender) === entry.against &&
        hasType(game, game.object(defender), "Planeswalker"));
    arrival.defender = yield* chooseEntity(game, asking, defendersAgainst(game, player).filter(fits));
  }
  return arrival;
}
