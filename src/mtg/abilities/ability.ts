import type { Amount } from "./amounts.ts";
import type { CastingRule } from "./casting.ts";
import type { Condition } from "./conditions.ts";
import type { Cost } from "./costs.ts";
import type { Effect } from "./effects/effect.ts";
import type { EventPattern } from "./events.ts";
import type { Keyword } from "./keywords.ts";
import type { Modification } from "./modifications.ts";
import type { Reference, Target } from "./references.ts";
import type { Replacement } from "./replacements.ts";
import type { Rule } from "./rules.ts";
import type { Zone } from "./vocabulary.ts";

/** Targets to choose, and what to do on resolution. Target names are unique within a face's spell or an ability. */
export interface Instructions {
  readonly targets: readonly Target[];
  readonly effect: Effect;
  /** "X can't be 0". */
  readonly positiveX?: true;
}

export interface Mode extends Instructions {
  /** An additional cost of choosing it (CR 700.2h). */
  readonly costs?: readonly Cost[];
  readonly text: string;
}

/** "Choose one —". Each mode is chosen at most once, and the chosen ones resolve in printed order (CR 700.2). */
export interface Modal {
  readonly modes: readonly Mode[];
  readonly minimum: Amount;
  readonly maximum: Amount;
  /** An additional cost for each mode beyond the first (CR 702.120a). */
  readonly escalate?: readonly Cost[];
  /** Only a mode that has not been chosen for this object before, or before in this turn. */
  readonly unchosen?: "ever" | "thisTurn";
}

export type Body = Instructions | Modal;

interface Described {
  /** The text that it came from, for display. */
  readonly text: string;
  /** The keyword that it was expanded from, in lower case, such as `cycling`. */
  readonly keyword?: string;
}

/** What an instant or sorcery does. A face has at most one. */
export interface SpellAbility extends Described {
  readonly kind: "spell";
  readonly body: Body;
}

/** One with the keyword `cycling` makes the `cycle` event when it is activated. */
export interface ActivatedAbility extends Described {
  readonly kind: "activated";
  readonly costs: readonly Cost[];
  readonly body: Body;
  /** Where it works. The battlefield by default, here and below. */
  readonly zone?: Zone;
  /** A mana ability (CR 605.1a). */
  readonly mana?: true;
  readonly sorcerySpeed?: true;
  /** It needs priority, so a mana ability cannot be activated during a payment (CR 602.5e). */
  readonly instantSpeed?: true;
  /** How often it may be activated each turn, or with `ever` for as long as the object exists. */
  readonly limit?: { readonly times: number; readonly ever?: true };
  readonly anyPlayer?: true;
  /** It costs this much more generic mana, or less if it is negative. */
  readonly costChange?: Amount;
  /** It costs its source's mana cost less on the turn that its source entered (CR 702.193a). */
  readonly powerUp?: true;
  /** "Activate only if" and "only during". */
  readonly condition?: Condition;
}

export type TriggerEvent = EventPattern & {
  /** Checked as this event happens, with its bindings set: "attacks alone". */
  readonly when?: Condition;
  /** It triggers once for each of `amount`, as for "a counter is put on". */
  readonly each?: true;
};

export interface Trigger {
  /** It triggers on any of these. */
  readonly events: readonly TriggerEvent[];
  /** "One or more": once for simultaneous events. The bindings hold all of the entities and the total amount. */
  readonly batch?: true;
  /** Only the one in this place among the turn's matching events that have the same `per`: "your second spell". */
  readonly nth?: { readonly place: number; readonly per: "subject" | "player" };
  /** Splits a batch: once for each different entity in this binding. Damage is split by `other` unless this is set. */
  readonly per?: "subject" | "other" | "player" | "batch";
  /** Checked only as the event happens: "during your turn", "while you control". */
  readonly when?: Condition;
  /** An intervening "if", checked as it triggers and again on resolution (CR 603.4). */
  readonly condition?: Condition;
}

export interface TriggeredAbility extends Described, Trigger {
  readonly kind: "triggered";
  readonly body: Body;
  /** Where `self` is as it triggers: after the event, except when it looks back at the battlefield (CR 603.10a). */
  readonly zone?: Zone;
  readonly oncePerTurn?: true;
  /** It stands for a rule that uses no stack, such as ascend's, and is carried out before anyone gets priority. */
  readonly immediate?: true;
  /** A mana ability, which resolves with the one that triggered it (CR 605.4a). */
  readonly mana?: true;
}

/** What a static ability does, or a resolved spell or ability does for a duration. */
export interface ContinuousEffect {
  readonly affects: Reference;
  readonly modifications?: readonly Modification[];
  readonly rules?: readonly Rule[];
}

export interface StaticAbility extends Described, ContinuousEffect {
  readonly kind: "static";
  /** "As long as". */
  readonly condition?: Condition;
  readonly zone?: Zone;
  /** A characteristic-defining ability, which works in every zone (CR 604.3). */
  readonly defining?: true;
}

/** One that changes how `self` enters works as it enters, from any zone (CR 614.12). */
export interface ReplacementAbility extends Described {
  readonly kind: "replacement";
  readonly replacement: Replacement;
  readonly condition?: Condition;
  readonly zone?: Zone | "anywhere";
}

export interface CastingAbility extends Described {
  readonly kind: "casting";
  readonly rule: CastingRule;
}

export type KeywordAbility = { readonly kind: "keyword"; readonly text: string } & Keyword;

export type Ability =
  | SpellAbility
  | ActivatedAbility
  | TriggeredAbility
  | StaticAbility
  | ReplacementAbility
  | CastingAbility
  | KeywordAbility;
