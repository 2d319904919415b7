import type { Condition, Duration, NamedStep } from "../../abilities/index.ts";
import { isIn, ITSELF, not, YOU } from "../grammar/build.ts";
import { oneOf, optional, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { condition } from "./conditions.ts";
import { self } from "./objects.ts";

export const duration: Phrase<Duration> = oneOf<Duration>(() => [
  table<Duration>({
    "(until end of turn|this turn)": { kind: "endOfTurn" },
    "(until end of combat|this combat)": { kind: "endOfCombat" },
    "until your next turn": { kind: "yourNextTurn" },
    "until the end of your next turn": { kind: "endOfYourNextTurn" },
    "until your next end step": { kind: "yourNextEndStep" },
    "for the rest of the game": { kind: "forever" },
  }),
  phrase`for as long as ${condition}`((test) => ({
    kind: "while",
    // An object that has left would go on passing the test as it last was.
    condition: test.kind === "matches" && test.who.kind !== "all" ? isIn("battlefield", test.who, test.filter) : test,
  })),
  phrase`until ${self} leaves the battlefield`(() => ({
    kind: "while",
    condition: isIn("battlefield", ITSELF),
  })),
]);

/** The duration at the end of a clause, or else the one that opened its sentence, or else none. */
export const lasting: Phrase<Duration> = oneOf<Duration>(() => [
  phrase`${optional(duration)}`((stated, scope) => {
    const inner = scope.innerDuration;
    scope.innerDuration = undefined;
    return stated ?? inner ?? scope.duration ?? { kind: "forever" };
  }),
]);

const YOUR_TURN: Condition = { kind: "turnOf", who: YOU };

function during(...steps: NamedStep[]): Condition {
  return { kind: "duringStep", steps };
}

function yours(time: Condition): Condition {
  return { kind: "and", of: [YOUR_TURN, time] };
}

export const COMBAT = during("combat", "declareAttackers", "declareBlockers", "combatDamage", "endOfCombat");

/** "During your turn" and the like. */
export const timing: Phrase<Condition> = table<Condition>({
  "during (your turn|each of your turns)": YOUR_TURN,
  "during (an opponent's turn|each opponent's turn|turns other than yours)": not(YOUR_TURN),
  "during your upkeep": yours(during("upkeep")),
  "during your main phase": yours(during("precombatMain", "postcombatMain")),
  "during your turn , before attackers are declared": yours(during("upkeep", "draw", "precombatMain", "combat")),
  "during combat": COMBAT,
  "during combat on your turn": yours(COMBAT),
  "during combat before blockers are declared": during("combat", "declareAttackers"),
  "during combat after blockers are declared": during("declareBlockers", "combatDamage", "endOfCombat"),
  "before blockers are declared": during("upkeep", "draw", "precombatMain", "combat", "declareAttackers"),
  "during (any|each) upkeep [step]": during("upkeep"),
  "during an opponent's upkeep": { kind: "and", of: [not(YOUR_TURN), during("upkeep")] },
  "during your end step": yours(during("end")),
  "during the declare attackers step": during("declareAttackers"),
  "during the declare blockers step": during("declareBlockers"),
  "before the combat damage step": during(
    "upkeep",
    "draw",
    "precombatMain",
    "combat",
    "declareAttackers",
    "declareBlockers",
  ),
  "before attackers are declared": during("upkeep", "draw", "precombatMain", "combat"),
  "after combat": during("postcombatMain", "end", "cleanup"),
  "during an opponent's turn , before attackers are declared": {
    kind: "and",
    of: [not(YOUR_TURN), during("upkeep", "draw", "precombatMain", "combat")],
  },
  "during the end of combat step": during("endOfCombat"),
});
