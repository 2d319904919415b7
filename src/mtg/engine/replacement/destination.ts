import type { Move } from "../actions/move.ts";
import { confirm } from "../decisions/ask.ts";
import { characteristicsOf, controllerOf, indexOf } from "../layers/index.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import { NONE } from "../state/shapes.ts";
import type { ZoneName } from "../state/vocabulary.ts";
import {
  applyReplacements,
  fromAbilities,
  passes,
  replacementsInForce,
  useUp,
  type Candidate,
  type ReplacementInForce,
  type Sequel,
} from "./pipeline.ts";

/** A card in a hand or library is not among the sources of effects, but its own "from anywhere" ones work. */
function ofHiddenCard(game: Game, object: GameObject): readonly ReplacementInForce[] {
  if (object.zone !== "hand" && object.zone !== "library") return NONE;
  const { replacement, worksElsewhere } = indexOf(characteristicsOf(game, object));
  if (!worksElsewhere) return NONE;
  const abilities = replacement.filter(({ zone }) => zone === "anywhere");
  const controller = controllerOf(game, object);
  return fromAbilities(
    game,
    abilities.map((ability) => ({ object, controller, ability })),
  );
}

/** A move after the replacement effects, with what they do once it has happened. */
export interface FinalMove extends Move {
  readonly shuffles?: boolean;
  readonly sequels?: readonly Sequel[];
}

/** False when `replaceDestination` would certainly leave a move of the object as it is. */
export function mayGoAstray(game: Game, object: GameObject): boolean {
  if (object.stack?.thenExile || object.commander !== undefined || object.counters.finality) return true;
  return ofHiddenCard(game, object).length + replacementsInForce(game).length > 0;
}

/** Where the object really goes. */
export function* replaceDestination(game: Game, object: GameObject, wanted: Move): Process<FinalMove> {
  let move: FinalMove = wanted;
  const sendTo = (to: ZoneName, more?: Partial<FinalMove>): void => {
    move = { ...move, to, exiledBy: undefined, position: undefined, shuffles: undefined, ...more };
  };
  const own = ofHiddenCard(game, object);
  const redirection = (inForce: ReplacementInForce): Candidate[] => {
    const { key, label, replacement, context } = inForce;
    if (replacement.kind !== "redirect") return [];
    const { event, to, position, then, cause = move.cause } = replacement;
    if ((event.from ?? object.zone) !== object.zone || (event.to ?? move.to) !== move.to || cause !== move.cause)
      return [];
    if (!passes(game, object.id, event.subject, context)) return [];
    const apply = (): undefined => {
      useUp(inForce);
      const sequels = [
        ...(move.sequels ?? []),
        ...(then ? [{ inForce, effect: then, parts: { subject: object.id } }] : []),
      ];
      const shuffles = position === "shuffled";
      sendTo(to, { exiledBy: context.self, position: shuffles ? undefined : position, shuffles, sequels });
    };
    return [{ key, label, commutes: then ? undefined : `${to} ${position}`, apply }];
  };

  if (own.length + replacementsInForce(game).length > 0) {
    yield* applyReplacements(game, object.id, () => [...replacementsInForce(game), ...own].flatMap(redirection));
  }
  if (object.stack?.thenExile && move.to !== "exile" && move.to !== "battlefield") sendTo("exile");
  if (move.to === "graveyard" && object.zone === "battlefield" && object.counters.finality) sendTo("exile");
  if (object.commander !== undefined && (move.to === "hand" || move.to === "library")) {
    const { name } = characteristicsOf(game, object);
    const prompt = `Put ${name || "your commander"} into the command zone instead of your ${move.to}?`;
    if (yield* confirm(game, { player: object.owner, prompt })) sendTo("command");
  }
  return move;
}
