import type { ContinuousEffect, Effect, Modification, Reference } from "../../abilities/index.ts";
import { oneOf, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { reject } from "../grammar/scope.ts";
import { keyword } from "../keywords/keywords.ts";
import { lasting } from "../nouns/durations.ts";
import { subjectObjects } from "../nouns/objects.ts";

const FLASHBACK: Modification = {
  kind: "addAbilities",
  abilities: [
    {
      kind: "casting",
      text: "Flashback",
      keyword: "flashback",
      rule: {
        kind: "alternativeCost",
        id: "flashback",
        costs: [],
        withManaCost: true,
        from: "graveyard",
        thenExile: true,
      },
    },
  ],
};

const atItsManaCost = table({ ". the flashback cost is equal to (its|that card's) mana cost": true });

/** "Gains flashback until end of turn. The flashback cost is equal to its mana cost." */
export const gainingFlashback: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`gains? flashback ${lasting} ${atItsManaCost}`((duration, _, scope) => ({
    kind: "continuous",
    affects: scope.subject,
    modifications: [FLASHBACK],
    duration,
  })),
]);

function inGraveyards(affects: Reference): Reference {
  return affects.kind === "all" && affects.query.in.join() === "graveyard"
    ? affects
    : reject("a way of casting from elsewhere");
}

/** Cards in a graveyard that have a way to be cast from there. */
export const graveyardCasting: Phrase<ContinuousEffect> = oneOf<ContinuousEffect>(() => [
  phrase`${subjectObjects} has|have flashback ${atItsManaCost}`((cards) => ({
    affects: inGraveyards(cards),
    modifications: [FLASHBACK],
  })),
  phrase`${subjectObjects} has|have ${keyword}`((cards, abilities) =>
    abilities.every(
      (one) => one.kind === "casting" && one.rule.kind === "alternativeCost" && one.rule.from === "graveyard",
    )
      ? { affects: inGraveyards(cards), modifications: [{ kind: "addAbilities", abilities }] }
      : reject("a granted way of casting"),
  ),
]);
