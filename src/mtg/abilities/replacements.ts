import type { Amount } from "./amounts.ts";
import type { Cost } from "./costs.ts";
import type { Effect } from "./effects/effect.ts";
import type { EventPattern } from "./events.ts";
import type { Filter } from "./filters.ts";
import type { Reference, Selection } from "./references.ts";
import type { CopyException } from "./tokens.ts";
import type { CounterKind, Zone } from "./vocabulary.ts";

/** How a permanent's entering is changed (CR 614.1c, 614.1d, 614.12). */
export type EntryChange =
  /** It enters tapped, unless its controller chooses to pay `unlessPaid`. */
  | { readonly kind: "tapped"; readonly unlessPaid?: readonly Cost[] }
  | { readonly kind: "untapped" }
  | { readonly kind: "counters"; readonly counter: CounterKind; readonly amount: Amount }
  /** It enters as a copy of the selected object, or as itself if none is selected. */
  | { readonly kind: "copy"; readonly of: Selection; readonly except?: CopyException; readonly tapped?: true }
  /** "As it enters": this is done first. */
  | { readonly kind: "perform"; readonly effect: Effect };

export type PatternOf<Kind extends EventPattern["kind"]> = Extract<EventPattern, { kind: Kind }>;

/** A replacement or prevention effect (CR 614, 615). The event's bindings are set while it applies. */
export type Replacement = (
  | { readonly kind: "enters"; readonly subject: Filter; readonly change: EntryChange }
  /** The object goes to this zone instead. `then` is carried out once it has. */
  | {
      readonly kind: "redirect";
      readonly event: PatternOf<"zoneChange">;
      readonly cause?: "resolve" | "discard";
      readonly to: Zone;
      readonly position?: "top" | "bottom" | "shuffled";
      readonly then?: Effect;
    }
  /** Prevents all of the damage, or up to `amount` of each event. In `then`, `BOUND.amount` is what was prevented. */
  | { readonly kind: "prevent"; readonly event: PatternOf<"damage">; readonly amount?: Amount; readonly then?: Effect }
  /** The damage is dealt to something else instead (CR 614.9). */
  | { readonly kind: "deflect"; readonly event: PatternOf<"damage">; readonly to: Reference }
  /** The event happens with this amount instead. `BOUND.amount` holds the amount that it would have had. */
  | {
      readonly kind: "changeAmount";
      readonly event: PatternOf<"damage" | "life" | "countersPut" | "tokensCreated" | "act">;
      readonly to: Amount;
    }
  /** The effect is carried out in place of the event. Of the acts, only a draw can be replaced. */
  | {
      readonly kind: "instead";
      readonly event: PatternOf<"damage" | "life" | "act">;
      readonly effect: Effect;
      /** The effect's controller may let the event happen after all. */
      readonly optional?: true;
    }
) & {
  /** One that a spell or ability created ends after it has applied once, or to this much damage (CR 615.7, 615.8). */
  readonly next?: "time" | Amount;
};
