import type { Ability, Effect, Reference, Selection } from "../../abilities/index.ts";
import { bound, sequence } from "../grammar/build.ts";
import { drawFrom, record } from "../grammar/outcomes.ts";
import { oneOf, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { freshName, mention, reject, type Scope } from "../grammar/scope.ts";
import { abilitiesFromRules } from "../lines.ts";
import { measured } from "../nouns/amounts.ts";
import { counted } from "../nouns/choices.ts";
import { number } from "../nouns/numbers.ts";
import { objectReference, objects } from "../nouns/objects.ts";
import { playerPossessive } from "../nouns/players.ts";
import { announce, repeated, repetitions } from "./rules-text.ts";
import { searchAction } from "./search.ts";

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
  searchAction,
  digAction,
  phrase`${table({ "manifests?": false, "cloaks?": true })} ${objects}`((cloaked, what, scope) => {
    scope.mentions = scope.mentions.map((each) =>
      each.selection === what ? { ...each, nouns: [...each.nouns, "creature"] } : each,
    );
    return manifest(what, scope, cloaked ? abilitiesFromRules("Ward {2}", scope) : undefined);
  }),
  phrase`manifests? dread ${repetitions}`((count, scope) => repeated(manifestDread(scope), count)),
  phrase`shuffles?`((scope) => ({ kind: "shuffle", who: searchedLibrary(scope) })),
  phrase`shuffles? ${playerPossessive} library`((who) => ({ kind: "shuffle", who })),
  phrase`shuffles? and puts? ${objectReference} on top [in any order]`((thenOnTop, scope) => ({
    kind: "shuffle",
    who: searchedLibrary(scope),
    thenOnTop,
  })),
]);

function manifest(what: Selection, scope: Scope, disguise?: readonly Ability[]): Effect {
  return {
    kind: "move",
    what,
    to: { zone: "battlefield", faceDown: true, manifested: true, disguise, controller: scope.actor },
  };
}

/** CR 701.62a. */
function manifestDread(scope: Scope): Effect {
  const { actor: who } = scope;
  const cards = bound(freshName(scope, "cards"));
  const chosen = record(scope, manifest({ kind: "choice", by: who, from: cards, count: 1 }, scope));
  mention(scope, {
    selection: bound(chosen.bind ?? ""),
    origin: "result",
    plural: false,
    nouns: ["creature", "permanent"],
  });
  return sequence(
    { kind: "look", who, what: { kind: "libraryTop", of: who, count: 2 }, bind: cards.name },
    chosen,
    {
      kind: "move",
      what: { kind: "among", of: cards, filter: { kind: "inZone", zone: "library" } },
      to: { zone: "graveyard" },
    },
    announce("manifests dread", who),
  );
}

/** "Reveal cards from the top of your library until you reveal a land card". */
const digAction: Phrase<Effect> = oneOf<Effect>(() => {
  const verb = table({ "reveals?": "reveal", "exiles?": "exile" });
  const goal = oneOf(() => [
    phrase`(you|they|that player|he or she) ${verb} ${counted}`((_, wanted) => wanted),
    phrase`${counted} is|are revealed`((wanted) => wanted),
  ]);
  return [
    phrase`${verb} cards from the top of ${playerPossessive} library until ${goal}`(
      (act, of, { size, described }, scope) => {
        if (size.count === "any" || size.upTo || described.places.length > 0) reject("an unclear end to the cards");
        const [cards, found] = [bound(freshName(scope, "cards")), bound(freshName(scope, "found"))];
        const effect = record(
          scope,
          act === "reveal" ? { kind: "reveal", what: cards } : { kind: "move", what: cards, to: { zone: "exile" } },
        );
        mention(scope, { selection: drawFrom(scope, cards), origin: "group", plural: true, nouns: ["card"] });
        mention(scope, { selection: found, origin: "result", plural: size.count !== 1, nouns: described.nouns });
        return sequence(
          {
            kind: "select",
            what: { kind: "libraryTop", of, count: size.count, until: described.filter },
            bind: cards.name,
          },
          { kind: "select", what: { kind: "among", of: cards, filter: described.filter }, bind: found.name },
          effect,
        );
      },
    ),
  ];
});
