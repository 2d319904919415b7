import { PLOTTED, type ActivatedAbility } from "../../abilities/index.ts";
import { moveObjects } from "../actions/index.ts";
import type { Action } from "../decisions/decision.ts";
import { characteristicsOf, rulesOn, type AppliedRule } from "../layers/index.ts";
import { matches } from "../select/index.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import type { PlayerId } from "../state/vocabulary.ts";
import { activate, activationsOf, isJustTapping, type Activation } from "./activate.ts";
import { cast, describeWay } from "./cast.ts";
import { anyCardMay, prospectsOf } from "./outlook.ts";
import { specialActionsOf } from "./special-actions.ts";
import type { CastWay } from "./spell.ts";
import { hasSorceryTiming } from "./timing.ts";
import { hasWaited, permissionOf, permissionOn, waysToCast, type Permission } from "./ways.ts";

/** Something that a player can do with priority, other than pass. */
export interface Play {
  readonly action: Action;
  readonly run: (byHand: boolean) => Process<unknown>;
  /** It can be neither abandoned nor found illegal, and so is spared the cost of a checkpoint. */
  readonly certain?: boolean;
}

const ALLOWED = permissionOf({ allowed: true });
const FROM_A_PLOT = permissionOf({ allowed: true, free: true, asSorcery: true, castOnly: true });
const ONLY_BY_ITS_OWN_TEXT = permissionOf({ allowed: false });

/** Is given a card that the player might cast or play, with the terms on which they may. */
type Visit = (card: GameObject, permission: Permission) => void;

/** What "you may cast creature spells from your graveyard" and the like allow. */
function visitStanding(
  game: Game,
  player: PlayerId,
  { rule, context }: AppliedRule<"mayCastFrom">,
  visit: Visit,
): void {
  const { from, spells, lands, free, oncePerTurn } = rule;
  const usesUp = oncePerTurn && `cast from ${from} ${context.self}`;
  if (usesUp && game.state.usedThisTurn[usesUp]) return;
  const zone = game.zone(from, player);
  const fits = (spell: GameObject): boolean => spells !== undefined && matches(game, spell.id, spells, context);
  for (const card of from === "library" ? zone.slice(-1) : zone) {
    const castOnly = !lands || !matches(game, card.id, lands, context);
    visit(card, permissionOf({ allowed: true, free, fits, castOnly, usesUp }));
  }
}

/** The permissions for a card, given the one that it would have without the effects that let cards be played. */
function permissionsUnder(
  game: Game,
  grants: readonly AppliedRule<"mayPlay">[],
  card: GameObject,
  usual: Permission | undefined,
): Permission[] {
  const granted = grants.filter(
    ({ rule, context }) => (rule.from ?? card.zone) === card.zone && matches(game, card.id, rule.cards, context),
  );
  const others = granted.filter(({ rule }) => !usual?.allowed || rule.free || rule.costs || rule.anyMana);
  // Several effects that give the same terms are one way to play it.
  const distinct =
    others.length < 2
      ? others
      : [...new Map(others.map((grant) => [JSON.stringify({ ...grant.rule, cards: 0 }), grant])).values()];
  const permissions = distinct.map(({ rule, context }) => {
    const { spells, castOnly } = rule;
    return permissionOf({
      ...permissionOn(rule, spells && ((spell) => matches(game, spell.id, spells, context))),
      castOnly,
    });
  });
  const isOutdone = !usual?.allowed && others.some(({ rule }) => !rule.free && !rule.costs);
  return usual && !isOutdone ? [...permissions, usual] : permissions;
}

function visitCardsInReach(game: Game, player: PlayerId, visit: Visit): void {
  const { hand, graveyard, library } = game.player(player);
  const { command, exile, players } = game.state;
  const grants = rulesOn(game, player, "mayPlay");
  const consider = (card: GameObject, usual: Permission | undefined): void => {
    if (grants.length > 0)
      for (const permission of permissionsUnder(game, grants, card, usual)) visit(card, permission);
    else if (usual) visit(card, usual);
  };
  for (const card of exile) if (card.owner === player && hasWaited(game, card, PLOTTED)) visit(card, FROM_A_PLOT);
  for (const card of hand) consider(card, ALLOWED);
  if (grants.length > 0 || anyCardMay(game, "returns"))
    for (const card of graveyard) consider(card, ONLY_BY_ITS_OWN_TEXT);
  for (const card of command) if (card.owner === player && card.commander !== undefined) consider(card, ALLOWED);
  for (const card of exile) {
    consider(card, card.owner !== player ? undefined : card.onAdventure ? ALLOWED : ONLY_BY_ITS_OWN_TEXT);
  }
  for (const standing of rulesOn(game, player, "mayCastFrom")) visitStanding(game, player, standing, visit);
  if (grants.length === 0) return;
  for (const card of library.slice(-1)) consider(card, undefined);
  for (const other of players) if (other.id !== player) for (const card of other.graveyard) consider(card, undefined);
}

function idOf(card: GameObject): Action["object"] {
  return card.zone === "library" ? undefined : card.id;
}

export function hasLandToSpare(game: Game, player: PlayerId): boolean {
  let allowance = 1;
  for (const { rule } of rulesOn(game, player, "extraLands")) allowance += rule.count;
  return game.player(player).landsPlayed < allowance;
}

function landPlay(game: Game, player: PlayerId, card: GameObject, face: number, name: string): Play {
  const run = (): Process<unknown> => {
    game.player(player).landsPlayed++;
    return moveObjects(game, [{ object: card.id, to: "battlefield", controller: player, face, cause: "playLand" }]);
  };
  return { action: { kind: "land", label: `Play ${name}`, object: idOf(card) }, run, certain: true };
}

/** 305.1, 712.12. */
export function landPlays(game: Game, player: PlayerId, card: GameObject): Play[] {
  const plays: Play[] = [];
  const printed = card.card === undefined ? undefined : game.printed[card.card];
  if (!printed) return plays;
  for (const { rule } of rulesOn(game, player, "cantPlayLands"))
    if ((rule.from ?? card.zone) === card.zone) return plays;
  for (const face of printed.playable) {
    const values = printed.faces[face];
    if (values?.types.includes("Land")) plays.push(landPlay(game, player, card, face, values.name));
  }
  return plays;
}

function castPlay(game: Game, player: PlayerId, card: GameObject, way: CastWay): Play {
  const action = { kind: "cast", label: describeWay(game, way), object: idOf(card) } as const;
  return { action, run: (byHand) => cast(game, player, way, byHand), certain: false };
}

const labels = new WeakMap<ActivatedAbility, { readonly name: string; readonly label: string }>();

/** Kept, since every untapped land is listed at most priorities, and a label is compared and sent each time. */
function labelOf(name: string, ability: ActivatedAbility): string {
  let known = labels.get(ability);
  if (known?.name !== name) labels.set(ability, (known = { name, label: `${name}: ${ability.text}` }));
  return known.label;
}

function activationPlay(game: Game, player: PlayerId, activation: Activation): Play {
  const { object, ability } = activation;
  const label = labelOf(characteristicsOf(game, object).name, ability);
  return {
    action: { kind: ability.mana ? "mana" : "activate", label, object: object.id },
    run: (byHand) => activate(game, player, activation, byHand),
    certain: isJustTapping(game, object, ability),
  };
}

/** Two permissions may allow the very same thing. */
function offerOnce(plays: Play[], play: Play): void {
  const { label, object } = play.action;
  for (const { action } of plays) if (action.object === object && action.label === label) return;
  plays.push(play);
}

/** Everything that the player can do now, other than pass (117.1). */
export function playsOf(game: Game, player: PlayerId): Play[] {
  const plays: Play[] = [];
  const landsAllowed = hasSorceryTiming(game, player) && hasLandToSpare(game, player);
  const mightCast = prospectsOf(game, player);
  visitCardsInReach(game, player, (card, permission) => {
    if (landsAllowed && permission.allowed && !permission.castOnly) {
      for (const play of landPlays(game, player, card)) offerOnce(plays, play);
    }
    if (!mightCast(card, permission)) return;
    for (const way of waysToCast(game, player, card, permission)) offerOnce(plays, castPlay(game, player, card, way));
  });
  for (const activation of activationsOf(game, player)) plays.push(activationPlay(game, player, activation));
  for (const play of specialActionsOf(game, player)) plays.push(play);
  return plays;
}
