import type { Cost, Instructions } from "../../abilities/index.ts";
import { reveal } from "../actions/index.ts";
import { choose, optionFor } from "../decisions/ask.ts";
import { indexOf } from "../layers/ability-index.ts";
import { characteristicsOf } from "../layers/index.ts";
import { matches } from "../select/index.ts";
import { canTarget } from "../stack/targets.ts";
import { contextOf, type Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";

/** The instructions with their bindings renamed, so that they keep apart from those of the spell that they join. */
function keptApart(instructions: Instructions, prefix: string): Instructions {
  return JSON.parse(
    JSON.stringify(instructions).replace(/"(name|bind|as)":"([a-z]+\d+)"/g, `"$1":"${prefix} $2"`),
  ) as Instructions;
}

interface Splice {
  readonly card: GameObject;
  readonly costs: readonly Cost[];
  readonly part: Instructions;
}

function splicesOf(game: Game, card: GameObject, spell: GameObject): Splice[] {
  const index = indexOf(characteristicsOf(game, card));
  const body = index.spell[0]?.body;
  return index.castingRules.flatMap((rule) =>
    rule.kind === "splice" &&
    body &&
    !("modes" in body) &&
    matches(game, spell.id, rule.onto, contextOf(card.id, card.owner))
      ? { card, costs: rule.costs, part: body }
      : [],
  );
}

/** 702.47. Whoever has such a card in their deck is asked, so that being asked says nothing about the hand. */
export function* chooseSplices(
  game: Game,
  spell: GameObject,
  context: Context,
  canPayFor: (costs: readonly Cost[]) => boolean,
): Process<{ readonly costs: Cost[]; readonly parts: Instructions[] }> {
  const { hand, library } = game.player(context.you);
  const all = game.keywords.has("splice") ? [...hand, ...library].flatMap((card) => splicesOf(game, card, spell)) : [];
  if (all.length === 0) return { costs: [], parts: [] };
  const usable = all.filter(
    ({ card, costs, part }) => card.zone === "hand" && canTarget(game, part.targets, context) && canPayFor(costs),
  );
  const costsOf = (splices: readonly Splice[]): Cost[] => splices.flatMap(({ costs }) => costs);
  const asking = {
    player: context.you,
    prompt: "Choose the cards to splice, in order",
    purpose: "gain",
    source: spell.id,
    cancellable: true,
  } as const;
  const objection = (splices: readonly Splice[]): string | undefined =>
    canPayFor(costsOf(splices)) ? undefined : "Those could not all be paid for.";
  const chosen = yield* choose(
    game,
    { ...asking, min: 0, max: usable.length, always: true, suggested: [], objection },
    usable,
    ({ card }) => optionFor(game, card.id, context.you),
  );
  reveal(
    game,
    context.you,
    chosen.map(({ card }) => card.id),
  );
  return { costs: costsOf(chosen), parts: chosen.map(({ part }, index) => keptApart(part, `splice${index}`)) };
}
