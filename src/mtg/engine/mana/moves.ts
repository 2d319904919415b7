import type { Entity } from "../state/vocabulary.ts";
import { formatCost } from "./cost.ts";
import type { Effort } from "./effort.ts";
import { worthOf } from "./harm.ts";
import { amountHeld, OPPOSITES, type Need, type Resource } from "./needs.ts";
import { distinctOffers, type Offer, type Provider, type Task } from "./task.ts";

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

/** These only keep the numbers that tell groups apart within what a number can hold exactly. */
const [MOST_TRAITS, MOST_HELD] = [2 ** 14, 2 ** 10];

/** Sorts the providers, and everything that could pay their costs, into groups. */
function groupsOf({ game, bill }: Task, providers: readonly Provider[], effort: Effort): Map<Entity, Group> {
  // Each entity starts in class 0, and moves to a further class for each thing that is noted of it.
  const classes = new Map<Entity, number>([[bill.context.you, -1]]);
  const further = new Map<number, number>();
  const traits = new Map<string, number>();
  const numbered = <Key>(numbers: Map<Key, number>, key: Key): number =>
    numbers.get(key) ?? numbers.set(key, numbers.size + 1).size;
  const note = (entity: Entity, trait: number, amount = 0): void => {
    effort.left -= 8;
    classes.set(
      entity,
      numbered(
        further,
        ((classes.get(entity) ?? 0) * MOST_TRAITS + trait) * MOST_HELD + Math.min(amount, MOST_HELD - 1),
      ),
    );
  };
  const describe = ({ resource, amount, count, from }: Need): string => {
    if (typeof from === "string") return `${resource} ${amount} ${from}`;
    const known = traits.size;
    const list = numbered(traits, `${resource} ${from.join()}`);
    effort.left -= 3 * from.length;
    if (list > known) for (const entity of from) note(entity, list, amountHeld(game, entity, resource));
    return `${amount} ${count} ${list}`;
  };
  const described = new Map<Offer, number>();
  const traitOf = (offer: Offer): number => {
    const { way, cost, needs, hurt, drops, reluctance } = offer;
    const mana = drops.map(
      ({ mask, paysBill, paysAbilities }) => mask * 4 + Number(paysBill) * 2 + Number(paysAbilities),
    );
    const text = `${way?.ability.text} ${formatCost(cost)} ${hurt} ${reluctance} ${mana.join()} ${needs.map(describe).join()}`;
    effort.left -= 100 + 3 * drops.length;
    described.set(offer, numbered(traits, text));
    return numbered(traits, text);
  };
  for (const { id, offers } of providers) {
    for (const offer of offers) {
      const trait = described.get(offer) ?? traitOf(offer);
      note(id, trait);
      for (const { from, resource } of offer.needs) if (from === "self") note(id, 0, amountHeld(game, id, resource));
    }
  }
  const byClass = new Map<number, Group>();
  const groups = new Map<Entity, Group>();
  for (const [entity, key] of classes) {
    const group = byClass.get(key) ?? { members: [], rows: new Map<string, number>() };
    if (group.members.push(entity) === 1) byClass.set(key, group);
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

/** Every move that the providers can make. With `lean`, it matters which member of a group is used. */
export function choicesOf(task: Task, providers: readonly Provider[], lean: boolean, effort: Effort): Choices {
  const { game, bill } = task;
  const groups = groupsOf(task, providers, effort);
  if (lean)
    for (const { members } of new Set(groups.values())) members.sort((a, b) => worthOf(game, a) - worthOf(game, b));
  const held: number[] = [];
  const offers = distinctOffers(providers);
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
  const seen = new Set<Group>();
  for (const { id, offers: own } of providers) {
    const group = groups.get(id);
    if (!group || seen.has(group)) continue;
    seen.add(group);
    own.forEach((offer, place) => {
      let ways: Group[][][] = [[]];
      for (const { from, count } of offer.needs) {
        const entities = from === "self" ? [id] : from === "you" ? [bill.context.you] : from;
        const among = [...new Set(entities.map((entity) => groups.get(entity) ?? group))];
        const options = selections(among, count, effort);
        effort.left -= 3 * entities.length + 100 * ways.length * options.length;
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
