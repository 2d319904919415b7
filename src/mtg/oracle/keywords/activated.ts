import {
  SADDLED,
  type ActivatedAbility,
  type Amount,
  type Choice,
  type Cost,
  type Effect,
  type Filter,
  type Reference,
  type Selection,
  type Zone,
} from "../../abilities/index.ts";
import { activationTerms } from "../costs/activated.ts";
import { keywordCost, manaCost, returning, yours } from "../costs/costs.ts";
import { and, ANYTHING, bound, cardsIn, CREATURE, is, ITSELF, matches, not, ofType, YOU } from "../grammar/build.ts";
import { oneOf, optional, phrase, type Phrase } from "../grammar/phrase.ts";
import { reject } from "../grammar/scope.ts";
import { UNBLOCKED } from "../nouns/adjectives.ts";
import { description } from "../nouns/descriptions.ts";
import { integer } from "../nouns/numbers.ts";
import type { Expansion } from "./keywords.ts";

const HOST: Reference = { kind: "host" };

function asSorcery(
  text: string,
  costs: readonly Cost[],
  effect: Effect,
  rest?: Partial<ActivatedAbility>,
): ActivatedAbility {
  return { kind: "activated", text, costs, body: { targets: [], effect }, sorcerySpeed: true, ...rest };
}

/** CR 702.6a, 702.67a. */
function attaching(text: string, costs: readonly Cost[], host: Filter): ActivatedAbility {
  const targets = [
    { name: "host", query: { in: ["battlefield"], filter: and(host, { kind: "controlledBy", who: YOU }) }, count: 1 },
  ] as const;
  const effect: Effect = { kind: "attach", what: ITSELF, to: bound("host") };
  return asSorcery(text, costs, effect, { body: { targets, effect } });
}

/** CR 702.49a. */
function ninjutsu(costs: readonly Cost[], zone: Zone): ActivatedAbility {
  const effect: Effect = {
    kind: "move",
    what: ITSELF,
    to: { zone: "battlefield", tapped: true, attacking: true, attacksLike: bound("returned") },
  };
  const paid: Cost[] = [
    ...costs,
    { kind: "action", action: { kind: "reveal", what: ITSELF } },
    returning(UNBLOCKED, "returned"),
  ];
  return { kind: "activated", text: "Ninjutsu", costs: paid, body: { targets: [], effect }, zone };
}

/** Keywords that stand for activated abilities of permanents. */
export const activatedKeyword: Phrase<Expansion> = oneOf<Expansion>(() => [
  phrase`craft with ${optional(integer)} ${description} ${manaCost}`((count = 1, { filter, plural, places }, mana) => {
    if (places.length === 0 || (plural ?? count > 1) !== count > 1) reject("unclear materials");
    const from: Reference = { kind: "union", of: [yours(filter, not(is(ITSELF))), cardsIn("graveyard", YOU, filter)] };
    const exiling = (what: Selection): Cost => ({
      kind: "action",
      action: { kind: "move", what, to: { zone: "exile" } },
    });
    const costs: Cost[] = [{ kind: "mana", mana }, exiling(ITSELF), exiling({ kind: "choice", by: YOU, from, count })];
    return [
      "craft",
      [
        asSorcery("Craft", costs, {
          kind: "move",
          what: ITSELF,
          to: { zone: "battlefield", transformed: true, controller: "owner" },
        }),
      ],
    ];
  }),
  phrase`equip ${optional(description)} ${keywordCost} ${optional(activationTerms)}`((kind, costs, terms) => {
    const host = kind?.nouns.includes("planeswalker")
      ? reject("Equipment on a planeswalker")
      : and(CREATURE, kind?.filter ?? ANYTHING);
    return ["equip", [{ ...attaching("Equip", costs, host), ...terms }]];
  }),
  phrase`fortify ${keywordCost}`((costs) => ["fortify", [attaching("Fortify", costs, ofType("Land"))]]),
  phrase`reconfigure ${keywordCost}`((costs) => {
    const condition = matches(HOST, CREATURE);
    return [
      "reconfigure",
      [
        attaching("Reconfigure", costs, and(CREATURE, not(is(ITSELF)))),
        asSorcery("Unattach it.", costs, { kind: "unattach", what: ITSELF }, { condition }),
        {
          kind: "static",
          text: "Reconfigure",
          affects: ITSELF,
          modifications: [{ kind: "removeTypes", types: ["Creature"] }],
          condition: matches(HOST, { kind: "inZone", zone: "battlefield" }),
        },
      ],
    ];
  }),
  phrase`crew ${integer} ${optional(activationTerms)}`((power, terms) => {
    const modifications = [{ kind: "addTypes", types: ["Artifact", "Creature"] }] as const;
    const effect: Effect = { kind: "continuous", affects: ITSELF, modifications, duration: { kind: "endOfTurn" } };
    return ["crew", [asSorcery("Crew", [{ kind: "crew", power }], effect, { sorcerySpeed: undefined, ...terms })]];
  }),
  phrase`saddle ${integer}`((power) => [
    "saddle",
    [asSorcery("Saddle", [{ kind: "crew", power }], { kind: "designate", what: ITSELF, name: SADDLED })],
  ]),
  phrase`level up ${keywordCost}`((costs) => [
    "level up",
    [asSorcery("Level up", costs, { kind: "addCounters", on: ITSELF, counter: "level", amount: 1 })],
  ]),
  phrase`station`(() => {
    const what: Choice = { kind: "choice", by: YOU, from: yours(CREATURE, not(is(ITSELF))), count: 1 };
    const amount: Amount = { kind: "statistic", statistic: "power", of: bound("crew") };
    const costs: Cost[] = [{ kind: "action", action: { kind: "tap", what, bind: "crew" } }];
    return ["station", [asSorcery("Station", costs, { kind: "addCounters", on: ITSELF, counter: "charge", amount })]];
  }),
  phrase`ninjutsu ${keywordCost}`((costs) => ["ninjutsu", [ninjutsu(costs, "hand")]]),
  phrase`commander ninjutsu ${keywordCost}`((costs) => [
    "ninjutsu",
    [ninjutsu(costs, "hand"), ninjutsu(costs, "command")],
  ]),
]);
