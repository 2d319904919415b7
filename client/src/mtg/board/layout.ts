import type { Entity, ObjectView, PlayerId, TableView } from "../../../../src/mtg/engine/index.ts";
import type { Arrow, Mark } from "./interaction.ts";

/** Permanents that nothing tells apart, with whatever is attached to them. */
export interface Pile {
  readonly top: ObjectView;
  readonly ids: Entity[];
  readonly attached: readonly ObjectView[];
}

export interface Rows {
  readonly front: Pile[];
  readonly back: Pile[];
}

export const TILE_GAP = 6;
/** How much of a tile's width an attachment shows. */
export const PEEK = 0.3;
/** The back row's tiles beside the front row's. */
export const BACK_SCALE = 0.8;
const TILE_SIZES = { smallest: 54, cramped: 66, largest: 116 };

export function arrowsOn({ battlefield, stack }: TableView): Arrow[] {
  return [
    ...stack.flatMap(({ id: from, targets = [] }) => targets.map((to) => ({ from, to, kind: "target" as const }))),
    ...battlefield.flatMap(({ id: from, attacking: to }) =>
      to === undefined ? [] : [{ from, to, kind: "attack" as const }],
    ),
    ...battlefield.flatMap(({ id: from, blocking = [] }) =>
      blocking.map((to) => ({ from, to, kind: "block" as const })),
    ),
  ];
}

/** Each player's permanents: creatures in front, and behind them lands and then the rest. */
export function rowsOf(
  board: TableView,
  marks: ReadonlyMap<Entity, Mark>,
  arrows: readonly Arrow[],
): Map<PlayerId, Rows> {
  const byId = new Map(board.battlefield.map((object) => [object.id, object]));
  const attached = new Map<Entity, ObjectView[]>();
  const hostOf = ({ attachedTo }: ObjectView): ObjectView | undefined => {
    const host = attachedTo === undefined ? undefined : byId.get(attachedTo);
    return host?.attachedTo === undefined ? host : undefined;
  };
  for (const object of board.battlefield) {
    const host = hostOf(object);
    if (host) attached.set(host.id, [...(attached.get(host.id) ?? []), object]);
  }
  const pointedAt = new Set(arrows.map(({ to }) => to));
  const pointsTo = new Map(arrows.map(({ from, to }) => [from, to]));
  const piles = new Map<string, Pile>();
  for (const object of board.battlefield.filter((permanent) => !hostOf(permanent))) {
    const { id, summoningSick, ...looks } = object;
    const isCreature = object.face.types.includes("Creature");
    const stacks = (object.kind === "token" || !isCreature) && !attached.has(id) && !pointedAt.has(id);
    const key = stacks
      ? JSON.stringify([looks, isCreature && summoningSick, marks.get(id), pointsTo.get(id)])
      : String(id);
    const pile = piles.get(key) ?? { top: object, ids: [], attached: attached.get(id) ?? [] };
    pile.ids.push(id);
    piles.set(key, pile);
  }
  const rows = new Map<PlayerId, Rows>(board.players.map(({ seat }) => [seat, { front: [], back: [] }]));
  for (const pile of piles.values())
    rows.get(pile.top.controller)?.[pile.top.face.types.includes("Creature") ? "front" : "back"].push(pile);
  const rank = ({ top: { face, tapped } }: Pile): string =>
    `${face.types.includes("Land") ? 0 : 1}${face.name}${tapped ? 1 : 0}`;
  for (const { back } of rows.values()) back.sort((one, other) => rank(one).localeCompare(rank(other)));
  return rows;
}

/** The height that tiles of these sizes take when they wrap at `width`. */
function heightOf(tiles: readonly (readonly [Pile, size: number])[], width: number): number {
  let height = 0;
  let used = Infinity;
  for (const [{ attached }, size] of tiles) {
    const wanted = size * (1 + PEEK * attached.length) + TILE_GAP;
    if (used + wanted > width) [height, used] = [height + size + TILE_GAP, 0];
    used += wanted;
  }
  return height;
}

/** The largest tiles that fit. Where two rows would be cramped they run on as one, and at the smallest they scroll. */
export function fitTiles({ front, back }: Rows, width: number, height: number): { size: number; runOn: boolean } {
  const sized = (piles: readonly Pile[], size: number): [Pile, number][] => piles.map((pile) => [pile, size]);
  const largest = (heightAt: (size: number) => number): number => {
    let size = TILE_SIZES.largest;
    while (size > TILE_SIZES.smallest && heightAt(size) > height) size -= 2;
    return size;
  };
  // An empty row keeps its place, so that the first creature does not move the lands.
  const row = (piles: readonly Pile[], size: number): number =>
    Math.max(size + TILE_GAP, heightOf(sized(piles, size), width));
  const inRows = largest((size) => row(front, size) + row(back, size * BACK_SCALE));
  if (inRows >= TILE_SIZES.cramped) return { size: inRows, runOn: false };
  return {
    size: largest((size) => heightOf([...sized(front, size), ...sized(back, size * BACK_SCALE)], width)),
    runOn: true,
  };
}
