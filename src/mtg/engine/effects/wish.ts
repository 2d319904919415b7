import { emit, reveal } from "../actions/index.ts";
import { choose } from "../decisions/ask.ts";
import { matches } from "../select/index.ts";
import type { Binding, Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import { buildObject } from "../state/object.ts";
import { NO_OBJECT } from "../state/vocabulary.ts";
import { faceSeenBy } from "../view/faces.ts";
import { NOTHING_DONE, type EffectOf } from "./executor.ts";
import { askingFor } from "./prompts.ts";

/** 400.11. */
export function* wish(game: Game, { filter, revealed }: EffectOf<"wish">, context: Context): Process<Binding> {
  const { you: owner } = context;
  const offers = [...new Set(game.player(owner).sideboard)].flatMap((card) => {
    // It takes no id from the game, whose ids would otherwise tell how large a sideboard is.
    const object = buildObject(
      { kind: "card", owner, zone: "hand", card },
      { id: NO_OBJECT, timestamp: 0, arrivedOn: 0 },
    );
    game.remember(object);
    const offer = matches(game, object.id, filter, context) ? { card, face: faceSeenBy(game, object) } : [];
    game.forget(object);
    return offer;
  });
  const asking = askingFor(game, context, owner, "You may take a card from your sideboard", "gain");
  const [taken] = yield* choose(game, { ...asking, min: 0, max: 1, always: true }, offers, ({ face }) => ({
    label: face.name,
    card: face,
  }));
  if (!taken || !game.exists(owner)) return NOTHING_DONE;
  const player = game.player(owner);
  player.sideboard = player.sideboard?.toSpliced(player.sideboard.indexOf(taken.card), 1);
  const object = game.create({ kind: "card", owner, zone: "hand", card: taken.card });
  player.hand.push(object);
  game.changed();
  emit(game, { type: "note", player: owner, text: "takes a card from outside the game" });
  if (revealed) reveal(game, owner, [object.id]);
  return { entities: [object.id] };
}
