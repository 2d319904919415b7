import type { Color } from "../cards/card.ts";
import type { Condition } from "./conditions.ts";
import type { ManaType } from "./mana.ts";
import type { EventPattern } from "./events.ts";
import type { Filter } from "./filters.ts";
import type { BindingName, Reference } from "./references.ts";
import type { CounterKind, Trait } from "./vocabulary.ts";

/** A number that an entity has. It is 0 for an entity that lacks it. `colors` counts an object's colours. */
export type Statistic = "power" | "toughness" | "manaValue" | "colors" | "life" | "turnsBegun";

/** An integer, worked out when it is needed. An effect that cannot use a negative result uses 0 (CR 107.1b). */
export type Amount =
  | number
  /** The X chosen for this spell or ability. As a permanent enters, and in its enters triggers, its spell's X. */
  | { readonly kind: "x" }
  /** The number of a binding: "that much". */
  | {
      readonly kind: "bound";
      readonly name: BindingName;
      /** Only the excess damage in it (CR 120.4a). */
      readonly excess?: true;
    }
  | { readonly kind: "count"; readonly of: Reference }
  /** The total over those entities, or the greatest or least among them. 0 when there are none. */
  | {
      readonly kind: "statistic";
      readonly statistic: Statistic;
      readonly of: Reference;
      readonly extreme?: "greatest" | "least";
    }
  /** The counters of that kind, or of every kind, on those entities. */
  | { readonly kind: "counters"; readonly counter?: CounterKind; readonly on: Reference }
  /** How many times the optional cost with this id was paid for `self`. */
  | { readonly kind: "timesPaid"; readonly id: string }
  /** Your devotion to those colours (CR 700.5). */
  | { readonly kind: "devotion"; readonly colors: readonly Color[] }
  | { readonly kind: "startingLife" }
  /** How often the ability of `self` with this text has been activated this turn. */
  | { readonly kind: "activations"; readonly text: string }
  /** What `of` was as the spell or ability was put on the stack. The engine keeps it under that name. */
  | { readonly kind: "announced"; readonly name: BindingName; readonly of: Amount }
  /** The greatest that the amount is with `BOUND.affected` set to each of those entities. */
  | { readonly kind: "greatestFor"; readonly of: Reference; readonly amount: Amount }
  /** How many different values of the trait there are among those objects. */
  | { readonly kind: "distinct"; readonly trait: Trait; readonly among: Reference }
  /** The size of the party that those creatures make (CR 700.8). */
  | { readonly kind: "party"; readonly of: Reference }
  /** The mana spent to cast those objects: all of it, that of one type, or the number of its colours. */
  | { readonly kind: "manaSpent"; readonly of: Reference; readonly mana?: ManaType | "colors" }
  | { readonly kind: "when"; readonly condition: Condition; readonly then: Amount; readonly otherwise: Amount }
  | {
      /** How many of this turn's events match (CR 608.2i). */
      readonly kind: "history";
      readonly events: readonly EventPattern[];
      /** Counts the different entities in one of their bindings instead, or adds up their amounts. */
      readonly measure?: "subject" | "other" | "player" | "amount";
      /** Only those before the first whose subject is this. */
      readonly before?: Reference;
      readonly thisCombat?: true;
    }
  /** The spells that those players cast last turn. */
  | { readonly kind: "castLastTurn"; readonly by: Reference }
  /** How many times this ability has resolved this turn, counting this time. */
  | { readonly kind: "resolutions" }
  /** How many times those commanders have been cast from the command zone. */
  | { readonly kind: "commanderCasts"; readonly of: Reference }
  /** How many combat phases have begun this turn. */
  | { readonly kind: "combats" }
  /** The mana from sources that match that was spent this turn to cast those objects. */
  | { readonly kind: "manaFrom"; readonly sources: Filter; readonly of: Reference }
  | { readonly kind: "sum"; readonly of: readonly Amount[] }
  | { readonly kind: "product"; readonly of: readonly Amount[] }
  | { readonly kind: "half"; readonly of: Amount; readonly round: "up" | "down" };
