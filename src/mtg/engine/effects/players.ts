import { BOUND, type ManaProduction, type PlayerEffect } from "../../abilities/index.ts";
import { addMana, gainLife, loseGame, loseLife, simultaneously, winGame } from "../actions/index.ts";
import { chooseOne, distribute } from "../decisions/ask.ts";
import { isUnder } from "../layers/index.ts";
import { kindsOf } from "../mana/cost.ts";
import { batchesOf } from "../mana/production.ts";
import { amountOf, playersOf } from "../select/index.ts";
import { withBindings, type Binding, type Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import type { ManaKind, PlayerId } from "../state/vocabulary.ts";
import { NOTHING_DONE, tally, type EffectOf, type Executors } from "./executor.ts";
import { amountsFor } from "./portions.ts";
import { askingFor } from "./prompts.ts";

export const PLAYER_EFFECTS: Executors<
  Exclude<PlayerEffect["kind"], "extraTurn" | "extraCombat" | "skipTurn" | "endTurn">
> = {
  gainLife: (game, effect, context) => changeLife(game, effect, context, gainLife),
  loseLife: (game, effect, context) => changeLife(game, effect, context, loseLife),

  *addMana(game, effect, context) {
    const { who, options } = effect;
    const entities = playersOf(game, who, context);
    let amount = 0;
    for (const player of entities) {
      const mana = yield* chooseMana(game, options, context, player);
      if (mana.length > 0) addMana(game, player, mana, context, effect);
      amount += mana.length;
    }
    return { entities, amount };
  },

  setLife(game, { who, to }, context) {
    const players = playersOf(game, who, context);
    const wanted = players.map((player) =>
      amountOf(game, to, withBindings(context, { [BOUND.affected]: { entities: [player] } })),
    );
    return setTotals(game, players, wanted);
  },

  /** 701.12a, 701.12c. */
  exchangeLife(game, { who }, context) {
    const players = playersOf(game, who, context);
    const wanted = players.map((player) => game.player(player).life).reverse();
    const barred = players.some(
      (player, index) => (wanted[index] ?? 0) > game.player(player).life && isUnder(game, player, "cantGainLife"),
    );
    return players.length === 2 && !barred ? setTotals(game, players, wanted) : NOTHING_DONE;
  },

  winGame(game, { who }, context) {
    const entities = playersOf(game, who, context);
    if (entities.length > 0) winGame(game, entities);
    return { entities };
  },

  loseGame(game, { who }, context) {
    const entities = playersOf(game, who, context);
    if (entities.length > 0) loseGame(game, entities, "effect");
    return { entities };
  },
};

function setTotals(game: Game, players: readonly PlayerId[], totals: readonly number[]): Process<Binding> {
  const changing = tally(players, (player) => {
    const change = (totals[players.indexOf(player)] ?? 0) - game.player(player).life;
    return change > 0 ? gainLife(game, player, change) : loseLife(game, player, -change);
  });
  return simultaneously(game, changing);
}

function changeLife(
  game: Game,
  { who, amount }: EffectOf<"gainLife" | "loseLife">,
  context: Context,
  change: typeof gainLife,
): Process<Binding> {
  const players = playersOf(game, who, context);
  const amountFor = amountsFor(game, amount, players, context);
  return simultaneously(
    game,
    tally(players, (player) => change(game, player, amountFor(player))),
  );
}

function symbolsOf(mana: readonly ManaKind[]): string {
  return mana.map((kind) => `{${kind}}`).join("") || "No mana";
}

function* chooseMana(
  game: Game,
  options: readonly ManaProduction[],
  context: Context,
  player: PlayerId,
): Process<readonly ManaKind[]> {
  const [only] = options;
  if (options.length === 1 && only?.kind === "fixed" && only.times === undefined) return only.mana;
  const batches = options
    .flatMap((production) => batchesOf(game, production, context))
    .map((masks) => masks.map(kindsOf));
  const offers = batches.flatMap((batch) => (batch.length === 1 ? batch.flat().map((kind) => [[kind]]) : [batch]));
  const isFixed = (batch: readonly (readonly ManaKind[])[]): boolean => batch.every((kinds) => kinds.length === 1);
  if (offers.length === 1 && offers.every(isFixed)) return offers.flat(2);
  const asking = askingFor(game, context, player, "Choose the mana to add", "mana");
  const offer = yield* chooseOne(game, asking, offers, (batch) =>
    isFixed(batch) ? symbolsOf(batch.flat()) : `Any combination of ${symbolsOf(batch[0] ?? [])}`,
  );
  if (isFixed(offer)) return offer.flat();
  const [kinds = []] = offer;
  const parts = yield* distribute(
    game,
    { ...asking, total: offer.length, minEach: 0 },
    kinds.map((kind) => ({ label: symbolsOf([kind]) })),
  );
  return kinds.flatMap((kind, index) => Array.from({ length: parts[index] ?? 0 }, () => kind));
}
