import type { Amount, TokenDefinition } from "../../abilities/index.ts";
import { createTokens, simultaneously, valuesOf } from "../actions/index.ts";
import { copiableValuesOf } from "../layers/index.ts";
import { amountOf, entitiesOf, playersOf } from "../select/index.ts";
import type { Binding, Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import type { Characteristics } from "../state/object.ts";
import { type EffectOf, type Executors, gather, NOTHING_DONE } from "./executor.ts";
import { amountsFor } from "./portions.ts";
import { entryOf } from "./zones.ts";

export const TOKEN_EFFECTS: Executors<"createToken" | "createCopy"> = {
  createToken: (game, effect, context) => create(game, effect, [tokenValues(game, effect.token, context)], context),

  createCopy(game, effect, context) {
    const originals = entitiesOf(game, effect.of, context).flatMap((entity) => game.find(entity) ?? []);
    const values = originals.map((original) => copiableValuesOf(game, original, effect.except, context));
    return values.length > 0 ? create(game, effect, values, context) : NOTHING_DONE;
  },
};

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
