import { BOUND, type EventPattern, type Filter, type PlayerAct } from "../../abilities/index.ts";
import { controllerOf } from "../layers/index.ts";
import { maskOf } from "../mana/cost.ts";
import { total } from "../select/amounts.ts";
import { matches } from "../select/index.ts";
import { withBindings, type Context } from "../state/context.ts";
import type { GameEvent } from "../state/events.ts";
import type { Game } from "../state/game.ts";
import { stepNamed, type Entity, type ObjectId, type PlayerId } from "../state/vocabulary.ts";
import { ACT_EVENTS, STATE_EVENTS } from "./signals.ts";

/** What an event gives the ability that it triggers. */
export interface Occurrence {
  readonly subject?: Entity;
  readonly other?: Entity;
  readonly player?: PlayerId;
  readonly amount?: number;
  /** The object that `subject` became, if the ability can find it (400.7e). */
  readonly became?: ObjectId;
  /** Simultaneous occurrences with the same entity here count as one. */
  readonly per?: "subject" | "other";
  /** How many times it triggers, if not once. */
  readonly times?: number;
}

/** Whether it is matched against the game as it was just before the event (603.10a). */
export function looksBack(pattern: EventPattern): boolean {
  if (pattern.kind !== "zoneChange")
    return (
      (pattern.kind === "act" && pattern.act === "sacrifice") || (pattern.kind === "did" && pattern.deed === "exploits")
    );
  return pattern.from === "battlefield" || (pattern.from === "graveyard" && pattern.to !== "battlefield");
}

export function matchEvent(
  game: Game,
  pattern: EventPattern,
  event: GameEvent,
  context: Context,
): Occurrence | undefined {
  const occurrence = occurrenceOf(game, pattern, event, context);
  if (!occurrence) return undefined;
  const fits = (entity: Entity | undefined, filter: Filter | undefined, within = context): boolean =>
    !filter || (entity !== undefined && matches(game, entity, filter, within));
  const matched =
    (!("player" in pattern) || fits(occurrence.player, pattern.player)) &&
    (!("subject" in pattern) || fits(occurrence.subject, pattern.subject, withActor(pattern, occurrence, context))) &&
    (!("other" in pattern) || fits(occurrence.other, pattern.other));
  return matched ? occurrence : undefined;
}

/** In "an opponent casts a spell from their hand", the description of the spell speaks of the event's own player. */
function withActor(pattern: EventPattern, { player }: Occurrence, context: Context): Context {
  if (pattern.kind !== "act" || player === undefined) return context;
  return context.bindings[BOUND.player] ? context : withBindings(context, { [BOUND.player]: { entities: [player] } });
}

/** Reads the event as the pattern does, before any filter is tested. */
function occurrenceOf(game: Game, pattern: EventPattern, event: GameEvent, context: Context): Occurrence | undefined {
  switch (pattern.kind) {
    case "zoneChange":
      if (event.type !== "moved" || (event.from === event.to && event.to === "library")) return undefined;
      if (event.ownerLeft && (pattern.to || !pattern.from)) return undefined;
      if ((pattern.from && pattern.from !== event.from) || (pattern.to && pattern.to !== event.to)) return undefined;
      return { other: pattern.other && event.object.id, ...moveOf(game, event, looksBack(pattern)) };
    case "step":
      return event.type === "step" && event.step === stepNamed(pattern.step) ? { player: event.player } : undefined;
    case "act":
      return actOf(game, pattern.act, event);
    case "attacks":
      if (event.type !== "attacks") return undefined;
      return { subject: event.object.id, other: event.target.id, player: event.player };
    case "blocks":
    case "blocked": {
      if (event.type !== "blocks") return undefined;
      const [subject, other] = pattern.kind === "blocks" ? [event.object, event.target] : [event.target, event.object];
      // 509.3a to 509.3d.
      return { subject: subject.id, other: other.id, player: event.player, per: pattern.other ? undefined : "subject" };
    }
    case "damage": {
      if (event.type !== "damage" || (pattern.combat ?? event.combat) !== event.combat) return undefined;
      const occurrence = { subject: event.source.id, other: event.target.id, amount: event.amount };
      // "Deals damage" and "is dealt damage" each trigger once, with the total, for damage dealt all at once.
      if (!pattern.other) return { ...occurrence, per: "subject" };
      return pattern.subject ? occurrence : { ...occurrence, per: "other" };
    }
    case "life":
      if (event.type !== "life" || Math.sign(event.amount) !== (pattern.change === "gain" ? 1 : -1)) return undefined;
      return { player: event.player, amount: Math.abs(event.amount) };
    case "becomes":
      return event.type === STATE_EVENTS[pattern.state] && "object" in event ? { subject: event.object.id } : undefined;
    case "targeted":
      if (event.type !== "targeted") return undefined;
      return { subject: event.target.id, other: event.source.id, player: event.player };
    case "countersPut":
      if (event.type !== "counters" || event.amount <= 0) return undefined;
      if (pattern.reaching && (event.total < pattern.reaching || event.total - event.amount >= pattern.reaching))
        return undefined;
      if ((pattern.counter ?? event.counter) !== event.counter) return undefined;
      return {
        subject: event.target.id,
        amount: event.amount,
        per: "subject",
        player: event.player ?? holderOf(game, event.target.id),
      };
    case "countersRemoved":
      if (event.type !== "counters" || event.amount >= 0 || (pattern.last && event.total > 0)) return undefined;
      if ((pattern.counter ?? event.counter) !== event.counter) return undefined;
      return { subject: event.target.id, amount: -event.amount };
    case "attached":
      return event.type === "attached" ? { subject: event.object.id, other: event.target.id } : undefined;
    case "activates":
      if (event.type !== "activated" || (pattern.keyword ?? event.keyword) !== event.keyword) return undefined;
      return { subject: event.source.id, other: event.object.id, player: event.player };
    case "did":
      if (event.type !== "did" || event.deed !== pattern.deed) return undefined;
      return { subject: event.subject?.id, other: event.other?.id, player: event.player, amount: event.amount };
    case "tappedForMana":
      if (event.type !== "tappedForMana" || (pattern.mana && !event.mana.includes(pattern.mana))) return undefined;
      // Its number is the set of the types that were produced.
      return { subject: event.object.id, player: event.player, amount: maskOf(event.mana) };
    case "expend":
      return event.type === "cast" && expends(game, event, pattern.mana) ? { player: event.player } : undefined;
    case "shuffled":
    case "lost":
      return event.type === pattern.kind ? { player: event.player } : undefined;
    case "state":
      return undefined;
    case "tokensCreated":
      return event.type === "tokensCreated" ? { player: event.player, amount: event.amount } : undefined;
    case "chapter": {
      if (event.type !== "counters" || event.counter !== "lore" || event.target.id !== context.self) return undefined;
      // 714.2b.
      const times = pattern.chapters.filter((one) => event.total - event.amount < one && one <= event.total).length;
      return times > 0 ? { subject: context.self, times } : undefined;
    }
  }
}

function moveOf(
  game: Game,
  { object, was, to, player }: Extract<GameEvent, { type: "moved" }>,
  asItWas: boolean,
): Occurrence {
  if (asItWas && was)
    return { subject: was.id, player, became: to === "hand" || to === "library" ? undefined : object.id };
  return {
    subject: object.id,
    player: to === "battlefield" ? (game.find(object.id)?.baseController ?? player) : player,
  };
}

function actOf(game: Game, act: PlayerAct, event: GameEvent): Occurrence | undefined {
  if (event.type !== (ACT_EVENTS[act] ?? "moved")) return undefined;
  if (event.type === "cast" || event.type === "copied") {
    return game.find(event.object.id)?.kind === "ability"
      ? undefined
      : { subject: event.object.id, player: event.player };
  }
  if (event.type === "moved")
    return (event.from ? event.cause : "create") === act ? moveOf(game, event, act === "sacrifice") : undefined;
  if (event.type !== "activated" || event.keyword !== "cycling") return undefined;
  return { subject: game.find(event.source.id)?.became ?? event.source.id, player: event.player };
}

function expends(game: Game, cast: Extract<GameEvent, { type: "cast" | "copied" }>, mana: number): boolean {
  const spentOn = (event: GameEvent): number =>
    event.type === "cast" && event.player === cast.player
      ? (game.find(event.object.id)?.cast?.manaSpent.length ?? 0)
      : 0;
  const { history } = game.state;
  const before = total(history.slice(0, history.indexOf(cast)).map(spentOn));
  return before < mana && mana <= before + spentOn(cast);
}

/** 122.6a. */
function holderOf(game: Game, entity: Entity): PlayerId {
  const object = game.find(entity);
  return object ? controllerOf(game, object) : entity;
}
