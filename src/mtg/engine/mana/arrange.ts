import { characteristicsOf, derive, indexOf } from "../layers/index.ts";
import { baseValuesOf } from "../layers/printed.ts";
import type { Entity } from "../state/vocabulary.ts";
import { NO_MANA, sizeOf, type ManaCost } from "./cost.ts";
import { Ledger } from "./ledger.ts";
import { matchUnits } from "./matching.ts";
import type { Group, Move } from "./moves.ts";
import type { Resource } from "./needs.ts";
import { leaves, startingUnits, unitsOf, usesAmong, type Limit } from "./ready.ts";
import type { Search } from "./search.ts";
import { yieldsOfObject } from "./sources.ts";
import { setting, supposing } from "./suppose.ts";
import { allows, offerOf, type Offer, type Plan, type Task, type Use } from "./task.ts";

/** Mana that a move has made is spent before any source is tapped for more. */
const MADE = -0.5;

function takes({ offer }: Move, resource: Resource): boolean {
  return offer.needs.some((need) => need.resource === resource);
}

/** Whether a static or triggered ability has a part in what it gives, so that it could lose that with another permanent. */
export function isBorrowed({ game }: Task, id: Entity, { way }: Offer): boolean {
  if (!way) return false;
  const isGranted = !baseValuesOf(game, game.object(id)).index.activated.includes(way.ability);
  return isGranted || way.additions.some(({ trigger }) => trigger) || derive(game).rules("abilityCost") !== undefined;
}

export function lends({ game }: Task, id: Entity): boolean {
  const abilities = indexOf(characteristicsOf(game, game.object(id)));
  return abilities.static.length + abilities.triggered.length > 0;
}

/** Whether making one move first could keep the other from being made. */
function hinders(task: Task, move: Move, other: Move): boolean {
  if (takes(other, "tapped") || takes(move, "tapped")) return true;
  if ((move.offer.hurt > 0 && takes(other, "life")) || (takes(move, "life") && other.offer.hurt < 0)) return true;
  if (!leaves(move.offer)) return false;
  const { way, needs } = other.offer;
  if (way?.nature.countsPermanents || isBorrowed(task, other.group.members[0] ?? -1, other.offer)) return true;
  const taken = move.picks.flatMap((groups, index) => (move.offer.needs[index]?.resource === "leave" ? groups : []));
  const wanted: Group[] = other.picks.flatMap((groups, index) => (needs[index]?.resource === "leave" ? [] : groups));
  return taken.some((group) => group === other.group || wanted.includes(group));
}

/** The moves worth trying next. One that costs no mana and is in nothing's way may as well be made now. */
function nextMoves(task: Task, waiting: readonly Move[]): Move[] {
  const abilities = waiting.filter(({ offer }) => offer.way);
  const last = waiting.find(({ offer }) => offer.helper) ?? waiting[0];
  if (abilities.length === 0) return last ? [last] : [];
  const isFree = ({ offer }: Move): boolean => sizeOf(offer.cost) === 0;
  const safe = abilities.find(
    (move) => isFree(move) && !abilities.some((other) => other !== move && hinders(task, move, other)),
  );
  return safe ? [safe] : abilities.sort((a, b) => Number(leaves(a.offer)) - Number(leaves(b.offer)));
}

/** The offer as it is once those permanents have gone, if it is still there. */
function offerWithout({ task, effort }: Search, id: Entity, offer: Offer, gone: readonly Entity[]): Offer | undefined {
  const { game, bill } = task;
  const { way } = offer;
  if (!way || gone.length === 0) return offer;
  if (!way.nature.countsPermanents && !(isBorrowed(task, id, offer) && gone.some((other) => lends(task, other))))
    return offer;
  const { state } = game;
  const object = game.object(id);
  effort.left -= 200 + 50 * state.battlefield.length;
  const rest = state.battlefield.filter((other) => !gone.includes(other.id));
  return supposing(game, setting(state, "battlefield", rest), () => {
    const kin = yieldsOfObject(game, object, bill.context.you).filter(
      ({ ability, x, option }) => ability.text === way.ability.text && x === way.x && option === way.option,
    );
    const now =
      kin.find(({ masks }) => masks.join() === way.masks.join()) ?? kin.find(({ masks }) => masks[0] === way.masks[0]);
    return now && offerOf(game, bill, object, { ...now, needs: way.needs });
  });
}

/** Gives a function that finds an order in which a set of moves can be made, and what pays for what. */
export function arranger(problem: Search): (moves: readonly Move[]) => Plan | undefined {
  const { task, ready, choices, cost, effort } = problem;
  const { game, bill } = task;
  return (moves) => {
    const ledger = new Ledger(game, bill.context.you);
    const uses: Use[] = [];
    const stages: { abilityOf: Entity; keyword: string | undefined; cost: ManaCost }[] = [];
    const limit: Limit = ({ paysBill, paysAbilities, only }) =>
      paysBill && paysAbilities && !only
        ? undefined
        : (stage) => {
            const purpose = stages[stage];
            return purpose ? paysAbilities && (!only || allows(game, only, purpose)) : paysBill;
          };
    const units = startingUnits(task, ready, limit);
    const left = new Map<Move, number>();
    for (const move of moves) left.set(move, (left.get(move) ?? 0) + 1);
    const match = (last: ManaCost): Plan["assignments"] | undefined => {
      effort.left -= 50 + units.length * (6 + stages.length);
      return matchUnits(units, [...stages.map((stage) => stage.cost), last]);
    };

    const make = (move: Move): boolean => {
      const gone = move.offer.way ? ledger.gone() : [];
      const made = ledger.make(move);
      const stated = made && choices.offersOf.get(made.id)?.[move.place];
      const offer = stated && offerWithout(problem, made.id, stated, gone);
      effort.left -= 60 + gone.length + move.picks.flat().reduce((sum, { members }) => sum + members.length, 0);
      if (!offer) return false;
      if (sizeOf(offer.cost) > 0) {
        stages.push({ abilityOf: made.id, keyword: offer.way?.ability.keyword, cost: offer.cost });
        if (!match(NO_MANA)) return false;
      }
      const use = { id: made.id, offers: [offer], picks: made.picks };
      uses.push(use);
      units.push(...unitsOf(use, offer.drops, offer.way ? MADE : offer.reluctance, stages.length, limit));
      return true;
    };
    const goOn = (): Plan | undefined => {
      const waiting = [...left].flatMap(([move, count]) => (count > 0 ? move : []));
      if (waiting.length === 0) {
        const assignments = match(cost);
        return assignments && { cost, uses: [...usesAmong(ready, assignments), ...uses], assignments };
      }
      effort.left -= 4 * waiting.length ** 2;
      for (const move of nextMoves(task, waiting)) {
        if (effort.left < 0) return undefined;
        const [mark, count, sizes] = [
          ledger.mark(),
          left.get(move) ?? 0,
          [uses.length, stages.length, units.length] as const,
        ];
        left.set(move, count - 1);
        const plan = make(move) ? goOn() : undefined;
        if (plan) return plan;
        left.set(move, count);
        ledger.backTo(mark);
        [uses.length, stages.length, units.length] = sizes;
      }
      return undefined;
    };
    return goOn();
  };
}
