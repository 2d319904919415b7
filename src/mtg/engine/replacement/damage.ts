import { BOUND, type EventPattern, type Filter } from "../../abilities/index.ts";
import { mention, type Damage } from "../actions/index.ts";
import { derive, hasType } from "../layers/index.ts";
import { isProtectedFrom } from "../rules/protection.ts";
import { amountOf, entitiesOf } from "../select/index.ts";
import { withBindings, type Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import { isPlayer, type Entity, type ObjectId } from "../state/vocabulary.ts";
import { amountChanges, substitutes } from "./amounts.ts";
import {
  applyReplacements,
  bindingsOf,
  passes,
  replacementsInForce,
  useUp,
  withoutReapplying,
  type Candidate,
  type ReplacementInForce,
  type Sequel,
} from "./pipeline.ts";

/** What replacement and prevention effects have made of some simultaneous damage (614, 615). */
export interface DamageOutcome {
  readonly dealt: Damage[];
  readonly prevented: Damage[];
  readonly sequels: Sequel[];
  /** The permanents that lose a shield counter (122.1c). */
  readonly shielded: Set<ObjectId>;
  /** The "next time" effects that it has used. They cover all that their source deals at once (615.8). */
  readonly used: ReplacementInForce[];
}

const DAMAGEABLE_TYPES = ["Creature", "Planeswalker", "Battle"];

export function canBeDamaged(game: Game, target: Entity): boolean {
  if (isPlayer(target)) return game.exists(target);
  const object = game.current(target);
  return object?.zone === "battlefield" && DAMAGEABLE_TYPES.some((type) => hasType(game, object, type));
}

/** An effect on a particular spell goes on to the permanent that it becomes (609.7a). */
function isSource(game: Game, source: ObjectId, filter: Filter | undefined, context: Context): boolean {
  if (passes(game, source, filter, context)) return true;
  const spell = filter?.kind === "is" ? game.find(game.find(source)?.was ?? source) : undefined;
  return spell?.zone === "stack" && passes(game, spell.id, filter, context);
}

function isPreventable(game: Game, { source, combat = false }: Damage): boolean {
  return !derive(game)
    .rules("unpreventable")
    ?.some(
      ({ rule, context, affected }) =>
        rule.kind === "unpreventable" &&
        affected().length > 0 &&
        (rule.combat ?? combat) === combat &&
        passes(game, source, rule.source, context),
    );
}

/** One effect's additions to damage that one thing is dealt by several sources happen once, for the total. */
function addSequel({ sequels }: DamageOutcome, sequel: Sequel): void {
  const index = sequels.findIndex(
    ({ inForce, parts }) => inForce.key === sequel.inForce.key && parts.other === sequel.parts.other,
  );
  const amount = (sequels[index]?.parts.amount ?? 0) + (sequel.parts.amount ?? 0);
  if (index < 0 || JSON.stringify(sequel.effect).includes(`"${BOUND.subject}"`)) sequels.push(sequel);
  else sequels[index] = { ...sequel, parts: { ...sequel.parts, amount } };
}

/** False when nothing in the game could change the damage, as is usual. */
function mayBeReplaced(game: Game, { source, target, amount }: Damage): boolean {
  if (amount <= 0 || replacementsInForce(game).length + game.state.shields.length > 0) return true;
  return !!game.find(target)?.counters.shield || isProtectedFrom(game, target, source);
}

/** Passes one source's damage to one recipient through the effects, and adds what comes of it to `outcome`. */
export function* replaceDamage(game: Game, damage: Damage, outcome: DamageOutcome): Process {
  const { source, target, combat = false } = damage;
  if (!mayBeReplaced(game, damage)) return void outcome.dealt.push(damage);
  const proposal = { subject: source, other: target, amount: damage.amount };
  const preventable = isPreventable(game, damage);
  const fits = (pattern: EventPattern, context: Context): boolean =>
    pattern.kind === "damage" &&
    (pattern.combat ?? combat) === combat &&
    isSource(game, source, pattern.subject, context) &&
    passes(game, target, pattern.other, context);
  const take = (most: number): number => {
    const amount = Math.max(0, Math.min(most, proposal.amount));
    proposal.amount -= amount;
    return amount;
  };
  const prevent = (most: number): number => {
    const amount = preventable ? take(most) : 0;
    if (amount > 0) outcome.prevented.push({ ...damage, amount });
    return amount;
  };
  const note = (inForce: ReplacementInForce, amount: number): void => {
    if (inForce.replacement.next !== "time") useUp(inForce, amount);
    else if (amount > 0) outcome.used.push(inForce);
  };

  const ofEffect = (inForce: ReplacementInForce): Candidate[] => {
    const { key, label, replacement, context, lasting } = inForce;
    if ((replacement.kind !== "prevent" && replacement.kind !== "deflect") || !fits(replacement.event, context))
      return [];
    const about = (): Context => withBindings(context, bindingsOf(proposal));
    const most = lasting?.left ?? Infinity;
    if (replacement.kind === "prevent") {
      const { amount: limit, then, next } = replacement;
      const apply = (): undefined => {
        const amount = prevent(limit === undefined ? most : amountOf(game, limit, about()));
        note(inForce, amount);
        if (then) addSequel(outcome, { inForce, effect: then, parts: { ...proposal, amount } });
      };
      return [{ key, label, commutes: then || next !== undefined ? undefined : "prevent", apply }];
    }
    const [other] = entitiesOf(game, replacement.to, about());
    if (other === undefined || !canBeDamaged(game, other)) return [];
    const apply = (): Process => {
      const amount = take(most);
      note(inForce, amount);
      return withoutReapplying(game, key, replaceDamage(game, { ...damage, target: other, amount }, outcome));
    };
    return [{ key, label, apply }];
  };
  const shields = (): Candidate[] =>
    game.state.shields.flatMap((shield, index) => {
      if (shield.protects !== target || shield.amount <= 0) return [];
      const label = `${mention(game, shield.source).name}: prevent the next ${shield.amount} damage`;
      const apply = (): undefined => void (shield.amount -= prevent(shield.amount));
      return { key: `shield ${index}`, label, commutes: "shield", apply };
    });
  const shieldCounter = (): Candidate[] => {
    const apply = (): undefined => void (outcome.shielded.add(target) && prevent(Infinity));
    return game.find(target)?.counters.shield ? [{ key: "shield counter", label: "Shield counter", apply }] : [];
  };

  if (isProtectedFrom(game, target, source)) prevent(Infinity);
  yield* applyReplacements(game, target, () =>
    proposal.amount <= 0
      ? []
      : [
          ...replacementsInForce(game).flatMap(ofEffect),
          ...shields(),
          ...shieldCounter(),
          ...amountChanges(game, proposal, fits),
          ...substitutes(game, proposal, fits, (sequel) => addSequel(outcome, sequel)),
        ],
  );
  if (proposal.amount > 0) outcome.dealt.push({ ...damage, amount: proposal.amount });
}
