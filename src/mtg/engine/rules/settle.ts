import { spendWork } from "../actions/emit.ts";
import { moveObjects } from "../actions/move.ts";
import { canBeAttacked, removeFromCombat } from "../combat/state.ts";
import { unpairNoncreatures } from "../effects/pairs.ts";
import { noticeControlChanges } from "../layers/control.ts";
import { characteristicsOf, derive } from "../layers/index.ts";
import { endLapsedEffects } from "../layers/lasting.ts";
import { watchDurations } from "../stack/durations.ts";
import type { Game, Process } from "../state/game.ts";
import type { ObjectId } from "../state/vocabulary.ts";
import { collectStateTriggers, stackTriggers } from "../triggers/index.ts";
import { followDaytime } from "./daytime.ts";
import { exileOrphans } from "./losing.ts";
import { stateBasedActions } from "./state-based.ts";

/** Brings back what was exiled until something left the battlefield, once it has (610.3). */
export function* endTemporaryExiles(game: Game): Process {
  const { state } = game;
  const over = state.temporaryExiles.filter(({ until }) => !game.current(until));
  if (over.length === 0) return;
  state.temporaryExiles = state.temporaryExiles.filter((exile) => !over.includes(exile));
  yield* moveObjects(
    game,
    over.flatMap(({ cards, returnTo }) => cards.map((object) => ({ object, to: returnTo }))),
  );
}

/** What stops being a creature, or something that can be attacked, leaves combat (506.4). */
function dropNoncombatants(game: Game): void {
  const { combat } = game.state;
  if (!combat?.joined) return;
  const gone: ObjectId[] = [];
  const isCreature = (id: ObjectId): boolean => characteristicsOf(game, game.object(id)).isCreature;
  for (const { id } of combat.attackers) if (!isCreature(id)) gone.push(id);
  for (const id of combat.blockers) if (!isCreature(id)) gone.push(id);
  for (const { defender = 0 } of combat.attackers) {
    const object = game.current(defender);
    if (object && !canBeAttacked(game, object)) gone.push(defender);
  }
  for (const id of gone) removeFromCombat(game, id);
  if (gone.length > 0) game.changed();
}

/** Does all that happens before a player gets priority (117.5), and says whether there was anything. */
export function* settle(game: Game): Process<boolean> {
  const { state } = game;
  for (let acted = false; ; acted = true) {
    if (!derive(game).settled) {
      while (endLapsedEffects(game) || exileOrphans(game)) spendWork(game);
      if (state.temporaryExiles.length > 0) yield* endTemporaryExiles(game);
      noticeControlChanges(game);
      if (game.keywords.has("daybound")) followDaytime(game);
      dropNoncombatants(game);
      unpairNoncreatures(game);
      const actions = stateBasedActions(game);
      if (actions) {
        yield* actions;
        spendWork(game, 50);
        continue;
      }
      collectStateTriggers(game);
      derive(game).settled = true;
    }
    watchDurations(game);
    if (state.pendingTriggers.length === 0) return acted;
    yield* stackTriggers(game);
  }
}
