import type { Amount, Effect, Reference, Selection } from "../../abilities/index.ts";
import { sequence, times } from "../grammar/build.ts";
import { record } from "../grammar/outcomes.ts";
import { deferred, oneOf, oneOrSeries, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { asNamed } from "../grammar/pronouns.ts";
import { reject, within, type Scope } from "../grammar/scope.ts";
import { measured, multiplier, quantity } from "../nouns/amounts.ts";
import { number } from "../nouns/numbers.ts";
import { objectReference, recipients } from "../nouns/objects.ts";
import { divideAmongLastTarget, target } from "../nouns/targets.ts";

function damage(scope: Scope, to: Selection, amount: Amount): Effect {
  return record(scope, { kind: "damage", source: scope.subject, to, amount });
}

const portion: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`${measured("damage")} to ${recipients} ${multiplier}`((amount, to, factor, scope) =>
    damage(scope, to, times(amount, factor)),
  ),
]);

export const damageAction: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`deals? ${oneOrSeries(portion, "and")}`((portions) => sequence(...portions)),
  phrase`deals? damage to ${recipients} equal to ${deferred(quantity)}`((to, amount, scope) => {
    // "Its power" here is the source's.
    const source = scope.mentions.findLast((each) => each.selection === scope.subject);
    return damage(
      scope,
      to,
      within(scope, { mentions: source ? [...scope.mentions, source] : scope.mentions }, amount),
    );
  }),
  phrase`deals? ${number} damage`((amount, scope) => {
    // Only "it deals 4 damage instead" leaves out the recipient.
    const earlier = scope.outcomes.at(-1)?.effect;
    return earlier?.kind === "damage" && earlier.amount !== "share"
      ? { ...earlier, amount }
      : reject("damage with no recipient");
  }),
  phrase`deals? ${measured("damage")} divided as you choose among ${target}`((amount, among, scope) => {
    divideAmongLastTarget(scope, amount);
    return { kind: "damage", source: scope.subject, to: asNamed(among), amount: "share" };
  }),
  phrase`fights? ${objectReference}`((second, scope) => ({ kind: "fight", first: scope.subject, second })),
]);

function unchosen(selection: Selection): Reference {
  return selection.kind === "choice" ? reject("a choice where none can be made") : selection;
}

export const damageSort: Phrase<boolean | undefined> = table({
  damage: undefined,
  "combat damage": true,
  "noncombat damage": false,
});

export const prevention: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`prevent the next ${number} damage that would be dealt to ${recipients} this turn`((amount, to) => ({
    kind: "shield",
    to: unchosen(to),
    amount,
  })),
]);
