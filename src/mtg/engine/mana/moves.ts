import type { Entity } from "../state/vocabulary.ts";
import { formatCost } from "./cost.ts";
import type { Effort } from "./effort.ts";
import { worthOf } from "./harm.ts";
import { amountHeld, OPPOSITES, type Need, type Resource } from "./needs.ts";
import type { Offer, Provider, Task } from "./task.ts";

/** Entities that are alike for this payment, so that the search only has to decide how many of them to use. */
export interface Group {
  /** Those that would be missed least come first. */
  readonly members: Entity[];
  /** Its row among the `Choices`, for each resource that something takes from it. */
  readonly rows: Map<string, number>;
}

/** One use of an offer by some member of a group, paid for by members of groups. */
export interface Move {
  readonly group: Group;
  /** The offer's place among those of each member. */
  readonly place: number;
  readonly offer: Offer;
  /** For each need, a group for each entity that pays it. */
  readonly picks: readonly (readonly Group[])[];
  /** What it adds to each row, or takes from it. */
  readonly changes: ReadonlyMap<number, number>;
  readonly reluctance: number;
}

export interface Choices {
  /** Least reluctant first. */
  readonly moves: readonly Move[];
  /** How much there is of each resource of each group. */
  readonly held: readonly number[];
  readonly offersOf: ReadonlyMap<Entity, readonly Offer[]>;
}

/** Sorts the providers, and everything that could pay their costs, into groups. */
function groupsOf({ game, bill }: Task, providers: readonly Provider[], effort: Effort): Map<Entity, Group> {
  const traits = new Map<Entity, string>([[bill.context.you, "you"]]);
  const note = (entity: Entity, trait: string): unknown => traits.set(entity, `${traits.get(entity) ?? ""} ${trait}`);
  const lists = new Map<string, number>();
  const describe = (id: Entity, { resource, amount, count, from }: Need): string => {
    const stated = `${resource} ${amount} ${count}`;
    if (typeof from === "string") return `${stated} ${from} ${from === "self" ? amountHeld(game, id, resource) : ""}`;
    const key = `${resource} ${from.join()}`;
    effort.left -= from.length;
    if (!lists.has(key)) {
      lists.set(key, lists.size);
      effort.left -= 10 * from.length;
      for (const entity of from) note(entity, `${lists.size}:${amountHeld(game, entity, resource)}`);
    }
    return `${stated} ${lists.get(key)}`;
  };
  for (const { id, offers } of providers) {
    for (const { way, cost, needs, hurt, drops, reluctance } of offers) {
      const mana = drops.map(
        ({ mask, paysBill, paysAbilities }) => mask * 4 + Number(paysBill) * 2 + Number(paysAbilities),
      );
      const takes = needs.map((need) => describe(id, need)).join();
      note(id, `${way?.ability.text} ${formatCost(cost)} ${hurt} ${reluctance} ${mana.join()} ${takes}`);
      effort.left -= 40 + drops.length;
    }
  }
  const byTraits = new Map<string, Group>();
  const groups = new Map<Entity, Group>();
  const worths = new Map(Array.from(traits.keys(), (entity) => [entity, worthOf(game, entity)]));
  for (const [entity, key] of [...traits].sort(([a], [b]) => (worths.get(a) ?? 0) - (worths.get(b) ?? 0))) {
    const group = byTraits.get(key) ?? { members: [], rows: new Map<string, number>() };
    group.members.push(entity);
    byTraits.set(key, group);
    groups.set(entity, group);
  }
  return groups;
}

/** Every way to take `count` members from the groups. */
function selections([group, ...others]: readonly Group[], count: number, effort: Effort): Group[][] {
  if (count === 0) return [[]];
  const found: Group[][] = [];
  for (let taken = Math.min(count, group?.members.length ?? -1); group && taken >= 0 && effort.left >= 0; taken--) {
    effort.left -= 10 + others.length;
    const own = Array.from({ length: taken }, () => group);
    for (const rest of selections(others, count - taken, effort)) found.push([...own, ...rest]);
  }
  return found;
}

/** Every move that the providers can make. `closing`, which pays the bill's other costs, is one of them. */
export function choicesOf(task: Task, providers: readonly Provider[], effort: Effort): Choices {
  const { game, bill } = task;
  const groups = groupsOf(task, providers, effort);
  const held: number[] = [];
  const offers = providers.flatMap((provider) => provider.offers);
  const canUntap = offers.some(({ needs }) => needs.some(({ resource }) => resource === "tapped"));
  // What is used after the mana abilities must be kept from those that would take it out of its zone.
  const kept = new Set(offers.flatMap(({ way, needs }) => (way ? [] : needs.map(({ resource }) => resource))));
  kept.delete("leave");
  kept.delete("life");

  const rowOf = (group: Group, name: string, resource: Resource): number => {
    let row = group.rows.get(name);
    if (row !== undefined) return row;
    row = held.push(group.members.reduce((sum, entity) => sum + amountHeld(game, entity, resource), 0)) - 1;
    group.rows.set(name, row);
    return row;
  };
  const changesOf = ({ needs, way, hurt }: Offer, picks: Move["picks"]): Map<number, number> => {
    const changes = new Map<number, number>();
    const change = (group: Group, resource: Resource, amount: number, name: string = resource): void => {
      const row = rowOf(group, name, resource);
      changes.set(row, (changes.get(row) ?? 0) + amount);
    };
    needs.forEach(({ resource, amount, from }, index) => {
      const opposite = canUntap ? OPPOSITES[resource] : undefined;
      for (const group of picks[index] ?? []) {
        if (amount > 0) change(group, resource, -amount);
        if (opposite) change(group, opposite, amount);
        const keeps = way ? (resource === "leave" ? kept : []) : kept.has(resource) && from !== "you" ? [resource] : [];
        for (const one of keeps) change(group, "presence", -1, `kept for ${one}`);
      }
    });
    const you = groups.get(bill.context.you);
    if (hurt < 0 && you) change(you, "life", -hurt);
    return changes;
  };

  const moves: Move[] = [];
  for (const { id, offers: own } of providers) {
    const group = groups.get(id);
    if (group?.members[0] !== id) continue;
    own.forEach((offer, place) => {
      let ways: Group[][][] = [[]];
      for (const { from, count } of offer.needs) {
        const entities = from === "self" ? [id] : from === "you" ? [bill.context.you] : from;
        const options = selections([...new Set(entities.flatMap((entity) => groups.get(entity) ?? []))], count, effort);
        effort.left -= 40 * ways.length * options.length;
        ways = effort.left < 0 ? [] : ways.flatMap((picks) => options.map((option) => [...picks, option]));
      }
      for (const picks of ways) {
        const fodder = picks.flat().filter((other) => other !== group);
        const worth = fodder.reduce((sum, { members: [first = id] }) => sum + worthOf(game, first), 0);
        moves.push({
          group,
          place,
          offer,
          picks,
          changes: changesOf(offer, picks),
          reluctance: offer.reluctance + worth,
        });
      }
    });
  }
  moves.sort((a, b) => a.reluctance - b.reluctance);
  return { moves, held, offersOf: new Map(providers.map(({ id, offers: own }) => [id, own])) };
}
