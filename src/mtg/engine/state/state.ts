import type {
  Body,
  Condition,
  CounterKind,
  Duration,
  ManaRestriction,
  ManaRider,
  Modification,
  Reference,
  Replacement,
  Rule,
  Trigger,
} from "../../abilities/index.ts";
import type { Context } from "./context.ts";
import type { GameEvent } from "./events.ts";
import type { Characteristics, GameObject } from "./object.ts";
import type { RandomState } from "./random.ts";
import type { Entity, LossReason, ManaKind, ObjectId, Outcome, PlayerId, StepName } from "./vocabulary.ts";

/** One mana in a pool. */
export interface Mana {
  readonly kind: ManaKind;
  readonly snow?: boolean;
  readonly source?: ObjectId;
  readonly whenSpent?: { readonly rider: ManaRider; readonly context: Context };
  /** It stays in the pool until this step ends. */
  readonly lasts?: "endCombat" | "cleanup";
  readonly only?: { readonly restriction: ManaRestriction; readonly context: Context };
}

export interface Player {
  readonly id: PlayerId;
  readonly name: string;
  life: number;
  counters: Readonly<Record<CounterKind, number>>;
  pool: Mana[];
  /** The top card is the last. */
  library: GameObject[];
  hand: GameObject[];
  /** The top card is the last. */
  graveyard: GameObject[];
  turnsBegun?: number;
  landsPlayed: number;
  turnsToSkip?: number;
  /** The cards that they own outside the game, as indexes into `Game.cards` (400.11a). */
  sideboard?: readonly number[];
  spellsLastTurn?: number;
  drewFromEmptyLibrary: boolean;
  /** Why they left the game. */
  lost?: LossReason;
}

export interface Commander {
  readonly owner: PlayerId;
  /** An index into `Game.cards`. */
  readonly card: number;
  casts: number;
  /** The combat damage that it has dealt to each seat (903.10a). */
  readonly damage: number[];
}

export interface Turn {
  /** 0 until the opening hands are kept. */
  number: number;
  activePlayer: PlayerId;
  step: StepName;
  /** The steps still to come, next first. */
  remaining: StepName[];
  /** Whose turn it last was, extra turns aside. */
  lastRegularPlayer: PlayerId;
  /** The last one is taken first (500.7). */
  extraTurns: PlayerId[];
  /** An effect has ended the turn, so nobody gets priority before the cleanup step (724.1f). */
  ended?: boolean;
}

export interface Attacker {
  readonly id: ObjectId;
  /** Absent once the planeswalker or battle that it attacked has left combat (506.4c). */
  defender?: Entity;
  readonly defendingPlayer: PlayerId;
  blocked: boolean;
  blockers: ObjectId[];
}

export interface Combat {
  attackers: Attacker[];
  /** Blocking creatures, even those whose attackers have left combat. */
  blockers: ObjectId[];
  /** Those that had first or double strike as the first combat damage step began (510.4). */
  firstStrikers: ObjectId[];
  /** How long `GameState.history` was as this combat began. */
  readonly historyBefore?: number;
  /** Some creature has attacked, so the blocking and damage steps happen (508.8). */
  joined: boolean;
}

/** What every effect with a duration has. */
export interface Lasting {
  readonly timestamp: number;
  readonly context: Context;
  readonly duration: Duration;
  /** The turn in which it began. */
  readonly since: number;
}

/** The continuous effect of a resolved spell or ability (611.2). */
export interface LastingChange extends Lasting {
  /** The objects that `modifications` apply to. */
  readonly affected: readonly Entity[];
  readonly modifications: readonly Modification[];
  /** The copiable values that they take on (707.2). */
  readonly copied?: Characteristics;
  /** What `rules` apply to. */
  readonly affects: Reference;
  readonly rules: readonly Rule[];
}

export interface LastingReplacement extends Lasting {
  readonly replacement: Replacement;
  /** How much more damage it applies to. 0 once it is used up. */
  left?: number;
}

/** Prevents the next `amount` damage to an entity this turn (615.7). */
export interface Shield {
  readonly source: ObjectId;
  readonly protects: Entity;
  amount: number;
}

/** An ability that has triggered and is not yet on the stack. */
export interface PendingTrigger {
  readonly text: string;
  readonly keyword?: string;
  readonly body: Body;
  readonly condition?: Condition;
  readonly context: Context;
  readonly immediate?: boolean;
  /** For a delayed trigger that fires once: the simultaneous events that its controller picks from (603.7b). */
  readonly causes?: readonly Context[];
}

export interface DelayedTrigger {
  readonly text: string;
  readonly trigger: Trigger;
  readonly body: Body;
  readonly context: Context;
  /** It lapses as the turn ends. */
  readonly thisTurn?: boolean;
  readonly untilYourTurn?: boolean;
  readonly repeats?: boolean;
}

/** Cards that return to their zone when `until` leaves the battlefield (610.3). */
export interface TemporaryExile {
  readonly until: ObjectId;
  readonly cards: readonly ObjectId[];
  readonly returnTo: "battlefield" | "hand" | "graveyard";
}

/** Watches a run of resolutions in which nobody does anything but pass, for one that cannot end (104.4b). */
export interface LoopWatch {
  resolutions: number;
  /** The lowest value that each measure of progress has had in this stretch of the run, and in the one before. */
  lows: number[];
  earlierLows: number[];
  /** How many stretches in a row have shown no progress. */
  stalled: number;
}

/** The whole game as JSON data. */
export interface GameState {
  readonly random: RandomState;
  readonly players: readonly Player[];
  readonly commanders: readonly Commander[];
  battlefield: GameObject[];
  /** The top is the last. */
  stack: GameObject[];
  exile: GameObject[];
  command: GameObject[];
  /** Objects that have left their zone, kept for as long as something may ask about them. */
  departed: GameObject[];
  /** A token, copy or commander has gone to a hand, library, graveyard or exile since the last state-based check. */
  hasStrays: boolean;
  readonly turn: Turn;
  /** Who has priority, or would have it once the game has settled. Absent between steps. */
  priority?: PlayerId;
  /** How many players have passed in succession. */
  passes: number;
  combat?: Combat;
  /** Absent until it first becomes day or night (731). */
  daytime?: "day" | "night";
  changes: LastingChange[];
  replacements: LastingReplacement[];
  shields: Shield[];
  pendingTriggers: PendingTrigger[];
  delayedTriggers: DelayedTrigger[];
  temporaryExiles: TemporaryExile[];
  /** What has happened this turn, oldest first: the events of `REMEMBERED_EVENTS`. */
  history: GameEvent[];
  /** Counts for "once each turn", under keys that their users make up. Emptied as each turn begins. */
  usedThisTurn: Record<string, number>;
  loop: LoopWatch;
  nextId: ObjectId;
  nextTimestamp: number;
  decisionId: number;
  outcome?: Outcome;
}
