import type { Ability, Condition, Cost, Modification } from "../abilities/index.ts";
import type { PrintedFace } from "../cards/card.ts";
import { activated } from "./costs/activated.ts";
import { costs, manaCost } from "./costs/costs.ts";
import { announce, designated } from "./effects/rules-text.ts";
import { compare, is, ITSELF, matches, not, sequence, YOU } from "./grammar/build.ts";
import { oneOf, phrase, word, type Phrase } from "./grammar/phrase.ts";
import { reject, type Scope } from "./grammar/scope.ts";
import { abilitiesFromRules, abilityLine } from "./lines.ts";
import { condition } from "./nouns/conditions.ts";
import { integer, stats } from "./nouns/numbers.ts";
import { self } from "./nouns/objects.ts";
import { body } from "./sentences/sentences.ts";

/** The abilities, working only while the condition holds. */
export function gated(abilities: readonly Ability[], gate: Condition): Ability[] {
  const also = (test: Condition | undefined): Condition => (test ? { kind: "and", of: [gate, test] } : gate);
  return abilities.map((ability): Ability => {
    if (ability.kind === "triggered") return { ...ability, when: also(ability.when) };
    if (ability.kind === "activated" || ability.kind === "static" || ability.kind === "replacement") {
      return { ...ability, condition: also(ability.condition) };
    }
    if (ability.kind !== "keyword") reject("a way of casting that depends on a permanent");
    return changingSelf(ability.text, [{ kind: "addAbilities", abilities: [ability] }], gate);
  });
}

function changingSelf(text: string, modifications: readonly Modification[], condition: Condition): Ability {
  return { kind: "static", text, affects: ITSELF, modifications, condition };
}

/** A line that opens a section of a leveler, a Class or a station card. The lines after it work while `gate` holds. */
export interface Heading {
  readonly gate: Condition;
  readonly abilities: readonly Ability[];
}

export function isHeading(line: string, { subtypes }: PrintedFace): boolean {
  return (
    /^(LEVEL|STATION) \d/.test(line) ||
    /: Level \d+$/.test(line) ||
    (/^\d+\+ \|/.test(line) && subtypes.some((type) => /^(Spacecraft|Planet)$/.test(type)))
  );
}

function atLeast(counter: string, least: number): Condition {
  return compare({ kind: "counters", counter, on: ITSELF }, ">=", least);
}

/** Levels only rise one at a time, so a Class has the designation of each that it has reached (CR 716.2a). */
function hasLevel(level: number): Condition {
  return matches(ITSELF, designated(`level ${level}`));
}

function classLevel(paid: readonly Cost[], level: number, scope: Scope): Heading {
  const effect = sequence(
    { kind: "designate", what: ITSELF, name: `level ${level}` },
    announce("gains a level", YOU, ITSELF),
  );
  const condition: Condition =
    level > 2 ? { kind: "and", of: [hasLevel(level - 1), not(hasLevel(level))] } : not(hasLevel(level));
  return {
    gate: hasLevel(level),
    abilities: activated(paid, { targets: [], effect }, { sorcerySpeed: true, condition }, scope),
  };
}

/** The power and toughness box is in the last section (CR 721.2b). */
function station(least: number, abilities: readonly Ability[], { face, text }: Scope): Heading {
  const gate = atLeast("charge", least);
  const last = [...face.text.matchAll(/^(?:STATION )?(\d+)\+/gm)].at(-1)?.[1];
  if (face.power === undefined || Number(last) !== least) return { gate, abilities: gated(abilities, gate) };
  const size = { power: Number(face.power) || 0, toughness: Number(face.toughness) || 0 };
  if (`${face.power}${face.toughness}`.includes("*")) reject("a station card whose size varies");
  const alive = changingSelf(
    text,
    [
      { kind: "addTypes", types: ["Creature"] },
      { kind: "setStats", ...size },
    ],
    gate,
  );
  return { gate, abilities: [alive, ...gated(abilities, gate)] };
}

export const heading: Phrase<Heading> = oneOf<Heading>(() => [
  phrase`level ${integer} +`((least) => ({ gate: atLeast("level", least), abilities: [] })),
  phrase`level ${word((text) => /^(\d+)-(\d+)$/.exec(text) ?? undefined)}`(([, least, most]) => ({
    gate: { kind: "and", of: [atLeast("level", Number(least)), not(atLeast("level", Number(most) + 1))] },
    abilities: [],
  })),
  phrase`${costs} : level ${integer}`(classLevel),
  phrase`station ${integer} +`((least, scope) => station(least, [], scope)),
  phrase`${integer} + ${word((text) => text === "|" || undefined)} ${abilityLine}`((least, _, abilities, scope) =>
    station(least, abilities, scope),
  ),
]);

/** A line under a heading. */
export function sectionLine(gate: Condition): Phrase<Ability[]> {
  return oneOf<Ability[]>(() => [
    phrase`${stats}`((size, scope) => [changingSelf(scope.text, [{ kind: "setStats", ...size }], gate)]),
    phrase`${abilityLine}`((abilities) => gated(abilities, gate)),
  ]);
}

const SOLVED = designated("solved");

/** The lines that only these kinds of card have (CR 702.87, 702.184, 716.2a, 719.3). */
export const layoutLine: Phrase<Ability[]> = oneOf<Ability[]>(() => [
  phrase`level up ${manaCost}`((cost, scope) =>
    named("level up", `${cost}: Put a level counter on this permanent. Activate only as a sorcery.`, scope),
  ),
  phrase`station`((scope) =>
    named(
      "station",
      "Tap another untapped creature you control: Put a number of charge counters on this permanent equal to the tapped creature's power. Activate only as a sorcery.",
      scope,
    ),
  ),
  phrase`when ${self} becomes level ${integer} , ${body}`((_, level, does, scope) => {
    const events = [{ kind: "did", deed: "gains a level", subject: is(ITSELF) }] as const;
    const when: Condition = { kind: "and", of: [hasLevel(level), not(hasLevel(level + 1))] };
    return [{ kind: "triggered", text: scope.text, events, when, body: does }];
  }),
  phrase`to solve — ${condition}`((test, scope) => [
    {
      kind: "triggered",
      text: scope.text,
      events: [{ kind: "step", step: "end", player: is(YOU) }],
      condition: { kind: "and", of: [test, not(matches(ITSELF, SOLVED))] },
      body: { targets: [], effect: { kind: "designate", what: ITSELF, name: "solved" } },
    },
  ]),
  phrase`solved — ${abilityLine}`((abilities) => gated(abilities, matches(ITSELF, SOLVED))),
]);

function named(keyword: string, rules: string, scope: Scope): Ability[] {
  return abilitiesFromRules(rules, scope).map((ability) => ({ ...ability, keyword, text: scope.text }) as Ability);
}
