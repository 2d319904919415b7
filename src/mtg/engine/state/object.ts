import type { Ability, ChoiceKind, Condition, CounterKind, Instructions } from "../../abilities/index.ts";
import type { ObjectView } from "../view/table.ts";
import type { Characteristics } from "./characteristics.ts";
import type { Context } from "./context.ts";
import { loosened } from "./shapes.ts";
import type { Entity, ManaKind, ObjectId, PlayerId, ZoneName } from "./vocabulary.ts";

export type { Characteristics };

/** What a spell or ability on the stack will do. */
export interface StackEntry {
  /** The chosen modes, or the one set of instructions. Their targets are in the context's bindings. */
  parts: readonly Instructions[];
  readonly context: Context;
  /** Absent on a spell. */
  readonly ability?: { readonly kind: "activated" | "triggered"; readonly text: string; readonly keyword?: string };
  /** An intervening "if" (603.4). */
  readonly condition?: Condition;
  /** The spell is exiled whenever it would leave the stack. */
  thenExile?: boolean;
  /** The permanent enters tapped and attacking this. */
  attacks?: Entity;
}

/** How a spell was cast. The permanent that it becomes keeps this (400.7d). */
export interface CastRecord {
  /** Absent on a copy, which was not cast. */
  readonly from?: ZoneName;
  x: number;
  /** How many times each optional or alternative cost was paid, by its id. */
  readonly paid: Record<string, number>;
  convokedBy?: readonly ObjectId[];
  manaSpent: readonly ManaKind[];
  /** What produced each of those. */
  manaSources?: readonly ObjectId[];

  /** The life that was paid for Phyrexian mana. */
  lifePaid?: number;
  /** It was cast in its caster's main phase, and when only its own "as though it had flash" allowed it. */
  readonly mainPhase?: boolean;
  readonly instantOnly?: boolean;
  giftTo?: PlayerId;
  /** It is an Aura, until it stops being one (702.103). */
  bestowed?: boolean;
}

type Identity = Pick<GameObject, "id" | "timestamp" | "arrivedOn">;

type Seeded =
  | "baseController"
  | "card"
  | "commander"
  | "face"
  | "values"
  | "disguise"
  | "tapped"
  | "faceDown"
  | "cast"
  | "stack"
  | "was";

/** What an object can start with. Anything else is set once it is made. */
export type ObjectSeed = Pick<GameObject, "kind" | "owner" | "zone"> &
  Partial<Pick<GameObject, Seeded>> &
  Partial<Record<Exclude<keyof GameObject, Seeded | "kind" | "owner" | "zone">, never>>;

/** The counters of an object that has never had any, so that loops can pass over it. */
export const NO_COUNTERS: GameObject["counters"] = Object.freeze({});

/**
 * A card, token, copy, ability or emblem in one zone. Read its characteristics and controller through the layers.
 * Its public fields are JSON data. Those that every pass over a zone reads come first, to share cache lines.
 */
export class GameObject {
  #derivation = 0;
  #derived: Characteristics | undefined;
  #view: ObjectView | undefined;
  #viewValues: Characteristics | undefined;
  #viewMarks = 0;
  readonly id: ObjectId;
  readonly kind: "card" | "token" | "copy" | "ability" | "emblem";
  readonly owner: PlayerId;
  readonly zone: ZoneName;
  /** An index into `Game.cards`. */
  readonly card?: number;
  /** Set once it has left its zone. The other fields then stay as they last were (608.2h). */
  lastKnown?: LastKnown;
  /** While replacement effects are applied to its entering: what it would be on the battlefield (614.12). */
  entering?: Characteristics;
  /** Who controls it by default. Use `controllerOf`. */
  baseController: PlayerId;
  tapped: boolean;
  /** Not controlled continuously since its controller's turn began (302.6). */
  summoningSick = true;
  faceDown: boolean;
  /** Copiable values that stand in for the card's: those of a token, or of what it copies (707.2). */
  values?: Characteristics;
  /** The values of the latest effect in `GameState.changes` that makes it a copy. */
  copying?: Characteristics;
  /** The face that is up, or the half that was cast. */
  face: number;
  cast?: CastRecord;
  /** Replaced, never changed in place. A kind with none is absent. */
  counters: Readonly<Record<CounterKind, number>> = NO_COUNTERS;
  /** When each kind of keyword counter was last put on it (613.7c). */
  counterTimestamps?: Readonly<Record<CounterKind, number>>;
  attachedTo?: Entity;
  damage = 0;
  /** Dealt damage by a source with deathtouch since state-based actions were last checked. */
  deathtouched?: boolean;
  /** Such as `monstrous`. Replaced, never changed in place. */
  designations?: readonly string[];
  pairedWith?: ObjectId;
  /** Its controller when that was last checked, to notice a change. */
  lastController: PlayerId;
  timestamp: number;
  /** The turn in which it came to this zone. */
  readonly arrivedOn: number;
  /** The face of a double-faced token that is not up. */
  otherFace?: Characteristics;
  /** The timestamp at which it last transformed. */
  transformedAt?: number;
  /** An index into `GameState.commanders`. */
  readonly commander?: number;
  /** The abilities that it has while it is face down. */
  disguise?: readonly Ability[];
  /** How often it has used each of its abilities that can be used only so often, by their keys. Never changed in place. */
  activations?: Readonly<Record<string, number>>;
  /** Who may look at it while it is face down, besides the controller of a spell or permanent. */
  seenBy?: readonly PlayerId[];
  regenerationShields?: number;
  skipsNextUntap?: boolean;
  /** How many of its controller's upkeeps have begun since they came to control it, up to two. */
  upkeeps?: number;
  chosen?: Readonly<Partial<Record<ChoiceKind, string>>>;
  /** The turn in which each of its modes was last chosen, by the mode's text. Replaced, never changed in place. */
  modesChosen?: Readonly<Record<string, number>>;
  /** The players or objects that were chosen for it (607.2d). */
  remembered?: readonly Entity[];
  /** The X in the cost for which it was cycled (107.3e). */
  cycledFor?: number;
  /** The player who protects a battle (310.8). */
  protector?: PlayerId;
  /** The object whose ability exiled it (607.2a). */
  exiledBy?: ObjectId;
  /** Whoever comes to control that object may look at it (702.75a). */
  hiddenAway?: boolean;
  /** Its owner may cast it from exile as a creature (715.3d). */
  onAdventure?: boolean;
  /** A commander that has not yet been offered its way back to the command zone (903.9a). */
  mayReturnToCommand?: boolean;
  stack?: StackEntry;
  /** The object that it was before its last zone change, and the one that it became after the next. */
  readonly was?: ObjectId;
  became?: ObjectId;

  constructor(seed: ObjectSeed | GameObject, identity: Identity) {
    this.id = identity.id;
    this.kind = seed.kind;
    this.owner = seed.owner;
    this.zone = seed.zone;
    this.baseController = this.lastController = seed.baseController ?? seed.owner;
    this.timestamp = identity.timestamp;
    this.arrivedOn = identity.arrivedOn;
    this.card = seed.card;
    this.commander = seed.commander;
    this.face = seed.face ?? 0;
    this.values = seed.values;
    this.disguise = seed.disguise;
    this.tapped = seed.tapped ?? false;
    this.faceDown = seed.faceDown ?? false;
    this.cast = seed.cast;
    this.stack = seed.stack;
    this.was = seed.was;
  }

  /** For `Derived`: what it noted under this number, unless something else has been noted since. */
  recall(derivation: number): Characteristics | undefined {
    return this.#derivation === derivation ? this.#derived : undefined;
  }

  note(derivation: number, values: Characteristics | undefined): void {
    this.#derivation = derivation;
    this.#derived = values;
  }

  /** For `observe`: the view that it last noted, if that was made from the same. */
  recallView(values: Characteristics | undefined, marks: number): ObjectView | undefined {
    return this.#viewMarks === marks && this.#viewValues === values ? this.#view : undefined;
  }

  noteView(values: Characteristics | undefined, marks: number, view: ObjectView): void {
    this.#viewValues = values;
    this.#viewMarks = marks;
    this.#view = view;
  }
}

export interface LastKnown {
  /** Absent when they were just the printed ones. */
  readonly characteristics?: Characteristics;
  readonly controller: PlayerId;
  readonly attacking?: Entity;
  readonly blocking?: boolean;
  readonly blocked?: boolean;
  /** The creatures that it was blocking or blocked by. */
  readonly opposed?: readonly ObjectId[];
  readonly attachments?: readonly ObjectId[];
}

export function buildObject(seed: ObjectSeed, identity: Identity): GameObject {
  return new GameObject(seed, identity);
}

/** An object with the same fields, other than those in `changes`. */
export function copyOfObject(object: GameObject, changes?: Partial<GameObject>): GameObject {
  return Object.assign(new GameObject(object, object), object, changes);
}

loosened(new GameObject({ kind: "card", owner: 0, zone: "hand" }, { id: 0, timestamp: 0, arrivedOn: 0 }));
