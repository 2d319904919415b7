import type { Amount, Statistic } from "./amounts.ts";
import type { Effect } from "./effects/effect.ts";
import type { ManaCostText } from "./mana.ts";

/** The effects that can be paid as costs. */
export type CostAction = Extract<
  Effect,
  { kind: "sacrifice" | "discard" | "move" | "mill" | "reveal" | "tap" | "untap" | "addCounters" | "removeCounters" }
>;

export type Cost =
  /** That mana, `times` times over (once by default). */
  | {
      readonly kind: "mana";
      readonly mana: ManaCostText;
      readonly times?: Amount;
      /** Artifacts and creatures may be tapped for its generic mana (CR 701.67a). */
      readonly waterbend?: true;
    }
  /** The payer picks one of the options. */
  | { readonly kind: "either"; readonly options: readonly (readonly Cost[])[] }
  | { readonly kind: "exertSelf" }
  | { readonly kind: "unattachSelf" }
  /** {T} and {Q}, which summoning sickness prevents (CR 302.6). */
  | { readonly kind: "tapSelf" }
  | { readonly kind: "untapSelf" }
  | { readonly kind: "life"; readonly amount: Amount }
  /** Adds loyalty counters, or removes them if negative. It makes the ability a loyalty ability (CR 606). */
  | { readonly kind: "loyalty"; readonly change: Amount }
  /** Tap any number of other untapped creatures you control with at least this total power (CR 702.122). */
  | { readonly kind: "crew"; readonly power: number }
  /** Payable only if it can be done in full. `you` is the payer. Its `bind` lasts into the resolution. */
  | {
      readonly kind: "action";
      readonly action: CostAction;
      /** What is picked must add up to at least this. */
      readonly total?: { readonly statistic: Statistic; readonly atLeast: Amount };
      /** The generic mana of the whole cost falls by this statistic of what is picked. */
      readonly discount?: Statistic;
    };
