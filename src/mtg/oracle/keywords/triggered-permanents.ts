import {
  BOUND,
  type Ability,
  type Amount,
  type Condition,
  type Cost,
  type Effect,
  type EntryChange,
  type Filter,
  type Reference,
  type TriggerEvent,
} from "../../abilities/index.ts";
import { keywordCost } from "../costs/costs.ts";
import { youPick } from "../effects/keyword-actions.ts";
import { announce, PLUS_ONE } from "../effects/rules-text.ts";
import {
  all,
  and,
  bound,
  compare,
  CREATURE,
  happened,
  ifThen,
  is,
  ITSELF,
  matches,
  not,
  OPPONENT,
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
import type { Expansion } from "./keywords.ts";
import { ENTERS, ownStatistic, SELF_ONLY, triggered, unlessPaid, YOUR_UPKEEP } from "./triggered-building.ts";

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

/** CR 702.95a. */
function soulbond(): Expansion {
  const free = (...filters: Filter[]): Reference =>
    all("battlefield", CREATURE, { kind: "controlledBy", who: YOU }, not(status("paired")), ...filters);
  const pairing = (event: TriggerEvent, partner: Filter): readonly Ability[] => {
    const condition: Condition = { kind: "and", of: [matches(free(), SELF_ONLY), matches(free(), partner)] };
    const effect: Effect = {
      kind: "may",
      text: "pair this creature",
      who: YOU,
      effect: { kind: "pair", with: youPick(free(partner)) },
    };
    return triggered("soulbond", event, effect, { condition })[1];
  };
  const another: TriggerEvent = {
    kind: "zoneChange",
    subject: and(CREATURE, not(SELF_ONLY), { kind: "controlledBy", who: YOU }),
    to: "battlefield",
  };
  return ["soulbond", [...pairing(ENTERS, not(SELF_ONLY)), ...pairing(another, is(bound(BOUND.subject)))]];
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
    text: "sacrifice a creature",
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

export const permanentKeyword: Phrase<Expansion> = oneOf<Expansion>(() => [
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
  phrase`soulbond`(soulbond),
  phrase`exploit`(exploit),
  phrase`backup ${integer}`(backup),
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
  phrase`champion a|an ${singular}`(({ filter }) => {
    const others = all("battlefield", filter, not(SELF_ONLY), { kind: "controlledBy", who: YOU });
    const exile: Effect = {
      kind: "may",
      text: "exile another permanent",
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
