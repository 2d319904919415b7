import type { Game } from "../state/game.ts";
import type { Entity, PlayerId } from "../state/vocabulary.ts";
import type { Move } from "./moves.ts";
import { amountHeld, OPPOSITES, type Need, type Resource } from "./needs.ts";

/** Who has how much of each resource as the moves of a payment are made one after another. */
export class Ledger {
  readonly #changes = new Map<Entity, Partial<Record<Resource, number>>>();
  readonly #journal: (readonly [Entity, Resource, number])[] = [];
  /** How many costs each has paid. */
  readonly #wear = new Map<Entity, number>();

  constructor(
    readonly game: Game,
    readonly you: PlayerId,
  ) {}

  mark(): number {
    return this.#journal.length;
  }

  backTo(mark: number): void {
    for (const [entity, resource, amount] of this.#journal.splice(mark)) this.#write(entity, resource, -amount, -1);
  }

  #write(entity: Entity, resource: Resource, amount: number, wear: number): void {
    const changes = this.#changes.get(entity) ?? {};
    changes[resource] = (changes[resource] ?? 0) + amount;
    this.#changes.set(entity, changes);
    this.#wear.set(entity, (this.#wear.get(entity) ?? 0) + wear);
  }

  #change(entity: Entity, resource: Resource, amount: number): void {
    this.#journal.push([entity, resource, amount]);
    this.#write(entity, resource, amount, 1);
  }

  /** Those that have left their zones. */
  gone(): Entity[] {
    return this.#journal.flatMap(([entity, resource]) => (resource === "leave" ? entity : []));
  }

  #isPresent(entity: Entity): boolean {
    return !this.#changes.get(entity)?.leave;
  }

  #has(entity: Entity, { resource, amount }: Need): boolean {
    return (
      amount === 0 || amountHeld(this.game, entity, resource) + (this.#changes.get(entity)?.[resource] ?? 0) >= amount
    );
  }

  /** The member that has been used the most, which leaves the others free for whatever else they can do. */
  #mostWorn(members: readonly Entity[], isAble: (entity: Entity) => boolean): Entity | undefined {
    let [best, most]: [Entity | undefined, number] = [undefined, -1];
    for (const entity of members) {
      const wear = this.#wear.get(entity) ?? 0;
      if (wear > most && this.#isPresent(entity) && isAble(entity)) [best, most] = [entity, wear];
    }
    return best;
  }

  /** Makes the move with particular entities, and gives them. If it gives nothing, go back to the last mark. */
  make({ group, offer, picks: groups }: Move): { id: Entity; picks: Entity[][] } | undefined {
    const { needs, hurt } = offer;
    const id = this.#mostWorn(group.members, (entity) =>
      needs.every((need) => need.from !== "self" || this.#has(entity, need)),
    );
    if (id === undefined) return undefined;
    const picks = needs.map((): Entity[] => []);
    // A permanent can pay other parts of a cost before it is sacrificed (601.2h).
    const rank = ({ resource, from }: Need): number => (resource === "leave" ? 2 : 0) + Number(from !== "self");
    for (const [index, need] of [...needs.entries()].sort(([, a], [, b]) => rank(a) - rank(b))) {
      const { resource, amount, from } = need;
      const picked = picks[index] ?? [];
      for (const { members } of groups[index] ?? []) {
        const isAble = (entity: Entity): boolean => !picked.includes(entity) && this.#has(entity, need);
        // The source is the last to go, since it may be wanted again.
        const spared =
          resource === "leave" ? this.#mostWorn(members, (other) => other !== id && isAble(other)) : undefined;
        const entity = from === "self" ? this.#mostWorn([id], isAble) : (spared ?? this.#mostWorn(members, isAble));
        if (entity === undefined) return undefined;
        picked.push(entity);
        this.#change(entity, resource, -amount);
        const opposite = OPPOSITES[resource];
        if (opposite) this.#change(entity, opposite, amount);
      }
    }
    if (hurt !== 0) this.#change(this.you, "life", -hurt);
    return { id, picks };
  }
}
