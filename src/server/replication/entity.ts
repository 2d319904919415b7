import type { Cell } from "../../world/interest.ts";
import type { Body } from "../../world/movement.ts";

/** A body as clients know it: its fields hold what was last published. */
export class Entity implements Body {
  x = 0;
  y = 0;
  facing = 0;
  anim = 0;
  cell: Cell<Entity> | undefined = undefined;
  settledCell: Cell<Entity> | undefined = undefined;
  /** A hidden entity keeps its id, and is seen by no one. */
  isHidden = false;
  /** Masks of fields: those that changed this tick, and those that changed since its last slow record. */
  changed = 0;
  changedLately = 0;

  constructor(
    readonly id: number,
    readonly body: Body,
    readonly introduction: Uint8Array,
  ) {}
}
