import { activateManaAbility } from "../casting/activate.ts";
import { mayActivate } from "../casting/activation-rules.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import { NONE } from "../state/shapes.ts";
import type { Mana } from "../state/state.ts";
import type { Entity, ManaKind, PlayerId } from "../state/vocabulary.ts";
import { ANYTHING, demandOf, kindsOf, sizeOf, type ManaCost, type ManaMask } from "./cost.ts";
import { narrowed, rewritten, type Addition, type Rewrites } from "./forecast.ts";
import type { Helper } from "./helpers.ts";
import type { Assignment } from "./matching.ts";
import type { Offer, Origin, Plan, Use } from "./task.ts";
import type { Yield } from "./yields.ts";

/** Mana that agrees in these is interchangeable. */
type Wanted = Pick<Mana, "kind" | "source"> & { readonly restricted: boolean };

/** The activation of one mana ability, with every choice made. */
export interface Step {
  readonly object: GameObject;
  readonly way: Yield;
  readonly harm: number;
  /** For each of its needs, what pays it. */
  readonly picks: (readonly Entity[])[];
  /** The kind of each mana that it makes. */
  readonly kinds: readonly ManaKind[];
  readonly spends: readonly Wanted[];
}

/** A plan spelled out. */
export interface Payment {
  readonly steps: readonly Step[];
  readonly helpers: readonly Omit<Helper, "mask">[];
  /** What is left for mana to pay once the helpers have paid their part. */
  readonly cost: ManaCost;
}

function kindIn(mask: ManaMask, demand: ManaMask): ManaKind {
  return kindsOf(mask & demand)[0] ?? kindsOf(mask)[0] ?? "C";
}

function offerUsed(use: Use, assignments: readonly Assignment<Origin>[]): Offer | undefined {
  if (use.offers.length === 1) return use.offers[0];
  const demand = assignments.find(({ unit }) => unit.origin === use)?.demand ?? 0;
  return use.offers.find(({ drops }) => drops.some(({ mask }) => mask & demand));
}

function wantedOf(
  { unit: { origin, place }, demand }: Assignment<Origin>,
  all: readonly Assignment<Origin>[],
): Wanted[] {
  if ("kind" in origin) return [{ kind: origin.kind, source: origin.source, restricted: origin.only !== undefined }];
  const way = "offers" in origin ? offerUsed(origin, all)?.way : undefined;
  const addition = way?.additions.flatMap((one) => one.masks.map(() => one))[place];
  if (!addition || !("id" in origin)) return [];
  const source = addition.trigger?.source ?? origin.id;
  return [
    { kind: kindIn(way?.masks[place] ?? 0, demand), source, restricted: addition.instruction.only !== undefined },
  ];
}

export function paymentOf(game: Game, { cost, uses, assignments }: Plan): Payment {
  const steps: Step[] = [];
  let stage = 0;
  for (const use of uses) {
    const offer = offerUsed(use, assignments);
    if (!offer?.way) continue;
    const { way, harm } = offer;
    const kinds = way.masks.map((mask, place) =>
      kindIn(mask, assignments.find(({ unit }) => unit.origin === use && unit.place === place)?.demand ?? 0),
    );
    const paidIn = sizeOf(way.cost) > 0 ? stage++ : -1;
    const spends =
      paidIn < 0 ? NONE : assignments.flatMap((one) => (one.stage === paidIn ? wantedOf(one, assignments) : []));
    const picks = use.picks ? [...use.picks] : way.needs.map(() => [use.id]);
    steps.push({ object: game.object(use.id), way, harm, picks, kinds, spends });
  }
  const helpers: Omit<Helper, "mask">[] = [];
  let { generic, pips } = cost;
  for (const {
    unit: { origin },
    demand,
  } of assignments) {
    const by = "by" in origin ? origin.by : "offers" in origin && offerUsed(origin, assignments)?.helper;
    if (!by || "kind" in origin) continue;
    helpers.push({ object: "by" in origin ? origin.object : game.object(origin.id), by });
    if (demand === ANYTHING) generic--;
    else pips = pips.toSpliced(pips.map(demandOf).indexOf(demand), 1);
  }
  return { steps, helpers, cost: { generic, variables: 0, pips } };
}

/** The instructions that would ask something, each made to give the step's answer: by trigger, and "" for its own. */
function rewritesOf({ way, kinds }: Step): ReadonlyMap<string, Rewrites> | undefined {
  const asks = ({ instruction, production }: Addition): boolean =>
    instruction.options.length > 1 || production.kind === "choice";
  if (way.choices.length === 0 && !way.additions.some(asks)) return undefined;
  const byTrigger = new Map<string, Rewrites>([["", way.choices]]);
  let start = 0;
  for (const addition of way.additions) {
    const own = kinds.slice(start, (start += addition.masks.length));
    const key = addition.trigger?.key ?? "";
    if (asks(addition))
      byTrigger.set(key, [...(byTrigger.get(key) ?? []), [addition.instruction, narrowed(addition, own)]]);
  }
  return byTrigger;
}

function findInPool(pool: readonly Mana[], wanted: readonly Wanted[]): Mana[] | undefined {
  const found: Mana[] = [];
  for (const { kind, source, restricted } of wanted) {
    const mana = pool.find(
      (one) =>
        one.kind === kind && one.source === source && (one.only !== undefined) === restricted && !found.includes(one),
    );
    if (!mana) return undefined;
    found.push(mana);
  }
  return found;
}

/** Activates the abilities in turn. It stops, and says so, if the game turns out otherwise than the plan foresaw. */
export function* takeSteps(game: Game, player: PlayerId, steps: readonly Step[]): Process<boolean> {
  for (const step of steps) {
    const { object, way, picks } = step;
    const { ability, needs, option, x } = way;
    const mana = findInPool(game.player(player).pool, step.spends);
    const isThere =
      game.exists(object.id) && picks.every((entities) => entities.every((entity) => game.exists(entity)));
    if (!mana || !isThere || "modes" in ability.body || !mayActivate(game, player, object, ability)) return false;
    const rewrites = rewritesOf(step);
    const picked = (settlement: number): readonly Entity[] | undefined =>
      picks[needs.findIndex((need) => need.settlement === settlement)];
    yield* activateManaAbility(game, player, object, ability, {
      planned: { x, option, mana, picked, effect: rewritten(ability.body.effect, rewrites?.get("")), rewrites },
    });
  }
  return true;
}
