import { BOUND, type Effect, type ManaPalette, type ManaProduction, type ManaType } from "../../abilities/index.ts";
import { characteristicsOf, controllerOf, indexOf } from "../layers/index.ts";
import { amountOf, entitiesOf, holds } from "../select/index.ts";
import { contextOf, type Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import type { ObjectId } from "../state/vocabulary.ts";
import { ANY_MANA, kindsOf, maskOf, maskOfKind, unionOf, type ManaMask } from "./cost.ts";

export type AddMana = Extract<Effect, { kind: "addMana" }>;

/** More than this ends the game as too large when it is added, so it need not be spelled out. */
const MOST_MANA = 60_000;

const COLORS_ONLY = 0b11111;

function repeat(masks: readonly ManaMask[], times: number): ManaMask[] {
  const all: ManaMask[] = [];
  for (let left = Math.min(MOST_MANA, times); left > 0; left--) for (const mask of masks) all.push(mask);
  return all;
}

/** 106.7. Permanents that only go by each other, which are in `asked`, could produce nothing. */
function producibleBy(game: Game, object: GameObject, asked: Set<ObjectId>): ManaMask {
  if (asked.has(object.id)) return 0;
  asked.add(object.id);
  const context = contextOf(object.id, controllerOf(game, object));
  const { activated, triggered } = indexOf(characteristicsOf(game, object));
  const instructions = [...activated, ...triggered]
    .flatMap(({ body }) => ("modes" in body ? body.modes : body))
    .flatMap(({ effect }) => instructionsOf(game, effect, context));
  const productions = instructions.flatMap((instruction) =>
    instruction.kind === "addMana" ? instruction.options : [],
  );
  return unionOf(
    productions.map((one) => (one.kind === "fixed" ? maskOf(one.mana) : paletteOf(game, one.among, context, asked))),
  );
}

function paletteOf(
  game: Game,
  among: readonly ManaType[] | ManaPalette,
  context: Context,
  asked?: Set<ObjectId>,
): ManaMask {
  if (!("kind" in among)) return maskOf(among);
  const ids = "of" in among ? entitiesOf(game, among.of, context) : [];
  const objects = ids.map((id) => game.find(id)).filter((object) => object !== undefined);
  switch (among.kind) {
    case "chosenColor":
      return maskOf([context.chosen?.color ?? game.find(context.self)?.chosen?.color ?? ""]);
    case "commanderIdentity": {
      const own = game.state.commanders.filter(({ owner }) => owner === context.you);
      return maskOf(own.flatMap(({ card }) => game.cards[card]?.colorIdentity ?? []));
    }
    case "colorsOf":
      return maskOf(objects.flatMap((object) => characteristicsOf(game, object).colors));
    case "producibleBy": {
      const seen = asked ?? new Set<ObjectId>();
      return (
        unionOf(objects.map((object) => producibleBy(game, object, seen))) & (among.colorsOnly ? COLORS_ONLY : ANY_MANA)
      );
    }
    case "produced":
      return context.bindings[BOUND.amount]?.amount ?? 0;
  }
}

/** The different batches of mana that a production can give. A batch has one entry for each mana: what it can be. */
export function batchesOf(game: Game, production: ManaProduction, context: Context): ManaMask[][] {
  if (production.kind === "fixed") {
    const masks = production.mana.map(maskOfKind);
    return [production.times === undefined ? masks : repeat(masks, amountOf(game, production.times, context))];
  }
  const palette = paletteOf(game, production.among, context);
  const each = kindsOf(palette).map(maskOfKind);
  if (production.kind === "oneOfEach" || palette === 0) return [each];
  const amount = amountOf(game, production.amount, context);
  return production.mixed || amount === 1 ? [repeat([palette], amount)] : each.map((mask) => repeat([mask], amount));
}

/** The instructions that would be carried out now, as far as that can be told in advance. */
function instructionsOf(game: Game, effect: Effect, context: Context): Effect[] {
  if (effect.kind === "sequence") return effect.effects.flatMap((one) => instructionsOf(game, one, context));
  if (effect.kind !== "if") return [effect];
  const branch = holds(game, effect.condition, context) ? effect.then : effect.otherwise;
  return branch ? instructionsOf(game, branch, context) : [];
}
