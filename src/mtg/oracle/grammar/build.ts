import type {
  Amount,
  BindingName,
  Comparator,
  Condition,
  Effect,
  Filter,
  Query,
  Reference,
  Status,
  Zone,
} from "../../abilities/index.ts";

export const YOU: Reference = { kind: "you" };
export const ITSELF: Reference = { kind: "self" };
export const ANYTHING: Filter = { kind: "and", of: [] };
export const PLAYER: Filter = { kind: "player" };
export const OPPONENT: Filter = { kind: "opponent" };
export const CREATURE: Filter = { kind: "type", type: "Creature" };

export function bound(name: BindingName): { readonly kind: "bound"; readonly name: BindingName } {
  return { kind: "bound", name };
}

export function and(...filters: readonly Filter[]): Filter {
  const of = filters.flatMap((filter) => (filter.kind === "and" ? filter.of : filter));
  return (of.length === 1 && of[0]) || { kind: "and", of };
}

export function or(...of: readonly Filter[]): Filter {
  return (of.length === 1 && of[0]) || { kind: "or", of };
}

export function not<const T extends Filter | Condition>(of: T): { readonly kind: "not"; readonly of: T } {
  return { kind: "not", of };
}

export function is(who: Reference): Filter {
  return { kind: "is", who };
}

export function ofType(type: string): Filter {
  return { kind: "type", type };
}

export function status(name: Status): Filter {
  return { kind: "status", status: name };
}

export function all(place: Query["in"][number], ...filters: readonly Filter[]): Reference {
  return { kind: "all", query: { in: [place], filter: and(...filters) } };
}

export function cardsIn(zone: Zone, owner: Reference, filter: Filter = ANYTHING): Reference {
  return all(zone, filter, { kind: "ownedBy", who: owner });
}

export function countOf(of: Reference): Amount {
  return { kind: "count", of };
}

export function times(first: Amount, second: Amount): Amount {
  if (typeof first === "number" && typeof second === "number") return first * second || 0;
  if (first === 0 || second === 0) return 0;
  return first === 1 ? second : second === 1 ? first : { kind: "product", of: [first, second] };
}

export function compare(amount: Amount, comparator: Comparator, to: Amount): Condition {
  return { kind: "compare", amount, is: comparator, to };
}

export function matches(who: Reference, filter: Filter): Condition {
  return { kind: "matches", who, filter };
}

export function stepsOf(effect: Effect): readonly Effect[] {
  return effect.kind === "sequence" && !effect.bind ? effect.effects : [effect];
}

export function sequence(...parts: readonly Effect[]): Effect {
  const effects = parts.flatMap(stepsOf);
  return (effects.length === 1 && effects[0]) || { kind: "sequence", effects };
}

export function ifThen(condition: Condition, then: Effect): Effect {
  return { kind: "if", condition, then };
}

export function happened(name: BindingName): Condition {
  return { kind: "happened", name };
}

/** It is there now. `matches` would also accept how it last was. */
export function isIn(zone: Zone, who: Reference, ...filters: readonly Filter[]): Condition {
  return compare(countOf(all(zone, is(who), ...filters)), ">=", 1);
}
