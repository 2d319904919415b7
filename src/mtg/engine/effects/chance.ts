import type { ChanceEffect } from "../../abilities/index.ts";
import { emit } from "../actions/index.ts";
import { chooseOne } from "../decisions/ask.ts";
import { total } from "../select/amounts.ts";
import { playersOf } from "../select/index.ts";
import { randomBelow } from "../state/random.ts";
import type { PlayerId } from "../state/vocabulary.ts";
import { DONE, type Executors } from "./executor.ts";
import { askingFor } from "./prompts.ts";

export const CHANCE_EFFECTS: Executors<ChanceEffect["kind"]> = {
  *flipCoin(game, { who, uncalled }, context) {
    const entities: PlayerId[] = [];
    for (const player of playersOf(game, who, context)) {
      const asking = askingFor(game, context, player, "Call the flip", "call");
      const call = uncalled ? undefined : yield* chooseOne(game, asking, ["Heads", "Tails"], (side) => side);
      if (!game.exists(player)) continue;
      const side = randomBelow(game.state.random, 2) === 1 ? "Heads" : "Tails";
      const text = `${call ? `calls ${call} and ` : ""}flips ${side}`.toLowerCase();
      emit(game, { type: "note", player, text });
      if (call) emit(game, { type: "did", deed: call === side ? "wins a flip" : "loses a flip", player });
      if (side === (call ?? "Heads")) entities.push(player);
    }
    return { entities };
  },

  rollDie(game, { who, sides }, context) {
    const results = playersOf(game, who, context).map((player) => {
      const amount = randomBelow(game.state.random, sides) + 1;
      emit(game, { type: "did", deed: "rolls a die", player, amount });
      return amount;
    });
    return { entities: [], amount: total(results) };
  },

  *vote(game, { options }, context) {
    const votes = new Map<PlayerId, string>();
    for (const player of game.playersInOrder(context.you)) {
      const vote = yield* chooseOne(
        game,
        askingFor(game, context, player, "Vote", "other"),
        options,
        ({ text }) => text,
      );
      if (!game.exists(player)) continue;
      votes.set(player, vote.name);
      emit(game, { type: "note", player, text: `votes for ${vote.text}` });
    }
    for (const { name } of options)
      context.bindings[name] = { entities: [...votes.keys()].filter((player) => votes.get(player) === name) };
    emit(game, { type: "did", deed: "finishes voting", player: context.you });
    return DONE;
  },
};
