import { GIFT, type AlternativeCost, type Cost } from "../../abilities/index.ts";
import { emit, mention } from "../actions/emit.ts";
import { applyMoves } from "../actions/move.ts";
import { defenderOf } from "../combat/state.ts";
import { mentionsX } from "../costs/bill.ts";
import { describeCosts } from "../costs/describe.ts";
import { restsOnSecrets } from "../costs/other-costs.ts";
import { pay } from "../costs/pay.ts";
import { acknowledge, Cancelled, choose, chooseEntity, chooseNumber, confirm } from "../decisions/ask.ts";
import { indexOf } from "../layers/ability-index.ts";
import { characteristicsOf } from "../layers/index.ts";
import { entitiesOf } from "../select/index.ts";
import { chooseModesAndTargets } from "../stack/abilities.ts";
import { canAnnounce, chooseX, greatestPayable } from "../stack/modes.ts";
import { announceTargets, type Announcing } from "../stack/targets.ts";
import { reversibly } from "../state/checkpoint.ts";
import { contextOf, type Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject, StackEntry } from "../state/object.ts";
import type { ObjectId, PlayerId } from "../state/vocabulary.ts";
import { noteCrime } from "../triggers/history.ts";
import {
  affordabilityOf,
  baseCostsOf,
  bodyOf,
  castingRulesOf,
  formOf,
  isPayable,
  spellContext,
  totalCost,
  type CastWay,
} from "./spell.ts";
import { chooseSplices } from "./splice.ts";
import { additionalCostChoices, faceValuesOf } from "./ways.ts";

export function describeWay(game: Game, way: CastWay): string {
  const { card, alternative, prototype } = way;
  const { name } = faceValuesOf(game, way);
  if (way.morph) return `Cast ${name} face down`;
  const plain = prototype ? `Cast ${name} (prototype: ${prototype.manaCost})` : `Cast ${name}`;
  if (way.free) return `${plain} without paying its mana cost`;
  if (!alternative) return plain;
  const costs = describeCosts(game, baseCostsOf(way, faceValuesOf(game, way)), contextOf(card.id, card.owner));
  return `${plain} (${alternative.id}: ${costs})`;
}

/** 702.174a. */
function* promiseGift(game: Game, spell: GameObject, { name, isAffordable, ...asking }: Announcing): Process {
  const opponents = game.playersInOrder().filter((player) => player !== asking.player);
  const player = yield* chooseEntity(
    game,
    { ...asking, prompt: `Choose who gets the gift of ${name}`, purpose: "other" },
    opponents,
  );
  if (spell.cast) spell.cast.giftTo = player;
}

/** Announces the additional and optional costs, offering only those that can be paid (601.2b). */
function* chooseExtraCosts(
  game: Game,
  way: CastWay,
  spell: GameObject,
  context: Context,
  announcing: Announcing,
): Process<Cost[]> {
  const { name, isAffordable, ...rest } = announcing;
  const asking = { ...rest, purpose: "payment" } as const;
  const canPayFor = (costs: readonly Cost[]): boolean => isPayable(game, way, spell, context, costs);
  const choices = additionalCostChoices(game, spell);
  const payable = choices.length > 1 ? choices.filter(canPayFor) : choices;
  if (payable.length === 0) throw new Cancelled();
  const prompt = `Choose the additional cost for ${name}`;
  const always = choices.length > 1 && restsOnSecrets(game, choices.flat(), context);
  const chosen = yield* choose(game, { ...asking, prompt, min: 1, max: 1, always }, payable, (costs) => ({
    label: describeCosts(game, costs, context),
  }));
  const extras = chosen.flat();

  const paid = spell.cast?.paid ?? {};
  const optional = castingRulesOf(characteristicsOf(game, spell), "optionalCost");
  for (const [index, { id, costs, repeatable }] of optional.entries()) {
    const repeated = (count: number): Cost[] => Array.from({ length: count }, () => costs).flat();
    // What is paid can change the modes and the targets that the spell needs.
    const works = (count: number): boolean => {
      paid[id] = before + count;
      const body = bodyOf(characteristicsOf(game, spell), way);
      const result =
        canPayFor([...extras, ...repeated(count)]) && (mentionsX(body) || canAnnounce(game, body, context));
      paid[id] = before;
      return result;
    };
    const before = paid[id] ?? 0;
    const max = greatestPayable((count) => count === 0 || (count <= (repeatable ? 100 : 1) && works(count)));
    if (max < 1 && !restsOnSecrets(game, costs, context)) continue;
    const offer =
      costs.length === 0 ? `${id} for ${name}` : `${id} (${describeCosts(game, costs, context)}) for ${name}`;
    const once = { ...asking, prompt: `Pay ${offer}?` };
    if (max < 1) {
      yield* acknowledge(game, once, "No");
      continue;
    }
    const min = Number(index === optional.length - 1 && !works(0));
    if (min > 0 && !repeatable) yield* acknowledge(game, once, "Yes");
    const times = repeatable
      ? yield* chooseNumber(game, { ...asking, prompt: `How many times do you pay ${offer}?`, min, max })
      : min || Number(yield* confirm(game, once));
    paid[id] = before + times;
    // 702.33d: paying either of two kicker costs kicks the spell.
    if (id.startsWith("kicker ")) paid.kicker = (paid.kicker ?? 0) + times;
    if (id === GIFT && times > 0) yield* promiseGift(game, spell, announcing);
    extras.push(...repeated(times));
  }
  return extras;
}

/** 601.2. It throws `Cancelled` if it is abandoned or proves illegal. */
export function* cast(game: Game, player: PlayerId, way: CastWay, byHand: boolean): Process<GameObject> {
  const { card, face, thenExile, usesUp, alternative } = way;
  const form = formOf(game, player, way);
  const [spell] = applyMoves(game, [
    { object: card.id, to: "stack", controller: player, face, faceDown: form.faceDown, cause: "cast" },
  ]);
  if (!spell || !form.cast) throw new Cancelled();
  const context = spellContext(spell);
  const entry: StackEntry = { parts: [], context, thenExile };
  Object.assign(spell, form, { stack: entry });
  if (usesUp !== undefined) game.state.usedThisTurn[usesUp] = 1;
  game.changed();
  const values = characteristicsOf(game, spell);
  const body = bodyOf(values, way);
  const announcing = { player, source: spell.id, name: mention(game, spell.id).name, cancellable: true };

  const extras =
    indexOf(values).castingRules.length > 0 ? yield* chooseExtraCosts(game, way, spell, context, announcing) : [];
  const spliced = yield* chooseSplices(game, spell, context, (costs) =>
    isPayable(game, way, spell, context, [...extras, ...costs]),
  );
  extras.push(...spliced.costs);
  if ([...baseCostsOf(way, values), ...extras].some(hasX)) {
    const isPayableWith = (x: number): boolean => isPayable(game, way, spell, { ...context, x }, extras);
    form.cast.x = context.x = yield* chooseX(game, body, context, announcing, isPayableWith);
    game.changed();
  }
  yield* chooseModesAndTargets(
    game,
    body,
    entry,
    { isAffordable: affordabilityOf(game, way, spell, extras), ...announcing },
    spliced.parts,
  );
  form.cast.manaSpent = yield* pay(game, totalCost(game, way, spell, context, extras), { byHand, cancellable: true });

  const [model] = alternative?.attacksLike ? entitiesOf(game, alternative.attacksLike, context) : [];
  if (model !== undefined) entry.attacks = defenderOf(game, model);
  const commander = card.zone === "command" ? game.state.commanders[card.commander ?? -1] : undefined;
  if (commander) commander.casts++;
  game.changedOnly("stack");
  emit(game, { type: "cast", player, object: mention(game, spell.id) });
  announceTargets(game, spell);
  noteCrime(game, spell);
  return spell;
}

function hasX(cost: Cost): boolean {
  return cost.kind === "mana" && cost.times === undefined ? cost.mana.includes("{X}") : mentionsX(cost);
}

/** Casts a card from any zone for this mana, whatever the timing, and says whether that was done: for play by hand. */
export function castNow(game: Game, player: PlayerId, id: ObjectId, mana: string, face = 0): Process<boolean> {
  const alternative: AlternativeCost = { kind: "alternativeCost", id: "agreed", costs: [{ kind: "mana", mana }] };
  return reversibly(game, player, cast(game, player, { card: game.object(id), face, alternative }, false));
}
