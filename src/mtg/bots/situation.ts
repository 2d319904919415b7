import {
  type CardFace,
  type Decision,
  type Entity,
  isPlayer,
  type ObjectView,
  type PlayerId,
  type PlayerView,
  type TableView,
} from "../engine/index.ts";
import { isLand, worthOf } from "./creatures.ts";

/** A view, indexed for the questions that the bot asks of it. */
export class Situation {
  readonly life: number;
  readonly hand: readonly ObjectView[];
  readonly mine: readonly ObjectView[];
  readonly theirs: readonly ObjectView[];
  readonly opponents: readonly PlayerView[];
  readonly lands: number;
  readonly #objects = new Map<Entity, ObjectView>();

  constructor(
    readonly view: TableView,
    readonly seat: PlayerId,
  ) {
    const { players, battlefield, stack, exile, command } = view;
    this.life = players[seat]?.life ?? 0;
    this.hand = players[seat]?.hand ?? [];
    this.mine = battlefield.filter(({ controller }) => controller === seat);
    this.theirs = battlefield.filter(({ controller }) => controller !== seat);
    this.opponents = players.filter((player) => player.seat !== seat && !player.left);
    this.lands = this.mine.filter(({ face }) => isLand(face)).length;
    const zones = [battlefield, stack, exile, command, ...players.flatMap(({ hand, graveyard }) => [hand, graveyard])];
    for (const zone of zones) for (const object of zone) this.#objects.set(object.id, object);
  }

  object(entity: Entity | undefined): ObjectView | undefined {
    return entity === undefined ? undefined : this.#objects.get(entity);
  }

  objects(entities: readonly Entity[]): ObjectView[] {
    return entities.flatMap((entity) => this.object(entity) ?? []);
  }

  lifeOf(player: PlayerId): number {
    return this.view.players[player]?.life ?? 0;
  }

  isMine(entity: Entity): boolean {
    return (isPlayer(entity) ? entity : this.object(entity)?.controller) === this.seat;
  }

  /** The text of the spell or ability that asks. */
  textBehind({ source }: Decision): string {
    const ability = this.view.stack.findLast((object) => object.source === source);
    return (ability ?? this.object(source))?.face.text ?? "";
  }

  /** How much the bot would like to have a card now: lands while it is short of them, then what it can cast. */
  desireFor(face: CardFace): number {
    const lands = this.lands + this.hand.filter((card) => isLand(card.face)).length;
    if (isLand(face)) return lands < 4 ? 9 : Math.max(0, 12 - 2 * lands);
    return Math.max(1, 3 + Math.min(worthOf(face), 6) / 2 - 2 * Math.max(0, face.manaValue - lands - 1));
  }
}

/** The items from the highest score to the lowest. */
export function bestFirst<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, score: score(item) }))
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item);
}

export function sumOf<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + amount(item), 0);
}
