import type { Cost } from "../../abilities/index.ts";
import { moveObjects, turnFaceUp } from "../actions/index.ts";
import { billOf } from "../costs/bill.ts";
import { describeCosts } from "../costs/describe.ts";
import { canPay, pay } from "../costs/pay.ts";
import type { Action } from "../decisions/decision.ts";
import { characteristicsOf, permanentsOf, rulesOn } from "../layers/index.ts";
import { faceUpValuesOf, printedOf } from "../layers/printed.ts";
import { matches } from "../select/index.ts";
import { contextOf } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import { MANIFESTED, type PlayerId } from "../state/vocabulary.ts";
import { activate, activationsOf } from "./activate.ts";
import { cast, describeWay } from "./cast.ts";
import { castingRulesOf } from "./spell.ts";
import { hasSorceryTiming } from "./timing.ts";
import { waysToCast, type Permission } from "./ways.ts";

/** Something that a player can do with priority, other than pass. */
export interface Play {
  readonly action: Action;
  readonly run: (byHand: boolean) => Process<unknown>;
}

const ALLOWED: Permission = { allowed: true };

const ONLY_BY_ITS_OWN_TEXT: Permission = { allowed: false };

/** The cards that the player might cast or play, each with the terms on which they may. */
function cardsInReach(game: Game, player: PlayerId): [GameObject, Permission][] {
  const { hand, graveyard, library } = game.player(player);
  const { command, exile, players } = game.state;
  const grants = rulesOn(game, player, "mayPlay");
  const found: [GameObject, Permission][] = [];
  const consider = (card: GameObject, usual: Permission | undefined): void => {
    const granted = grants.filter(
      ({ rule, context }) => (rule.from ?? card.zone) === card.zone && matches(game, card.id, rule.cards, context),
    );
    const terms = (free: boolean): Permission | undefined => {
      const rules = granted.filter(({ rule }) => (rule.free ?? false) === free);
      return rules.length > 0 ? { allowed: true, free, castOnly: rules.every(({ rule }) => rule.castOnly) } : undefined;
    };
    const [free, paying] = granted.length > 0 ? [terms(true), terms(false)] : [];
    if (free) found.push([card, free]);
    const permission = usual?.allowed ? usual : (paying ?? usual);
    if (permission) found.push([card, permission]);
  };
  for (const card of hand) consider(card, ALLOWED);
  for (const card of graveyard) consider(card, ONLY_BY_ITS_OWN_TEXT);
  for (const card of command) if (card.owner === player && card.commander !== undefined) consider(card, ALLOWED);
  for (const card of exile) {
    consider(card, card.owner !== player ? undefined : card.onAdventure ? ALLOWED : ONLY_BY_ITS_OWN_TEXT);
  }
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
    return { action: { kind: "land", label: `Play ${values.name}`, object: idOf(card) }, run };
  });
}

/** 702.37e. It cannot be done if the permanent would not have morph when face up. */
function unmorphs(game: Game, player: PlayerId, object: GameObject): Play[] {
  const context = contextOf(object.id, player);
  object.faceDown = false;
  const before = game.derived;
  game.changed();
  const rules = castingRulesOf(characteristicsOf(game, object), "morph");
  object.faceDown = true;
  game.derived = before;
  const { types, manaCost } = faceUpValuesOf(game, object);
  // 701.40b.
  const manifested = object.designations?.includes(MANIFESTED) && types.includes("Creature") && manaCost !== "";
  const prices: (readonly Cost[])[] = manifested ? [[{ kind: "mana", mana: manaCost }]] : [];
  return [...rules.map(({ costs }) => costs), ...prices].flatMap((costs) => {
    if (!canPay(game, billOf(game, costs, context))) return [];
    const label = `Turn ${faceUpValuesOf(game, object).name} face up (${describeCosts(game, costs, context)})`;
    function* run(byHand: boolean): Process {
      yield* pay(game, billOf(game, costs, context), { byHand, cancellable: true });
      turnFaceUp(game, object.id);
    }
    return { action: { kind: "special", label, object: object.id }, run };
  });
}

/** Everything that the player can do now, other than pass (117.1). */
export function playsOf(game: Game, player: PlayerId): Play[] {
  const plays: Play[] = [];
  const landsAllowed = hasSorceryTiming(game, player) && hasLandToSpare(game, player);
  for (const [card, permission] of cardsInReach(game, player)) {
    if (landsAllowed && permission.allowed && !permission.castOnly) plays.push(...landPlays(game, player, card));
    for (const way of waysToCast(game, player, card, permission)) {
      const action = { kind: "cast", label: describeWay(game, way), object: idOf(card) } as const;
      plays.push({ action, run: (byHand) => cast(game, player, way, byHand) });
    }
  }
  for (const activation of activationsOf(game, player)) {
    const { object, ability } = activation;
    const label = `${characteristicsOf(game, object).name}: ${ability.text}`;
    const action = { kind: ability.mana ? "mana" : "activate", label, object: object.id } as const;
    plays.push({ action, run: (byHand) => activate(game, player, activation, byHand) });
  }
  for (const object of permanentsOf(game, player)) if (object.faceDown) plays.push(...unmorphs(game, player, object));
  return plays;
}
