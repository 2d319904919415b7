import type { Arrival, Destination } from "../../abilities/index.ts";
import {
  destroy,
  discard,
  lookAt,
  moveObjects,
  reveal,
  sacrifice,
  shuffleLibrary,
  type Entry,
  type Move,
} from "../actions/index.ts";
import { defenderOf } from "../combat/state.ts";
import { showHiddenAway } from "../layers/control.ts";
import { controllerOf } from "../layers/index.ts";
import { actedOn, entitiesOf, playersOf, quantityOf, select } from "../select/index.ts";
import type { Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import { isPlayer, MANIFESTED, type Entity, type ObjectId, type PlayerId } from "../state/vocabulary.ts";
import { movedTo, NOTHING_DONE, permanentsAmong, type Executors } from "./executor.ts";
import { libraryMoves } from "./library.ts";
import { MOVES } from "./prompts.ts";

/** With a player's id, the binding of the cards that they have looked at during this resolution. */
const SEEN_BY = "seen by";

export const ZONE_EFFECTS: Executors<"move" | "destroy" | "sacrifice" | "discard" | "reveal" | "look"> = {
  *move(game, { what, to }, context) {
    const temporary = to.zone === "exile" && to.untilSelfLeaves;
    // 610.3a, 610.3b.
    if (temporary && game.current(context.self)?.zone !== "battlefield") return NOTHING_DONE;
    const purpose = to.zone === "battlefield" || to.zone === "hand" ? "gain" : "other";
    const chosen = objectsAmong(game, yield* select(game, what, context, `Choose what to ${MOVES[to.zone]}`, purpose));
    const objects = chosen.filter(({ zone }) => zone !== to.zone || zone === "library" || zone === "exile");
    const arrived = yield* moveObjects(game, yield* movesOf(game, objects, to, context));
    for (const object of arrived.filter(({ faceDown }) => faceDown)) {
      if (object.zone === "exile") object.seenBy = watchersOf(game, object.was, context);
      else if (to.zone === "battlefield" && to.manifested) object.designations = [MANIFESTED];
      if (to.zone === "exile" && to.hiddenAway) object.hiddenAway = true;
      game.changed();
    }
    if (to.zone === "exile" && to.hiddenAway) showHiddenAway(game, context.self);
    if (temporary) exileUntilSelfLeaves(game, objects, context);
    if (to.zone === "library" && to.position === "shuffled") {
      const named = to.of ?? (what.kind === "choice" ? undefined : { kind: "ownerOf", of: what });
      const owners = [...objects.map(({ owner }) => owner), ...(named ? playersOf(game, named, context) : [])];
      for (const owner of new Set(owners)) shuffleLibrary(game, owner);
    }
    return movedTo(game, context, arrived);
  },

  *destroy(game, { what, noRegeneration }, context) {
    const ids = permanentsAmong(game, yield* select(game, what, context, "Choose what to destroy"));
    return movedTo(game, context, yield* destroy(game, ids, { noRegeneration }));
  },

  *sacrifice(game, { what, by }, context) {
    const chosen = permanentsAmong(game, yield* select(game, what, context, "Choose what to sacrifice", "lose"));
    // 701.21a: a player can sacrifice only what they control.
    const players = by && playersOf(game, by, context);
    const ids = chosen.filter((id) => !players || players.includes(controllerOf(game, game.object(id))));
    return movedTo(game, context, yield* sacrifice(game, ids));
  },

  *discard(game, { what }, context) {
    const chosen = yield* select(game, what, context, "Choose what to discard", "lose");
    const ids = chosen.filter((id) => game.current(id)?.zone === "hand");
    return movedTo(game, context, yield* discard(game, ids));
  },

  *reveal(game, { what }, context) {
    const cards = objectsAmong(game, yield* select(game, what, context, "Choose what to reveal"));
    for (const owner of new Set(cards.map((card) => card.owner))) {
      reveal(game, owner, idsOf(cards.filter((card) => card.owner === owner)));
    }
    return { entities: idsOf(cards) };
  },

  look(game, { who, what }, context) {
    const entities = idsOf(objectsAmong(game, actedOn(game, what, context)));
    for (const player of playersOf(game, who, context)) {
      lookAt(game, player, entities);
      const seen = `${SEEN_BY} ${player}`;
      context.bindings[seen] = { entities: [...(context.bindings[seen]?.entities ?? []), ...entities] };
      for (const card of entities.map((id) => game.object(id))) {
        if (card.faceDown && card.zone === "exile") card.seenBy = [...new Set([...(card.seenBy ?? []), player])];
      }
    }
    game.changed();
    return { entities };
  },
};

function objectsAmong(game: Game, entities: readonly Entity[]): GameObject[] {
  return entities.flatMap((entity) => game.current(entity) ?? []);
}

export function idsOf(objects: readonly GameObject[]): Entity[] {
  return objects.map((object) => object.id);
}

/** How something enters, apart from who controls it. */
export function entryOf(game: Game, arrival: Arrival, context: Context): Entry {
  const { tapped, attacking, transformed, faceDown, disguise, counters, attachedTo, against } = arrival;
  const amount = counters ? quantityOf(game, counters.amount, context) : 0;
  const [model] = arrival.attacksLike ? entitiesOf(game, arrival.attacksLike, context) : [];
  return {
    defender: model && defenderOf(game, model),
    tapped,
    attacking,
    transformed,
    faceDown,
    disguise,
    counters: counters && amount > 0 ? { [counters.counter]: amount } : undefined,
    attachedTo: attachedTo && (actedOn(game, attachedTo, context)[0] ?? "nothing"),
    against: against && entitiesOf(game, against, context).find(isPlayer),
    playerOnly: arrival.playerOnly,
    being: arrival.being && { modifications: arrival.being, context },
  };
}

function* movesOf(game: Game, objects: readonly GameObject[], to: Destination, context: Context): Process<Move[]> {
  switch (to.zone) {
    case "library":
      return yield* libraryMoves(game, objects, to, context);
    case "battlefield": {
      const entry = entryOf(game, to, context);
      const [player] = to.controller === "owner" ? [] : playersOf(game, to.controller ?? { kind: "you" }, context);
      // 800.4b: nothing enters under the control of a player who has left.
      if (to.controller !== "owner" && player === undefined) return [];
      return objects.map(({ id, owner }) => ({ ...entry, object: id, to: "battlefield", controller: player ?? owner }));
    }
    case "exile":
      return objects.map(({ id }) => ({ object: id, to: "exile", exiledBy: context.self, faceDown: to.faceDown }));
    case "hand":
    case "graveyard":
      return objects.map(({ id }) => ({ object: id, to: to.zone }));
  }
}

/** Each card goes back to the zone that it came from (610.3). */
function exileUntilSelfLeaves(game: Game, exiled: readonly GameObject[], context: Context): void {
  for (const returnTo of ["battlefield", "hand", "graveyard"] as const) {
    const cards = exiled
      .flatMap(({ zone, became }) => (zone === returnTo && became !== undefined ? [became] : []))
      .filter((id) => game.current(id)?.zone === "exile");
    if (cards.length > 0) game.state.temporaryExiles.push({ until: context.self, cards, returnTo });
  }
}

/** 406.3: a player who was told to look at a card and then exile it face down may go on looking at it. */
function watchersOf(game: Game, card: ObjectId | undefined, { bindings }: Context): PlayerId[] {
  return game
    .playersInOrder()
    .filter((player) => card !== undefined && bindings[`${SEEN_BY} ${player}`]?.entities.includes(card));
}
