import type { Cost } from "../../abilities/index.ts";
import { emit, mention } from "../actions/emit.ts";
import { applyMoves } from "../actions/move.ts";
import { mentionsX } from "../costs/bill.ts";
import { describeCosts } from "../costs/describe.ts";
import { canPay, pay } from "../costs/pay.ts";
import { Cancelled, choose, chooseNumber, chooseOne, confirm } from "../decisions/ask.ts";
import { characteristicsOf } from "../layers/index.ts";
import { faceUpValuesOf, printedOf } from "../layers/printed.ts";
import { chooseModesAndTargets } from "../stack/abilities.ts";
import { chooseX, greatestPayable } from "../stack/modes.ts";
import { announceTargets, type Announcing } from "../stack/targets.ts";
import { reversibly } from "../state/checkpoint.ts";
import { contextOf, type Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject, StackEntry } from "../state/object.ts";
import type { ObjectId, PlayerId } from "../state/vocabulary.ts";
import { noteCrime } from "../triggers/history.ts";
import { baseCostsOf, bodyOf, castingRulesOf, spellContext, totalCost, type CastWay } from "./spell.ts";
import { additionalCostChoices, castRecordOf, waysToCast } from "./ways.ts";

export function describeWay(game: Game, way: CastWay): string {
  const { card, face, alternative } = way;
  const compiled = game.cardOf(card);
  const { name } = (compiled && printedOf(compiled).faces[face]) ?? faceUpValuesOf(game, card);
  if (way.faceDown) return `Cast ${name} face down`;
  if (way.free) return `Cast ${name} without paying its mana cost`;
  if (!alternative) return `Cast ${name}`;
  return `Cast ${name} (${alternative.id}: ${describeCosts(game, alternative.costs, contextOf(card.id, card.owner))})`;
}

/** Announces the additional and optional costs, offering only those that can be paid (601.2b). */
function* chooseExtraCosts(
  game: Game,
  way: CastWay,
  spell: GameObject,
  context: Context,
  announcing: Announcing,
): Process<Cost[]> {
  const { name, ...rest } = announcing;
  const asking = { ...rest, purpose: "payment" } as const;
  const isPayable = (costs: readonly Cost[]): boolean => canPay(game, totalCost(game, way, spell, context, costs));
  const choices = additionalCostChoices(game, spell);
  const payable = choices.length > 1 ? choices.filter(isPayable) : choices;
  if (payable.length === 0) throw new Cancelled();
  const prompt = `Choose the additional cost for ${name}`;
  const extras = [
    ...(yield* chooseOne(game, { ...asking, prompt }, payable, (costs) => describeCosts(game, costs, context))),
  ];

  for (const { id, costs, repeatable } of castingRulesOf(characteristicsOf(game, spell), "optionalCost")) {
    const repeated = (count: number): Cost[] => Array.from({ length: count }, () => costs).flat();
    const max = greatestPayable(
      (count) => count <= (repeatable ? 100 : 1) && isPayable([...extras, ...repeated(count)]),
    );
    if (max < 1) continue;
    const offer = `${id} (${describeCosts(game, costs, context)}) for ${name}`;
    const times = repeatable
      ? yield* chooseNumber(game, { ...asking, prompt: `How many times do you pay ${offer}?`, min: 0, max })
      : Number(yield* confirm(game, { ...asking, prompt: `Pay ${offer}?` }));
    if (times > 0 && spell.cast) spell.cast.paid[id] = (spell.cast.paid[id] ?? 0) + times;
    extras.push(...repeated(times));
  }
  return extras;
}

/** 601.2. It throws `Cancelled` if it is abandoned or proves illegal. */
export function* cast(game: Game, player: PlayerId, way: CastWay, byHand: boolean): Process<GameObject> {
  const { card, face, faceDown, thenExile } = way;
  const [spell] = applyMoves(game, [
    { object: card.id, to: "stack", controller: player, face, faceDown, cause: "cast" },
  ]);
  if (!spell) throw new Cancelled();
  const context = spellContext(spell);
  const entry: StackEntry = { parts: [], context, thenExile };
  const record = castRecordOf(way);
  Object.assign(spell, { stack: entry, cast: record });
  game.changed();
  const values = characteristicsOf(game, spell);
  const body = bodyOf(values);
  const announcing = { player, source: spell.id, name: mention(game, spell.id).name, cancellable: true };

  const extras = yield* chooseExtraCosts(game, way, spell, context, announcing);
  if (mentionsX([...baseCostsOf(way, values), ...extras])) {
    const isPayable = (x: number): boolean => canPay(game, totalCost(game, way, spell, { ...context, x }, extras));
    record.x = context.x = yield* chooseX(game, body, context, announcing, isPayable);
    game.changed();
  }
  yield* chooseModesAndTargets(game, body, entry, announcing);
  record.manaSpent = yield* pay(game, totalCost(game, way, spell, context, extras), { byHand, cancellable: true });

  const commander = card.zone === "command" ? game.state.commanders[card.commander ?? -1] : undefined;
  if (commander) commander.casts++;
  game.changed();
  emit(game, { type: "cast", player, object: mention(game, spell.id) });
  announceTargets(game, spell);
  noteCrime(game, spell);
  return spell;
}

/** Lets the player cast a card as part of an effect, whatever the timing (608.2g). Gives the spell if they did. */
export function* offerCast(
  game: Game,
  player: PlayerId,
  id: ObjectId,
  { free }: { readonly free?: boolean } = {},
): Process<GameObject | undefined> {
  const card = game.current(id);
  if (!card) return undefined;
  const ways = waysToCast(game, player, card, { allowed: true, free, anyTime: true });
  const choosing = {
    player,
    prompt: `Cast ${faceUpValuesOf(game, card).name}?`,
    purpose: "gain",
    min: 0,
    max: 1,
  } as const;
  const [way] = yield* choose(game, choosing, ways, (one) =>
    game.current(id) ? { label: describeWay(game, one) } : undefined,
  );
  if (!way || !(yield* reversibly(game, player, cast(game, player, way, false)))) return undefined;
  return card.became === undefined ? undefined : game.current(card.became);
}
