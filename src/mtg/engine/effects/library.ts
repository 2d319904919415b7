import type { Destination } from "../../abilities/index.ts";
import {
  draw,
  emit,
  libraryTop,
  mill,
  moveObjects,
  shuffleLibrary,
  simultaneously,
  type Move,
} from "../actions/index.ts";
import { chooseEntities, orderEntities } from "../decisions/ask.ts";
import { actedOn, playersOf, quantityOf } from "../select/index.ts";
import type { Binding, Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import { shuffled } from "../state/random.ts";
import type { ObjectId, PlayerId } from "../state/vocabulary.ts";
import { gather, movedTo, type EffectOf, type Executors } from "./executor.ts";
import { amountsFor } from "./portions.ts";
import { askingFor } from "./prompts.ts";
import { idsOf } from "./zones.ts";

export const LIBRARY_EFFECTS: Executors<"draw" | "mill" | "scry" | "surveil" | "shuffle"> = {
  *draw(game, { who, count }, context) {
    const players = playersOf(game, who, context);
    const countFor = amountsFor(game, count, players, context);
    return movedTo(game, context, yield* gather(players, (player) => draw(game, player, countFor(player))));
  },

  *mill(game, { who, count }, context) {
    const players = playersOf(game, who, context);
    const countFor = amountsFor(game, count, players, context);
    const milling = gather(players, (player) => mill(game, player, countFor(player)));
    return movedTo(game, context, yield* simultaneously(game, milling));
  },

  scry: (game, effect, context) => sortTop(game, effect, context),
  surveil: (game, effect, context) => sortTop(game, effect, context),

  *shuffle(game, { who, thenOnTop }, context) {
    const entities = playersOf(game, who, context);
    const kept = thenOnTop ? actedOn(game, thenOnTop, context).map((id) => game.object(id)) : [];
    for (const player of entities) {
      const own = idsOf(kept.filter(({ owner, zone }) => owner === player && zone === "library"));
      shuffleLibrary(game, player, yield* arrange(game, own, context, player));
    }
    return { entities };
  },
};

function arrange(game: Game, cards: readonly ObjectId[], context: Context, player: PlayerId): Process<ObjectId[]> {
  return orderEntities(game, askingFor(game, context, player, "Order the cards, topmost first", "other"), cards);
}

/** The moves that leave `cards`, which are topmost first, at one end of their library. */
function placed(cards: readonly ObjectId[], position: "top" | "bottom"): Move[] {
  return (position === "top" ? cards.toReversed() : cards).map((object) => ({ object, to: "library", position }));
}

/** The owner orders cards that go into a library (401.4) and you those that you put back, unless the text says who. */
export function* libraryMoves(
  game: Game,
  objects: readonly GameObject[],
  { position, random, beneath = 0, by }: Extract<Destination, { zone: "library" }>,
  context: Context,
): Process<Move[]> {
  if (position === "shuffled") return placed(idsOf(objects), "top");
  if (random) return placed(shuffled(game.state.random, idsOf(objects)), position);
  const moves: Move[] = [];
  const named = by ? playersOf(game, by, context) : [];
  for (const owner of game.playersInOrder()) {
    const own = objects.filter((object) => object.owner === owner);
    const usual = own.every(({ zone }) => zone === "library") ? context.you : owner;
    const player = named.includes(owner) ? owner : (named[0] ?? usual);
    if (own.length > 0) moves.push(...placed(yield* arrange(game, idsOf(own), context, player), position));
  }
  return moves.map((move) => ({ ...move, beneath: quantityOf(game, beneath, context) }));
}

/** Scry (701.22) and surveil (701.25). */
function* sortTop(game: Game, { kind, who, count }: EffectOf<"scry" | "surveil">, context: Context): Process<Binding> {
  const amount = quantityOf(game, count, context);
  const entities = amount > 0 ? playersOf(game, who, context) : [];
  const place = kind === "scry" ? "on the bottom" : "into the graveyard";
  for (const player of entities) {
    const cards = idsOf(libraryTop(game, player, amount));
    const asking = askingFor(game, context, player, `Choose the cards to put ${place}`, "lose");
    const away = yield* chooseEntities(game, { ...asking, min: 0, max: cards.length }, cards);
    const staying = cards.filter((card) => !away.includes(card));
    const leaving =
      kind === "scry"
        ? placed(yield* arrange(game, away, context, player), "bottom")
        : away.map((object): Move => ({ object, to: "graveyard" }));
    yield* moveObjects(game, [...leaving, ...placed(yield* arrange(game, staying, context, player), "top")]);
    emit(game, { type: "note", player, text: `looks at ${cards.length} and puts ${away.length} ${place}` });
    emit(game, { type: "did", deed: kind === "scry" ? "scries" : "surveils", player, amount: cards.length });
  }
  return { entities, amount };
}
