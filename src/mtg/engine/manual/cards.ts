import { counter, libraryTop, moveObjects, reveal, shuffleLibrary } from "../actions/index.ts";
import { castNow } from "../casting/index.ts";
import { chooseEntities, chooseOne } from "../decisions/ask.ts";
import { faceUpValuesOf, printedOf } from "../layers/printed.ts";
import type { Game, Process } from "../state/game.ts";
import type { ObjectId, PlayerId } from "../state/vocabulary.ts";
import type { ManualAction, Placement } from "./command.ts";

type Action<Kind> = Extract<ManualAction, { kind: Kind }>;

/** The order of a hand or a whole library is no part of what is shown, so they come in the order of their names. */
export function cardsIn(
  game: Game,
  { player, zone, top }: Pick<Action<"search">, "player" | "zone" | "top">,
): ObjectId[] {
  if (zone === "library" && top) return libraryTop(game, player, top).map(({ id }) => id);
  const named = game.zone(zone, player).map((card) => ({ id: card.id, name: faceUpValuesOf(game, card).name }));
  return named.sort((one, other) => Number(one.name > other.name) - Number(one.name < other.name)).map(({ id }) => id);
}

/** An ability that is moved off the stack is countered. */
export function* place(
  game: Game,
  ids: readonly ObjectId[],
  placement: Placement & { controller?: PlayerId },
): Process {
  const { to, tapped, faceDown, controller } = placement;
  const isAbility = (id: ObjectId): boolean => game.current(id)?.kind === "ability";
  const where = to === "top" || to === "bottom" ? ({ to: "library", position: to } as const) : { to };
  const moves = ids
    .filter((id) => !isAbility(id))
    .map((object) => ({ object, ...where, tapped, faceDown, controller }));
  yield* counter(game, ids.filter(isAbility));
  yield* moveObjects(game, moves);
}

/** A whole library is shuffled after it has been searched, before anything is put on its top or bottom. */
export function* search(game: Game, player: PlayerId, action: Action<"search">): Process {
  const prompt = `Choose up to ${action.amount} from ${game.player(action.player).name}'s ${action.zone}`;
  const choosing = { player, prompt, purpose: "gain", min: 0, max: action.amount, always: true } as const;
  const found = yield* chooseEntities(game, choosing, cardsIn(game, action));
  if (action.reveal) reveal(game, player, found);
  if (action.zone === "library" && !action.top) shuffleLibrary(game, action.player);
  yield* place(game, found, { ...action, controller: player });
}

/** From any zone and at any time, for a stated cost in place of its own. */
export function* castFor(game: Game, player: PlayerId, { object, cost }: Action<"cast">): Process {
  const asking = { player, prompt: "Choose what to cast", purpose: "other" } as const;
  const { face } = yield* chooseOne(game, asking, castableFaces(game, object), ({ name }) => name);
  if (game.exists(object)) yield* castNow(game, player, object, cost, face);
}

export function castableFaces(game: Game, id: ObjectId): { face: number; name: string }[] {
  const card = game.cardOf(game.object(id));
  if (!card) return [];
  const { playable, faces } = printedOf(card);
  return playable.flatMap((face) =>
    faces[face]?.types.includes("Land") === false ? { face, name: faces[face].name } : [],
  );
}
