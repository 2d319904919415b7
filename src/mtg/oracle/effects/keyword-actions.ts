import {
  BOUND,
  type Ability,
  type Amount,
  type Choice,
  type Duration,
  type Effect,
  type Filter,
  type Reference,
  type Rule,
  type TriggerEvent,
} from "../../abilities/index.ts";
import {
  all,
  and,
  bound,
  compare,
  countOf,
  CREATURE,
  ifThen,
  is,
  ITSELF,
  matches,
  not,
  PLAYER,
  sequence,
  status,
  YOU,
} from "../grammar/build.ts";
import { record } from "../grammar/outcomes.ts";
import { oneOf, phrase, type Phrase } from "../grammar/phrase.ts";
import { freshName, mention, reject, type Scope } from "../grammar/scope.ts";
import { ofSubtype } from "../nouns/adjectives.ts";
import { CHOOSER } from "../nouns/choices.ts";
import { number } from "../nouns/numbers.ts";
import { objectReference } from "../nouns/objects.ts";
import { PERMANENT_TYPES, subtype } from "../nouns/types.ts";
import { announce, designated, effectFromRules, PLUS_ONE, repeated, repetitions } from "./rules-text.ts";

function controlledByYou(...filters: Filter[]): Reference {
  return all("battlefield", ...filters, { kind: "controlledBy", who: YOU });
}

export function youPick(from: Reference): Choice {
  return { kind: "choice", by: YOU, from, count: 1 };
}

/** CR 701.47a. */
function amass(type: string, amount: Amount, scope: Scope): Effect {
  const armies = controlledByYou(CREATURE, ofSubtype("Army"));
  const token = effectFromRules(`Create a 0/0 black ${type} Army creature token.`, scope);
  const army = bound(freshName(scope, "army"));
  mention(scope, { selection: army, origin: "result", plural: false, nouns: ["army", "creature", "permanent"] });
  return sequence(
    ifThen(compare(countOf(armies), "=", 0), token),
    { kind: "select", what: youPick(armies), bind: army.name },
    record(scope, { kind: "addCounters", on: army, counter: PLUS_ONE, amount }),
    {
      kind: "continuous",
      affects: { kind: "among", of: army, filter: not(ofSubtype(type)) },
      modifications: [{ kind: "addTypes", subtypes: [type] }],
      duration: { kind: "forever" },
    },
  );
}

/** CR 701.39a. */
function bolster(amount: Amount): Effect {
  const least: Amount = { kind: "statistic", statistic: "toughness", of: controlledByYou(CREATURE), extreme: "least" };
  const weakest = controlledByYou(CREATURE, { kind: "compare", statistic: "toughness", is: "=", to: least });
  return { kind: "addCounters", on: youPick(weakest), counter: PLUS_ONE, amount };
}

/** Monstrosity (CR 701.37a) and renown (CR 702.112a). */
export function growOnce(name: "monstrous" | "renowned", amount: Amount): Effect {
  return ifThen(
    matches(all("battlefield", is(ITSELF)), not(designated(name))),
    sequence(
      { kind: "addCounters", on: ITSELF, counter: PLUS_ONE, amount },
      { kind: "designate", what: ITSELF, name },
      announce(`becomes ${name}`, YOU, ITSELF),
    ),
  );
}

/** CR 701.66a. */
function earthbend(amount: Amount, scope: Scope): Effect {
  const animate = effectFromRules(
    "Target land you control becomes a 0/0 creature with haste in addition to its other types. Put X +1/+1 counters on it.",
    scope,
    amount,
  );
  const land = is(bound(scope.targets.at(-1)?.name ?? ""));
  const events = (["graveyard", "exile"] as const).map((to): TriggerEvent => ({
    kind: "zoneChange",
    subject: land,
    from: "battlefield",
    to,
  }));
  const effect: Effect = { kind: "move", what: bound(BOUND.subject), to: { zone: "battlefield", tapped: true } };
  return sequence(animate, {
    kind: "delayed",
    trigger: { events },
    body: { targets: [], effect },
    text: "Return the land to the battlefield tapped.",
  });
}

/** CR 701.60. */
function suspect(what: Reference, scope: Scope): Effect {
  const one = bound(freshName(scope, "each"));
  const stillSuspected = matches(all("battlefield", is(one)), designated("suspected"));
  const menace: Ability = { kind: "keyword", keyword: "menace", text: "Menace" };
  return {
    kind: "forEach",
    of: { kind: "among", of: what, filter: not(designated("suspected")) },
    as: one.name,
    effect: sequence(
      { kind: "designate", what: one, name: "suspected" },
      {
        kind: "continuous",
        affects: one,
        modifications: [{ kind: "addAbilities", abilities: [menace] }],
        rules: [{ kind: "cantBlock" }],
        duration: { kind: "while", condition: stillSuspected },
      },
    ),
  };
}

/** Fixes a group now, for rules that would otherwise follow it as it changes. */
export function onThose(what: Reference, rules: readonly Rule[], duration: Duration, scope: Scope): Effect {
  const those = bound(freshName(scope, "group"));
  scope.mentions = scope.mentions.map((each) =>
    each.selection === what && what.kind === "all" ? { ...each, selection: those } : each,
  );
  return sequence({ kind: "select", what, bind: those.name }, { kind: "continuous", affects: those, rules, duration });
}

function byYou(effect: Effect, scope: Scope): Effect {
  return scope.actor.kind === "you" ? effect : reject("a keyword action by another player");
}

export const keywordAction: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`proliferates? ${repetitions}`((count, scope) => repeated({ kind: "proliferate", who: scope.actor }, count)),
  phrase`populate`((scope) => byYou(populate(scope), scope)),
  phrase`bolster ${number}`((amount, scope) => byYou(bolster(amount), scope)),
  phrase`amass ${subtype} ${number}`(({ name }, amount, scope) => amass(name, amount, scope)),
  phrase`monstrosity ${number}`((amount) => growOnce("monstrous", amount)),
  phrase`earthbend ${number}`(earthbend),
  phrase`adapt ${number}`((amount, scope) =>
    effectFromRules(
      "If this permanent has no +1/+1 counters on it, put X +1/+1 counters on this permanent.",
      scope,
      amount,
    ),
  ),
  phrase`support ${number}`((amount, scope) => {
    const onPermanent = scope.face.types.some((type) => PERMANENT_TYPES.includes(type));
    return effectFromRules(
      `Put a +1/+1 counter on each of up to X ${onPermanent ? "other" : ""} target creatures.`,
      scope,
      amount,
    );
  }),
  phrase`blights? ${number}`((amount, scope) => ({
    kind: "addCounters",
    on: {
      kind: "choice",
      by: scope.actor,
      from: all("battlefield", CREATURE, { kind: "controlledBy", who: CHOOSER }),
      count: 1,
    },
    counter: "-1/-1",
    amount,
  })),
  phrase`recruit`((scope) =>
    effectFromRules(
      "Draw a card, then discard a card. If you discarded a nonland card this way, create a 1/1 white Human Soldier creature token.",
      scope,
    ),
  ),
  phrase`suspect ${objectReference}`(suspect),
  phrase`goads? ${objectReference}`((what, scope) =>
    byYou(onThose(what, goaded(), { kind: "yourNextTurn" }, scope), scope),
  ),
  phrase`detain ${objectReference}`((what, scope) =>
    onThose(
      what,
      [{ kind: "cantAttack" }, { kind: "cantBlock" }, { kind: "cantActivate" }],
      { kind: "yourNextTurn" },
      scope,
    ),
  ),
]);

/** CR 701.36a. */
function populate(scope: Scope): Effect {
  const original = bound(freshName(scope, "original"));
  return sequence(
    { kind: "select", what: youPick(controlledByYou(CREATURE, status("token"))), bind: original.name },
    record(scope, { kind: "createCopy", who: YOU, count: 1, of: original }),
  );
}

/** CR 701.15b. */
export function goaded(): Rule[] {
  return [{ kind: "mustAttack" }, { kind: "mustAttack", defenders: and(PLAYER, not(is(YOU))) }];
}
