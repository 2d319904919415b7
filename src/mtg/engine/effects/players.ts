import { BOUND, type ManaProduction, type PlayerEffect } from "../../abilities/index.ts";
import { addMana, gainLife, loseGame, loseLife, simultaneously, winGame } from "../actions/index.ts";
import { chooseOne, distribute } from "../decisions/ask.ts";
import { amountOf, playersOf, quantityOf } from "../select/index.ts";
import { withBindings, type Binding, type Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import { MANA_KINDS, type ManaKind, type PlayerId } from "../state/vocabulary.ts";
import { tally, type EffectOf, type Executors } from "./executor.ts";
import { amountsFor } from "./portions.ts";
import { askingFor } from "./prompts.ts";

export const PLAYER_EFFECTS: Executors<Exclude<PlayerEffect["kind"], "extraTurn" | "extraCombat" | "skipTurn">> = {
  gainLife: (game, effect, context) => changeLife(game, effect, context, gainLife),
  loseLife: (game, effect, context) => changeLife(game, effect, context, loseLife),

  *addMana(game, { who, options, only, lasts }, context) {
    const entities = playersOf(game, who, context);
    let amount = 0;
    for (const player of entities) {
      const mana = yield* chooseMana(game, options, context, player);
      if (mana.length > 0)
        addMana(game, player, mana, context, only, lasts && (lasts === "endOfCombat" ? "endCombat" : "cleanup"));
      amount += mana.length;
    }
    return { entities, amount };
  },

  setLife(game, { who, to }, context) {
    const players = playersOf(game, who, context);
    const wanted = players.map((player) =>
      amountOf(game, to, withBindings(context, { [BOUND.affected]: { entities: [player] } })),
    );
    const changing = tally(players, (player) => {
      const change = (wanted[players.indexOf(player)] ?? 0) - game.player(player).life;
      return change > 0 ? gainLife(game, player, change) : loseLife(game, player, -change);
    });
    return simultaneously(game, changing);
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

function repeated(mana: readonly ManaKind[], times: number): ManaKind[] {
  return Array.from({ length: times }, () => mana).flat();
}

function symbolsOf(mana: readonly ManaKind[]): string {
  return mana.map((kind) => `{${kind}}`).join("") || "No mana";
}

/** The different lots of mana that a production can give. "Any combination" is asked for apart. */
function lotsOf(game: Game, production: ManaProduction, context: Context): ManaKind[][] {
  switch (production.kind) {
    case "fixed":
      return [repeated(production.mana, quantityOf(game, production.times ?? 1, context))];
    case "choice":
      return production.among.map((kind) => repeated([kind], quantityOf(game, production.amount, context)));
    case "chosenColor":
      return [MANA_KINDS.filter((kind) => kind === game.find(context.self)?.chosen?.color)];
    case "commanderIdentity": {
      const identity = game.state.commanders
        .filter(({ owner }) => owner === context.you)
        .flatMap(({ card }): readonly string[] => game.cards[card]?.colorIdentity ?? []);
      return MANA_KINDS.filter((kind) => identity.includes(kind)).map((kind) => [kind]);
    }
  }
}

function* chooseMana(
  game: Game,
  options: readonly ManaProduction[],
  context: Context,
  player: PlayerId,
): Process<readonly ManaKind[]> {
  const asking = askingFor(game, context, player, "Choose the mana to add", "mana");
  const offers = options.flatMap((production): (ManaKind[] | Extract<ManaProduction, { kind: "choice" }>)[] =>
    production.kind === "choice" && production.mixed ? [production] : lotsOf(game, production, context),
  );
  if (offers.length === 0) return [];
  const offer = yield* chooseOne(game, asking, offers, (one) =>
    Array.isArray(one) ? symbolsOf(one) : `Any combination of ${symbolsOf(one.among)}`,
  );
  if (Array.isArray(offer)) return offer;
  const parts = yield* distribute(
    game,
    { ...asking, total: quantityOf(game, offer.amount, context), minEach: 0 },
    offer.among.map((kind) => ({ label: symbolsOf([kind]) })),
  );
  return offer.among.flatMap((kind, index) => repeated([kind], parts[index] ?? 0));
}
