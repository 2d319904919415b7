import { emit, endGame, mention, together } from "../actions/emit.ts";
import { applyMoves, dropObjects } from "../actions/move.ts";
import { passOnTitles } from "../effects/designations.ts";
import { controllerOf, derive, isUnder } from "../layers/index.ts";
import type { Game } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import type { LossReason, PlayerId } from "../state/vocabulary.ts";
import { prepareLookBack } from "../triggers/rules.ts";

/** Exiles what is controlled by a player who has left (800.4a, 800.4c), and says whether there was anything. */
export function exileOrphans(game: Game): boolean {
  const { players, battlefield, stack } = game.state;
  if (!players.some((player) => player.lost)) return false;
  const orphans = [...battlefield, ...stack].filter((object) => !game.exists(controllerOf(game, object)));
  if (orphans.length === 0) return false;
  applyMoves(
    game,
    orphans.filter((object) => object.kind !== "ability").map(({ id }) => ({ object: id, to: "exile" })),
  );
  dropObjects(
    game,
    orphans.filter((object) => object.kind === "ability"),
  );
  return true;
}

/** 603.6c: triggers see the permanents leave the battlefield. They go to no zone, so nothing is logged. */
function leaveGame(game: Game, objects: readonly GameObject[]): void {
  const permanents = game.state.outcome ? [] : objects.filter(({ zone }) => zone === "battlefield");
  together(game, () => {
    if (permanents.length > 0) prepareLookBack((game.lookBack ??= derive(game)));
    for (const permanent of permanents) {
      const [object, player] = [mention(game, permanent.id), controllerOf(game, permanent)];
      const event = {
        type: "moved",
        object,
        was: object,
        from: "battlefield",
        to: "command",
        player,
        ownerLeft: true,
      } as const;
      game.batch?.push(event);
      game.state.history.push(event);
    }
    dropObjects(game, objects);
  });
}

/** Takes everything of players who have lost out of the game (800.4a). */
export function removeLosers(game: Game): void {
  const { state } = game;
  passOnTitles(game);
  leaveGame(
    game,
    game.zones().flatMap((zone) => zone.filter((object) => !game.exists(object.owner))),
  );
  for (const player of state.players) if (player.lost) player.pool = [];
  state.pendingTriggers = state.pendingTriggers.filter(({ context }) => game.exists(context.you));
  state.delayedTriggers = state.delayedTriggers.filter(({ context }) => game.exists(context.you));
  exileOrphans(game);
}

/** They lose at once. The game ends if fewer than two players are left (104.2a, 104.4a). */
export function loseTogether(game: Game, losses: ReadonlyMap<PlayerId, LossReason>): void {
  const losers = [...losses].filter(([player]) => game.exists(player));
  if (losers.length === 0) return;
  for (const [player, reason] of losers) game.player(player).lost = reason;
  game.changed();
  for (const [player, reason] of losers) emit(game, { type: "lost", player, reason });
  const winners = game.playersInOrder();
  if (winners.length < 2) endGame(game, { winners, reason: winners.length === 0 ? "allLost" : "lastStanding" });
  game.state.passes = 0;
  removeLosers(game);
}

export function loseGame(game: Game, players: readonly PlayerId[], reason: LossReason): void {
  const losers = players.filter((player) => reason === "conceded" || !isUnder(game, player, "cantLose"));
  loseTogether(game, new Map(losers.map((player) => [player, reason])));
}

export function winGame(game: Game, players: readonly PlayerId[]): void {
  const winners = players.filter((player) => game.exists(player) && !isUnder(game, player, "cantWin"));
  if (winners.length > 0) endGame(game, { winners, reason: "effect" });
}
