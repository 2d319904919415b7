import type { Body, CastingRule, Cost, Filter, Instructions, PlayingTerms, Rule } from "../../abilities/index.ts";
import { COLORS } from "../../cards/card.ts";
import { enchantQueries } from "../actions/attach.ts";
import { billOf, changeCost, type Bill, type CostChange } from "../costs/bill.ts";
import { canPay } from "../costs/pay.ts";
import { characteristicsOf, indexOf, rulesOn } from "../layers/index.ts";
import { faceUpValuesOf } from "../layers/printed.ts";
import { costsOfMana } from "../layers/uniform.ts";
import { ANY_MANA, manaValueOf, parseManaCost } from "../mana/cost.ts";
import { amountOf, holds, matches } from "../select/index.ts";
import { canAffordAny } from "../stack/modes.ts";
import { targetsOf, type Announcing } from "../stack/targets.ts";
import { contextOf, type Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { CastRecord, Characteristics, GameObject } from "../state/object.ts";
import { NONE } from "../state/shapes.ts";
import type { PlayerId } from "../state/vocabulary.ts";
import { isMainPhaseOf } from "./timing.ts";

export type RuleOf<Kind extends CastingRule["kind"]> = Extract<CastingRule, { kind: Kind }>;

/** One way to cast a card. */
export interface CastWay {
  readonly card: GameObject;
  readonly face: number;
  readonly alternative?: RuleOf<"alternativeCost">;
  /** Without paying its mana cost. */
  readonly free?: boolean;
  /** The rule that lets it be cast face down. */
  readonly morph?: RuleOf<"morph">;
  readonly prototype?: RuleOf<"prototype">;
  readonly thenExile?: boolean;
  /** The key in `usedThisTurn` of a permission that works once each turn. */
  readonly usesUp?: string;
  readonly terms?: PlayingTerms;
  /** Only its own "as though it had flash" lets it be cast now. */
  readonly byOwnFlash?: true;
}

/** The binding that holds an Aura spell's target. */
export const ENCHANTED = "enchanted";

const NOTHING: Body = { targets: [], effect: { kind: "sequence", effects: [] } };

/** What the spell does. An Aura spell targets what it will enchant (303.4a). */
export function bodyOf(values: Characteristics, { alternative }: CastWay): Body {
  if (alternative?.body) return alternative.body;
  const query = values.hasRulesOfItsOwn && values.subtypes.includes("Aura") ? enchantQueries(values)[0] : undefined;
  if (query) return { ...NOTHING, targets: [{ name: ENCHANTED, query, count: 1 }] };
  return indexOf(values).spell[0]?.body ?? NOTHING;
}

export function castingRulesOf<Kind extends CastingRule["kind"]>(
  values: Characteristics,
  kind: Kind,
): readonly RuleOf<Kind>[] {
  const { castingRules } = indexOf(values);
  return castingRules.length === 0 ? NONE : castingRules.filter((rule): rule is RuleOf<Kind> => rule.kind === kind);
}

export function spellContext(spell: GameObject): Context {
  const context = contextOf(spell.id, spell.baseController);
  context.stackObject = spell.id;
  return context;
}

/** The mana cost, or what is paid in its place. */
export function baseCostsOf({ morph, alternative, free }: CastWay, values: Characteristics): readonly Cost[] {
  if (morph) return costsOfMana("{3}");
  const manaCost = free ? NONE : costsOfMana(values.manaCost);
  if (!alternative) return manaCost;
  return alternative.withManaCost ? [...manaCost, ...alternative.costs] : alternative.costs;
}

/** 718.3. */
function prototyped(values: Characteristics, { manaCost, power, toughness }: RuleOf<"prototype">): Characteristics {
  const colors = COLORS.filter((color) => manaCost.includes(color));
  return values.with({ manaCost, power, toughness, colors, manaValue: manaValueOf(parseManaCost(manaCost)) });
}

/** What the spell is, apart from its card and its place (601.2a). */
export function formOf(
  game: Game,
  player: PlayerId,
  way: CastWay,
): Pick<GameObject, "face" | "faceDown" | "disguise" | "values" | "cast"> {
  const { card, face, morph, prototype, alternative } = way;
  return {
    face,
    faceDown: morph !== undefined,
    disguise: morph?.abilities,
    values: prototype ? prototyped(faceUpValuesOf(game, card), prototype) : card.values,
    cast: {
      from: card.zone,
      x: 0,
      paid: alternative ? { [alternative.id]: 1 } : {},
      convokedBy: undefined,
      manaSpent: NONE,
      manaSources: undefined,
      lifePaid: undefined,
      giftTo: undefined,
      mainPhase: isMainPhaseOf(game, player),
      instantOnly: way.byOwnFlash === true,
      bestowed: alternative?.form === "bestowed" || undefined,
    } satisfies Record<keyof CastRecord, unknown>,
  };
}

/** How many matching spells the player has cast this turn. */
export function spellsCastBy(game: Game, player: PlayerId, spells: Filter, context: Context): number {
  return game
    .history()
    .filter(
      (event) => event.type === "cast" && event.player === player && matches(game, event.object.id, spells, context),
    ).length;
}

function costChangesOf(game: Game, way: CastWay, spell: GameObject, context: Context): CostChange[] {
  const changes: CostChange[] = [];
  const commander = way.card.zone === "command" ? game.state.commanders[way.card.commander ?? -1] : undefined;
  if (commander) changes.push({ change: 2 * commander.casts });
  if (way.terms?.costChange) changes.push({ change: way.terms.costChange });
  for (const rule of indexOf(characteristicsOf(game, spell)).castingRules) {
    if (rule.kind === "costPerExtraTarget" && spell.stack) {
      changes.push({ change: Math.max(0, targetsOf(spell.stack).length - 1), mana: rule.mana });
    } else if (rule.kind === "costChange" && (!rule.condition || holds(game, rule.condition, context))) {
      changes.push({ change: amountOf(game, rule.change, context), mana: rule.mana });
    }
  }
  for (const { rule, context: source } of rulesOn(game, context.you, "spellCost")) {
    if (!matches(game, spell.id, rule.spells, source)) continue;
    if (rule.nth !== undefined && spellsCastBy(game, context.you, rule.spells, source) !== rule.nth - 1) continue;
    changes.push({ change: amountOf(game, rule.change, source), mana: rule.mana });
  }
  return changes;
}

function modeCostsOf(body: Body, parts: readonly Instructions[]): Cost[] {
  if (!("modes" in body)) return [];
  const chosen = body.modes.filter((mode) => parts.includes(mode));
  return [...chosen.flatMap(({ costs = [] }) => costs), ...chosen.slice(1).flatMap(() => body.escalate ?? [])];
}

const aboutTargets = new WeakMap<object, boolean>();

function mentionsTargets(rule: CastingRule | Rule): boolean {
  let found = aboutTargets.get(rule);
  if (found === undefined)
    aboutTargets.set(rule, (found = /"kind":"(targets|costPerExtraTarget)"/.test(JSON.stringify(rule))));
  return found;
}

/** A test of modes and targets, if the total cost depends on them. */
export function affordabilityOf(
  game: Game,
  way: CastWay,
  spell: GameObject,
  extras: readonly Cost[],
): Announcing["isAffordable"] {
  const values = characteristicsOf(game, spell);
  const body = bodyOf(values, way);
  const depends =
    ("modes" in body && (body.escalate !== undefined || body.modes.some(({ costs }) => costs))) ||
    indexOf(values).castingRules.some(mentionsTargets) ||
    rulesOn(game, spell.baseController, "spellCost").some(({ rule }) => mentionsTargets(rule));
  if (!depends) return undefined;
  return (parts, context) => {
    const { stack } = spell;
    spell.stack = { parts, context };
    const bill = totalCost(game, way, spell, context, extras);
    spell.stack = stack;
    return canPay(game, bill);
  };
}

/** Whether the spell could be paid for with these additional costs, given the right modes and targets. */
export function isPayable(
  game: Game,
  way: CastWay,
  spell: GameObject,
  context: Context,
  extras: readonly Cost[],
): boolean {
  const isAffordable = affordabilityOf(game, way, spell, extras);
  if (!isAffordable) return canPay(game, totalCost(game, way, spell, context, extras));
  return canAffordAny(game, bodyOf(characteristicsOf(game, spell), way), context, isAffordable);
}

/** The total cost, with the additional costs in `extras`, commander tax, increases and reductions (601.2f, 903.8). */
export function totalCost(
  game: Game,
  way: CastWay,
  spell: GameObject,
  context: Context,
  extras: readonly Cost[],
): Bill {
  const values = characteristicsOf(game, spell);
  const ofModes = spell.stack ? modeCostsOf(bodyOf(values, way), spell.stack.parts) : NONE;
  const base = baseCostsOf(way, values);
  const costs = extras.length + ofModes.length === 0 ? base : [...base, ...extras, ...ofModes];
  const bill = billOf(game, costs, context, { spell: spell.id });
  const total = changeCost(bill, costChangesOf(game, way, spell, context));
  const anyMana = way.terms?.anyMana;
  if (!anyMana) return total;
  const pips = total.mana.pips.map((pip) =>
    anyMana === "type" || pip.symbol !== "C" ? { ...pip, mask: ANY_MANA } : pip,
  );
  return { ...total, mana: { ...total.mana, pips } };
}
