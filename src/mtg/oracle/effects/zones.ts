import type { Arrival, Destination, Effect, Selection } from "../../abilities/index.ts";
import { all, bound, is, sequence, stepsOf, YOU } from "../grammar/build.ts";
import { record } from "../grammar/outcomes.ts";
import {
  flag,
  list,
  nothing,
  oneOf,
  oneOrSeries,
  optional,
  phrase,
  table,
  withText,
  type Phrase,
} from "../grammar/phrase.ts";
import { thatPlayer } from "../grammar/pronouns.ts";
import type { Scope } from "../grammar/scope.ts";
import { own } from "../nouns/choices.ts";
import { count, counterKind, ordinal } from "../nouns/numbers.ts";
import { objectReference, objects, self } from "../nouns/objects.ts";
import type { Sentence } from "../sentences/sentences.ts";
import { counters } from "./permanents.ts";
import { amend } from "./riders.ts";

const arrivalDetail: Phrase<Arrival> = oneOf<Arrival>(() => [
  table<Arrival>({
    tapped: { tapped: true },
    attacking: { attacking: true },
    transformed: { transformed: true },
    "face down": { faceDown: true },
    "under your control": { controller: YOU },
    "under its|their|his|her owner|owners 's control": { controller: "owner" },
  }),
  phrase`attacking that player|opponent ${flag("or a planeswalker they control")}`(attackingThatPlayer),
  phrase`attached to ${objectReference}`((attachedTo) => ({ attachedTo })),
  phrase`under (their|that player's) control`((scope) => ({ controller: thatPlayer(scope) })),
  phrase`with ${count} [additional] ${counterKind} counters? on it|them`((amount, counter) => ({
    counters: { counter, amount },
  })),
]);

export const arrival: Phrase<Arrival> = oneOf<Arrival>(() => [
  nothing({}),
  phrase`${list(arrivalDetail, "[and]")}`((details) => details.reduce((sum, detail) => ({ ...sum, ...detail }))),
]);

/** A card only ever goes to its owner's hand, library or graveyard (CR 400.3), whoever the text names. */
const owners = table({
  "(your|their|that|that player's|its owner's|their owner's|their owners'|his owner's|her owner's)": true,
});

export const destination: Phrase<Destination> = oneOf<Destination>(() => [
  phrase`into ${owners} library ${ordinal} from the top`((_, place) => ({
    zone: "library",
    position: "top",
    beneath: place - 1,
  })),
  phrase`to|into ${owners} ${table({ "hands?": "hand", "graveyards?": "graveyard" })}`((_, zone) => ({ zone })),
  phrase`to|onto the battlefield ${arrival}`((details, scope) => ({
    zone: "battlefield",
    controller: scope.actor.kind === "you" ? undefined : scope.actor,
    ...details,
  })),
  phrase`on ${table({ "[the] top": "top", "the bottom": "bottom" })} ${optional(phrase`of ${oneOf(() => [owners, table({ that: true })])} library|libraries`(() => true))} ${optional(
    table({ "in any order": "any", "in a random order": "random" }),
  )}`((position, _, order, { actor }) => ({
    zone: "library",
    position,
    random: order === "random" || undefined,
    by: order === "any" || (!order && actor.kind !== "you") ? actor : undefined,
  })),
]);

export const sacrificed: Phrase<Selection> = oneOf(() => [own({ zone: "battlefield", to: "controlledBy" }, objects)]);
export const discarded: Phrase<Selection> = oneOf(() => [own({ zone: "hand", to: "ownedBy" }, objects)]);

const placement: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`${objects} [back] ${destination}`((what, to, scope) => record(scope, { kind: "move", what, to })),
  phrase`${objects} back in any order`((what, scope) => {
    const by = scope.actor.kind === "you" ? undefined : scope.actor;
    return record(scope, { kind: "move", what, to: { zone: "library", position: "top", by } });
  }),
]);

export const zoneAction: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`puts? ${objectReference} into ${owners} library ${ordinal} from the top or on the bottom`(
    (what, _, place, scope) => ({
      kind: "either",
      who: scope.actor,
      options: [
        {
          text: "Near the top",
          effect: { kind: "move", what, to: { zone: "library", position: "top", beneath: place - 1 } },
        },
        { text: "On the bottom", effect: { kind: "move", what, to: { zone: "library", position: "bottom" } } },
      ],
    }),
  ),
  phrase`exiles? ${objects} face down`((what) => ({ kind: "move", what, to: { zone: "exile", faceDown: true } })),
  phrase`exiles? ${objects} with ${counters} on it|them`((what, kind, scope) => {
    const exile = stepsOf(record(scope, { kind: "move", what, to: { zone: "exile" } }));
    return sequence(...exile, { kind: "addCounters", on: all("exile", is(bound(exile.at(-1)?.bind ?? ""))), ...kind });
  }),
  phrase`puts? ${objectReference} on [their choice of|your choice of] the top or bottom of ${owners} library`(
    (what, _, scope) => ({
      kind: "either",
      who: scope.actor,
      options: (["top", "bottom"] as const).map((position) => ({
        text: `Put it on the ${position}`,
        effect: { kind: "move", what, to: { zone: "library", position } },
      })),
    }),
  ),
  phrase`destroys? ${objects} and it can't be regenerated`((what) => ({ kind: "destroy", what, noRegeneration: true })),
  phrase`destroys? ${objects}`((what) => ({ kind: "destroy", what })),
  phrase`exiles? ${objects}`((what) => ({ kind: "move", what, to: { zone: "exile" } })),
  phrase`exiles? ${objects} until ${self} leaves the battlefield`((what) => ({
    kind: "move",
    what,
    to: { zone: "exile", untilSelfLeaves: true },
  })),
  phrase`returns?|puts? ${oneOrSeries(placement, "and")}`((moves) => sequence(...moves)),
  phrase`returns?|puts? ${destination} ${objects}`((to, what) => ({ kind: "move", what, to })),
  phrase`shuffles? ${objects} into ${withText(owners)} library|libraries`((what, { text }, { actor }) => ({
    kind: "move",
    what,
    to: {
      zone: "library",
      position: "shuffled",
      of: text === "your" ? YOU : text === "their" && actor.kind !== "you" ? actor : undefined,
    },
  })),
  phrase`sacrifices? ${sacrificed}`((what, scope) => ({
    kind: "sacrifice",
    what,
    by: what.kind === "choice" ? undefined : scope.actor,
  })),
  phrase`discards? ${discarded}`((what) => ({ kind: "discard", what })),
]);

export const zoneRider: Phrase<Sentence> = oneOf(() => [
  phrase`(it|they|that creature|the creature|a creature destroyed this way|creatures destroyed this way) can't be regenerated`(
    () => amend("destroy", { noRegeneration: true }),
  ),
]);

export function attackingThatPlayer(orPlaneswalker: boolean, scope: Scope): Arrival {
  return { attacking: true, against: thatPlayer(scope), playerOnly: !orPlaneswalker || undefined };
}
