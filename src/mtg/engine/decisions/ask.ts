import { mention } from "../actions/emit.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import { type Entity, isPlayer, type ObjectId, type PlayerId } from "../state/vocabulary.ts";
import { faceSeenBy } from "../view/faces.ts";
import type { ChooseQuestion, Option, Purpose } from "./decision.ts";

/** Who is asked, and why. A question with only one answer is not put, and a player who has left takes the default. */
export interface Asking {
  readonly player: PlayerId;
  readonly prompt: string;
  readonly purpose: Purpose;
  readonly source?: ObjectId;
  /** Lets the player answer `cancel`, which throws `Cancelled`. */
  readonly cancellable?: boolean;
}

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** The player abandoned the spell or ability that they were announcing, or it proved illegal (733.1). */
export class Cancelled extends Error {}

export function indexesUpTo(length: number): number[] {
  const indexes: number[] = [];
  for (let index = 0; index < length; index++) indexes.push(index);
  return indexes;
}

function itemsAt<Item>(items: readonly Item[], indexes: readonly number[]): Item[] {
  return indexes.map((index) => items[index] as Item);
}

function isGone(game: Game, { player, cancellable }: Asking): boolean {
  const gone = !game.exists(player);
  if (gone && cancellable) throw new Cancelled();
  return gone;
}

export interface Choosing<Item> extends Asking, Range {
  /** Says what is wrong with a set of picks. Give `suggested` with it. */
  readonly objection?: (picked: readonly Item[]) => string | undefined;
  readonly suggested?: readonly Item[];
  /** Asks even when there is one answer, because skipping the question would give away a secret. */
  readonly always?: boolean;
  readonly alsoSeen?: ChooseQuestion["alsoSeen"];
}

/** Picks from `min` to `max` items, or as many as there are. `describe` gives nothing for one that no longer exists. */
export function* choose<Item>(
  game: Game,
  choosing: Choosing<Item>,
  all: readonly Item[],
  describe: (item: Item) => Option | undefined,
): Process<Item[]> {
  const { player, prompt, purpose, source, cancellable, objection, suggested, always, alsoSeen } = choosing;
  for (;;) {
    const described = all.map(describe);
    const items = all.filter((_, index) => described[index]);
    const min = Math.min(choosing.min, items.length);
    const max = Math.min(choosing.max, items.length);
    const wanted = suggested?.map((item) => items.indexOf(item));
    const usable = wanted && !wanted.includes(-1);
    const picks = usable ? wanted : indexesUpTo(min);
    if (isGone(game, choosing) || (!always && (max === 0 || min === items.length))) return itemsAt(items, picks);
    const answer = yield {
      question: {
        kind: "choose",
        player,
        prompt,
        purpose,
        source,
        cancellable,
        options: described.filter((option) => option !== undefined),
        min,
        max,
        alsoSeen,
      },
      suggested: { kind: "choose", picks },
      objection:
        objection && usable
          ? (given) => (given.kind === "choose" ? objection(itemsAt(items, given.picks)) : undefined)
          : undefined,
    };
    if (answer?.kind === "cancel") throw new Cancelled();
    if (answer?.kind === "choose") return itemsAt(items, answer.picks);
  }
}

export function isHiddenFrom({ zone, owner }: GameObject, viewer: PlayerId): boolean {
  return zone === "library" || (zone === "hand" && owner !== viewer);
}

/** How `viewer` is shown a player or object among options. They are shown a card in a hidden zone. */
export function optionFor(game: Game, entity: Entity, viewer: PlayerId): Option | undefined {
  if (!game.exists(entity)) return undefined;
  if (isPlayer(entity)) return { label: game.player(entity).name, entity };
  const object = game.object(entity);
  if (!isHiddenFrom(object, viewer))
    return { label: object.stack?.ability?.text ?? mention(game, entity).name, entity };
  const card = faceSeenBy(game, object);
  return { label: card.name, card };
}

/** Sorts cards by name when their order in a library or another player's hand would give something away. */
function withoutHiddenOrder(game: Game, entities: readonly Entity[], viewer: PlayerId): readonly Entity[] {
  if (entities.every((entity) => isPlayer(entity) || game.find(entity)?.zone === "battlefield")) return entities;
  const labelled = entities.map((entity) => ({ entity, option: optionFor(game, entity, viewer) }));
  if (!labelled.some(({ option }) => option?.card)) return entities;
  const labelOf = ({ option }: (typeof labelled)[number]): string => option?.label ?? "";
  return labelled
    .sort((a, b) => Number(labelOf(a) > labelOf(b)) - Number(labelOf(a) < labelOf(b)))
    .map(({ entity }) => entity);
}

export function chooseEntities(game: Game, choosing: Choosing<Entity>, from: readonly Entity[]): Process<Entity[]> {
  const { player } = choosing;
  return choose(game, choosing, withoutHiddenOrder(game, from, player), (entity) => optionFor(game, entity, player));
}

export function* chooseEntity(game: Game, asking: Asking, from: readonly Entity[]): Process<Entity | undefined> {
  return (yield* chooseEntities(game, { min: 1, max: 1, ...asking }, from))[0];
}

/** Picks one of at least one item. */
export function* chooseOne<Item>(
  game: Game,
  asking: Asking,
  items: readonly Item[],
  label: (item: Item) => string,
): Process<Item> {
  const [picked] = yield* choose(game, { min: 1, max: 1, ...asking }, items, (item) => ({ label: label(item) }));
  if (picked === undefined) throw new Error(`Nothing to choose from: ${asking.prompt}`);
  return picked;
}

/** A yes or no question. "No" is the default. */
export function* confirm(game: Game, asking: Omit<Asking, "purpose"> & { purpose?: Purpose }): Process<boolean> {
  const choosing = { purpose: "confirm" as const, min: 1, max: 1, ...asking, suggested: ["No"] };
  return (yield* choose(game, choosing, ["Yes", "No"], (label) => ({ label })))[0] === "Yes";
}

/** Puts a question that has only one answer, so that the table cannot tell that it had. */
export function* acknowledge(game: Game, asking: Asking, label: string): Process {
  yield* choose(game, { min: 1, max: 1, ...asking, always: true }, [label], () => ({ label }));
}

export function* order<Item>(
  game: Game,
  asking: Asking,
  all: readonly Item[],
  describe: (item: Item) => Option | undefined,
): Process<Item[]> {
  for (;;) {
    const items = all.filter(describe);
    if (isGone(game, asking) || items.length < 2) return items;
    const answer = yield {
      question: { ...asking, kind: "order", options: items.flatMap((item) => describe(item) ?? []) },
      suggested: { kind: "order", order: indexesUpTo(items.length) },
    };
    if (answer?.kind === "cancel") throw new Cancelled();
    if (answer?.kind === "order") return itemsAt(items, answer.order);
  }
}

export function orderEntities(game: Game, asking: Asking, entities: readonly Entity[]): Process<Entity[]> {
  return order(game, asking, entities, (entity) => optionFor(game, entity, asking.player));
}

export function* chooseNumber(game: Game, asking: Asking & Range): Process<number> {
  while (!isGone(game, asking) && asking.max > asking.min) {
    const answer = yield { question: { ...asking, kind: "number" }, suggested: { kind: "number", value: asking.min } };
    if (answer?.kind === "cancel") throw new Cancelled();
    if (answer?.kind === "number") return answer.value;
  }
  return asking.min;
}

export interface Distributing extends Asking {
  readonly total: number;
  readonly minEach: number;
  readonly objection?: (amounts: readonly number[]) => string | undefined;
  readonly suggested?: readonly number[];
}

/** Splits a total, and gives each option's part. */
export function* distribute(game: Game, asking: Distributing, options: readonly Option[]): Process<readonly number[]> {
  const { objection, suggested, ...question } = asking;
  const spare = asking.total - asking.minEach * options.length;
  const amounts = suggested ?? options.map((_, index) => asking.minEach + (index === 0 ? spare : 0));
  while (!isGone(game, asking) && options.length > 1 && spare > 0) {
    const answer = yield {
      question: { ...question, kind: "distribute", options },
      suggested: { kind: "distribute", amounts },
      objection: objection && ((given) => (given.kind === "distribute" ? objection(given.amounts) : undefined)),
    };
    if (answer?.kind === "cancel") throw new Cancelled();
    if (answer?.kind === "distribute") return answer.amounts;
  }
  return amounts;
}
