import type { Effect, Filter } from "../../abilities/index.ts";
import { cardsIn, happened, sequence, YOU } from "../grammar/build.ts";
import { oneOf, phrase, type Phrase } from "../grammar/phrase.ts";
import { freshName } from "../grammar/scope.ts";
import { ofSubtype } from "../nouns/adjectives.ts";
import { queryOf, singular } from "../nouns/descriptions.ts";
import { youPick } from "./keyword-actions.ts";

function wish(filter: Filter, revealed?: true): Effect {
  return { kind: "wish", filter, revealed };
}

/** What follows "may". */
export const wishing: Phrase<Effect> = oneOf<Effect>(() => {
  const wanted = phrase`a|an ${singular} from outside the game`(({ filter }) => filter);
  return [
    phrase`reveal ${wanted} and put it into your hand`((filter) => wish(filter, true)),
    phrase`put ${wanted} into your hand`((filter) => wish(filter)),
    phrase`reveal ${wanted} or choose a|an ${singular} . put that card into your hand`((filter, exiled) => {
      const fetch: Effect = {
        kind: "move",
        what: { ...youPick({ kind: "all", query: queryOf(exiled) }), upTo: true },
        to: { zone: "hand" },
      };
      return {
        kind: "either",
        who: YOU,
        options: [
          { text: "From outside the game", effect: wish(filter, true) },
          { text: "From exile", effect: fetch },
        ],
      };
    }),
  ];
});

/** CR 701.48a. */
export const learnAction: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`learn`((scope) => {
    const discarded = freshName(scope, "discarded");
    const rummage: Effect = { kind: "discard", what: youPick(cardsIn("hand", YOU)) };
    return sequence(
      { kind: "may", text: "discard a card to draw a card", who: YOU, effect: rummage, bind: discarded },
      {
        kind: "if",
        condition: happened(discarded),
        then: { kind: "draw", who: YOU, count: 1 },
        otherwise: wish(ofSubtype("Lesson"), true),
      },
    );
  }),
]);
