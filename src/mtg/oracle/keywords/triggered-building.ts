import type {
  Amount,
  Cost,
  Effect,
  Filter,
  Reference,
  Statistic,
  TriggeredAbility,
  TriggerEvent,
} from "../../abilities/index.ts";
import { happened, ifThen, ITSELF, not, sequence } from "../grammar/build.ts";
import type { Expansion } from "./keywords.ts";

export function triggered(
  name: string,
  event: TriggerEvent,
  effect: Effect,
  rest?: Partial<TriggeredAbility>,
): Expansion {
  return [name, [{ kind: "triggered", text: name, events: [event], body: { targets: [], effect }, ...rest }]];
}

export const SELF_ONLY: Filter = { kind: "is", who: { kind: "self" } };
export const ENTERS: TriggerEvent = { kind: "zoneChange", subject: SELF_ONLY, to: "battlefield" };
export const ATTACKS: TriggerEvent = { kind: "attacks", subject: SELF_ONLY };
export const IS_CAST: TriggerEvent = { kind: "act", act: "cast", subject: SELF_ONLY };
export const YOUR_UPKEEP: TriggerEvent = { kind: "step", step: "upkeep", player: { kind: "is", who: { kind: "you" } } };

export function unlessPaid(who: Reference, costs: readonly Cost[], effect: Effect): Effect {
  return sequence({ kind: "mayPay", who, costs, bind: "paid" }, ifThen(not(happened("paid")), effect));
}

export function ownStatistic(statistic: Statistic): Amount {
  return { kind: "statistic", statistic, of: ITSELF };
}
