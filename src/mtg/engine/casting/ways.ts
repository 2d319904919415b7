import type { Cost } from "../../abilities/index.ts";
import { canPay } from "../costs/pay.ts";
import { characteristicsOf, hasKeyword, rulesOn } from "../layers/index.ts";
import { printedOf } from "../layers/printed.ts";
import { holds, matches } from "../select/index.ts";
import { canAnnounceWithX } from "../stack/modes.ts";
import type { Game } from "../state/game.ts";
import { buildObject, type CastRecord, type GameObject } from "../state/object.ts";
import type { PlayerId } from "../state/vocabulary.ts";
import { bodyOf, castingRulesOf, spellContext, totalCost, type CastWay } from "./spell.ts";
import { hasSorceryTiming } from "./timing.ts";

/** The id of a spell that is only being considered. No real object gets this far. */
const CONSIDERED = 2 ** 30 - 1;

export function castRecordOf({ card, alternative }: CastWay): CastRecord {
  return { from: card.zone, x: 0, paid: alternative ? { [alternative.id]: 1 } : {}, manaSpent: [] };
}

/** Runs `test` on the spell that the card would be, which is in no zone's list and takes no id from the game. */
function considering(game: Game, player: PlayerId, way: CastWay, test: (spell: GameObject) => boolean): boolean {
  const { card, face, faceDown } = way;
  const spell = buildObject({
    id: CONSIDERED,
    kind: card.kind,
    owner: card.owner,
    zone: "stack",
    baseController: player,
    timestamp: card.timestamp,
    arrivedOn: game.state.turn.number,
    card: card.card,
    commander: card.commander,
    values: card.values,
    face,
    faceDown,
    cast: castRecordOf(way),
    was: card.id,
  });
  game.remember(spell);
  const result = test(spell);
  game.forget(spell);
  return result;
}

/** Each way to pick one option from every additional cost. */
export function additionalCostChoices(game: Game, spell: GameObject): (readonly Cost[])[] {
  return castingRulesOf(characteristicsOf(game, spell), "additionalCost").reduce<(readonly Cost[])[]>(
    (choices, { options }) => choices.flatMap((costs) => options.map((option) => [...costs, ...option])),
    [[]],
  );
}

function isCastable(game: Game, way: CastWay, spell: GameObject): boolean {
  const values = characteristicsOf(game, spell);
  const context = spellContext(spell);
  const conditions = [...castingRulesOf(values, "castOnlyIf"), ...(way.alternative ? [way.alternative] : [])];
  if (conditions.some(({ condition }) => condition && !holds(game, condition, context))) return false;
  const bans = rulesOn(game, context.you, "cantCast");
  if (bans.some((ban) => matches(game, spell.id, ban.rule.spells, ban.context))) return false;
  const isPayable = (x: number): boolean =>
    additionalCostChoices(game, spell).some((extras) =>
      canPay(game, totalCost(game, way, spell, { ...context, x }, extras)),
    );
  return isPayable(0) && canAnnounceWithX(game, bodyOf(values), context, isPayable);
}

export interface Permission {
  /** Whether the card may be cast from where it is, other than by a cost of its own that says so. */
  readonly allowed: boolean;
  readonly free?: boolean;
  /** An effect is having it cast now. */
  readonly anyTime?: boolean;
  /** It does not cover playing the card as a land. */
  readonly castOnly?: boolean;
  /** What the spell must be. */
  readonly fits?: (spell: GameObject) => boolean;
}

function proposeWays(game: Game, card: GameObject, { allowed, free }: Permission): CastWay[] {
  const compiled = game.cardOf(card);
  if (!compiled) return [];
  const { playable, faces } = printedOf(compiled);
  const ways: CastWay[] = [];
  for (const face of playable) {
    const values = faces[face];
    if (!values) continue;
    // 702.127a: the second half is cast from a graveyard only.
    const aftermath = compiled.layout === "aftermath" && face === 1;
    const permitted = aftermath ? card.zone === "graveyard" : allowed && !(card.onAdventure && face > 0);
    if (permitted && !free && castingRulesOf(values, "morph").length > 0) ways.push({ card, face, faceDown: true });
    if (values.types.includes("Land")) continue;
    // 118.6: a card with no mana cost can be cast only for some other cost.
    if (permitted && (free || values.manaCost !== "")) ways.push({ card, face, free, thenExile: aftermath });
    if (free) continue;
    for (const alternative of castingRulesOf(
      playable.length > 1 ? values : characteristicsOf(game, card),
      "alternativeCost",
    )) {
      const works = alternative.from ? alternative.from === card.zone : permitted;
      if (works) ways.push({ card, face, alternative, thenExile: alternative.thenExile });
    }
  }
  return ways;
}

function isTimely(game: Game, way: CastWay): boolean {
  const compiled = game.cardOf(way.card);
  const values = compiled && !way.faceDown ? printedOf(compiled).faces[way.face] : undefined;
  return values !== undefined && (values.types.includes("Instant") || hasKeyword(values, "flash"));
}

/** The ways in which the player could cast the card now, paying for it included (601.2, 601.3). */
export function waysToCast(game: Game, player: PlayerId, card: GameObject, permission: Permission): CastWay[] {
  const anyTime = permission.anyTime ?? hasSorceryTiming(game, player);
  return proposeWays(game, card, permission).filter(
    (way) =>
      (anyTime || isTimely(game, way)) &&
      considering(game, player, way, (spell) => (permission.fits?.(spell) ?? true) && isCastable(game, way, spell)),
  );
}
