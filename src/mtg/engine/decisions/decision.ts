import type { Entity, ObjectId, PlayerId } from "../state/vocabulary.ts";
import type { CardFace } from "../view/table.ts";

/** Something a player may do with priority. The first action offered is always `pass`. */
export interface Action {
  /** `mana` is a mana ability: never needed before casting, since costs are paid automatically. */
  readonly kind: "pass" | "land" | "cast" | "activate" | "mana" | "special";
  readonly label: string;
  /** The card or permanent to click. Absent for a card in a library. */
  readonly object?: ObjectId;
}

/** One thing that can be picked. Answers name options by their index. */
export interface Option {
  readonly label: string;
  /** The player or the visible object that this stands for. */
  readonly entity?: Entity;
  /** A card that the decider sees only for this decision, such as one in a library. */
  readonly card?: CardFace;
}

/** What a choice is for: a hint for bots and for layout. No answer is legal or illegal because of it. */
export type Purpose =
  | "mulligan"
  | "confirm"
  | "mode"
  | "target"
  | "payment"
  | "mana"
  /** Whether an automatic payment may give up a card, a permanent or life. The first option agrees. */
  | "spending"
  | "triggers"
  | "replacement"
  | "damage"
  /** Heads or tails. */
  | "call"
  /** The decider gains what is picked, or the more the better. */
  | "gain"
  /** The decider gives up what is picked, or the fewer the better. */
  | "lose"
  | "other";

interface Asked {
  readonly player: PlayerId;
  readonly prompt: string;
  /** The spell, ability or permanent that asks. */
  readonly source?: ObjectId;
  /** Whether `{ kind: "cancel" }` is accepted. It abandons the spell or ability being announced (733.1). */
  readonly cancellable?: boolean;
}

export interface PriorityQuestion extends Asked {
  readonly kind: "priority";
  readonly actions: readonly Action[];
}

/** Pick from `min` to `max` different options. A yes or no question has the options "Yes" and "No". */
export interface ChooseQuestion extends Asked {
  readonly kind: "choose";
  readonly purpose: Purpose;
  readonly options: readonly Option[];
  readonly min: number;
  readonly max: number;
  /** Hidden cards that the decider looks at and cannot pick, such as the rest of a searched library. By name. */
  readonly alsoSeen?: readonly { readonly card: CardFace; readonly copies: number }[];
}

/** Put all the options in order. The prompt says what comes first. */
export interface OrderQuestion extends Asked {
  readonly kind: "order";
  readonly purpose: Purpose;
  readonly options: readonly Option[];
}

export interface NumberQuestion extends Asked {
  readonly kind: "number";
  readonly purpose: Purpose;
  readonly min: number;
  readonly max: number;
}

/** Split all of `total` among the options, at least `minEach` to each. */
export interface DistributeQuestion extends Asked {
  readonly kind: "distribute";
  readonly purpose: Purpose;
  readonly options: readonly Option[];
  readonly total: number;
  readonly minEach: number;
}

export interface AttackQuestion extends Asked {
  readonly kind: "attack";
  readonly candidates: readonly { readonly attacker: ObjectId; readonly defenders: readonly Entity[] }[];
}

export interface BlockQuestion extends Asked {
  readonly kind: "block";
  readonly candidates: readonly {
    readonly blocker: ObjectId;
    readonly attackers: readonly ObjectId[];
    /** How many attackers it can block. */
    readonly capacity: number;
  }[];
  /** The attackers that must be blocked by a certain number of creatures, or else by none. */
  readonly limits: readonly { readonly attacker: ObjectId; readonly min: number; readonly max: number }[];
}

export type Question =
  | PriorityQuestion
  | ChooseQuestion
  | OrderQuestion
  | NumberQuestion
  | DistributeQuestion
  | AttackQuestion
  | BlockQuestion;

export interface Attack {
  readonly attacker: ObjectId;
  readonly defender: Entity;
}

export interface Block {
  readonly blocker: ObjectId;
  readonly attacker: ObjectId;
}

export type Answer =
  | { readonly kind: "priority"; readonly action: number; readonly payByHand?: boolean }
  | { readonly kind: "choose"; readonly picks: readonly number[] }
  | { readonly kind: "order"; readonly order: readonly number[] }
  | { readonly kind: "number"; readonly value: number }
  | { readonly kind: "distribute"; readonly amounts: readonly number[] }
  | { readonly kind: "attack"; readonly attacks: readonly Attack[] }
  | { readonly kind: "block"; readonly blocks: readonly Block[] }
  | { readonly kind: "cancel" };

/** The one question that a game is waiting on. */
export type Decision = Question & {
  /** Grows with every decision. An answer must quote it. */
  readonly id: number;
  /** An answer that is always accepted, for timeouts and as a starting point. */
  readonly suggested: Answer;
  /**
   * Whether a rule over the whole answer, such as "attacks each combat if able", can refuse an answer that is made
   * only of offered parts. The refusal says why.
   */
  readonly constrained: boolean;
};
