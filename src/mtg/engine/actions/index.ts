import type { Duration, Replacement, Ability, CounterKind, ManaRestriction } from "../../abilities/index.ts";
import type { Context } from "../state/context.ts";
import type { MoveCause } from "../state/events.ts";
import type { Game, Process } from "../state/game.ts";
import type { Characteristics, GameObject } from "../state/object.ts";
import type { Entity, LossReason, ManaKind, ObjectId, PlayerId, ZoneName } from "../state/vocabulary.ts";
export { emit, emitAll, mention, simultaneously, spendWork } from "./emit.ts";

// Every action ignores ids that are no longer current and players who have left, and applies replacement effects.
export interface Entry {
  /** The owner by default. */
  readonly controller?: PlayerId;
  readonly tapped?: boolean;
  readonly attacking?: boolean;
  readonly transformed?: boolean;
  readonly faceDown?: boolean;
  readonly counters?: Readonly<Record<CounterKind, number>>;
  readonly attachedTo?: Entity;
}
export interface Move extends Entry {
  readonly object: ObjectId;
  readonly to: ZoneName;
  /** In a library. Each card goes on the very top (the default) or bottom, in the order of the moves. */
  readonly position?: "top" | "bottom";
  readonly cause?: MoveCause;
  readonly exiledBy?: ObjectId;
}
/** Moves them at once, and gives the new objects (`was` is the old id, `zone` where it really went). */
export declare function moveObjects(game: Game, moves: readonly Move[]): Process<GameObject[]>;
export declare function destroy(
  game: Game,
  ids: readonly ObjectId[],
  options?: { noRegeneration?: boolean },
): Process<GameObject[]>;
export declare function sacrifice(game: Game, ids: readonly ObjectId[]): Process<GameObject[]>;
export declare function discard(game: Game, ids: readonly ObjectId[]): Process<GameObject[]>;
export declare function draw(game: Game, player: PlayerId, count: number): Process<GameObject[]>;
export declare function mill(game: Game, player: PlayerId, count: number): Process<GameObject[]>;
/** Topmost first. */
export declare function libraryTop(game: Game, player: PlayerId, count: number): GameObject[];
/** Cards keep their ids. `onTop` is topmost first. */
export declare function shuffleLibrary(game: Game, player: PlayerId, onTop?: readonly ObjectId[]): void;
export declare function reveal(game: Game, player: PlayerId, ids: readonly ObjectId[]): void;
export declare function lookAt(game: Game, player: PlayerId, ids: readonly ObjectId[]): void;
export interface Damage {
  readonly source: ObjectId;
  readonly target: Entity;
  readonly amount: number;
  readonly combat?: boolean;
}
/** Deals it at once, and gives what was really dealt. */
export declare function dealDamage(game: Game, damage: readonly Damage[]): Process<Damage[]>;
export declare function gainLife(game: Game, player: PlayerId, amount: number): Process<number>;
export declare function loseLife(game: Game, player: PlayerId, amount: number): Process<number>;
export declare function addCounters(game: Game, entity: Entity, counter: CounterKind, amount: number): Process<number>;
export declare function removeCounters(game: Game, entity: Entity, counter: CounterKind, amount: number): number;
/** Give the ids that changed. */
export declare function tap(game: Game, ids: readonly ObjectId[]): ObjectId[];
export declare function untap(game: Game, ids: readonly ObjectId[]): ObjectId[];
export declare function attach(game: Game, id: ObjectId, host: Entity): boolean;
export declare function transform(game: Game, id: ObjectId): boolean;
/** The fields that are left out are empty. */
export declare function valuesOf(values: Partial<Characteristics> & { name: string }): Characteristics;
/** `player` creates `count` tokens of each of `values`. */
export declare function createTokens(
  game: Game,
  player: PlayerId,
  values: readonly Characteristics[],
  count: number,
  entry?: Entry,
): Process<GameObject[]>;
export declare function createEmblem(game: Game, player: PlayerId, abilities: readonly Ability[]): GameObject;
/** The source, for snow mana, is `context.self`. */
export declare function addMana(
  game: Game,
  player: PlayerId,
  mana: readonly ManaKind[],
  context: Context,
  only?: ManaRestriction,
): void;
export declare function addReplacement(
  game: Game,
  replacement: Replacement,
  duration: Duration,
  context: Context,
): void;
/** Gives the ids that were countered. */
export declare function counter(game: Game, ids: readonly ObjectId[], to?: "exile" | "hand"): Process<ObjectId[]>;
export declare function loseGame(game: Game, players: readonly PlayerId[], reason: LossReason): void;
export declare function winGame(game: Game, players: readonly PlayerId[]): void;
