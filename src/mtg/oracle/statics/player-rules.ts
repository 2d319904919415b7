import type { Ability, ContinuousEffect, Effect, Reference, Rule } from "../../abilities/index.ts";
import { bound, sequence, YOU } from "../grammar/build.ts";
import { list, oneOf, optional, phrase, startingWith, table, type Phrase } from "../grammar/phrase.ts";
import { freshName, reject } from "../grammar/scope.ts";
import { keyword } from "../keywords/keywords.ts";
import { grantedAbilities } from "../lines.ts";
import { lasting } from "../nouns/durations.ts";
import { count, integer } from "../nouns/numbers.ts";
import { subjectObjects } from "../nouns/objects.ts";
import { onePlayer, playerGroup } from "../nouns/players.ts";
import { color } from "../nouns/types.ts";
import { castingChange, castingEffect } from "./casting.ts";
import { merged, modify, rule, type Change } from "./changes.ts";
import { invertedEffect, targeting } from "./object-rules.ts";

const players: Phrase<Reference> = oneOf(() => [onePlayer, playerGroup]);

const playerChange: Phrase<Change> = oneOf<Change>(() => [
  castingChange,
  table<Change>({
    "has|have no maximum hand size": rule({ kind: "noMaximumHandSize" }),
    "can't gain life": rule({ kind: "cantGainLife" }),
    "can't lose the game": rule({ kind: "cantLose" }),
    "can't win the game": rule({ kind: "cantWin" }),
    "can't draw cards": rule({ kind: "drawLimit", count: 0 }),
    "can't get counters": rule({ kind: "cantGetCounters" }),
    "may look at the top card of your library any time": rule({ kind: "seesLibraryTop" }),
    "plays? with the top card of your|their library|libraries revealed": rule({ kind: "revealsLibraryTop" }),
    "plays? with your|their hands? revealed": rule({ kind: "revealsHand" }),
  }),
  phrase`may play ${count} additional lands? [on each of your turns|on each of their turns|during each of their turns]`(
    (lands) =>
      typeof lands === "number" ? rule({ kind: "extraLands", count: lands }) : reject("a varying number of land plays"),
  ),
  phrase`can't draw more than ${integer} cards? each turn`((most) => rule({ kind: "drawLimit", count: most })),
  phrase`skips? your|their ${table({ untap: "untap", upkeep: "upkeep", draw: "draw" })} steps?`((step) =>
    rule({ kind: "skipsStep", step }),
  ),
  phrase`don't lose unspent ${optional(color)} mana as steps and phases end`((kept) =>
    rule({ kind: "keepsMana", color: kept }),
  ),
  phrase`can't be the targets? of ${targeting}`((by) => rule({ kind: "cantBeTargeted", by })),
  phrase`has|have|gains? ${keyword}`((abilities) => merged(abilities.map(forPlayersToo))),
]);

function forPlayersToo(ability: Ability): Change {
  if (ability.kind === "static" && ability.keyword === "hexproof from") return { rules: ability.rules };
  const suits = ability.kind === "keyword" && ["hexproof", "shroud", "protection"].includes(ability.keyword);
  return suits
    ? modify({ kind: "addAbilities", abilities: [ability] })
    : reject("an ability that a player cannot have");
}

/** An effect on players. */
export const playerEffect: Phrase<ContinuousEffect> = oneOf<ContinuousEffect>(() => {
  const whose = oneOf<Reference>(() => [table({ your: YOU }), phrase`${players} 's`((who) => who)]);
  const size = oneOf<Rule>(() => [
    phrase`${integer}`((cards) => ({ kind: "maximumHandSize", size: cards })),
    phrase`${table({ increased: 1, reduced: -1 })} by ${integer}`((sign, cards) => ({
      kind: "maximumHandSize",
      size: sign * cards,
      add: true,
    })),
  ]);
  return [
    phrase`${players} ${list(playerChange, "and")}`((affects, changes) => ({ affects, ...merged(changes) })),
    phrase`you and ${subjectObjects} have|gain ${grantedAbilities}`((others, abilities) => ({
      affects: { kind: "union", of: [YOU, others] },
      ...merged(abilities.map(forPlayersToo)),
    })),
    phrase`${startingWith((verb) => verb === "play" || verb === "skip", playerChange)}`((change) => ({
      affects: YOU,
      ...change,
    })),
    phrase`${whose} maximum hand size is ${size}`((affects, limit) => ({ affects, rules: [limit] })),
  ];
});

/** The same effects, made by a spell or ability for a stated time. */
export const playerRuleAction: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`${oneOf(() => [playerEffect, invertedEffect, castingEffect])} ${lasting}`((effect, duration, scope) => {
    if (
      (duration.kind === "forever" && !/rest of the game/.test(scope.text)) ||
      (effect.modifications && effect.affects.kind === "all" && effect.affects.query.in.includes("stack"))
    )
      reject("a rule with no duration");
    if (effect.affects.kind !== "union" || !effect.rules) return { kind: "continuous", ...effect, duration };
    // These rules stand for an ability, which only the permanents that are there now gain (CR 611.2c).
    const group = bound(freshName(scope, "group"));
    return sequence(
      { kind: "select", what: effect.affects, bind: group.name },
      { kind: "continuous", ...effect, affects: group, duration },
    );
  }),
]);
