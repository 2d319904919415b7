import type { Effect } from "../../abilities/index.ts";
import { reveal } from "../actions/index.ts";
import { chooseEntities } from "../decisions/ask.ts";
import { objectHas } from "../layers/index.ts";
import { contextOf } from "../state/context.ts";
import type { GameEvent } from "../state/events.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";

/** 702.94. Whoever has such a card in their deck is asked, so that being asked says nothing about what was drawn. */
export function* offerMiracle(game: Game, card: GameObject): Process {
  const player = card.owner;
  const isDraw = (event: GameEvent): boolean =>
    event.type === "moved" && event.cause === "draw" && event.player === player;
  if (game.state.turn.number === 0 || card.zone !== "hand" || game.state.history.filter(isDraw).length !== 1) return;
  const { hand, library } = game.player(player);
  if (![...hand, ...library].some((one) => objectHas(game, one, "miracle"))) return;
  const choosing = {
    player,
    prompt: "Reveal the card that you drew as a miracle?",
    purpose: "gain",
    min: 0,
    max: 1,
    always: true,
  } as const;
  const [shown] = yield* chooseEntities(game, choosing, objectHas(game, card, "miracle") ? [card.id] : []);
  if (shown === undefined) return;
  reveal(game, player, [shown]);
  const effect: Effect = { kind: "cast", who: { kind: "you" }, what: { kind: "self" }, count: 1, using: "miracle" };
  game.state.pendingTriggers.push({
    text: "Miracle",
    body: { targets: [], effect },
    context: contextOf(shown, player),
  });
}
