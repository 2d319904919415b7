import type { Filter, Zone } from "../../abilities/index.ts";
import { and, bound, is, ITSELF, not, OPPONENT, or, PLAYER, status, YOU } from "../grammar/build.ts";
import { flag, oneOf, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { asNamed, that } from "../grammar/pronouns.ts";
import { mention, reject, type Scope } from "../grammar/scope.ts";
import { filterOf, plural, singular, type Description } from "../nouns/descriptions.ts";
import { bareNoun, host, mentionSelf, self } from "../nouns/objects.ts";
import { mentionPlayer } from "../nouns/players.ts";
import { mentionDescribed, target } from "../nouns/targets.ts";

/** Someone or something in an event: "this creature", "another Elf you control", "one or more cards". */
export interface Participant {
  readonly filter: Filter;
  readonly batch?: true;
  /** Where the words place it, if they do. */
  readonly zone?: Zone | "players";
}

export const ON_BATTLEFIELD: Filter = { kind: "inZone", zone: "battlefield" };

function described(
  binding: "subject" | "other",
  noun: Description,
  others: boolean,
  batch: boolean,
  scope: Scope,
): Participant {
  const origin = binding === "subject" ? "event" : "bystander";
  mentionDescribed(scope, noun, { selection: bound(binding), origin, plural: batch });
  if (batch && binding === "subject") scope.eventAmount = { kind: "count", of: bound(binding) };
  return {
    filter: and(
      filterOf(noun),
      ...(noun.places.join() === "battlefield" ? [ON_BATTLEFIELD] : []),
      ...(others ? [not(is(noun.places.join() === "players" ? YOU : ITSELF))] : []),
    ),
    batch: batch || undefined,
    zone: noun.places[0],
  };
}

function participant(binding: "subject" | "other"): Phrase<Participant> {
  return oneOf<Participant>(() => [
    phrase`${self}`((_, scope) => ({ filter: is(asNamed(mentionSelf(scope))) })),
    phrase`${host}`((mentioned, scope) => {
      // The event remembers it even after it has left the battlefield and nothing is attached.
      scope.mentions = scope.mentions.slice(0, -1);
      mention(scope, { ...mentioned, selection: bound(binding), origin: "event" });
      return { filter: is(asNamed(mentioned)), zone: "battlefield" };
    }),
    phrase`${table({ "a|an": false, another: true })} ${singular}`((others, noun, scope) =>
      described(binding, noun, others, false, scope),
    ),
    phrase`one or more ${flag("other")} ${plural}`((others, noun, scope) =>
      described(binding, noun, others, true, scope),
    ),
    phrase`${self} or another|a|an ${singular}`((_, noun, scope) => {
      const others = described(binding, noun, false, false, scope);
      return { ...others, filter: or(is(ITSELF), others.filter) };
    }),
    phrase`${self} or ${host}`((_, wearer, scope) => {
      scope.mentions = scope.mentions.slice(0, -1);
      mention(scope, { ...wearer, selection: bound(binding), origin: "event" });
      return { filter: or(is(ITSELF), is(asNamed(wearer))) };
    }),
    phrase`${self} and/or|or one or more other ${plural}`((_, noun, scope) => {
      const others = described(binding, noun, false, true, scope);
      return { ...others, filter: or(is(ITSELF), others.filter) };
    }),
    phrase`${table<Filter>({ you: is(YOU), "(an opponent|one of your opponents)": OPPONENT, "a player": PLAYER })} or a|an ${singular}`(
      (who, noun, scope) => ({
        filter: or(who, described(binding, { ...noun, nouns: [...noun.nouns, "player"] }, false, false, scope).filter),
      }),
    ),
    phrase`${table<Filter>({ "one of your opponents": OPPONENT, "enchanted player|opponent": is({ kind: "host" }) })}`(
      (filter, scope) => {
        mentionPlayer(scope, bound(binding));
        return { filter, zone: "players" };
      },
    ),
    phrase`(your commander|a commander you own)`((scope) => {
      mention(scope, {
        selection: bound(binding),
        origin: "event",
        plural: false,
        nouns: ["commander", "creature", "permanent"],
      });
      return { filter: and(status("commander"), { kind: "ownedBy", who: YOU }) };
    }),
    phrase`it`((scope) =>
      scope.mentions.at(-1)?.origin === "self" ? { filter: is(ITSELF) } : reject('an unclear "it"'),
    ),
    phrase`${target}`((mentioned) => ({ filter: is(asNamed(mentioned)) })),
    phrase`that ${bareNoun}`(({ noun, plural: several }, scope) => ({
      filter: is(asNamed(that(scope, noun, several))),
    })),
    phrase`you or another ${singular}`((noun, scope) => ({
      filter: or(is(YOU), described(binding, noun, true, false, scope).filter),
    })),
    phrase`you`(() => ({ filter: is(YOU), zone: "players" })),
  ]);
}

export const subject: Phrase<Participant> = participant("subject");
export const other: Phrase<Participant> = participant("other");

export function eventPlayer(filter: Filter, scope: Scope): Filter {
  if (filter.kind !== "is" || filter.who.kind !== "you") mentionPlayer(scope, bound("player"));
  return filter;
}

/** The player in an event. */
export const player: Phrase<Filter> = oneOf(() => [
  phrase`${table<Filter>({ you: is(YOU), "(an opponent|one of your opponents)": OPPONENT, "a player": PLAYER, "another player": and(PLAYER, not(is(YOU))), "enchanted player": is({ kind: "host" }) })}`(
    eventPlayer,
  ),
]);
