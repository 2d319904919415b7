import type { Ability, Amount, Arrival, Effect, Reference, TokenDefinition } from "../../abilities/index.ts";
import type { Color } from "../../cards/card.ts";
import { sequence, times } from "../grammar/build.ts";
import { lastOutcome, record } from "../grammar/outcomes.ts";
import {
  flag,
  list,
  nothing,
  oneOf,
  oneOrSeries,
  optional,
  phrase,
  series,
  table,
  type Phrase,
} from "../grammar/phrase.ts";
import { freshName, reject, type Scope } from "../grammar/scope.ts";
import { usesOf } from "../grammar/tree.ts";
import { grantedAbilities } from "../lines.ts";
import { multiplier, quantity } from "../nouns/amounts.ts";
import { count, number, stats } from "../nouns/numbers.ts";
import { inspectedObject, objectReference } from "../nouns/objects.ts";
import { cardName } from "../nouns/qualifiers.ts";
import { cardType, color, subtype, supertype } from "../nouns/types.ts";
import type { Sentence } from "../sentences/sentences.ts";
import { copyException } from "./copies.ts";
import { predefinedToken, tokenNamed } from "./predefined-tokens.ts";
import { amend } from "./riders.ts";
import { announce, PLUS_ONE, repeated, repetitions } from "./rules-text.ts";
import { attackingThatPlayer } from "./zones.ts";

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
    phrase`${predefinedToken} tokens?`((definition) => definition),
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

const state: Phrase<Arrival | undefined> = oneOf<Arrival | undefined>(() => [
  phrase`[that's|that are] tapped and attacking that player|opponent ${flag("or a planeswalker they control")}`(
    (orPlaneswalker, scope) => ({ tapped: true, ...attackingThatPlayer(orPlaneswalker, scope) }),
  ),
  table<Arrival | undefined>({
    "": undefined,
    "[that's|that are] tapped": { tapped: true },
    "[that's|that are] tapped and attacking": { tapped: true, attacking: true },
    "(that's|that are) attacking": { attacking: true },
  }),
  phrase`[and] attached to ${objectReference}`((attachedTo, scope) =>
    scope.mentions.at(-1)?.plural ? reject("one token attached to several") : { attachedTo },
  ),
]);

interface Batch {
  readonly count: Amount;
  readonly token: TokenDefinition;
  readonly arrival: Arrival | undefined;
}

const batch: Phrase<Batch> = oneOf<Batch>(() => [
  phrase`${count} of those tokens`((count, scope) => {
    const { effect } = lastOutcome(scope, ({ kind }) => kind === "createToken", "those tokens");
    return effect.kind === "createToken"
      ? { count, token: effect.token, arrival: effect.arrival }
      : reject('an unclear "those tokens"');
  }),
  phrase`${count} ${state} ${token} ${state}`((count, before, token, after) => ({
    count,
    token,
    arrival: after ?? before,
  })),
  phrase`${cardName} , a|an ${token} ${state}`((name, token, arrival) => ({
    count: 1,
    token: { ...token, name },
    arrival,
  })),
  phrase`a number of ${state} ${token} equal to ${quantity}`((arrival, token, count) => ({ count, token, arrival })),
]);

export const tokenAction: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`creates? ${count} of those tokens`((count, scope) => {
    const { effect } = lastOutcome(
      scope,
      ({ kind }) => kind === "createToken" || kind === "createCopy",
      "those tokens",
    );
    return effect.kind === "createCopy" ? { ...effect, count } : reject('an unclear "those tokens"');
  }),
  phrase`creates? ${oneOrSeries(batch, "and")} ${multiplier}`((batches, factor, scope) => {
    const effect = sequence(
      ...batches.map((each) =>
        record(scope, { kind: "createToken", who: scope.actor, ...each, count: times(each.count, factor) }),
      ),
    );
    return batches.length > 1 ? { kind: "atOnce", effect, bind: freshName(scope, "tokens") } : effect;
  }),
  phrase`creates? your choice of ${series(batch, "or")}`(oneOfBatches),
  phrase`creates? ${series(batch, "or")}`(oneOfBatches),
  phrase`creates? ${count} ${state} tokens? (that's a copy|that are copies) of ${inspectedObject} ${optional(phrase`and ${state}`((later) => later))} ${optional(copyException)}`(
    (count, arrival, of, later, except, scope) => ({
      kind: "createCopy",
      who: scope.actor,
      count,
      of: original(of, scope),
      except,
      arrival: later ?? arrival,
    }),
  ),
  phrase`investigates? ${repetitions}`((count, scope) => {
    const clue: Effect = { kind: "createToken", who: scope.actor, count: 1, token: tokenNamed("Clue", scope) };
    return repeated(sequence(clue, announce("investigates", scope.actor)), count);
  }),
  phrase`incubates? ${number} ${repetitions}`((amount, count, scope) =>
    repeated(
      {
        kind: "createToken",
        who: scope.actor,
        count: 1,
        token: tokenNamed("Incubator", scope),
        arrival: { counters: { counter: PLUS_ONE, amount } },
      },
      count,
    ),
  ),
]);

function oneOfBatches(batches: readonly Batch[], scope: Scope): Effect {
  const options = batches.map((each) => ({
    text: each.token.name,
    effect: { kind: "createToken", who: scope.actor, ...each } as const,
  }));
  return { kind: "either", who: scope.actor, options };
}

/** Sentences that finish describing the tokens of the sentence before. */
export const tokenRider: Phrase<Sentence> = oneOf<Sentence>(() => {
  const made = (scope: Scope): Extract<Effect, { kind: "createToken" | "createCopy" }> => {
    const last = scope.outcomes.at(-1)?.effect;
    return last?.kind === "createToken" || last?.kind === "createCopy" ? last : reject("a rider with nothing to amend");
  };
  const byName = phrase`${cardName}`((name, scope) => {
    const effect = made(scope);
    return effect.kind === "createToken" && effect.token.name === name
      ? name
      : reject("a name that is not the token's");
  });
  const theToken = table({ "(it|they|the token|the tokens|that token|those tokens|each of those tokens)": true });
  return [
    phrase`${theToken} has|have ${grantedAbilities}`((_, abilities, scope) => {
      const effect = made(scope);
      if (effect.kind !== "createToken" || scope.outcomes.at(-2)?.effect.kind === "createToken")
        reject("abilities for several kinds of token");
      return amend("createToken", { token: { ...effect.token, abilities: [...effect.token.abilities, ...abilities] } });
    }),
    phrase`${oneOf<unknown>(() => [theToken, byName])} enters? [the battlefield] tapped ${flag("and attacking")}`(
      (_, attacking, scope) =>
        amend(made(scope).kind, { arrival: { tapped: true, attacking: attacking || undefined } }),
    ),
  ];
});

/** After one copy has been made, "that creature" could as well be what it copied. */
function original(of: Reference, scope: Scope): Reference {
  const isCopy = scope.outcomes.some(({ effect, name }) => effect.kind === "createCopy" && usesOf(of, name) > 0);
  return isCopy && !/cop(y|ies) of (that token|those tokens)/.test(scope.text)
    ? reject("a copy of something that may be the earlier copy")
    : of;
}
