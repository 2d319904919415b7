import {
  BOUND,
  type Amount,
  type Arrival,
  type Condition,
  type Cost,
  type Effect,
  type EntryChange,
  type Filter,
  type Modification,
  type NamedStep,
  type Query,
  type Reference,
  type Statistic,
  type TriggeredAbility,
  type TriggerEvent,
} from "../../abilities/index.ts";
import { keywordCost } from "../costs/costs.ts";
import { growOnce, youPick } from "../effects/keyword-actions.ts";
import { digAndCast } from "../effects/playing.ts";
import { announce, designated, PLUS_ONE, repeated } from "../effects/rules-text.ts";
import {
  all,
  and,
  ANYTHING,
  bound,
  compare,
  countOf,
  CREATURE,
  happened,
  ifThen,
  is,
  ITSELF,
  matches,
  not,
  OPPONENT,
  PLAYER,
  sequence,
  status,
  times,
  YOU,
} from "../grammar/build.ts";
import { oneOf, phrase, type Phrase } from "../grammar/phrase.ts";
import { read } from "../grammar/read.ts";
import { newScope, reject, type Scope } from "../grammar/scope.ts";
import { abilityLine } from "../lines.ts";
import { singular } from "../nouns/descriptions.ts";
import { integer } from "../nouns/numbers.ts";
import { forParsing, linesOf } from "../text.ts";
import { atSteps } from "../triggers/steps.ts";
import type { Expansion } from "./keywords.ts";

/** The triggered keywords whose rules say more than a card's own text ever does. */

function triggered(name: string, event: TriggerEvent, effect: Effect, rest?: Partial<TriggeredAbility>): Expansion {
  return [name, [{ kind: "triggered", text: name, events: [event], body: { targets: [], effect }, ...rest }]];
}

const SELF_ONLY: Filter = { kind: "is", who: { kind: "self" } };
const ENTERS: TriggerEvent = { kind: "zoneChange", subject: SELF_ONLY, to: "battlefield" };
const ATTACKS: TriggerEvent = { kind: "attacks", subject: SELF_ONLY };
const IS_CAST: TriggerEvent = { kind: "act", act: "cast", subject: SELF_ONLY };
const YOUR_UPKEEP: TriggerEvent = { kind: "step", step: "upkeep", player: { kind: "is", who: { kind: "you" } } };

function unlessPaid(who: Reference, costs: readonly Cost[], effect: Effect): Effect {
  return sequence({ kind: "mayPay", who, costs, bind: "paid" }, ifThen(not(happened("paid")), effect));
}

function ownStatistic(statistic: Statistic): Amount {
  return { kind: "statistic", statistic, of: ITSELF };
}

function grow(amount: Amount): Effect {
  return {
    kind: "continuous",
    affects: ITSELF,
    modifications: [{ kind: "boost", power: amount, toughness: amount }],
    duration: { kind: "endOfTurn" },
  };
}

/** CR 702.24a. */
function cumulativeUpkeep(price: readonly Cost[]): Expansion {
  const age: Amount = { kind: "counters", counter: "age", on: ITSELF };
  const costs = price.map((cost): Cost => {
    if (cost.kind === "mana") return { ...cost, times: times(cost.times ?? 1, age) };
    if (cost.kind === "life") return { ...cost, amount: times(cost.amount, age) };
    const action = cost.kind === "action" ? cost.action : undefined;
    if (!action || !("what" in action) || action.what.kind !== "choice" || action.what.count !== 1)
      reject("an upkeep that cannot be multiplied");
    return { kind: "action", action: { ...action, what: { ...action.what, count: age } } };
  });
  const effect = sequence(
    { kind: "addCounters", on: ITSELF, counter: "age", amount: 1 },
    unlessPaid(YOU, costs, { kind: "sacrifice", what: ITSELF, by: YOU }),
  );
  return triggered("cumulative upkeep", YOUR_UPKEEP, effect, { condition: matches(all("battlefield"), SELF_ONLY) });
}

/** Makes a copy for each of the players at once, and gathers them in the binding `copies`. */
function copyAgainstEach(players: Reference, make: (copying: (arrival?: Arrival) => Effect) => Effect): Effect {
  const copying = (arrival?: Arrival): Effect =>
    sequence(
      { kind: "createCopy", who: YOU, count: 1, of: ITSELF, arrival, bind: "copy" },
      { kind: "select", what: { kind: "union", of: [bound("copies"), bound("copy")] }, bind: "copies" },
    );
  return { kind: "atOnce", effect: { kind: "forEach", of: players, as: "opponent", effect: make(copying) } };
}

function later(step: NamedStep, text: string, effect: Effect): Effect {
  return ifThen(happened("copies"), { kind: "delayed", trigger: atSteps([step]), body: { targets: [], effect }, text });
}

/** CR 702.116a. */
function myriad(): Expansion {
  const opponent = bound("opponent");
  const copies = copyAgainstEach(all("players", OPPONENT, not(is(bound(BOUND.player)))), (copying) => ({
    kind: "may",
    who: YOU,
    effect: copying({ tapped: true, attacking: true, against: opponent }),
    about: opponent,
  }));
  return triggered(
    "myriad",
    ATTACKS,
    sequence(
      copies,
      later("endOfCombat", "Exile the tokens.", { kind: "move", what: bound("copies"), to: { zone: "exile" } }),
    ),
  );
}

/** CR 702.141a. */
function encore(price: readonly Cost[]): Expansion {
  const haste: Modification = {
    kind: "addAbilities",
    abilities: [{ kind: "keyword", keyword: "haste", text: "Haste" }],
  };
  const copies = copyAgainstEach(all("players", OPPONENT), (copying) =>
    sequence(copying(), {
      kind: "continuous",
      affects: bound("copy"),
      rules: [{ kind: "mustAttack", defenders: is(bound("opponent")) }],
      duration: { kind: "endOfTurn" },
    }),
  );
  const effect = sequence(
    copies,
    { kind: "continuous", affects: bound("copies"), modifications: [haste], duration: { kind: "forever" } },
    later("end", "Sacrifice the tokens.", { kind: "sacrifice", what: bound("copies"), by: YOU }),
  );
  const costs: Cost[] = [...price, { kind: "action", action: { kind: "move", what: ITSELF, to: { zone: "exile" } } }];
  return [
    "encore",
    [
      {
        kind: "activated",
        text: "Encore",
        costs,
        body: { targets: [], effect },
        zone: "graveyard",
        sorcerySpeed: true,
      },
    ],
  ];
}

/** CR 702.110. */
function exploit(): Expansion {
  const victim: Effect = {
    kind: "sacrifice",
    what: youPick(all("battlefield", CREATURE, { kind: "controlledBy", who: YOU })),
    bind: "victim",
  };
  return triggered("exploit", ENTERS, {
    kind: "may",
    who: YOU,
    effect: { kind: "atOnce", effect: sequence(victim, announce("exploits", YOU, ITSELF, bound("victim"))) },
  });
}

/** CR 702.165a. */
function backup(amount: number, scope: Scope): Expansion {
  const lines = linesOf(scope.face.text);
  const below = lines.slice(lines.indexOf(scope.text) + 1).filter((line) => !line.startsWith("Backup"));
  const abilities = below.flatMap((line) => {
    const reading = read(abilityLine, forParsing(line, scope.face), newScope(scope.face, line));
    return "value" in reading ? reading.value : reject(reading.obstacle);
  });
  if (scope.granted) reject("backup that is granted");
  const helped = bound("helped");
  const effect = sequence(
    { kind: "addCounters", on: helped, counter: PLUS_ONE, amount },
    {
      kind: "continuous",
      affects: { kind: "among", of: helped, filter: not(SELF_ONLY) },
      modifications: [{ kind: "addAbilities", abilities }],
      duration: { kind: "endOfTurn" },
    },
  );
  return triggered("backup", ENTERS, effect, {
    body: { targets: [{ name: helped.name, query: { in: ["battlefield"], filter: CREATURE }, count: 1 }], effect },
  });
}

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

export const builtKeyword: Phrase<Expansion> = oneOf<Expansion>(() => [
  phrase`ward ${keywordCost}`((costs) =>
    triggered(
      "ward",
      { kind: "targeted", subject: SELF_ONLY, player: OPPONENT },
      unlessPaid(bound(BOUND.player), costs, { kind: "counter", what: bound(BOUND.other) }),
    ),
  ),
  phrase`echo ${keywordCost}`((costs) =>
    triggered("echo", YOUR_UPKEEP, unlessPaid(YOU, costs, { kind: "sacrifice", what: ITSELF, by: YOU }), {
      condition: matches(ITSELF, status("newSinceLastUpkeep")),
    }),
  ),
  phrase`cumulative upkeep ${keywordCost}`(cumulativeUpkeep),
  phrase`encore ${keywordCost}`(encore),
  phrase`provoke`(() => {
    const provoked = bound("provoked");
    const query: Query = {
      in: ["battlefield"],
      filter: and(CREATURE, { kind: "controlledBy", who: { kind: "defendingPlayer" } }),
    };
    const must: Effect = {
      kind: "continuous",
      affects: provoked,
      rules: [{ kind: "mustBlock", attackers: SELF_ONLY }],
      duration: { kind: "endOfCombat" },
    };
    const effect: Effect = { kind: "may", who: YOU, effect: sequence(must, { kind: "untap", what: provoked }) };
    return triggered("provoke", ATTACKS, effect, {
      body: { targets: [{ name: provoked.name, query, count: 1 }], effect },
    });
  }),
  phrase`myriad`(myriad),
  phrase`exploit`(exploit),
  phrase`backup ${integer}`(backup),
  phrase`renown ${integer}`((amount) =>
    triggered(
      "renown",
      { kind: "damage", subject: SELF_ONLY, other: PLAYER, combat: true },
      growOnce("renowned", amount),
      { condition: not(matches(ITSELF, designated("renowned"))) },
    ),
  ),
  phrase`rampage ${integer}`((amount) => {
    const blockers = countOf(all("battlefield", { kind: "inCombat", as: "blocking", who: ITSELF }));
    return triggered(
      "rampage",
      { kind: "blocked", subject: SELF_ONLY },
      ifThen(compare(blockers, ">", 1), grow(times(amount, { kind: "sum", of: [blockers, -1] }))),
    );
  }),
  phrase`melee`(() =>
    triggered(
      "melee",
      ATTACKS,
      grow({
        kind: "history",
        events: [{ kind: "attacks", subject: ANYTHING, other: OPPONENT }],
        measure: "other",
        thisCombat: true,
      }),
    ),
  ),
  phrase`increment`(() => {
    const spent: Amount = { kind: "manaSpent", of: bound(BOUND.subject) };
    const greater: Condition = {
      kind: "or",
      of: [compare(spent, ">", ownStatistic("power")), compare(spent, ">", ownStatistic("toughness"))],
    };
    const effect: Effect = { kind: "addCounters", on: ITSELF, counter: PLUS_ONE, amount: 1 };
    return triggered("increment", { kind: "act", act: "cast", player: is(YOU) }, effect, {
      condition: { kind: "and", of: [matches(ITSELF, CREATURE), greater] },
    });
  }),
  phrase`ravenous`(() => {
    const change: EntryChange = { kind: "counters", counter: PLUS_ONE, amount: { kind: "x" } };
    const [name, abilities] = triggered(
      "ravenous",
      ENTERS,
      { kind: "draw", who: YOU, count: 1 },
      { condition: compare({ kind: "x" }, ">=", 5) },
    );
    return [
      name,
      [{ kind: "replacement", text: name, replacement: { kind: "enters", subject: SELF_ONLY, change } }, ...abilities],
    ];
  }),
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
  phrase`champion a|an ${singular}`(({ filter }) => {
    const others = all("battlefield", filter, not(SELF_ONLY), { kind: "controlledBy", who: YOU });
    const exile: Effect = {
      kind: "may",
      who: YOU,
      effect: { kind: "move", what: youPick(others), to: { zone: "exile" } },
      bind: "exiled",
    };
    const back: Effect = {
      kind: "move",
      what: { kind: "exiledWithSelf" },
      to: { zone: "battlefield", controller: "owner" },
    };
    const [name, entering] = triggered(
      "champion",
      ENTERS,
      sequence(exile, ifThen(not(happened("exiled")), { kind: "sacrifice", what: ITSELF, by: YOU })),
    );
    return [
      name,
      [...entering, ...triggered(name, { kind: "zoneChange", subject: SELF_ONLY, from: "battlefield" }, back)[1]],
    ];
  }),
]);
