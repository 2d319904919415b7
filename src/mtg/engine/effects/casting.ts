import { BOUND, type Filter } from "../../abilities/index.ts";
import { cast, describeWay } from "../casting/cast.ts";
import { hasLandToSpare, landPlays } from "../casting/plays.ts";
import { permissionOn, waysToCast } from "../casting/ways.ts";
import { choose, optionFor } from "../decisions/ask.ts";
import { addReplacement } from "../layers/lasting.ts";
import { asChooser } from "../select/choices.ts";
import { actedOn, matches, playersOf, quantityOf } from "../select/index.ts";
import { reversibly } from "../state/checkpoint.ts";
import { withBindings, type Binding, type Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import type { ObjectId } from "../state/vocabulary.ts";
import { movedTo, type EffectOf } from "./executor.ts";
import { askingFor } from "./prompts.ts";

/** 608.2g. */
export function* castCards(game: Game, effect: EffectOf<"cast">, context: Context): Process<Binding> {
  const { what, count, spells, orLand, thenExile } = effect;
  const permission = {
    ...permissionOn(effect, spells && ((spell) => matches(game, spell.id, spells, context))),
    anyTime: true,
    using: effect.using,
    transformed: effect.transformed,
  };
  const played: GameObject[] = [];
  for (const player of playersOf(game, effect.who, context)) {
    let cards = actedOn(game, what, asChooser(context, player)).map((id) => game.object(id));
    const always = cards.some(({ zone, faceDown }) => zone === "hand" || zone === "library" || faceDown);
    const asking = askingFor(game, context, player, orLand ? "You may play a card" : "You may cast a spell", "gain");
    for (
      let left = count === "any" ? cards.length : quantityOf(game, count, context);
      left > 0 && cards.length > 0;
      left--
    ) {
      const landsAllowed = orLand && game.state.turn.activePlayer === player && hasLandToSpare(game, player);
      const offers = cards.flatMap((card) => {
        const casts = waysToCast(game, player, card, permission).map((way) => ({
          action: { label: describeWay(game, way) },
          run: () => reversibly(game, player, cast(game, player, way, false)),
        }));
        return [...(landsAllowed ? landPlays(game, player, card) : []), ...casts].map((play) => ({
          ...play,
          id: card.id,
        }));
      });
      // Sorted, so that the offers do not give away the order of hidden cards.
      offers.sort((a, b) => Number(a.action.label > b.action.label) - Number(a.action.label < b.action.label));
      const [offer] = yield* choose(game, { ...asking, min: 0, max: 1, always }, offers, ({ id, action: { label } }) =>
        game.exists(id) ? { ...optionFor(game, id, player), label } : undefined,
      );
      if (!offer) break;
      yield* offer.run(false);
      // An abandoned cast restores the state, so the objects are looked up afresh.
      const result = game.find(game.find(offer.id)?.became ?? offer.id);
      if (result && result.id !== offer.id) played.push(result);
      cards = cards.flatMap(({ id }) => (id === offer.id ? [] : (game.current(id) ?? [])));
    }
  }
  if (thenExile) for (const { id } of played) exileInsteadOfGraveyard(game, id, context);
  return movedTo(game, context, played);
}

function exileInsteadOfGraveyard(game: Game, spell: ObjectId, context: Context): void {
  const subject: Filter = { kind: "is", who: { kind: "bound", name: BOUND.affected } };
  addReplacement(
    game,
    { kind: "redirect", event: { kind: "zoneChange", subject, from: "stack", to: "graveyard" }, to: "exile" },
    { kind: "endOfTurn" },
    withBindings(context, { [BOUND.affected]: { entities: [spell] } }),
  );
}
