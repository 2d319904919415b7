import type { Amount, TokenDefinition } from "../../abilities/index.ts";
import { createTokens, simultaneously, valuesOf } from "../actions/index.ts";
import { isPermanentType } from "../actions/move.ts";
import { copiableValuesOf } from "../layers/index.ts";
import { printedOf } from "../layers/printed.ts";
import { amountOf, entitiesOf, playersOf } from "../select/index.ts";
import type { Binding, Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import { copyOfObject, type Characteristics, type GameObject } from "../state/object.ts";
import { gather, NOTHING_DONE, type EffectOf, type Executors } from "./executor.ts";
import { amountsFor } from "./portions.ts";
import { entryOf } from "./zones.ts";

export const TOKEN_EFFECTS: Executors<"createToken" | "createCopy"> = {
  *createToken(game, effect, context) {
    const { token } = effect;
    const made = yield* create(game, effect, [tokenValues(game, token, context)], context);
    if (token.back) for (const id of made.entities) game.object(id).otherFace = tokenValues(game, token.back, context);
    return made;
  },

  *createCopy(game, effect, context) {
    const copyOf = (original: GameObject): Characteristics => {
      const copied = copiableValuesOf(game, original, effect.except, context);
      return copied.with(effect.noManaCost ? { manaCost: "", manaValue: 0 } : {});
    };
    const originals = entitiesOf(game, effect.of, context).flatMap((entity) => game.find(entity) ?? []);
    const faces = new Map(originals.map((original) => [copyOf(original), turnedOver(game, original)]));
    if (faces.size === 0) return NOTHING_DONE;
    const made = yield* create(game, effect, [...faces.keys()], context);
    for (const token of made.entities.map((id) => game.object(id))) {
      const back = token.values && faces.get(token.values);
      if (back) token.otherFace = copyOf(back);
    }
    return made;
  },
};

/** A double-faced object as it would be with its other face up, since a token copy has both faces (707.8a). */
function turnedOver(game: Game, object: GameObject): GameObject | undefined {
  if (object.faceDown) return undefined;
  if (object.otherFace) return copyOfObject(object, { values: object.otherFace });
  const card = object.values ? undefined : game.cardOf(object);
  const printed = card && printedOf(card);
  return printed?.doubleFaced && isPermanentType(printed.faces[1 - object.face]?.types ?? [])
    ? copyOfObject(object, { face: 1 - object.face })
    : undefined;
}

function tokenValues(game: Game, token: TokenDefinition, context: Context): Characteristics {
  const fixed = (amount: Amount | undefined): number | undefined =>
    amount === undefined ? undefined : amountOf(game, amount, context);
  return valuesOf({ ...token, power: fixed(token.power), toughness: fixed(token.toughness) });
}

function* create(
  game: Game,
  { who, count, arrival = {} }: EffectOf<"createToken" | "createCopy">,
  values: readonly Characteristics[],
  context: Context,
): Process<Binding> {
  const players = playersOf(game, who, context);
  const countFor = amountsFor(game, count, players, context);
  const entry = entryOf(game, arrival, context);
  const tokens = yield* simultaneously(
    game,
    gather(
      players.filter((player) => countFor(player) > 0),
      (player) => createTokens(game, player, values, countFor(player), { ...entry, controller: player }),
    ),
  );
  return { entities: tokens.map((token) => token.id) };
}
