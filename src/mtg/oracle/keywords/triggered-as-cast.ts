import type { Amount, Cost, Effect, Reference, TriggerEvent } from "../../abilities/index.ts";
import { keywordCost } from "../costs/costs.ts";
import { youPick } from "../effects/keyword-actions.ts";
import { digAndCast } from "../effects/playing.ts";
import { repeated } from "../effects/rules-text.ts";
import { all, ANYTHING, bound, CREATURE, ITSELF, not, OPPONENT, sequence, status, YOU } from "../grammar/build.ts";
import { oneOf, phrase, type Phrase } from "../grammar/phrase.ts";
import { integer } from "../nouns/numbers.ts";
import type { Expansion } from "./keywords.ts";
import { ENTERS, IS_CAST, ownStatistic, triggered } from "./triggered-building.ts";

/** An optional cost, and what its payment triggers. */
function withCost(
  id: string,
  costs: readonly Cost[],
  repeatable: true | undefined,
  event: TriggerEvent,
  effect: Effect,
): Expansion {
  const zone = event === IS_CAST ? "stack" : undefined;
  const [, abilities] = triggered(id, event, effect, { condition: { kind: "paid", id }, zone });
  return [id, [{ kind: "casting", text: id, rule: { kind: "optionalCost", id, costs, repeatable } }, ...abilities]];
}

function copiesOfSpell(count: Amount, who?: Reference): Effect {
  return repeated({ kind: "copySpell", what: ITSELF, who, newTargets: true }, count);
}

function asCast(name: string, effect: Effect): Expansion {
  return triggered(name, IS_CAST, effect, { zone: "stack" });
}

export const castTriggerKeyword: Phrase<Expansion> = oneOf<Expansion>(() => [
  phrase`storm`(() =>
    asCast("storm", copiesOfSpell({ kind: "history", events: [{ kind: "act", act: "cast" }], before: ITSELF })),
  ),
  phrase`gravestorm`(() =>
    asCast(
      "gravestorm",
      copiesOfSpell({
        kind: "history",
        events: [{ kind: "zoneChange", subject: ANYTHING, from: "battlefield", to: "graveyard" }],
      }),
    ),
  ),
  phrase`cascade`((scope) =>
    asCast(
      "cascade",
      digAndCast({ kind: "compare", statistic: "manaValue", is: "<", to: ownStatistic("manaValue") }, false, scope),
    ),
  ),
  phrase`demonstrate`(() => {
    const opponent: Effect = { kind: "select", what: youPick(all("players", OPPONENT)), bind: "opponent" };
    return asCast("demonstrate", {
      kind: "may",
      text: "copy this spell",
      who: YOU,
      effect: sequence(copiesOfSpell(1), opponent, copiesOfSpell(1, bound("opponent"))),
    });
  }),
  phrase`replicate ${keywordCost}`((costs) =>
    withCost("replicate", costs, true, IS_CAST, copiesOfSpell({ kind: "timesPaid", id: "replicate" })),
  ),
  phrase`casualty ${integer}`((to) => {
    const victims = all(
      "battlefield",
      CREATURE,
      { kind: "controlledBy", who: YOU },
      { kind: "compare", statistic: "power", is: ">=", to },
    );
    return withCost(
      "casualty",
      [{ kind: "action", action: { kind: "sacrifice", what: youPick(victims) } }],
      undefined,
      IS_CAST,
      copiesOfSpell(1),
    );
  }),
  phrase`conspire`(() => {
    const from = all(
      "battlefield",
      CREATURE,
      not(status("tapped")),
      { kind: "controlledBy", who: YOU },
      { kind: "shares", trait: "color", with: ITSELF },
    );
    return withCost(
      "conspire",
      [{ kind: "action", action: { kind: "tap", what: { ...youPick(from), count: 2 } } }],
      undefined,
      IS_CAST,
      copiesOfSpell(1),
    );
  }),
  phrase`squad ${keywordCost}`((costs) =>
    withCost("squad", costs, true, ENTERS, {
      kind: "createCopy",
      who: YOU,
      of: ITSELF,
      count: { kind: "timesPaid", id: "squad" },
    }),
  ),
  phrase`offspring ${keywordCost}`((costs) =>
    withCost("offspring", costs, undefined, ENTERS, {
      kind: "createCopy",
      who: YOU,
      of: ITSELF,
      count: 1,
      except: [{ kind: "setStats", power: 1, toughness: 1 }],
    }),
  ),
]);
