import { emit } from "../actions/index.ts";
import { chooseEntities, chooseOne, optionFor } from "../decisions/ask.ts";
import { actedOn, playersOf } from "../select/index.ts";
import type { Binding, Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import type { Entity } from "../state/vocabulary.ts";
import type { EffectOf } from "./executor.ts";
import { askingFor } from "./prompts.ts";

/** 700.3. */
export function* splitPiles(game: Game, effect: EffectOf<"splitPiles">, context: Context): Process<Binding> {
  const all = actedOn(game, effect.what, context);
  const [splitter = context.you] = playersOf(game, effect.by, context);
  const splitting = askingFor(game, context, splitter, "Choose the first pile. The rest make the second", "other");
  const first = yield* chooseEntities(game, { ...splitting, min: 0, max: all.length }, all);
  const piles = [first, all.filter((entity) => !first.includes(entity))];
  const describe = (pile: readonly Entity[]): string =>
    pile
      .flatMap((entity) => optionFor(game, entity, splitter)?.label ?? [])
      .sort()
      .join(", ") || "nothing";
  emit(game, { type: "note", player: splitter, text: `makes two piles: ${piles.map(describe).join(" | ")}` });
  const [chooser = context.you] = playersOf(game, effect.chooser, context);
  return {
    entities: yield* chooseOne(game, askingFor(game, context, chooser, "Choose a pile", "other"), piles, describe),
  };
}
