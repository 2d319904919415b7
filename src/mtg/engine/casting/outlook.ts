import type { CompiledCard } from "../../abilities/index.ts";
import { hasKeyword, indexOf } from "../layers/ability-index.ts";
import { derive, isUnder } from "../layers/index.ts";
import { printedOf } from "../layers/printed.ts";
import { HELPED_BY } from "../mana/helpers.ts";
import { parseManaCost } from "../mana/cost.ts";
import { supplyOf } from "../mana/supply.ts";
import type { Game } from "../state/game.ts";
import type { Characteristics, GameObject } from "../state/object.ts";
import type { PlayerId } from "../state/vocabulary.ts";
import { hasSorceryTiming } from "./timing.ts";
import type { Permission } from "./ways.ts";

/** What can be told from a printed card about playing it. It rules out most cards at most priorities, cheaply. */
export interface Outlook {
  /** Something on it may allow casting it when a sorcery could not be cast. */
  readonly quick: boolean;
  /** Something on it may allow casting it from a graveyard or from exile. */
  readonly returns: boolean;
  /** It has an activated ability or a special action that works outside the battlefield. */
  readonly actsElsewhere: boolean;
  /** No way of casting it takes less mana than this, unless an effect helps. */
  readonly leastMana: number;
}

const UNKNOWN: Outlook = { quick: true, returns: true, actsElsewhere: true, leastMana: 0 };
const outlooks = new WeakMap<CompiledCard, Outlook>();

function leastManaOf(values: Characteristics): number {
  const { castingRules, keywords } = indexOf(values);
  const cheapens = castingRules.some(({ kind }) =>
    ["alternativeCost", "costChange", "morph", "prototype"].includes(kind),
  );
  if (cheapens || HELPED_BY.some((keyword) => keywords.has(keyword))) return 0;
  const { generic, pips } = parseManaCost(values.manaCost);
  return values.manaCost === "" ? Infinity : generic + pips.filter((pip) => !pip.phyrexian).length;
}

export function outlookOfCard(card: CompiledCard): Outlook {
  let outlook = outlooks.get(card);
  if (outlook) return outlook;
  const { faces, playable } = printedOf(card);
  const rules = faces.flatMap((values) => indexOf(values).castingRules);
  const costs = rules.filter((rule) => rule.kind === "alternativeCost");
  outlook = {
    quick:
      faces.some((values) => values.types.includes("Instant") || hasKeyword(values, "flash")) ||
      rules.some(({ kind }) => kind === "flashIf") ||
      costs.some(({ timing }) => timing === "instant"),
    returns: card.layout === "aftermath" || costs.some(({ from }) => from !== undefined && from !== "hand"),
    actsElsewhere:
      rules.some(({ kind }) => kind === "setAside") ||
      faces.some((values) => indexOf(values).activated.some(({ zone = "battlefield" }) => zone !== "battlefield")),
    leastMana: Math.min(...faces.filter((_, face) => playable.includes(face)).map(leastManaOf)),
  };
  outlooks.set(card, outlook);
  return outlook;
}

/** Nothing is ruled out for a card that an effect has changed. */
export function outlookOf(game: Game, card: GameObject): Outlook {
  if (card.values || card.card === undefined || derive(game).hasChanged(card)) return UNKNOWN;
  return game.outlooks[card.card] ?? UNKNOWN;
}

/** False when the outlook of every card in a hand, graveyard or exile rules it out, so that none need be looked at. */
export function anyCardMay(game: Game, aspect: "returns" | "actsElsewhere"): boolean {
  return (aspect === "returns" ? game.outlook.returns : game.outlook.actsElsewhere) || derive(game).changesCards;
}

/** A test that is false only of cards that the player certainly cannot cast now. */
export function prospectsOf(game: Game, player: PlayerId): (card: GameObject, permission: Permission) => boolean {
  const anyTime = hasSorceryTiming(game, player) || isUnder(game, player, "castWithFlash");
  let mostMana: number | undefined;
  const countMana = (): number => {
    if (derive(game).changesSpells || isUnder(game, player, "spellCost")) return Infinity;
    return supplyOf(game, player).most;
  };
  return (card, { allowed, free }) => {
    const { quick, returns, leastMana } = outlookOf(game, card);
    if (!(anyTime || quick) || !(allowed || returns)) return false;
    return free || leastMana === 0 || (leastMana < Infinity && leastMana <= (mostMana ??= countMana()));
  };
}
