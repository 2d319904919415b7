import type { CompiledCard } from "../../abilities/index.ts";
import { outlookOfCard, type Outlook } from "../casting/outlook.ts";
import type { Action, Answer, Question } from "../decisions/decision.ts";
import type { Derived } from "../layers/derived.ts";
import { printedOf, type Printed } from "../layers/printed.ts";
import { FOR_ALL_CHECKS } from "../mana/effort.ts";
import type { KnownPlays } from "../turn/priority.ts";
import type { GameEvent } from "./events.ts";
import { buildObject, type GameObject, type ObjectSeed } from "./object.ts";
import type { RulesOfPlay } from "./setup.ts";
import { listOf, NONE } from "./shapes.ts";
import type { GameState, Player } from "./state.ts";
import {
  isPlayer,
  isPlayerZone,
  NO_OBJECT,
  type Entity,
  type ObjectId,
  type PlayerId,
  type StepName,
  type ZoneName,
} from "./vocabulary.ts";

/** A question as the rules put it. The helpers in `decisions/ask.ts` make these. */
export interface Ask {
  readonly question: Question;
  readonly suggested: Answer;
  /** Says what is wrong with an answer whose parts were all on offer. */
  readonly objection?: (answer: Answer) => string | undefined;
  /** At a priority, whose question holds only the pass: most are passed without anyone looking at the rest. */
  readonly listed?: () => { readonly actions: readonly Action[] };
}

/** Rules that may stop for decisions. It is resumed without an answer when a player has left in the meantime. */
export type Process<Value = void> = Generator<Ask, Value, Answer | undefined>;

/** A game's state, with the indexes and caches that are rebuilt from it. */
export class Game {
  /** Absent when something has changed since the layers were last applied. */
  derived: Derived | undefined;
  /** How many numbers `Derived` has taken to note things under. */
  derivations = 0;
  /** The events of the current command. */
  log: GameEvent[] = [];
  /** Simultaneous events that triggers have not yet seen. Absent outside `simultaneously`. */
  batch: GameEvent[] | undefined;
  /** The game as it was before permanents left the battlefield in this batch (603.10a). */
  lookBack: Derived | undefined;
  /** The replacement effects whose results are being carried out, which cannot apply to those (614.5). */
  readonly replacing = new Set<string>();
  /** Which of the things that change most often have been read, and so may have gone into what is cached. */
  readonly reads = { step: false, history: false, tapped: false, mana: false, life: false, stack: false };
  /** What each player can do, while nothing but the step has changed: first with a sorcery's timing, then by seat without. */
  readonly plays: (KnownPlays | undefined)[];
  /** How much the current command has done. */
  work = 0;
  /** How many more steps the payer's searches may take in it. */
  effortLeft = FOR_ALL_CHECKS;
  /** By card: whether it has an ability that works from a graveyard or exile. Empty when no card has. */
  readonly worksElsewhere: readonly boolean[];
  /** The keywords on the front faces of its cards, so that a game without one need never look for it. */
  readonly keywords: ReadonlySet<string>;
  /** By card. */
  readonly printed: readonly Printed[];
  readonly outlooks: readonly Outlook[];
  /** What the outlook of some card or other says. */
  readonly outlook: Pick<Outlook, "returns" | "actsElsewhere">;
  /** By id, as ids are given out in order. */
  #objects: (GameObject | undefined)[] = listOf();
  /** Those that are only being considered, the latest last. Their ids are far beyond the others. */
  readonly #imagined: GameObject[] = listOf();

  constructor(
    readonly cards: readonly CompiledCard[],
    readonly rules: RulesOfPlay,
    public state: GameState,
  ) {
    this.printed = listOf(cards.map(printedOf));
    const worksElsewhere = this.printed.map(({ faces }) => faces.some(({ index }) => index.worksElsewhere));
    this.worksElsewhere = worksElsewhere.includes(true) ? listOf(worksElsewhere) : NONE;
    const keywords = new Set<string>();
    for (const { faces } of this.printed) faces[0]?.index.keywords.forEach((keyword) => keywords.add(keyword));
    this.keywords = keywords;
    this.outlooks = listOf(cards.map(outlookOfCard));
    this.outlook = {
      returns: this.outlooks.some(({ returns }) => returns),
      actsElsewhere: this.outlooks.some(({ actsElsewhere }) => actsElsewhere),
    };
    this.plays = [undefined, ...state.players.map(() => undefined)];
    this.reindex();
  }

  /** Call after replacing the state, or adding or dropping objects by hand. */
  reindex(): void {
    this.#objects = listOf();
    this.#imagined.length = 0;
    for (const zone of [...this.zones(), this.state.departed]) for (const object of zone) this.remember(object);
    this.changed();
  }

  remember(object: GameObject): void {
    const objects = this.#objects;
    if (object.id >= NO_OBJECT) return void this.#imagined.push(object);
    while (objects.length <= object.id) objects.push(undefined);
    objects[object.id] = object;
  }

  forget(object: GameObject): void {
    if (object.id >= NO_OBJECT) this.#imagined.pop();
    else if (object.id < this.#objects.length) this.#objects[object.id] = undefined;
  }

  /** Call after changing the state, so that characteristics are derived afresh. */
  changed(): void {
    this.derived = undefined;
  }

  /**
   * Call in place of `changed` when nothing else has changed, which keeps the layers unless they read it. `life` covers
   * marked damage too, and `stack` is only for abilities and targets.
   */
  changedOnly(aspect: "tapped" | "mana" | "life" | "stack"): void {
    if (this.reads[aspect]) this.changed();
    this.reads[aspect] = false;
    this.derived?.forgetMana();
    if (this.derived && (aspect === "life" || aspect === "stack")) this.derived.settled = false;
    this.forgetPlays();
  }

  forgetPlays(): void {
    for (let slot = 0; slot < this.plays.length; slot++) this.plays[slot] = undefined;
  }

  /** The current step, for a result that may be cached. */
  step(): StepName {
    this.reads.step = true;
    return this.state.turn.step;
  }

  /** This turn's events, for a result that may be cached. */
  history(): readonly GameEvent[] {
    this.reads.history = true;
    return this.state.history;
  }

  /** The object with that id, even if it has left its zone. */
  find(entity: Entity): GameObject | undefined {
    if (entity >= 0 && entity < this.#objects.length) return this.#objects[entity];
    return this.#findImagined(entity);
  }

  #findImagined(entity: Entity): GameObject | undefined {
    let found: GameObject | undefined;
    for (const object of this.#imagined) if (object.id === entity) found = object;
    return found;
  }

  /** The object with that id, only while it is still in its zone. */
  current(entity: Entity): GameObject | undefined {
    const object = this.find(entity);
    return object?.lastKnown ? undefined : object;
  }

  /** Like `find`, for an id that is known to be an object's. */
  object(id: ObjectId): GameObject {
    const object = this.find(id);
    if (!object) throw new Error(`There is no object ${id}`);
    return object;
  }

  player(id: PlayerId): Player {
    const player = this.state.players[id];
    if (!player) throw new Error(`There is no player ${id}`);
    return player;
  }

  /** Whether it is a player still in the game, or an object still in its zone. */
  exists(entity: Entity): boolean {
    return isPlayer(entity) ? !this.player(entity).lost : this.current(entity) !== undefined;
  }

  /** The players still in the game, in turn order from `first`: APNAP order by default (101.4). */
  playersInOrder(first: PlayerId = this.state.turn.activePlayer): PlayerId[] {
    const { players } = this.state;
    const order: PlayerId[] = [];
    for (let offset = 0; offset < players.length; offset++) {
      const id = (first + offset) % players.length;
      if (!this.player(id).lost) order.push(id);
    }
    return order;
  }

  /** The live list of a zone. `owner` matters only for a library, hand or graveyard. */
  zone(name: ZoneName, owner: PlayerId): GameObject[] {
    return isPlayerZone(name) ? this.player(owner)[name] : this.state[name];
  }

  zones(): GameObject[][] {
    const { battlefield, stack, exile, command, players } = this.state;
    const zones = [battlefield, stack, exile, command];
    for (const { hand, graveyard, library } of players) zones.push(hand, graveyard, library);
    return zones;
  }

  cardOf(object: GameObject): CompiledCard | undefined {
    return object.card === undefined ? undefined : this.cards[object.card];
  }

  timestamp(): number {
    return this.state.nextTimestamp++;
  }

  /** A new object with a fresh id, not yet in any zone's list. */
  create(seed: ObjectSeed): GameObject {
    const { state } = this;
    const object = buildObject(seed, { id: state.nextId++, timestamp: this.timestamp(), arrivedOn: state.turn.number });
    this.remember(object);
    return object;
  }
}
