import type { Filter, NamedStep, Trigger } from "../../abilities/index.ts";
import { MONARCH } from "../effects/titles.ts";
import { and, is, not, OPPONENT, PLAYER, YOU } from "../grammar/build.ts";
import { flag, oneOf, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { asNamed } from "../grammar/pronouns.ts";
import { reject } from "../grammar/scope.ts";
import { host } from "../nouns/objects.ts";
import { playerPossessive } from "../nouns/players.ts";
import { eventPlayer } from "./participants.ts";

const step = table<readonly NamedStep[]>({
  "upkeeps?": ["upkeep"],
  "draw steps?": ["draw"],
  "end steps?": ["end"],
  "first|precombat main phases?": ["precombatMain"],
  "second|postcombat main phases?": ["postcombatMain"],
  "main phases?": ["precombatMain", "postcombatMain"],
  "combat [phase]": ["combat"],
  "cleanup step": ["cleanup"],
});

const whose: Phrase<Filter> = oneOf(() => [
  table<Filter>({
    "(your|each of your)": is(YOU),
    "(each|the|each player's)": PLAYER,
    "each opponent's": OPPONENT,
    "each other player's": and(PLAYER, not(is(YOU))),
    "enchanted player|opponent 's": is({ kind: "host" }),
    "the monarch's": { kind: "designated", name: MONARCH },
  }),
]);

export function atSteps(names: readonly NamedStep[], who?: Filter): Trigger {
  return { events: names.map((name) => ({ kind: "step", step: name, player: who })) };
}

export const stepEvent: Phrase<Trigger> = oneOf<Trigger>(() => [
  phrase`at the beginning of ${whose} ${step}`((who, names, scope) => atSteps(names, eventPlayer(who, scope))),
  phrase`at the beginning of combat on ${whose} turns?`((who, scope) => atSteps(["combat"], eventPlayer(who, scope))),
  phrase`at the beginning of the ${step} of ${host} 's controller`((names, wearer, scope) =>
    atSteps(names, eventPlayer(is({ kind: "controllerOf", of: asNamed(wearer) }), scope)),
  ),
  phrase`at [the] end of combat ${flag("on your turn")}`((yours) =>
    atSteps(["endOfCombat"], yours ? is(YOU) : undefined),
  ),
]);

/** When a delayed trigger fires. */
export const laterMoment: Phrase<Trigger> = oneOf<Trigger>(() => [
  phrase`at the beginning of ${table({ the: undefined, your: is(YOU) })} next ${step}`((who, names) =>
    atSteps(names, who),
  ),
  phrase`at the beginning of ${playerPossessive} next ${step}`((who, names) =>
    who.kind === "all" ? reject("a next step of several players") : atSteps(names, is(who)),
  ),
  phrase`at the beginning of the next turn's upkeep`(() => atSteps(["upkeep"])),
  phrase`at [the] end of [this|that] combat`(() => atSteps(["endOfCombat"])),
]);
