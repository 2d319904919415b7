import type { Effect, Reference } from "../../abilities/index.ts";
import { oneOf, phrase, type Phrase } from "../grammar/phrase.ts";
import { reject, type Scope } from "../grammar/scope.ts";
import { measured } from "../nouns/amounts.ts";
import { counted } from "../nouns/choices.ts";
import { number } from "../nouns/numbers.ts";
import { objectReference, objects } from "../nouns/objects.ts";
import { playerPossessive } from "../nouns/players.ts";

/** A bare "shuffle" means the library that was searched. */
function searchedLibrary(scope: Scope): Reference {
  const search = scope.outcomes.findLast(({ effect }) => effect.kind === "search")?.effect;
  return search?.kind === "search" ? search.of : scope.actor;
}

export const libraryAction: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`draws? ${measured("[additional] cards?")}`((count, scope) => ({ kind: "draw", who: scope.actor, count })),
  phrase`mills? ${measured("cards?")}`((count, scope) => ({ kind: "mill", who: scope.actor, count })),
  phrase`scry|scries ${number}`((count, scope) => ({ kind: "scry", who: scope.actor, count })),
  phrase`surveils? ${number}`((count, scope) => ({ kind: "surveil", who: scope.actor, count })),
  phrase`reveals? ${objects}`((what) => ({ kind: "reveal", what })),
  phrase`looks? at ${objectReference}`((what, scope) => ({ kind: "look", who: scope.actor, what })),
  phrase`search|searches ${playerPossessive} library for ${counted}`((of, { size, described }, scope) => {
    if (described.places.length > 0) reject("a search for something that is not a card");
    const anyCard = described.filter.kind === "and" && described.filter.of.length === 0;
    return {
      kind: "search",
      who: scope.actor,
      of,
      filter: described.filter,
      count: size.count,
      mustFind: (anyCard && !size.upTo) || undefined,
    };
  }),
  phrase`shuffles?`((scope) => ({ kind: "shuffle", who: searchedLibrary(scope) })),
  phrase`shuffles? ${playerPossessive} library`((who) => ({ kind: "shuffle", who })),
  phrase`shuffles? and puts? ${objectReference} on top [in any order]`((thenOnTop, scope) => ({
    kind: "shuffle",
    who: searchedLibrary(scope),
    thenOnTop,
  })),
]);
