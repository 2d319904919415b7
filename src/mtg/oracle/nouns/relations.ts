import type { Filter, Reference, Trait } from "../../abilities/index.ts";
import { all, and, bound, compare, countOf, matches, not, OPPONENT, or, status } from "../grammar/build.ts";
import { flag, oneOf, phrase, series, table, type Phrase } from "../grammar/phrase.ts";
import { otherThan } from "../grammar/pronouns.ts";
import { description, narrowed, plural, queryOf } from "./descriptions.ts";
import { askedObject } from "./objects.ts";
import { onePlayer } from "./players.ts";

export const AFFECTED = bound("affected");

/** The entities that a filter picks out, wherever they can be targeted or attacked. */
function anyThat(filter: Filter): Reference {
  return { kind: "all", query: { in: ["players", "battlefield"], filter } };
}

/** "A creature you control", "you", "this creature": someone or something that another stands in a relation to. */
export const counterpart: Phrase<Reference> = oneOf<Reference>(() => {
  const one = oneOf<Reference>(() => [
    askedObject,
    onePlayer,
    phrase`${table({ "(a|an|one or more|at least one)": false, another: true })} ${description}`(
      (other, described, scope) => ({
        kind: "all",
        query: queryOf(other ? narrowed(described, otherThan(scope, described.nouns, false)) : described),
      }),
    ),
    phrase`${plural}`((described) => ({ kind: "all", query: queryOf(described) })),
    phrase`one of your opponents`(() => all("players", OPPONENT)),
  ]);
  return [one, phrase`${series(one, "or")}`((of) => ({ kind: "union", of }))];
});

export const trait: Phrase<Trait> = table<Trait>({
  "names?": "name",
  "colors?": "color",
  "card types?": "cardType",
  "creature types?": "creatureType",
  "basic land types?": "basicLandType",
  "kinds? of counters?": "counterKind",
  "powers?": "power",
  "mana values?": "manaValue",
});

/** What follows "that" after a noun, or a subject in a condition: "targets a creature", "shares a color with it". */
export const relation: Phrase<Filter> = oneOf<Filter>(() => [
  phrase`targets? ${flag("only")} ${counterpart}`((only, who) => ({ kind: "targets", who, only: only || undefined })),
  phrase`shares? a ${trait} with ${counterpart}`((shared, others) => ({ kind: "shares", trait: shared, with: others })),
  phrase`doesn't|don't share a ${trait} with ${counterpart}`((shared, others) =>
    not({ kind: "shares", trait: shared, with: others }),
  ),
]);

/** "Blocking this creature", "attacking you". */
export const combatRelation: Phrase<Filter> = oneOf<Filter>(() => [
  phrase`attacking ${counterpart}`((who) => ({ kind: "inCombat", as: "attacking", who })),
  phrase`blocking ${counterpart}`((who) => ({ kind: "inCombat", as: "blocking", who })),
  phrase`blocked by ${counterpart}`((who) => ({ kind: "inCombat", as: "blockedBy", who })),
  phrase`blocking or blocked by ${counterpart}`((who) =>
    or({ kind: "inCombat", as: "blocking", who }, { kind: "inCombat", as: "blockedBy", who }),
  ),
  phrase`attacking alone`(() =>
    and(status("attacking"), {
      kind: "satisfies",
      condition: compare(countOf(all("battlefield", status("attacking"))), "=", 1),
    }),
  ),
]);

/** "The player or planeswalker it's attacking". */
export function attackedBy(attacker: Reference): Reference {
  return anyThat({
    kind: "satisfies",
    condition: matches(attacker, { kind: "inCombat", as: "attacking", who: AFFECTED }),
  });
}
