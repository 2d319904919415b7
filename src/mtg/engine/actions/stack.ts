import { isUnder } from "../layers/index.ts";
import type { Game, Process } from "../state/game.ts";
import type { ObjectId } from "../state/vocabulary.ts";
import { emit, mention } from "./emit.ts";
import { dropObjects, moveObjects } from "./move.ts";

/** 701.6. Gives the ids that were countered. */
export function* counter(
  game: Game,
  ids: readonly ObjectId[],
  to: "exile" | "hand" | "graveyard" = "graveyard",
): Process<ObjectId[]> {
  const countered = game.state.stack.filter(({ id }) => ids.includes(id) && !isUnder(game, id, "cantBeCountered"));
  for (const { id } of countered) emit(game, { type: "countered", object: mention(game, id) });
  dropObjects(
    game,
    countered.filter(({ kind }) => kind === "ability"),
  );
  yield* moveObjects(
    game,
    countered.map(({ id }) => ({ object: id, to, cause: "counter" })),
  );
  return countered.map(({ id }) => id);
}
