import type { Amount, Condition, Filter, Query, Reference, Selection } from "../../abilities/index.ts";
import type { Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import type { Entity } from "../state/vocabulary.ts";
export declare function matches(game: Game, entity: Entity, filter: Filter, context: Context): boolean;
export declare function search(game: Game, query: Query, context: Context): readonly Entity[];
export declare function entitiesOf(game: Game, reference: Reference, context: Context): readonly Entity[];
export declare function amountOf(game: Game, amount: Amount, context: Context): number;
export declare function holds(game: Game, condition: Condition, context: Context): boolean;
export declare function select(
  game: Game,
  selection: Selection,
  context: Context,
  prompt: string,
): Process<readonly Entity[]>;
