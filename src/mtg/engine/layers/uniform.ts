import type {
  Ability,
  ActivatedAbility,
  Cost,
  Filter,
  StaticAbility,
  TriggeredAbility,
} from "../../abilities/index.ts";
import { listOf, shapeOf } from "../state/shapes.ts";

const activated = shapeOf<ActivatedAbility>([
  "kind",
  "text",
  "keyword",
  "costs",
  "body",
  "zone",
  "mana",
  "sorcerySpeed",
  "instantSpeed",
  "limit",
  "anyPlayer",
  "costChange",
  "powerUp",
  "condition",
]);
const triggered = shapeOf<TriggeredAbility>([
  "kind",
  "text",
  "keyword",
  "events",
  "body",
  "zone",
  "batch",
  "nth",
  "per",
  "when",
  "condition",
  "oncePerTurn",
  "immediate",
  "mana",
]);
const continuous = shapeOf<StaticAbility>([
  "kind",
  "text",
  "keyword",
  "affects",
  "modifications",
  "rules",
  "condition",
  "zone",
  "defining",
]);
const cost = shapeOf<Cost>([
  "kind",
  "mana",
  "times",
  "waterbend",
  "options",
  "amount",
  "change",
  "power",
  "action",
  "total",
  "discount",
]);

const filterNode = shapeOf<Filter>([
  "kind",
  "of",
  "who",
  "type",
  "subtype",
  "status",
  "supertype",
  "color",
  "keyword",
  "name",
  "zone",
  "spell",
  "id",
  "host",
  "counter",
  "statistic",
  "is",
  "to",
  "choice",
  "has",
  "trait",
  "with",
  "only",
  "as",
  "condition",
]);

function reshape(ability: Ability): Ability {
  if (ability.kind === "triggered") return triggered(ability);
  if (ability.kind === "static") return continuous(ability);
  if (ability.kind !== "activated") return ability;
  const costs: Cost[] = [];
  for (const one of ability.costs) costs.push(cost(one));
  return activated({ ...ability, costs });
}

const uniforms = new WeakMap<Ability, Ability>();

/**
 * The same ability in the one shape of its kind, which is several times quicker to read than the dozens of shapes that
 * optional fields make. An ability always gives the same copy, so they can be compared by identity.
 */
export function uniform(ability: Ability): Ability {
  let copy = uniforms.get(ability);
  if (!copy) uniforms.set(ability, (copy = reshape(ability))).set(copy, copy);
  return copy;
}

function reshapeFilter(filter: Filter): Filter {
  if (filter.kind === "not") return filterNode({ kind: "not", of: reshapeFilter(filter.of) });
  if (filter.kind !== "and" && filter.kind !== "or") return filterNode(filter);
  return filterNode({ kind: filter.kind, of: listOf(filter.of.map(reshapeFilter)).slice() });
}

const uniformFilters = new WeakMap<Filter, Filter>();

/** The same filter with all its parts in one shape. */
export function uniformFilter(filter: Filter): Filter {
  let copy = uniformFilters.get(filter);
  if (!copy) uniformFilters.set(filter, (copy = reshapeFilter(filter)));
  return copy;
}

const manaCosts = new Map<string, readonly Cost[]>();

/** Far more than the different mana costs that are printed. Typed cards can have any. */
const MOST_MANA_COSTS = 10_000;

/** The costs that are just this mana, in the same shape as an ability's. */
export function costsOfMana(mana: string): readonly Cost[] {
  let costs = manaCosts.get(mana);
  if (!costs) {
    if (manaCosts.size >= MOST_MANA_COSTS) manaCosts.clear();
    manaCosts.set(mana, (costs = [cost({ kind: "mana", mana })]));
  }
  return costs;
}
