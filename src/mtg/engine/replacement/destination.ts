import type { Move } from "../actions/move.ts";
import { confirm } from "../decisions/ask.ts";
import { characteristicsOf, controllerOf, indexOf } from "../layers/index.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import type { ObjectId, ZoneName } from "../state/vocabulary.ts";
import {
  applyReplacements,
  type Candidate,
  fromAbilities,
  passes,
  type ReplacementInForce,
  replacementsInForce,
} from "./pipeline.ts";

/** A card in a hand or library is not among the sources of effects, but its own "from anywhere" ones work. */
function ofHiddenCard(game: Game, object: GameObject): ReplacementInForce[] {
  if (object.zone !== "hand" && object.zone !== "library") return [];
  const abilities = indexOf(characteristicsOf(game, object)).replacement.filter(({ zone }) => zone === "anywhere");
  const controller = controllerOf(game, object);
  return fromAbilities(
    game,
    abilities.map((ability) => ({ object, controller, ability })),
  );
}

/** Where the object really goes. */
export function* replaceDestination(game: Game, object: GameObject, move: Move): Process<Move> {
  let { to, exiledBy } = move;
  const sendTo = (zone: ZoneName, by?: ObjectId): undefined => {
    to = zone;
    exiledBy = zone === "exile" ? by : undefined;
  };
  const own = ofHiddenCard(game, object);
  const redirections = (): Candidate[] =>
    [...replacementsInForce(game), ...own].flatMap(({ key, label, replacement, context }) => {
      if (replacement.kind !== "redirect") return [];
      const { event } = replacement;
      if ((event.from ?? object.zone) !== object.zone || (event.to ?? to) !== to) return [];
      if (!passes(game, object.id, event.subject, context)) return [];
      return { key, label, commutes: replacement.to, apply: () => sendTo(replacement.to, context.self) };
    });

  yield* applyReplacements(game, object.id, redirections);
  if (object.stack?.thenExile && to !== "exile" && to !== "battlefield") sendTo("exile");
  if (to === "graveyard" && object.zone === "battlefield" && object.counters.finality) sendTo("exile");
  if (object.commander !== undefined && (to === "hand" || to === "library")) {
    const { name } = characteristicsOf(game, object);
    const prompt = `Put ${name || "your commander"} into the command zone instead of your ${to}?`;
    if (yield* confirm(game, { player: object.owner, prompt })) sendTo("command");
  }
  return to === move.to && exiledBy === move.exiledBy ? move : { ...move, to, exiledBy };
}
