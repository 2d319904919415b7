import type { Body, CastingRule, Cost } from "../../abilities/index.ts";
import { enchantQueries } from "../actions/attach.ts";
import { type Bill, billOf, changeGeneric } from "../costs/bill.ts";
import { characteristicsOf, indexOf, rulesOn } from "../layers/index.ts";
import { amountOf, holds, matches } from "../select/index.ts";
import { type Context, contextOf } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { Characteristics, GameObject } from "../state/object.ts";

export type RuleOf<Kind extends CastingRule["kind"]> = Extract<CastingRule, { kind: Kind }>;

/** One way to cast a card. */
export interface CastWay {
  readonly card: GameObject;
  readonly face: number;
  readonly alternative?: RuleOf<"alternativeCost">;
  /** Without paying its mana cost. */
  readonly free?: boolean;
  readonly faceDown?: boolean;
  readonly thenExile?: boolean;
}

/** The binding that holds an Aura spell's target. */
export const ENCHANTED = "enchanted";

const NOTHING: Body = { targets: [], effect: { kind: "sequence", effects: [] } };
const FACE_DOWN_COST: readonly Cost[] = [{ kind: "mana", mana: "{3}" }];

/** What the spell does. An Aura spell targets what it will enchant (303.4a). */
export function bodyOf(values: Characteristics): Body {
  const [query] = values.subtypes.includes("Aura") ? enchantQueries(values) : [];
  if (query) return { ...NOTHING, targets: [{ name: ENCHANTED, query, count: 1 }] };
  return indexOf(values).spell[0]?.body ?? NOTHING;
}

export function castingRulesOf<Kind extends CastingRule["kind"]>(
  values: Pick<Characteristics, "abilities">,
  kind: Kind,
): RuleOf<Kind>[] {
  return indexOf(values).castingRules.filter((rule): rule is RuleOf<Kind> => rule.kind === kind);
}

export function spellContext(spell: GameObject): Context {
  return { ...contextOf(spell.id, spell.baseController), stackObject: spell.id };
}

/** The mana cost, or what is paid in its place. */
export function baseCostsOf(way: CastWay, values: Characteristics): readonly Cost[] {
  if (way.faceDown) return FACE_DOWN_COST;
  return way.alternative?.costs ?? (way.free ? [] : [{ kind: "mana", mana: values.manaCost }]);
}

/** The total cost, with the additional costs in `extras`, commander tax, increases and reductions (601.2f, 903.8). */
export function totalCost(game: Game, way: CastWay, spell: GameObject, context: Context, extras: readonly Cost[]): Bill {
  const values = characteristicsOf(game, spell);
  const commander = way.card.zone === "command" ? game.state.commanders[way.card.commander ?? -1] : undefined;
  let change = 2 * (commander?.casts ?? 0);
  for (const rule of castingRulesOf(values, "costChange")) {
    if (!rule.condition || holds(game, rule.condition, context)) change += amountOf(game, rule.change, context);
  }
  for (const { rule, context: source } of rulesOn(game, context.you, "spellCost")) {
    if (matches(game, spell.id, rule.spells, source)) change += amountOf(game, rule.change, source);
  }
  return changeGeneric({ ...billOf(game, [...baseCostsOf(way, values), ...extras], context), spell: spell.id }, change);
}
