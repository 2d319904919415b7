import { PLOTTED } from "../../abilities/index.ts";
import { moveObjects } from "../actions/index.ts";
import type { Action } from "../decisions/decision.ts";
import { characteristicsOf, rulesOn } from "../layers/index.ts";
import { printedOf } from "../layers/printed.ts";
import { matches } from "../select/index.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import type { PlayerId } from "../state/vocabulary.ts";
import { activate, activationsOf, isJustTapping } from "./activate.ts";
import { cast, describeWay } from "./cast.ts";
import { outlookOf, prospectsOf } from "./outlook.ts";
import { specialActionsOf } from "./special-actions.ts";
import { hasSorceryTiming } from "./timing.ts";
import { hasWaited, permissionOn, waysToCast, type Permission } from "./ways.ts";

/** Something that a player can do with priority, other than pass. */
export interface Play {
  readonly action: Action;
  readonly run: (byHand: boolean) => Process<unknown>;
  /** It can be neither abandoned nor found illegal, and so is spared the cost of a checkpoint. */
  readonly certain?: boolean;
}

const ALLOWED: Permission = { allowed: true };

const FROM_A_PLOT: Permission = { allowed: true, free: true, asSorcery: true, castOnly: true };
const ONLY_BY_ITS_OWN_TEXT: Permission = { allowed: false };

/** What "you may cast creature spells from your graveyard" and the like allow. */
function standingPermissions(game: Game, player: PlayerId): [GameObject, Permission][] {
  return rulesOn(game, player, "mayCastFrom").flatMap(
    ({ rule: { from, spells, lands, free, oncePerTurn }, context }) => {
      const usesUp = oncePerTurn && `cast from ${from} ${context.self}`;
      if (usesUp && game.state.usedThisTurn[usesUp]) return [];
      const zone = game.zone(from, player);
      const fits = (spell: GameObject): boolean => spells !== undefined && matches(game, spell.id, spells, context);
      return (from === "library" ? zone.slice(-1) : zone).map((card): [GameObject, Permission] => {
        const castOnly = !lands || !matches(game, card.id, lands, context);
        return [card, { allowed: true, free, fits, castOnly, usesUp }];
      });
    },
  );
}

/** The cards that the player might cast or play, each with the terms on which they may. */
function cardsInReach(game: Game, player: PlayerId): [GameObject, Permission][] {
  const { hand, graveyard, library } = game.player(player);
  const { command, exile, players } = game.state;
  const grants = rulesOn(game, player, "mayPlay");
  const found: [GameObject, Permission][] = [];
  const consider = (card: GameObject, usual: Permission | undefined): void => {
    if (grants.length === 0) {
      if (usual && (usual.allowed || outlookOf(game, card).returns)) found.push([card, usual]);
      return;
    }
    const granted = grants.filter(
      ({ rule, context }) => (rule.from ?? card.zone) === card.zone && matches(game, card.id, rule.cards, context),
    );
    const others = granted.filter(({ rule }) => !usual?.allowed || rule.free || rule.costs || rule.anyMana);
    // Several effects that give the same terms are one way to play it.
    for (const { rule, context } of new Map(
      others.map((grant) => [JSON.stringify({ ...grant.rule, cards: 0 }), grant]),
    ).values()) {
      const { spells, castOnly } = rule;
      found.push([
        card,
        { ...permissionOn(rule, spells && ((spell) => matches(game, spell.id, spells, context))), castOnly },
      ]);
    }
    const permission = !usual?.allowed && others.some(({ rule }) => !rule.free && !rule.costs) ? undefined : usual;
    if (permission) found.push([card, permission]);
  };
  for (const card of exile)
    if (card.owner === player && hasWaited(game, card, PLOTTED)) found.push([card, FROM_A_PLOT]);
  for (const card of hand) consider(card, ALLOWED);
  for (const card of graveyard) consider(card, ONLY_BY_ITS_OWN_TEXT);
  for (const card of command) if (card.owner === player && card.commander !== undefined) consider(card, ALLOWED);
  for (const card of exile) {
    consider(card, card.owner !== player ? undefined : card.onAdventure ? ALLOWED : ONLY_BY_ITS_OWN_TEXT);
  }
  found.push(...standingPermissions(game, player));
  if (grants.length === 0) return found;
  for (const card of library.slice(-1)) consider(card, undefined);
  for (const other of players) if (other.id !== player) for (const card of other.graveyard) consider(card, undefined);
  return found;
}

function idOf(card: GameObject): Action["object"] {
  return card.zone === "library" ? undefined : card.id;
}

export function hasLandToSpare(game: Game, player: PlayerId): boolean {
  const allowance = rulesOn(game, player, "extraLands").reduce((sum, { rule }) => sum + rule.count, 1);
  return game.player(player).landsPlayed < allowance;
}

/** 305.1, 712.12. */
export function landPlays(game: Game, player: PlayerId, card: GameObject): Play[] {
  if (rulesOn(game, player, "cantPlayLands").some(({ rule }) => (rule.from ?? card.zone) === card.zone)) return [];
  const compiled = game.cardOf(card);
  if (!compiled) return [];
  const { playable, faces } = printedOf(compiled);
  return playable.flatMap((face) => {
    const values = faces[face];
    if (!values?.types.includes("Land")) return [];
    const run = (): Process<unknown> => {
      game.player(player).landsPlayed++;
      return moveObjects(game, [{ object: card.id, to: "battlefield", controller: player, face, cause: "playLand" }]);
    };
    return { action: { kind: "land", label: `Play ${values.name}`, object: idOf(card) }, run, certain: true };
  });
}

/** Everything that the player can do now, other than pass (117.1). */
export function playsOf(game: Game, player: PlayerId): Play[] {
  const plays: Play[] = [];
  // Two permissions may allow the very same thing.
  const offer = (play: Play): void => {
    const { label, object } = play.action;
    if (!plays.some(({ action }) => action.object === object && action.label === label)) plays.push(play);
  };
  const landsAllowed = hasSorceryTiming(game, player) && hasLandToSpare(game, player);
  const mightCast = prospectsOf(game, player);
  for (const [card, permission] of cardsInReach(game, player)) {
    if (landsAllowed && permission.allowed && !permission.castOnly) landPlays(game, player, card).forEach(offer);
    if (!mightCast(card, permission)) continue;
    for (const way of waysToCast(game, player, card, permission)) {
      const action = { kind: "cast", label: describeWay(game, way), object: idOf(card) } as const;
      offer({ action, run: (byHand) => cast(game, player, way, byHand) });
    }
  }
  for (const activation of activationsOf(game, player)) {
    const { object, ability } = activation;
    const label = `${characteristicsOf(game, object).name}: ${ability.text}`;
    const action = { kind: ability.mana ? "mana" : "activate", label, object: object.id } as const;
    plays.push({
      action,
      run: (byHand) => activate(game, player, activation, byHand),
      certain: isJustTapping(game, object, ability),
    });
  }
  plays.push(...specialActionsOf(game, player));
  return plays;
}
