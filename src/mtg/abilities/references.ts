import type { Amount, Statistic } from "./amounts.ts";
import type { Filter, Query } from "./filters.ts";
import type { Trait } from "./vocabulary.ts";

/**
 * Names a value for the rest of one spell or ability. A binding holds entities, a number, or both. Targets, costs
 * and effects create them. One that was never set holds no entity and the number 0. Delayed and reflexive triggers
 * and continuous effects keep the bindings of the ability that made them.
 */
export type BindingName = string;

/** Bindings that the engine sets. `events.ts` says what each event puts in the first four. */
export const BOUND = {
  subject: "subject",
  other: "other",
  player: "player",
  amount: "amount",
  /** Inside a `Choice`: the player who is choosing. */
  chooser: "chooser",
  /** Inside a `Modification`, `Rule` or `satisfies` filter: the entity that it is being applied to. */
  affected: "affected",
  /** After a search of several zones: how many players searched a library. */
  searchedLibrary: "searchedLibrary",
} as const;

/**
 * Any number of entities (objects and players), found without a decision. An object that has changed zones since
 * it was bound can no longer be acted on, but still answers questions with its last known information (CR 608.2h).
 */
export type Reference =
  /** The object that has this ability. After a zone change that triggered the ability, the object it became. */
  | { readonly kind: "self" }
  /** This spell or ability itself, on the stack. */
  | { readonly kind: "resolving" }
  /** The controller of this spell or ability. */
  | { readonly kind: "you" }
  /** The entities of a binding. Targets that have become illegal are left out. */
  | { readonly kind: "bound"; readonly name: BindingName }
  /** Everything that matches now. Players come in APNAP order. */
  | { readonly kind: "all"; readonly query: Query }
  /** What `self` is attached to: "enchanted creature", "equipped creature", "enchanted player". */
  | { readonly kind: "host" }
  /** In a granted ability, the object that granted it. The engine fills in `id` (CR 201.5a). */
  | { readonly kind: "grantor"; readonly id?: number }
  /** The player or object that was chosen for `self` (CR 607.2d). */
  | { readonly kind: "remembered" }
  /** The creatures that were tapped to convoke `self` (CR 702.51c). */
  | { readonly kind: "convokers" }
  | { readonly kind: "controllerOf"; readonly of: Reference }
  | { readonly kind: "ownerOf"; readonly of: Reference }
  /** The opponent who was promised the gift of `self`. */
  | { readonly kind: "giftRecipient" }
  | { readonly kind: "activePlayer" }
  /** The player whom `self` (or else the event's attacker) is attacking, or whose permanent it is attacking. */
  | { readonly kind: "defendingPlayer" }
  /** The top cards of each of those players' libraries, topmost first. */
  | {
      readonly kind: "libraryTop";
      readonly of: Reference;
      readonly count: Amount;
      /** Only cards that match are counted, so it goes down to the last of those, or to the bottom. */
      readonly until?: Filter;
    }
  /** The cards still in exile that abilities of `self` put there (CR 607.2a). */
  | { readonly kind: "exiledWithSelf" }
  /** The emblems that keep those players' designation of this name. */
  | { readonly kind: "title"; readonly name: string; readonly of: Reference }
  /** What those creatures are paired with (CR 702.95b). */
  | { readonly kind: "partnerOf"; readonly of: Reference }
  /** What is attached to those objects, or was as they left the battlefield. */
  | { readonly kind: "attachments"; readonly of: Reference }
  /** Those of `of` that match. */
  | { readonly kind: "among"; readonly of: Reference; readonly filter: Filter }
  /** All of them together, each once. */
  | { readonly kind: "union"; readonly of: readonly Reference[] };

/** Each of `by` picks in APNAP order, as many as possible up to `count`. The result is all of the picks together. */
export interface Choice {
  readonly kind: "choice";
  readonly by: Reference;
  /** Evaluated once for each player, with `BOUND.chooser` set. The chooser sees these cards. */
  readonly from: Reference;
  /** `any` is "any number of". */
  readonly count: Amount | "any";
  /** Fewer, or none, may be picked. */
  readonly upTo?: true;
  readonly limit?: TargetLimit;
  readonly random?: true;
}

/** What an effect or cost acts on. */
export type Selection = Reference | Choice;

/** What must be true of several targets together. A card outside the battlefield counts as controlled by its owner. */
export type TargetLimit =
  | { readonly kind: "same" | "different"; readonly by: "controller" | Trait }
  | { readonly kind: "total"; readonly statistic: Statistic; readonly atMost: Amount };

/** One use of the word "target", chosen as the spell or ability is put on the stack (CR 115). */
export interface Target {
  /** The binding that holds it. The query may refer to earlier targets. */
  readonly name: BindingName;
  readonly query: Query;
  /** `any` is "any number of". `most` is as many as `limit` allows. */
  readonly count: Amount | "any" | "most";
  readonly limit?: TargetLimit;
  /** The fewest that may be chosen, when that is less than `count`. 0 for "up to" and "any number of". */
  readonly minimum?: number;
  /** This much is divided among the targets as they are chosen, at least 1 each (CR 601.2d). See `share`. */
  readonly divide?: Amount;
}
