import type { BindingName } from "../references.ts";
import type { ChanceEffect } from "./chance.ts";
import type { ControlEffect } from "./control.ts";
import type { CounterEffect } from "./counters.ts";
import type { DesignationEffect } from "./designations.ts";
import type { LastingEffect } from "./lasting.ts";
import type { PermanentEffect } from "./permanents.ts";
import type { PlayerEffect } from "./players.ts";
import type { StackEffect } from "./stack.ts";
import type { ZoneEffect } from "./zones.ts";

/**
 * One instruction. It acts on all of its entities at once, and does as much as it can (CR 609.3).
 * `bind` records what it really did: the entities affected (after a zone change, the new objects, which answer
 * questions as the old ones if they left the battlefield), and as its number the damage, life or counters
 * involved, or else the count of those entities.
 */
export type Effect = (
  | ChanceEffect
  | ControlEffect
  | CounterEffect
  | DesignationEffect
  | ZoneEffect
  | PermanentEffect
  | PlayerEffect
  | StackEffect
  | LastingEffect
) & {
  readonly bind?: BindingName;
};
