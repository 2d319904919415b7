import type { AlternativeCost, Cost, PlayingTerms } from "../../abilities/index.ts";
import { hasKeyword, indexOf } from "../layers/ability-index.ts";
import { characteristicsOf, derive, isUnder, permanentsOf, rulesOn } from "../layers/index.ts";
import { faceUpValuesOf, printedOf } from "../layers/printed.ts";
import { holds, matches } from "../select/index.ts";
import { canAnnounceWithX } from "../stack/modes.ts";
import type { GameEvent } from "../state/events.ts";
import type { Game } from "../state/game.ts";
import { buildObject, type Characteristics, type GameObject } from "../state/object.ts";
import { NONE } from "../state/shapes.ts";
import type { PlayerId } from "../state/vocabulary.ts";
import { bodyOf, castingRulesOf, formOf, isPayable, spellContext, spellsCastBy, type CastWay } from "./spell.ts";
import { hasSorceryTiming, isSplitSecond } from "./timing.ts";

/** The id of a spell that is only being considered. No real object gets this far. */
const CONSIDERED = 2 ** 30 - 1;

export interface Permission {
  /** Whether the card may be cast from where it is, other than by a cost of its own that says so. */
  readonly allowed: boolean;
  readonly free?: boolean;
  /** An effect is having it cast now. */
  readonly anyTime?: boolean;
  /** Only when a sorcery could be cast, whatever the card is. */
  readonly asSorcery?: boolean;
  /** It does not cover playing the card as a land. */
  readonly castOnly?: boolean;
  readonly terms?: PlayingTerms;
  /** What the spell must be. */
  readonly fits?: (spell: GameObject) => boolean;
  /** The id of the alternative cost that must be paid. */
  readonly using?: string;
  readonly transformed?: boolean;
  readonly usesUp?: string;
}

/** The same in the one shape that permissions share. */
export function permissionOf({
  allowed,
  free,
  anyTime,
  asSorcery,
  castOnly,
  terms,
  fits,
  using,
  transformed,
  usesUp,
}: Permission): Permission {
  return { allowed, free, anyTime, asSorcery, castOnly, terms, fits, using, transformed, usesUp } satisfies Record<
    keyof Permission,
    unknown
  >;
}

/** Runs `test` on the spell that the card would be, which takes no id from the game and leaves no trace. */
export function considering(game: Game, player: PlayerId, way: CastWay, test: (spell: GameObject) => boolean): boolean {
  const { card } = way;
  const { face, faceDown, disguise, values, cast } = formOf(game, player, way);
  const spell = buildObject(
    {
      kind: card.kind,
      owner: card.owner,
      zone: "stack",
      baseController: player,
      card: card.card,
      commander: card.commander,
      values,
      face,
      faceDown,
      disguise,
      cast,
      was: card.id,
    },
    { id: CONSIDERED, timestamp: card.timestamp, arrivedOn: game.state.turn.number },
  );
  game.remember(spell);
  const before = derive(game);
  if (before.changesSpells) {
    game.state.stack.push(spell);
    game.changed();
    derive(game);
    game.state.stack.pop();
  }
  const result = test(spell);
  game.derived = before;
  game.forget(spell);
  return result;
}

const NO_CHOICE: readonly (readonly Cost[])[] = [NONE];

/** Each way to pick one option from every additional cost. */
export function additionalCostChoices(game: Game, spell: GameObject): readonly (readonly Cost[])[] {
  return castingRulesOf(characteristicsOf(game, spell), "additionalCost").reduce<readonly (readonly Cost[])[]>(
    (choices, { options }) => choices.flatMap((costs) => options.map((option) => [...costs, ...option])),
    NO_CHOICE,
  );
}

/** 205.4e. */
function lacksLegend(game: Game, spell: GameObject): boolean {
  const isLegendary = (object: GameObject, kinds: readonly string[]): boolean => {
    const { supertypes, types } = characteristicsOf(game, object);
    return supertypes.includes("Legendary") && types.some((type) => kinds.includes(type));
  };
  return (
    isLegendary(spell, ["Instant", "Sorcery"]) &&
    !permanentsOf(game, spell.baseController).some((one) => isLegendary(one, ["Creature", "Planeswalker"]))
  );
}

/** 601.3. */
export function isForbidden(game: Game, spell: GameObject): boolean {
  const player = spell.baseController;
  const context = spellContext(spell);
  const values = characteristicsOf(game, spell);
  return (
    (values.hasRulesOfItsOwn && lacksLegend(game, spell)) ||
    castingRulesOf(values, "castOnlyIf").some(({ condition }) => !holds(game, condition, context)) ||
    rulesOn(game, player, "cantCast").some(({ rule, context }) => matches(game, spell.id, rule.spells, context)) ||
    rulesOn(game, player, "spellLimit").some(
      ({ rule, context }) =>
        matches(game, spell.id, rule.spells, context) && spellsCastBy(game, player, rule.spells, context) >= rule.count,
    )
  );
}

function isCastable(game: Game, way: CastWay, spell: GameObject): boolean {
  const context = spellContext(spell);
  const condition = way.alternative?.condition;
  if ((condition && !holds(game, condition, context)) || isForbidden(game, spell)) return false;
  const choices = additionalCostChoices(game, spell);
  const isPayableWith = (x: number): boolean =>
    choices.some((extras) => isPayable(game, way, spell, x === 0 ? context : { ...context, x }, extras));
  const values = characteristicsOf(game, spell);
  const body = bodyOf(values, way);
  if (isPayableWith(0) && canAnnounceWithX(game, body, context, isPayableWith)) return true;
  // An optional cost may give it other targets (601.2c), or make it cheaper (601.2f).
  const paid = spell.cast?.paid ?? {};
  return castingRulesOf(values, "optionalCost").some(({ id, costs }) => {
    paid[id] = 1;
    const isPayableThen = (x: number): boolean =>
      choices.some((extras) => isPayable(game, way, spell, { ...context, x }, [...extras, ...costs]));
    const works = isPayableThen(0) && canAnnounceWithX(game, body, context, isPayableThen);
    paid[id] = 0;
    return works;
  });
}

/** Whether the card was given the designation before this turn. */
export function hasWaited(game: Game, card: GameObject, designation: string): boolean {
  return card.arrivedOn < game.state.turn.number && (card.designations?.includes(designation) ?? false);
}

function isOnOffer(game: Game, card: GameObject, cost: AlternativeCost, { allowed, using }: Permission): boolean {
  if (using !== undefined || cost.timing === "byEffect") return cost.id === using;
  if (cost.designation !== undefined && !hasWaited(game, card, cost.designation)) return false;
  const isDiscard = (event: GameEvent): boolean =>
    event.type === "moved" && event.cause === "discard" && event.object.id === card.id;
  if (cost.ifDiscarded && !game.history().some(isDiscard)) return false;
  return cost.from ? cost.from === card.zone : allowed;
}

function waysOfFace(
  game: Game,
  card: GameObject,
  face: number,
  values: Characteristics,
  permission: Permission,
): CastWay[] {
  const { free, using, usesUp } = permission;
  // 702.127a: such a half is cast from a graveyard only.
  const aftermath = hasKeyword(values, "aftermath");
  const allowed = aftermath
    ? card.zone === "graveyard"
    : permission.allowed && using === undefined && !(card.onAdventure && face > 0);
  const isLand = values.types.includes("Land");
  const ways: CastWay[] = [];
  // 118.6: a card with no mana cost can be cast only for some other cost.
  if (allowed && !isLand && (free || values.manaCost !== ""))
    ways.push({ card, face, free, thenExile: aftermath, usesUp });
  for (const rule of indexOf(values).castingRules) {
    if (rule.kind === "prototype" && allowed) ways.push({ card, face, free, prototype: rule, usesUp });
    if (free) continue;
    if (rule.kind === "morph" && allowed) ways.push({ card, face, morph: rule, usesUp });
    if (
      rule.kind === "alternativeCost" &&
      !isLand &&
      !(rule.withManaCost && values.manaCost === "") &&
      isOnOffer(game, card, rule, permission)
    ) {
      const side = rule.form === "transformed" ? 1 : face;
      ways.push({
        card,
        face: side,
        alternative: rule,
        thenExile: rule.thenExile,
        usesUp: rule.from ? undefined : usesUp,
      });
    }
  }
  return ways;
}

function hasOneFace(game: Game, { card, values, faceDown }: GameObject): boolean {
  return card !== undefined && !values && !faceDown && game.printed[card]?.playable.length === 1;
}

/** The faces that can be cast or played. A card with only one has whatever effects have made of it. */
export function playableFaces(game: Game, card: GameObject): (readonly [face: number, values: Characteristics])[] {
  const compiled = card.values ? undefined : game.cardOf(card);
  if (!compiled) return card.values && card.kind === "copy" ? [[0, card.values]] : [];
  if (hasOneFace(game, card)) return [[0, characteristicsOf(game, card)]];
  const { playable, faces, whole } = printedOf(compiled);
  const given = card.faceDown
    ? []
    : indexOf(characteristicsOf(game, card)).casting.filter((one) => !whole.abilities.includes(one));
  return playable.flatMap((face) => {
    const values = faces[face];
    return values
      ? [[face, given.length > 0 ? values.with({ abilities: [...values.abilities, ...given] }) : values] as const]
      : [];
  });
}

function proposeWays(game: Game, card: GameObject, permission: Permission): CastWay[] {
  if (!permission.transformed) {
    if (hasOneFace(game, card)) return waysOfFace(game, card, 0, characteristicsOf(game, card), permission);
    return playableFaces(game, card).flatMap(([face, values]) => waysOfFace(game, card, face, values, permission));
  }
  const compiled = game.cardOf(card);
  return compiled && printedOf(compiled).doubleFaced ? [{ card, face: 1, free: permission.free }] : [];
}

/** Costs in place of the mana cost are an alternative cost, so they rule out any other (118.9a). */
function onTerms(ways: CastWay[], terms: PlayingTerms | undefined): CastWay[] {
  if (!terms) return ways;
  const { costs } = terms;
  if (!costs) return ways.map((way) => ({ ...way, terms }));
  return ways.map((way) => ({
    ...way,
    terms,
    free: false,
    alternative: { kind: "alternativeCost", id: "instead", costs },
  }));
}

export function permissionOn(terms: PlayingTerms, fits: Permission["fits"]): Permission {
  return { allowed: true, free: terms.free ?? terms.costs !== undefined, terms, fits };
}

export function faceValuesOf(game: Game, { card, face }: CastWay): Characteristics {
  const printed = card.values || card.card === undefined ? undefined : game.printed[card.card];
  return printed?.faces[face] ?? faceUpValuesOf(game, card);
}

/** Whether the spell can be cast at the speed of an instant. `ownText` is false to leave out what it allows itself. */
export function isQuick(game: Game, player: PlayerId, way: CastWay, ownText = true): boolean {
  if (isUnder(game, player, "castAsSorceryOnly")) return false;
  if (way.alternative?.timing === "instant") return true;
  const values = way.morph ? undefined : faceValuesOf(game, way);
  if (values && (values.types.includes("Instant") || hasKeyword(values, "flash"))) return true;
  const own = values && ownText ? castingRulesOf(values, "flashIf") : [];
  const granted = rulesOn(game, player, "castWithFlash");
  if (own.length + granted.length === 0) return false;
  return considering(
    game,
    player,
    way,
    (spell) =>
      own.some(({ condition }) => holds(game, condition, spellContext(spell))) ||
      granted.some(({ rule, context }) => matches(game, spell.id, rule.spells, context)),
  );
}

/** The ways in which the player could cast the card now, paying for it included (601.2, 601.3). */
export function waysToCast(game: Game, player: PlayerId, card: GameObject, permission: Permission): CastWay[] {
  const ways = onTerms(proposeWays(game, card, permission), permission.terms);
  if (ways.length === 0 || isSplitSecond(game)) return [];
  const anyTime = hasSorceryTiming(game, player) || (permission.anyTime && !isUnder(game, player, "castAsSorceryOnly"));
  const open = ways.filter(
    (way) =>
      (anyTime || (!permission.asSorcery && isQuick(game, player, way))) &&
      considering(game, player, way, (spell) => (permission.fits?.(spell) ?? true) && isCastable(game, way, spell)),
  );
  return anyTime ? open : open.map((way) => (isQuick(game, player, way, false) ? way : { ...way, byOwnFlash: true }));
}
