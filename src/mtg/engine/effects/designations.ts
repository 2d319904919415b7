import type { DesignationEffect, Reference } from "../../abilities/index.ts";
import { emit, emitAll, mention } from "../actions/index.ts";
import { dropObjects } from "../actions/move.ts";
import { valuesOf } from "../layers/printed.ts";
import { setDaytime } from "../rules/daytime.ts";
import { actedOn, amountOf, entitiesOf, playersOf } from "../select/index.ts";
import type { Mention } from "../state/events.ts";
import type { Game } from "../state/game.ts";
import type { Characteristics, GameObject } from "../state/object.ts";
import { isPlayer, type PlayerId } from "../state/vocabulary.ts";
import { DONE, permanentsAmong, type Executors } from "./executor.ts";

const EXCLUSIVE = "held by one player";

export const DESIGNATION_EFFECTS: Executors<Exclude<DesignationEffect["kind"], "pair">> = {
  announce(game, effect, context) {
    const named = (reference: Reference | undefined): Mention | undefined => {
      const entity = reference && entitiesOf(game, reference, context).find((one) => isPlayer(one) || game.find(one));
      return entity === undefined ? undefined : mention(game, entity);
    };
    const amount = effect.amount === undefined ? undefined : amountOf(game, effect.amount, context);
    const entities = playersOf(game, effect.who, context);
    const [subject, other] = [named(effect.subject), named(effect.other)];
    emitAll(
      game,
      entities.map((player) => ({ type: "did", deed: effect.deed, player, subject, other, amount })),
    );
    return { entities };
  },

  setDaytime(game, { to }) {
    setDaytime(game, to);
    return DONE;
  },

  flip(game, { what }, context) {
    const cards = permanentsAmong(game, actedOn(game, what, context)).map((id) => game.object(id));
    const flipping = cards.filter((card) => card.face === 0 && game.cardOf(card)?.layout === "flip");
    for (const card of flipping) card.face = 1;
    game.changed();
    return { entities: flipping.map(({ id }) => id) };
  },

  designate(game, { what, name, remove }, context) {
    const entities = actedOn(game, what, context).filter((entity) => game.current(entity));
    for (const permanent of entities.map((id) => game.object(id))) {
      const others = permanent.designations?.filter((one) => one !== name) ?? [];
      permanent.designations = remove ? others : [...others, name];
    }
    game.changed();
    return { entities };
  },

  title(game, { who, name, exclusive, ...effect }, context) {
    const abilities = effect.abilities ?? game.find(context.self)?.values?.abilities;
    const entities = playersOf(game, who, context).filter((player) => !titleOf(game, player, name));
    for (const player of entities)
      confer(game, player, valuesOf({ name, abilities }), exclusive ? [EXCLUSIVE] : undefined);
    return { entities };
  },
};

/** The emblem that keeps a player's designation. */
export function titleOf(game: Game, player: PlayerId, name: string): GameObject | undefined {
  return game.state.command.find(
    ({ kind, owner, values }) => kind === "emblem" && owner === player && values?.name === name,
  );
}

function confer(game: Game, owner: PlayerId, values: Characteristics, designations?: readonly string[]): void {
  if (designations)
    dropObjects(
      game,
      game.state.players.flatMap(({ id }) => titleOf(game, id, values.name) ?? []),
    );
  const title = game.create({ kind: "emblem", owner, zone: "command", values });
  title.designations = designations;
  game.state.command.push(title);
  game.changed();
  emit(game, { type: "note", player: owner, text: `now has the designation ${values.name}` });
}

/** 725.4: the active player, or else the next in turn order, takes over from a monarch who leaves the game. */
export function passOnTitles(game: Game): void {
  const [player] = game.playersInOrder();
  for (const { kind, owner, values, designations } of [...game.state.command]) {
    if (
      kind !== "emblem" ||
      !designations?.includes(EXCLUSIVE) ||
      game.exists(owner) ||
      !values ||
      player === undefined
    )
      continue;
    confer(game, player, values, designations);
    emit(game, { type: "did", deed: "becomes the monarch", player });
  }
}
