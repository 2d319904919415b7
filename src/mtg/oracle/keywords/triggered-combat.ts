import {
  BOUND,
  type Amount,
  type Arrival,
  type Cost,
  type Effect,
  type Modification,
  type NamedStep,
  type Query,
  type Reference,
} from "../../abilities/index.ts";
import { keywordCost } from "../costs/costs.ts";
import { growOnce } from "../effects/keyword-actions.ts";
import { designated } from "../effects/rules-text.ts";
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
  times,
  YOU,
} from "../grammar/build.ts";
import { oneOf, phrase, type Phrase } from "../grammar/phrase.ts";
import { integer } from "../nouns/numbers.ts";
import { atSteps } from "../triggers/steps.ts";
import type { Expansion } from "./keywords.ts";
import { ATTACKS, SELF_ONLY, triggered } from "./triggered-building.ts";

function grow(amount: Amount): Effect {
  return {
    kind: "continuous",
    affects: ITSELF,
    modifications: [{ kind: "boost", power: amount, toughness: amount }],
    duration: { kind: "endOfTurn" },
  };
}

/** Makes a copy for each of the players at once, and gathers them in the binding `copies`. */
function copyAgainstEach(players: Reference, make: (copying: (arrival?: Arrival) => Effect) => Effect): Effect {
  const copying = (arrival?: Arrival): Effect =>
    sequence(
      { kind: "createCopy", who: YOU, count: 1, of: ITSELF, arrival, bind: "copy" },
      { kind: "select", what: { kind: "union", of: [bound("copies"), bound("copy")] }, bind: "copies" },
    );
  // It is bound beforehand, since the rounds share only such bindings.
  return sequence(
    { kind: "calculate", amount: 0, bind: "copies" },
    { kind: "atOnce", effect: { kind: "forEach", of: players, as: "opponent", effect: make(copying) } },
  );
}

function later(step: NamedStep, text: string, effect: Effect): Effect {
  return ifThen(happened("copies"), { kind: "delayed", trigger: atSteps([step]), body: { targets: [], effect }, text });
}

/** CR 702.116a. */
function myriad(): Expansion {
  const opponent = bound("opponent");
  const copies = copyAgainstEach(all("players", OPPONENT, not(is(bound(BOUND.player)))), (copying) => ({
    kind: "may",
    text: "create a copy to attack this opponent",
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

export const combatKeyword: Phrase<Expansion> = oneOf<Expansion>(() => [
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
    const effect: Effect = {
      kind: "may",
      text: "untap the creature and have it block",
      who: YOU,
      effect: sequence(must, { kind: "untap", what: provoked }),
    };
    return triggered("provoke", ATTACKS, effect, {
      body: { targets: [{ name: provoked.name, query, count: 1 }], effect },
    });
  }),
  phrase`myriad`(myriad),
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
]);
