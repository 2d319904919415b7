import { emit, spendWork } from "../actions/emit.ts";
import { characteristicsOf, rulesOn } from "../layers/index.ts";
import { contextOf, type Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { ManaKind, PlayerId } from "../state/vocabulary.ts";
import type { AddMana } from "./production.ts";

/** 106.4. The source, which decides whether it is snow mana, is `context.self`. */
export function addMana(
  game: Game,
  player: PlayerId,
  mana: readonly ManaKind[],
  context: Context,
  { only: restriction, lasts, whenSpent: rider }: Pick<AddMana, "only" | "lasts" | "whenSpent"> = {},
): void {
  if (mana.length === 0 || !game.exists(player)) return;
  spendWork(game, mana.length);
  const source = game.find(context.self);
  const snow = (source && characteristicsOf(game, source).supertypes.includes("Snow")) || undefined;
  const only = restriction && { restriction, context: contextOf(context.self, player) };
  const whenSpent = rider && { rider, context: contextOf(context.self, player) };
  const until = lasts && (lasts === "endOfCombat" ? "endCombat" : "cleanup");
  for (const kind of mana)
    game.player(player).pool.push({ kind, snow, source: context.self, only, lasts: until, whenSpent });
  game.changedOnly("mana");
  emit(game, { type: "manaAdded", player, mana });
}

/** 500.5. */
export function emptyPools(game: Game): void {
  const { step } = game.state.turn;
  for (const player of game.state.players) {
    if (player.pool.length === 0) continue;
    const kept = rulesOn(game, player.id, "keepsMana");
    player.pool = player.pool.filter(
      ({ kind, lasts }) =>
        (lasts !== undefined && lasts !== step && step !== "cleanup") ||
        kept.some(({ rule }) => (rule.color ?? kind) === kind),
    );
    game.changedOnly("mana");
  }
}
