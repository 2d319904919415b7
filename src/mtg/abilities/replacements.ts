import type { Amount } from "./amounts.ts";
import type { Effect } from "./effects/effect.ts";
import type { EventPattern } from "./events.ts";
import type { Filter } from "./filters.ts";
import type { Selection } from "./references.ts";
import type { CopyException } from "./tokens.ts";
import type { CounterKind, Zone } from "./vocabulary.ts";
import type { Cost } from "./costs.ts";

/** How a permanent's entering is changed (CR 614.1c, 614.1d, 614.12). */
export type EntryChange =
  /** It enters tapped, unless its controller chooses to pay `unlessPaid`. */
  | { readonly kind: "tapped"; readonly unlessPaid?: readonly Cost[] }
  | { readonly kind: "counters"; readonly counter: CounterKind; readonly amount: Amount }
  /** It enters as a copy of the selected object, or as itself if none is selected. */
  | { readonly kind: "copy"; readonly of: Selection; readonly except?: CopyException }
  /** "As it enters": this is done first. */
  | { readonly kind: "perform"; readonly effect: Effect };

/** A replacement or prevention effect (CR 614, 615). The event's bindings are set while it applies. */
export type Replacement =
  | { readonly kind: "enters"; readonly subject: Filter; readonly change: EntryChange }
  /** The object goes to this zone instead. */
  | { readonly kind: "redirect"; readonly event: Extract<EventPattern, { kind: "zoneChange" }>; readonly to: Zone }
  /** Prevents all of the damage, or up to `amount` of each event. */
  | { readonly kind: "prevent"; readonly event: Extract<EventPattern, { kind: "damage" }>; readonly amount?: Amount }
  /** The event happens with this amount instead. `BOUND.amount` holds the amount that it would have had. */
  | {
      readonly kind: "changeAmount";
      readonly event: Extract<EventPattern, { kind: "damage" | "life" | "countersPut" | "tokensCreated" }>;
      readonly to: Amount;
    };
