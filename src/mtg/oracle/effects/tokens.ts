import type { Ability, Amount, Arrival, Effect, TokenDefinition } from "../../abilities/index.ts";
import type { Color } from "../../cards/card.ts";
import { sequence, times } from "../grammar/build.ts";
import { record } from "../grammar/outcomes.ts";
import { list, nothing, oneOf, oneOrSeries, optional, phrase, table, word, type Phrase } from "../grammar/phrase.ts";
import { reject, type Scope } from "../grammar/scope.ts";
import { abilitiesFromRules, grantedAbilities } from "../lines.ts";
import { multiplier, quantity } from "../nouns/amounts.ts";
import { count, stats } from "../nouns/numbers.ts";
import { inspectedObject } from "../nouns/objects.ts";
import { cardName } from "../nouns/qualifiers.ts";
import { cardType, color, subtype, supertype } from "../nouns/types.ts";

/** The artifact tokens of CR 111.10. */
const PREDEFINED: ReadonlyMap<string, string> = new Map([
  ["Treasure", "{T}, Sacrifice this token: Add one mana of any color."],
  ["Gold", "Sacrifice this token: Add one mana of any color."],
  ["Food", "{2}, {T}, Sacrifice this token: You gain 3 life."],
  ["Clue", "{2}, Sacrifice this token: Draw a card."],
  ["Blood", "{1}, {T}, Discard a card, Sacrifice this token: Draw a card."],
  [
    "Lander",
    "{2}, {T}, Sacrifice this token: Search your library for a basic land card, put it onto the battlefield tapped, then shuffle.",
  ],
  ["Mutagen", "{1}, {T}, Sacrifice this token: Put a +1/+1 counter on target creature. Activate only as a sorcery."],
]);

export function predefinedToken(name: string, scope: Scope): TokenDefinition {
  const abilities = abilitiesFromRules(PREDEFINED.get(name) ?? reject("an unknown token"), scope);
  return { name: `${name} Token`, colors: [], supertypes: [], types: ["Artifact"], subtypes: [name], abilities };
}

export const colors: Phrase<Color[]> = oneOf<Color[]>(() => [phrase`colorless`(() => []), oneOrSeries(color, "and")]);

function many<T>(item: Phrase<T>): Phrase<T[]> {
  return oneOf<T[]>(() => [list(item), nothing([])]);
}

const token: Phrase<TokenDefinition> = oneOf<TokenDefinition>(() => {
  const named = optional(phrase`named ${cardName}`((name) => name));
  const abilities = oneOf<readonly Ability[]>(() => [
    phrase`with ${grantedAbilities}`((granted) => granted),
    nothing([]),
  ]);
  return [
    phrase`${word((_, printed) => (PREDEFINED.has(printed) ? printed : undefined))} tokens?`(predefinedToken),
    phrase`${many(supertype)} ${optional(stats)} ${colors} ${many(subtype)} ${list(cardType)} tokens? ${named} ${abilities} ${named}`(
      (supertypes, size, colors, subtypeWords, typeWords, firstName, abilities, lastName) => {
        const [subtypes, types] = [subtypeWords.map(({ name }) => name), typeWords.map(({ name }) => name)];
        if (
          types.includes("Creature") &&
          !size &&
          !abilities.some((ability) => ability.kind === "static" && ability.defining)
        )
          reject("a creature token with no size");
        return {
          name: firstName ?? lastName ?? [...subtypes, "Token"].join(" "),
          colors,
          supertypes,
          types,
          subtypes,
          ...size,
          abilities,
        };
      },
    ),
  ];
});

const state = table<Arrival | undefined>({
  "": undefined,
  "[that's|that are] tapped": { tapped: true },
  "[that's|that are] tapped and attacking": { tapped: true, attacking: true },
});

interface Batch {
  readonly count: Amount;
  readonly token: TokenDefinition;
  readonly arrival: Arrival | undefined;
}

const batch: Phrase<Batch> = oneOf<Batch>(() => [
  phrase`${count} ${state} ${token} ${state}`((count, before, token, after) => ({
    count,
    token,
    arrival: after ?? before,
  })),
  phrase`a number of ${state} ${token} equal to ${quantity}`((arrival, token, count) => ({ count, token, arrival })),
]);

export const tokenAction: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`creates? ${oneOrSeries(batch, "and")} ${multiplier}`((batches, factor, scope) =>
    sequence(
      ...batches.map((each) =>
        record(scope, { kind: "createToken", who: scope.actor, ...each, count: times(each.count, factor) }),
      ),
    ),
  ),
  phrase`creates? ${count} ${state} tokens? (that's a copy|that are copies) of ${inspectedObject}`(
    (count, arrival, of, scope) => ({
      kind: "createCopy",
      who: scope.actor,
      count,
      of,
      arrival,
    }),
  ),
  phrase`investigates? ${table({ "": 1, twice: 2, "three times": 3 })}`((count, scope) => ({
    kind: "createToken",
    who: scope.actor,
    count,
    token: predefinedToken("Clue", scope),
  })),
]);
