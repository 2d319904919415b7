import type { Ability, Amount, Choice, Effect, EntryChange, Replacement } from "../../abilities/index.ts";
import { yours } from "../costs/costs.ts";
import {
  bound,
  cardsIn,
  compare,
  countOf,
  CREATURE,
  is,
  ITSELF,
  matches,
  sequence,
  times,
  YOU,
} from "../grammar/build.ts";
import { oneOf, optional, phrase, type Phrase } from "../grammar/phrase.ts";
import { reject } from "../grammar/scope.ts";
import { singular } from "../nouns/descriptions.ts";
import { integer } from "../nouns/numbers.ts";
import { gaining } from "../statics/replacements.ts";
import type { Expansion } from "./keywords.ts";

function entering(name: string, change: EntryChange, ...others: readonly Ability[]): Expansion {
  return [
    name,
    [{ kind: "replacement", text: name, replacement: { kind: "enters", subject: is(ITSELF), change } }, ...others],
  ];
}

function growing(amount: Amount): Effect {
  return { kind: "addCounters", on: ITSELF, counter: "+1/+1", amount };
}

function counterOr(name: string, text: string, effect: Effect, ...others: readonly Ability[]): Expansion {
  const options = [
    { text: "Enter with a +1/+1 counter", effect: growing(1) },
    { text, effect },
  ];
  return entering(name, { kind: "perform", effect: { kind: "either", who: YOU, options } }, ...others);
}

/** CR 702.52a. */
function dredge(count: number): Expansion {
  const effect = sequence({ kind: "mill", who: YOU, count }, { kind: "move", what: ITSELF, to: { zone: "hand" } });
  const replacement: Replacement = {
    kind: "instead",
    event: { kind: "act", act: "draw", player: is(YOU) },
    effect,
    optional: true,
  };
  const condition = compare(countOf(cardsIn("library", YOU)), ">=", count);
  return ["dredge", [{ kind: "replacement", text: "", zone: "graveyard", condition, replacement }]];
}

/** Keywords that stand for replacement effects. */
export const replacementKeyword: Phrase<Expansion> = oneOf<Expansion>(() => [
  phrase`riot`(() => counterOr("riot", "Gain haste", gaining([{ kind: "keyword", keyword: "haste", text: "Haste" }]))),
  phrase`unleash`(() => {
    const condition = matches(ITSELF, { kind: "hasCounter", counter: "+1/+1" });
    return counterOr("unleash", "Enter without it", sequence(), {
      kind: "static",
      text: "",
      affects: ITSELF,
      rules: [{ kind: "cantBlock" }],
      condition,
    });
  }),
  phrase`sunburst`((scope) =>
    entering("sunburst", {
      kind: "counters",
      counter: scope.granted
        ? reject("a granted sunburst")
        : scope.face.types.includes("Creature")
          ? "+1/+1"
          : "charge",
      amount: { kind: "manaSpent", of: ITSELF, mana: "colors" },
    }),
  ),
  phrase`devour ${optional(singular)} ${integer}`((food, each) => {
    const what: Choice = { kind: "choice", by: YOU, from: yours(food?.filter ?? CREATURE), count: "any" };
    const effect = sequence(
      { kind: "sacrifice", what, by: YOU, bind: "devoured" },
      growing(times(each, countOf(bound("devoured")))),
    );
    return entering("devour", { kind: "perform", effect });
  }),
  phrase`amplify ${integer}`((each) => {
    const kin = cardsIn("hand", YOU, { kind: "shares", trait: "creatureType", with: ITSELF });
    const what: Choice = { kind: "choice", by: YOU, from: kin, count: "any" };
    const effect = sequence({ kind: "reveal", what, bind: "shown" }, growing(times(each, countOf(bound("shown")))));
    return entering("amplify", { kind: "perform", effect });
  }),
  phrase`dredge ${integer}`(dredge),
]);
