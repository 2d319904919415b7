import { BOUND } from "../../abilities/index.ts";
import { emit, mention } from "../actions/index.ts";
import { choose, chooseEntities, isHiddenFrom } from "../decisions/ask.ts";
import type { ChooseQuestion } from "../decisions/decision.ts";
import { characteristicsOf } from "../layers/index.ts";
import { asChooser } from "../select/choices.ts";
import { matches, playersOf, quantityOf } from "../select/index.ts";
import { traitsOf } from "../select/traits.ts";
import type { Binding, Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import type { ObjectId, PlayerId } from "../state/vocabulary.ts";
import { faceSeenBy } from "../view/faces.ts";
import type { CardFace } from "../view/table.ts";
import type { EffectOf } from "./executor.ts";
import { askingFor } from "./prompts.ts";
import { idsOf } from "./zones.ts";

type Search = EffectOf<"search">;
type SearchedZone = "library" | "graveyard" | "hand";

/** 701.23. */
export function* searchZones(game: Game, effect: Search, context: Context): Process<Binding> {
  const entities: ObjectId[] = [];
  let amount = 0;
  const searchers = playersOf(game, effect.who, context);
  for (const player of searchers) {
    const searching = asChooser(context, player);
    const all = playersOf(game, effect.of, searching);
    // When several players search, each searches their own library.
    const owners = searchers.length > 1 && all.includes(player) ? [player] : all;
    const zones = yield* zonesToSearch(game, effect, context, player);
    if (zones.includes("library") && !effect.continued) {
      const other = owners.find((owner) => owner !== player);
      emit(game, {
        type: "did",
        deed: "searches a library",
        player,
        other: other === undefined ? undefined : mention(game, other),
      });
      amount++;
    }
    const cards = owners.flatMap((owner) => zones.flatMap((zone) => game.player(owner)[zone]));
    entities.push(...(yield* find(game, effect, cards, searching, player)));
  }
  if (effect.also && !effect.continued) context.bindings[BOUND.searchedLibrary] = { entities: [], amount };
  return { entities };
}

function* zonesToSearch(
  game: Game,
  { also, continued }: Search,
  context: Context,
  player: PlayerId,
): Process<readonly SearchedZone[]> {
  const zones = ["library" as const, ...(also?.zones ?? [])];
  if (!also?.optional) return zones;
  const key = (zone: SearchedZone): string => `${player} searches ${zone}`;
  if (continued) return zones.filter((zone) => context.bindings[key(zone)]?.amount);
  const asking = askingFor(game, context, player, "Choose where to search", "gain");
  const chosen = yield* choose(game, { ...asking, min: 1, max: zones.length, suggested: zones }, zones, (label) => ({
    label,
  }));
  for (const zone of zones) context.bindings[key(zone)] = { entities: [], amount: Number(chosen.includes(zone)) };
  return chosen;
}

/** 701.23a: the searcher looks at every card. They are listed by name, so that their order stays unknown. */
function byName(game: Game, cards: readonly GameObject[]): ChooseQuestion["alsoSeen"] {
  const groups = new Map<string, { card: CardFace; copies: number }>();
  for (const object of cards) {
    const { name } = characteristicsOf(game, object);
    const group = groups.get(name);
    if (group) group.copies++;
    else groups.set(name, { card: faceSeenBy(game, object), copies: 1 });
  }
  return groups.size === 0 ? undefined : [...groups.values()].sort((a, b) => (a.card.name < b.card.name ? -1 : 1));
}

function find(
  game: Game,
  effect: Search,
  cards: readonly GameObject[],
  context: Context,
  player: PlayerId,
): Process<ObjectId[]> {
  const { filter, count, mustFind, different, upTo } = effect;
  const fitting = cards.filter(({ id, kind }) => kind === "card" && matches(game, id, filter, context));
  const fits = new Set(fitting);
  const max = count === "any" ? fitting.length : quantityOf(game, count, context);
  // 701.23b: only a card in a hidden zone may go unfound.
  const inPlainSight = upTo ? 0 : fitting.filter(({ zone }) => zone === "graveyard").length;
  const choosing = {
    ...askingFor(game, context, player, "Choose what you find", "gain"),
    min: Math.min(max, mustFind ? max : inPlainSight),
    max,
    always: true,
    alsoSeen: byName(
      game,
      cards.filter((card) => !fits.has(card) && isHiddenFrom(card, player)),
    ),
  };
  if (count === "any" && !upTo) {
    const certain = idsOf(fitting.filter(({ zone }) => zone === "graveyard"));
    const objection = (picked: readonly ObjectId[]): string | undefined =>
      certain.every((id) => picked.includes(id)) ? undefined : "Every such card in a graveyard must be found.";
    return chooseEntities(game, { ...choosing, objection, suggested: certain }, idsOf(fitting));
  }
  if (!different) return chooseEntities(game, choosing, idsOf(fitting));
  const objection = (picked: readonly ObjectId[]): string | undefined => {
    const values = picked.flatMap((id) => traitsOf(game, id, different));
    return new Set(values).size < values.length ? "The cards must be different." : undefined;
  };
  return chooseEntities(game, { ...choosing, min: 0, objection, suggested: [] }, idsOf(fitting));
}
