import { InputError } from "../../shared/input-error.ts";
import type { CompiledCard } from "../abilities/index.ts";
import { nameKey } from "../cards/names.ts";
import { type Entity, isPlayer, type PlayerId, type StepName, STEPS } from "../engine/index.ts";
import { characteristicsOf, controllerOf } from "../engine/layers/index.ts";
import type { Game } from "../engine/state/game.ts";
import type { GameObject } from "../engine/state/object.ts";
import { SEAT_NAMES } from "./file.ts";
import { Mismatch } from "./mistakes.ts";

const SHORT_STEPS = new Map<string, StepName>([
  ["main", "precombatMain"],
  ["combat", "beginCombat"],
  ["main2", "postcombatMain"],
]);
const REFERENCE = /^(?:([A-H])'s )?(.*?)(#\w+)?(?: (token|card|copy|ability))?$/s;

export function splitList(text: string, separator: string): string[] {
  return text
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);
}

export function isSeatName(text: string): boolean {
  return SEAT_NAMES.some((name) => name === text);
}

export function seatNamed(text: string, players: number): PlayerId {
  const seat = SEAT_NAMES.slice(0, players).findIndex((name) => name === text);
  if (seat < 0) throw new InputError(`There is no player "${text}".`);
  return seat;
}

/** `end`, `B's upkeep` or `B`. */
export function readMoment(text: string, players: number): { seat?: PlayerId; step?: StepName } {
  const [, seat, name = ""] = /^(?:([A-H])(?:'s |$))?(.*)$/s.exec(text) ?? [];
  const step = SHORT_STEPS.get(name) ?? STEPS.find((one) => nameKey(one) === nameKey(name));
  if (name && !step) {
    throw new InputError(`There is no step "${name}". The steps are ${[...SHORT_STEPS.keys(), ...STEPS].join(", ")}.`);
  }
  return { seat: seat ? seatNamed(seat, players) : undefined, step };
}

/** What a scenario's words refer to: `B`, `Bear`, `B's Bear`, `Bear#1`, `Bear token` or `Pinger ability`. */
export class Names {
  #vocabulary: string | undefined;

  constructor(
    private readonly cards: readonly CompiledCard[],
    private readonly tagged: ReadonlyMap<string, number>,
  ) {}

  matches(game: Game, reference: string, entity: Entity): boolean {
    if (isPlayer(entity)) return game.player(entity).name === reference;
    const object = game.find(entity);
    if (!object || isSeatName(reference)) return false;
    const [, seat, name = "", tag, kind] = REFERENCE.exec(reference) ?? [];
    if (kind ? object.kind !== kind : object.kind === "ability") return false;
    if (seat && game.player(controllerOf(game, object)).name !== seat) return false;
    const named = object.stack?.ability ? (game.find(object.stack.context.self) ?? object) : object;
    if (tag) return named.kind === "card" && named.card === this.tagged.get(nameKey(name) + tag);
    return namesOf(game, named).some((own) => nameKey(own) === nameKey(name));
  }

  all(game: Game, reference: string): GameObject[] {
    return game.zones().flatMap((zone) => zone.filter((object) => this.matches(game, reference, object.id)));
  }

  /** A player, or the first such object, looking at the battlefield first. */
  one(game: Game, reference: string): Entity {
    if (isSeatName(reference)) return seatNamed(reference, game.state.players.length);
    const [object] = this.all(game, reference);
    if (!object) throw new Mismatch(`There is no "${reference}" in the game.`);
    return object.id;
  }

  /** Stops a misspelt word from making "not", "gone" or "illegal" true. */
  checkSpelling(text: string): void {
    if (isSeatName(text) || /^(\d+|yes|no|none|cancel|emblem)$/i.test(text)) return;
    const [, , name = "", tag] = REFERENCE.exec(text) ?? [];
    this.#vocabulary ??= nameKey(JSON.stringify(this.cards));
    if (tag ? this.tagged.has(nameKey(name) + tag) : this.#vocabulary.includes(nameKey(name))) return;
    throw new InputError(`"${text}" is on none of this scenario's cards. Check its spelling.`);
  }
}

/** A card keeps its printed names while it copies something else, so that a scenario can tell the two apart. */
function namesOf(game: Game, object: GameObject): string[] {
  const card = object.kind === "card" ? game.cardOf(object) : undefined;
  if (card) return [card.name, ...card.faces.map((face) => face.name)];
  const { name } = characteristicsOf(game, object);
  return [name, name.replace(/ Token$/, "")];
}
