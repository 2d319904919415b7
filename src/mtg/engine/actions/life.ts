import { isUnder } from "../layers/index.ts";
import { replaceAmount } from "../replacement/amounts.ts";
import { passes } from "../replacement/pipeline.ts";
import type { Game, Process } from "../state/game.ts";
import type { PlayerId } from "../state/vocabulary.ts";
import { emit } from "./emit.ts";

function* changeLife(game: Game, player: PlayerId, change: "gain" | "lose", wanted: number): Process<number> {
  if (!game.exists(player)) return 0;
  const amount = yield* replaceAmount(
    game,
    player,
    { player, amount: wanted },
    (pattern, context) =>
      pattern.kind === "life" && pattern.change === change && passes(game, player, pattern.player, context),
  );
  if (amount === 0) return 0;
  const signed = change === "gain" ? amount : -amount;
  const total = (game.player(player).life += signed);
  game.changedOnly("life");
  emit(game, { type: "life", player, amount: signed, total });
  return amount;
}

export function* gainLife(game: Game, player: PlayerId, amount: number): Process<number> {
  return isUnder(game, player, "cantGainLife") ? 0 : yield* changeLife(game, player, "gain", amount);
}

export function loseLife(game: Game, player: PlayerId, amount: number): Process<number> {
  return changeLife(game, player, "lose", amount);
}
