import { BASIC_LAND_MANA, CREATURE_TYPES, LAND_TYPES, type ChoiceKind, type Effect } from "../../abilities/index.ts";
import { COLORS } from "../../cards/card.ts";
import { sequence } from "../grammar/build.ts";
import { lastOutcome, record } from "../grammar/outcomes.ts";
import { oneOf, oneOrSeries, phrase, series, table, type Phrase } from "../grammar/phrase.ts";
import { reject } from "../grammar/scope.ts";
import { cardType, color, PERMANENT_TYPES, subtype } from "../nouns/types.ts";

type ValueChoice = Extract<Effect, { kind: "chooseValue" }>;

const CARD_TYPES = [
  "Artifact",
  "Battle",
  "Creature",
  "Enchantment",
  "Instant",
  "Kindred",
  "Land",
  "Planeswalker",
  "Sorcery",
];

function choice(kind: ChoiceKind, among?: readonly string[]): ValueChoice {
  return { kind: "chooseValue", choice: kind, among };
}

/** "Color", "basic land type". */
const sortOfValue: Phrase<ValueChoice> = oneOf<ValueChoice>(() => [
  table<ValueChoice>({
    color: choice("color"),
    "creature type": choice("type"),
    "card type": choice("type", CARD_TYPES),
    "permanent type": choice("type", PERMANENT_TYPES),
    "basic land type": choice("type", Object.keys(BASIC_LAND_MANA)),
    "land type": choice("type", LAND_TYPES),
  }),
  phrase`color other than ${color}`((barred) =>
    choice(
      "color",
      COLORS.filter((each) => each !== barred),
    ),
  ),
  phrase`creature type other than ${subtype}`(({ name }) =>
    choice(
      "type",
      CREATURE_TYPES.filter((each) => each !== name),
    ),
  ),
]);

export const valueAction: Phrase<Effect> = oneOf<Effect>(() => {
  const value = oneOf<ValueChoice>(() => [
    phrase`a ${sortOfValue}`((sort) => sort),
    phrase`${series(color, "or")}`((colors) => choice("color", colors)),
    phrase`${series(
      oneOf(() => [cardType, subtype]),
      "or",
    )}`((types) =>
      choice(
        "type",
        types.map(({ name }) => name),
      ),
    ),
  ]);
  return [
    phrase`choose ${oneOrSeries(value, "and")}`((choices, scope) =>
      scope.actor.kind === "you"
        ? sequence(...choices.map((each) => record(scope, each)))
        : reject("a value that another player chooses"),
    ),
  ];
});

/** "That type", or "the creature type of your choice", which is chosen just before the instruction. */
export const chosenValue: Phrase<ChoiceKind> = oneOf<ChoiceKind>(() => [
  phrase`that ${table<ChoiceKind>({ color: "color", type: "type" })}`((kind, scope) => {
    lastOutcome(scope, (effect) => effect.kind === "chooseValue" && effect.choice === kind, `that ${kind}`);
    return kind;
  }),
  phrase`the ${sortOfValue} of your choice`((sort, scope) => {
    if (!scope.verb || sort.choice === "color") reject('an unclear "your choice"');
    scope.choices = [...scope.choices, sort];
    return sort.choice;
  }),
]);
