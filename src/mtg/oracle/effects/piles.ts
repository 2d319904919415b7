import type { Destination, Effect, Reference } from "../../abilities/index.ts";
import { all, bound, is, not, OPPONENT, sequence, YOU } from "../grammar/build.ts";
import { record } from "../grammar/outcomes.ts";
import { oneOf, phrase, type Phrase } from "../grammar/phrase.ts";
import { freshName, reject, type Scope } from "../grammar/scope.ts";
import { earlierGroup } from "../nouns/choices.ts";
import { youPick } from "./keyword-actions.ts";
import { destination } from "./zones.ts";

function anOpponent(scope: Scope): { readonly pick: Effect; readonly who: Reference } {
  const who = bound(freshName(scope, "opponent"));
  return { who, pick: { kind: "select", what: youPick(all("players", OPPONENT)), bind: who.name } };
}

function placing(
  what: Reference,
  by: Reference,
  chooser: Reference,
  places: readonly [Destination, Destination],
  scope: Scope,
): Effect {
  const pile = bound(freshName(scope, "pile"));
  return sequence(
    { kind: "splitPiles", what, by, chooser, bind: pile.name },
    record(scope, { kind: "move", what: pile, to: places[0] }),
    record(scope, { kind: "move", what: { kind: "among", of: what, filter: not(is(pile)) }, to: places[1] }),
  );
}

/** Cards that have been revealed are separated into two piles, which go to two places. */
export const pilesAction: Phrase<Effect> = oneOf<Effect>(() => {
  const revealed = phrase`${earlierGroup} into two piles`((cards, scope) =>
    scope.outcomes.at(-1)?.effect.kind === "reveal" ? cards : reject("piles that not everyone can see"),
  );
  const places = phrase`${destination} and the other ${destination}`((first, second) => [first, second] as const);
  return [
    phrase`an opponent separates ${revealed} . put one pile ${places}`((cards, to, scope) => {
      const { pick, who } = anOpponent(scope);
      return sequence(pick, placing(cards, who, YOU, to, scope));
    }),
    phrase`separate ${revealed} . an opponent chooses one of those piles . put that pile ${places}`(
      (cards, to, scope) => {
        const { pick, who } = anOpponent(scope);
        return sequence(pick, placing(cards, YOU, who, to, scope));
      },
    ),
  ];
});
