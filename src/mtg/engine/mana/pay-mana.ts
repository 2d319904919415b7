import type { ActivatedAbility } from "../../abilities/index.ts";
import { loseLife, mention, moveObjects, tap } from "../actions/index.ts";
import { activateManaAbility, activationsOf } from "../casting/activate.ts";
import type { Bill } from "../costs/bill.ts";
import type { Settlement } from "../costs/other-costs.ts";
import { Cancelled, choose, chooseOne, optionFor, type Asking } from "../decisions/ask.ts";
import { objectHas } from "../layers/index.ts";
import type { Game, Process } from "../state/game.ts";
import type { Mana } from "../state/state.ts";
import type { ManaKind, ObjectId } from "../state/vocabulary.ts";
import {
  helpersFor,
  helpersIn,
  lifePipCounts,
  planMana,
  poolUnits,
  type Helper,
  type PaymentPlan,
  type Terms,
} from "./afford.ts";
import { formatCost, kindsOf, type ManaCost, type ManaMask } from "./cost.ts";
import { matchUnits, type Assignment } from "./matching.ts";
import { yieldFor, type Use } from "./planner.ts";
import { producing, type AddMana } from "./production.ts";
import type { Yield } from "./sources.ts";
import { afterSpending } from "./triggers.ts";

export type PaymentAsking = Pick<Asking, "player" | "purpose" | "source" | "cancellable">;

/** Asks about the parts of a payment that are more than a matter of which land to tap. */
function* agreeTerms(
  game: Game,
  bill: Bill,
  settlements: readonly Settlement[],
  asking: PaymentAsking,
): Process<Terms> {
  const counts = lifePipCounts(game, bill);
  const possible =
    counts.length > 1 ? counts.filter((lifePips) => planMana(game, bill, { settlements, lifePips })) : counts;
  if (possible.length === 0) throw new Cancelled();
  let [lifePips = 0] = possible;
  if (possible.length > 1) {
    const prompt = `Pay ${formatCost(bill.mana)}: how much life for Phyrexian mana?`;
    lifePips = yield* chooseOne(game, { ...asking, prompt }, possible, (count) => `${count * 2} life`);
  }
  const candidates = helpersFor(game, bill, settlements);
  if (candidates.length === 0) return { settlements, lifePips, helpers: [] };

  const needed = planMana(game, bill, { settlements, lifePips });
  const suggested = needed && helpersIn(needed.plan).map(({ helper }) => helper);
  const helpers = yield* choose(
    game,
    {
      ...asking,
      prompt: `Choose what helps to pay ${formatCost(bill.mana)}`,
      min: 0,
      max: bill.mana.generic + bill.mana.pips.length,
      suggested: candidates.filter(({ helper }) => suggested?.includes(helper)),
      objection: (picked) =>
        planMana(game, bill, { settlements, lifePips, helpers: picked }) ? undefined : "The rest could not be paid.",
    },
    candidates,
    ({ helper }) => optionFor(game, helper.id, asking.player),
  );
  return { settlements, lifePips, helpers };
}

/** Such an ability cannot be reversed (733.1), so it is kept out of a payment that may yet be abandoned. */
function touchesLibrary(ability: ActivatedAbility): boolean {
  return /"(draw|mill|scry|surveil|shuffle|libraryTop)"/.test(JSON.stringify([ability.costs, ability.body]));
}

function* activateByHand(game: Game, bill: Bill, terms: Terms, asking: PaymentAsking): Process {
  const busy = new Set([
    ...terms.settlements.flatMap((one) => (one.uses === "tap" ? one.entities : [])),
    ...(terms.helpers ?? []).map(({ helper }) => helper.id),
  ]);
  for (;;) {
    const abilities = activationsOf(game, asking.player).filter(
      ({ ability, object }) => ability.mana && !busy.has(object.id) && !touchesLibrary(ability),
    );
    const prompt = `Pay ${formatCost(bill.mana)}`;
    const [picked] = yield* choose(game, { ...asking, prompt, min: 1, max: 1 }, [undefined, ...abilities], (one) =>
      one
        ? { label: `${mention(game, one.object.id).name}: ${one.ability.text}`, entity: one.object.id }
        : { label: "Pay now, tapping whatever else is needed" },
    );
    if (!picked) return;
    yield* activateManaAbility(game, asking.player, picked.object, picked.ability, { reserved: [...busy] });
  }
}

function isDefinite({ options: [only, ...others] }: AddMana): boolean {
  return only?.kind === "fixed" && only.times === undefined && others.length === 0;
}

function firstKind(mask: ManaMask): ManaKind {
  return kindsOf(mask)[0] ?? "C";
}

function* activatePlan(
  game: Game,
  bill: Bill,
  { assignments, converters }: PaymentPlan,
  busy: readonly ObjectId[],
): Process {
  const plain = new Set(assignments.map(({ unit }) => unit.origin).filter((origin) => "yields" in origin));
  const uses = [...[...plain].filter((use) => !converters.includes(use)), ...converters];
  const reserved = [...busy, ...uses.map(({ source }) => source.object.id)];
  const kinds = new Map<Assignment<unknown>, ManaKind>();
  const resolve = (use: Use): { chosen: Yield; mana: ManaKind[] } | undefined => {
    const own = assignments.filter(({ unit }) => unit.origin === use);
    const chosen = yieldFor(use, own[0]?.mask ?? 0);
    if (!chosen) return undefined;
    const mana = chosen.masks.map((mask) => {
      const assignment = own.find((one) => !kinds.has(one) && (use.yields.length > 1 || one.unit.mask === mask));
      const kind = firstKind(mask & (assignment?.mask ?? mask));
      if (assignment) kinds.set(assignment, kind);
      return kind;
    });
    return { chosen, mana };
  };
  for (const use of uses) {
    const { chosen, mana = [] } = resolve(use) ?? {};
    if (!chosen || "modes" in chosen.ability.body) continue;
    const { ability, instruction } = chosen;
    const bonuses =
      chosen.bonuses &&
      new Map(chosen.bonuses.toReversed().map(({ key, size }) => [key, mana.splice(mana.length - size)]));
    const stage = converters.indexOf(use);
    const spend = assignments.filter((one) => one.stage === stage).map((one) => kinds.get(one) ?? firstKind(one.mask));
    const { object } = use.source;
    yield* activateManaAbility(game, bill.context.you, object, ability, {
      effect: isDefinite(instruction)
        ? chosen.ability.body.effect
        : producing(chosen.ability.body.effect, instruction, mana),
      bonuses,
      spend,
      reserved: reserved.filter((id) => id !== object.id),
    });
  }
}

function takeFromPool(game: Game, bill: Bill, spent: readonly Mana[]): ManaKind[] {
  const player = game.player(bill.context.you);
  player.pool = player.pool.filter((mana) => !spent.includes(mana));
  game.changedOnly("mana");
  if (bill.spell !== undefined) afterSpending(game, bill.spell, spent);
  return spent.map(({ kind }) => kind);
}

/** Spends exactly these kinds, which a plan has put in the pool. */
export function spendPlanned(game: Game, bill: Bill, kinds: readonly ManaKind[]): ManaKind[] {
  if (kinds.length === 0) return [];
  const units = poolUnits(game, bill).sort((a, b) => Number(a.snow) - Number(b.snow));
  const spent = kinds.flatMap((kind) => {
    const index = units.findIndex(({ origin }) => origin.kind === kind);
    if (index < 0) throw new Cancelled();
    return units.splice(index, 1).map(({ origin }) => origin);
  });
  return takeFromPool(game, bill, spent);
}

function* spendPool(game: Game, bill: Bill, cost: ManaCost, asking?: PaymentAsking): Process<ManaKind[]> {
  const units = poolUnits(game, bill);
  let spent = matchUnits(units, [cost])?.map(({ unit }) => unit);
  if (!spent) throw new Cancelled();
  if (asking && new Set(units.map(({ mask, snow }) => `${mask} ${snow}`)).size > 1) {
    const choosing = {
      ...asking,
      prompt: `Choose the mana that pays ${formatCost(cost)}`,
      min: spent.length,
      max: spent.length,
    };
    const objection = (picked: typeof units | readonly (typeof units)[number][]): string | undefined =>
      matchUnits(picked, [cost]) ? undefined : "That mana does not pay the cost.";
    spent = yield* choose(game, { ...choosing, suggested: spent, objection }, units, ({ origin }) => ({
      label: `{${origin.kind}}${origin.snow ? " (snow)" : ""}`,
    }));
  }
  return takeFromPool(
    game,
    bill,
    spent.map(({ origin }) => origin),
  );
}

/** What is left of the cost for mana to pay, once the helpers have paid their part. */
function afterHelpers(cost: ManaCost, { assignments }: PaymentPlan): ManaCost {
  const helped = assignments.filter(({ unit }) => "helper" in unit.origin);
  if (helped.length === 0) return cost;
  const pips = cost.pips.filter((_, index) => !helped.some(({ pip }) => pip === index));
  return { ...cost, pips, generic: cost.generic - helped.filter(({ pip }) => pip === undefined).length };
}

/** Activates mana abilities and pays the bill's mana (601.2g, 601.2h). Gives the mana that was spent. */
export function* payMana(
  game: Game,
  bill: Bill,
  settlements: readonly Settlement[],
  asking: PaymentAsking,
  byHand: boolean,
): Process<ManaKind[]> {
  if (bill.mana.generic === 0 && bill.mana.pips.length === 0) return [];
  const terms = yield* agreeTerms(game, bill, settlements, asking);
  if (byHand) yield* activateByHand(game, bill, terms, asking);
  const found = planMana(game, bill, terms);
  if (!found) throw new Cancelled();
  const helpers = helpersIn(found.plan);
  const idsOf = (by: Helper["by"]): ObjectId[] => helpers.filter((one) => one.by === by).map(({ helper }) => helper.id);
  yield* activatePlan(game, bill, found.plan, [
    ...settlements.flatMap(({ entities }) => entities),
    ...idsOf("tapping"),
  ]);
  const spent = yield* spendPool(
    game,
    bill,
    afterHelpers(found.cost, found.plan),
    byHand ? { ...asking, cancellable: false } : undefined,
  );
  if (helpers.length > 0) {
    tap(game, idsOf("tapping"));
    const spell = game.find(bill.spell ?? -1);
    if (spell?.cast && objectHas(game, spell, "convoke")) spell.cast.convokedBy = idsOf("tapping");
    yield* moveObjects(
      game,
      idsOf("exiling").map((object) => ({ object, to: "exile", exiledBy: bill.spell })),
    );
  }
  if (terms.lifePips > 0) {
    const lifePaid = yield* loseLife(game, asking.player, terms.lifePips * 2);
    Object.assign(game.find(bill.spell ?? -1)?.cast ?? {}, { lifePaid });
  }
  return spent;
}
