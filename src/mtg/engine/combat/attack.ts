import { emit, mention, simultaneously, tap } from "../actions/index.ts";
import { exert } from "../actions/permanents.ts";
import type { Bill } from "../costs/bill.ts";
import { isSummoningSick } from "../costs/other-costs.ts";
import { pay } from "../costs/pay.ts";
import { chooseEntities } from "../decisions/ask.ts";
import type { Attack, AttackQuestion } from "../decisions/decision.ts";
import { characteristicsOf, derive, isUnder, objectHas, permanentsOf, rulesOn } from "../layers/index.ts";
import { canAffordMana } from "../mana/afford.ts";
import { NO_MANA } from "../mana/cost.ts";
import { passes } from "../replacement/pipeline.ts";
import { quantityOf } from "../select/index.ts";
import { reversibly } from "../state/checkpoint.ts";
import { contextOf } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import { NONE } from "../state/shapes.ts";
import type { Entity, ObjectId, PlayerId } from "../state/vocabulary.ts";
import { addAttacker, defendersAgainst, defendingPlayerOf } from "./state.ts";

/** An untapped creature that is not a battle (506.3f). */
export function isReadyForCombat(game: Game, object: GameObject): boolean {
  if (object.tapped) return false;
  const { isCreature, types } = characteristicsOf(game, object);
  return isCreature && !types.includes("Battle");
}

function canAttack(game: Game, object: GameObject): boolean {
  if (!isReadyForCombat(game, object) || isSummoningSick(game, object)) return false;
  return !objectHas(game, object, "defender") || isUnder(game, object.id, "ignoresDefender");
}

function isBarred(game: Game, { attacker, defender }: Attack): boolean {
  return rulesOn(game, attacker, "cantAttack").some(
    ({ rule, context }) =>
      passes(game, defender, rule.defenders, context) &&
      passes(game, defendingPlayerOf(game, defender), rule.defendedBy, context),
  );
}

function billFor(game: Game, player: PlayerId, attacks: readonly Attack[]): Bill {
  let generic = 0;
  for (const { attacker, defender } of attacks) {
    for (const { rule, context } of rulesOn(game, attacker, "attackCost")) {
      if (passes(game, defender, rule.defenders, context)) generic += quantityOf(game, rule.mana, context);
    }
  }
  return { context: contextOf(attacks[0]?.attacker ?? player, player), mana: { ...NO_MANA, generic }, costs: [] };
}

function toBeTapped(game: Game, attacks: readonly Attack[]): ObjectId[] {
  return attacks.map(({ attacker }) => attacker).filter((id) => !objectHas(game, game.object(id), "vigilance"));
}

function isAffordable(game: Game, player: PlayerId, attacks: readonly Attack[]): boolean {
  const tapping = { cost: { kind: "tapSelf" }, entities: toBeTapped(game, attacks), uses: "tap" } as const;
  return canAffordMana(game, billFor(game, player, attacks), [tapping]);
}

function candidatesOf(game: Game, player: PlayerId): AttackQuestion["candidates"] {
  const isFree = (id: ObjectId): boolean => isUnder(game, id, "ignoresRestrictions");
  const able = permanentsOf(game, player).filter(
    (one) => canAttack(game, one) || (isFree(one.id) && isReadyForCombat(game, one)),
  );
  if (able.length === 0) return NONE;
  const all = defendersAgainst(game, player);
  const candidates: { attacker: ObjectId; defenders: Entity[] }[] = [];
  for (const { id: attacker } of able) {
    const isOpen = (defender: Entity): boolean =>
      !isBarred(game, { attacker, defender }) &&
      (!isUnder(game, attacker, "attackCost") || isAffordable(game, player, [{ attacker, defender }]));
    const defenders = isFree(attacker) ? all : all.filter(isOpen);
    if (defenders.length > 0) candidates.push({ attacker, defenders });
  }
  return candidates.filter(({ attacker }) => candidates.length > 1 || !needsCompany(game, attacker));
}

function needsCompany(game: Game, id: ObjectId): boolean {
  return isUnder(game, id, "cantAttackAlone") && !isUnder(game, id, "ignoresRestrictions");
}

function requirementsMetBy(game: Game, { attacker, defender }: Attack): number {
  if (isUnder(game, attacker, "ignoresRestrictions")) return 0;
  return rulesOn(game, attacker, "mustAttack").filter(({ rule, context }) =>
    passes(game, defender, rule.defenders, context),
  ).length;
}

/** Attacks that meet as many requirements as can be met without paying a cost (508.1d). */
function requiredAttacks(game: Game, player: PlayerId, candidates: AttackQuestion["candidates"]): Attack[] {
  if (!derive(game).rules("mustAttack")) return [];
  const best = candidates.flatMap(({ attacker, defenders }) =>
    defenders
      .map((defender) => ({ attacker, defender }))
      .filter((attack) => billFor(game, player, [attack]).mana.generic === 0)
      .sort((a, b) => requirementsMetBy(game, b) - requirementsMetBy(game, a))
      .slice(0, 1),
  );
  const required = best.filter((attack) => requirementsMetBy(game, attack) > 0);
  const [only] = required;
  if (!only || required.length > 1 || !needsCompany(game, only.attacker)) return required;
  const companion = best.find((attack) => attack !== only);
  return companion ? [only, companion] : [];
}

function objectionTo(
  game: Game,
  player: PlayerId,
  attacks: readonly Attack[],
  required: readonly Attack[],
): string | undefined {
  const [first] = attacks;
  if (first && attacks.length === 1 && needsCompany(game, first.attacker)) {
    return `${mention(game, first.attacker).name} can't attack alone.`;
  }
  for (const duty of required) {
    const given = attacks.find(({ attacker }) => attacker === duty.attacker);
    if ((given ? requirementsMetBy(game, given) : 0) >= requirementsMetBy(game, duty)) continue;
    return `${mention(game, duty.attacker).name} must attack${given ? " something else" : ""}.`;
  }
  return isAffordable(game, player, attacks) ? undefined : "You can't pay for all of those attacks.";
}

function* chooseAttacks(game: Game, player: PlayerId): Process<readonly Attack[]> {
  for (;;) {
    const candidates = game.exists(player) ? candidatesOf(game, player) : [];
    if (candidates.length === 0) return [];
    const required = requiredAttacks(game, player, candidates);
    const constrained =
      required.length > 0 ||
      candidates.some(({ attacker }) => needsCompany(game, attacker) || isUnder(game, attacker, "attackCost"));
    const answer = yield {
      question: { kind: "attack", player, prompt: "Declare attackers", candidates },
      suggested: { kind: "attack", attacks: required },
      objection: constrained
        ? (given) => (given.kind === "attack" ? objectionTo(game, player, given.attacks, required) : undefined)
        : undefined,
    };
    if (answer?.kind === "attack") return answer.attacks;
  }
}

/** 508.1f to 508.1k. */
function* commit(game: Game, player: PlayerId, attacks: readonly Attack[]): Process {
  const bill = billFor(game, player, attacks);
  const exertable = attacks.map(({ attacker }) => attacker).filter((id) => isUnder(game, id, "mayExert"));
  const choosing = {
    player,
    prompt: "Choose the attackers to exert",
    purpose: "other",
    min: 0,
    max: exertable.length,
  } as const;
  const exerted = yield* chooseEntities(game, choosing, exertable);
  tap(game, toBeTapped(game, attacks));
  if (bill.mana.generic > 0) yield* pay(game, bill, { cancellable: true });
  for (const id of exerted) exert(game, id);
  const declared = attacks.filter(({ attacker, defender }) => game.exists(attacker) && game.exists(defender));
  for (const { attacker, defender } of declared) addAttacker(game, attacker, defender);
  game.changed();
  for (const { attacker, defender } of declared) {
    const names = { object: mention(game, attacker), target: mention(game, defender) };
    emit(game, { type: "attacks", player: defendingPlayerOf(game, defender), ...names });
  }
}

/** 508.1. */
export function* declareAttackers(game: Game): Process {
  const player = game.state.turn.activePlayer;
  for (;;) {
    const attacks = yield* chooseAttacks(game, player);
    if (attacks.length === 0) return;
    const declaring = simultaneously(game, commit(game, player, attacks));
    if (!derive(game).rules("attackCost")) return yield* declaring;
    if (yield* reversibly(game, player, declaring)) return;
  }
}
