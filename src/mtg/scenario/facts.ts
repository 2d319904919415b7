import { InputError } from "../../shared/input-error.ts";
import { CREATURE_TYPES, PRIMITIVE_KEYWORDS } from "../abilities/index.ts";
import { nameKey } from "../cards/names.ts";
import { MANA_KINDS } from "../engine/index.ts";
import { characteristicsOf, controllerOf, hasSubtype } from "../engine/layers/index.ts";
import type { Game } from "../engine/state/game.ts";
import type { Characteristics, GameObject } from "../engine/state/object.ts";
import type { Player } from "../engine/state/state.ts";
import { labelHas } from "./answers.ts";
import { Mismatch } from "./mistakes.ts";
import { isSeatName, readMoment, splitList } from "./names.ts";
import { COLOR_WORDS } from "./own-cards.ts";
import type { Table } from "./table.ts";

/** Ways to state a fact, each with its test. The test gets the pattern's groups. */
type Facts = readonly (readonly [RegExp, (first: string, second: string) => boolean])[];

const ZONE = "(battlefield|graveyard|hand|library|exile|stack|command)";
const COUNT_IN_ZONE = new RegExp(`^(\\d+) (?:in|on) ${ZONE}$`);
const COUNTERS = /^(\d+) (.+) counters?$/;
const TYPES =
  /^(Artifact|Battle|Creature|Enchantment|Instant|Kindred|Land|Planeswalker|Sorcery|Basic|Legendary|Snow|World)$/;

function holds(facts: Facts, fact: string): boolean | undefined {
  for (const [pattern, test] of facts) {
    const match = pattern.exec(fact);
    if (match) return test(match[1] ?? "", match[2] ?? "");
  }
  return undefined;
}

function keywordsOf({ abilities }: Characteristics): string[] {
  return abilities.flatMap(({ keyword }) => keyword ?? []);
}

function objectFacts({ internals: game, names }: Table, object: GameObject): Facts {
  const values = characteristicsOf(game, object);
  const { combat } = game.state;
  const attacker = combat?.attackers.find(({ id }) => id === object.id);
  const is = (reference: string, entity?: number): boolean => {
    names.checkSpelling(reference);
    return entity !== undefined && names.matches(game, reference, entity);
  };
  return [
    [new RegExp(`^${ZONE}$`), (zone) => object.zone === zone],
    [/^(-?\d+\/-?\d+)$/, (size) => size === `${values.power}/${values.toughness}`],
    [/^(un)?tapped$/, (un) => object.tapped === !un],
    [/^face (up|down)$/, (side) => object.faceDown === (side === "down")],
    [/^token$/, () => object.kind === "token"],
    [/^attacking(?: (.+))?$/, (defender) => (defender ? is(defender, attacker?.defender) : attacker !== undefined)],
    [/^blocked$/, () => attacker?.blocked === true],
    [/^blocking$/, () => combat?.blockers.includes(object.id) === true],
    [/^(\d+) damage$/, (amount) => object.damage === Number(amount)],
    [COUNTERS, (amount, kind) => (object.counters[kind] ?? 0) === Number(amount)],
    [/^controlled by ([A-H])$/, (seat) => is(seat, controllerOf(game, object))],
    [/^owned by ([A-H])$/, (seat) => is(seat, object.owner)],
    [/^on (.+)$/, (host) => is(host, object.attachedTo)],
    [/^unattached$/, () => object.attachedTo === undefined],
    [/^named (.+)$/, (name) => nameKey(values.name) === nameKey(name)],
    [/^mana value (\d+)$/, (amount) => values.manaValue === Number(amount)],
    [/^colou?rless$/, () => values.colors.length === 0],
    [/^(white|blue|black|red|green)$/, (word) => values.colors.some((color) => color === COLOR_WORDS.get(word))],
    [/^no abilities$/, () => values.abilities.length === 0],
    [TYPES, (type) => values.types.includes(type) || values.supertypes.includes(type)],
    [
      /^([A-Za-z][a-z' -]*)$/,
      (word) => {
        if (CREATURE_TYPES.includes(word)) return hasSubtype(values, word);
        if (!PRIMITIVE_KEYWORDS.some((keyword) => keyword === word)) names.checkSpelling(word);
        return values.subtypes.includes(word) || keywordsOf(values).includes(word.toLowerCase());
      },
    ],
  ];
}

function countIn(game: Game, player: Player, zone: string): number {
  const theirs = (object: GameObject): boolean => object.zone === zone && controllerOf(game, object) === player.id;
  return game.zones().flat().filter(theirs).length;
}

function poolOf({ pool }: Player): string {
  return MANA_KINDS.flatMap((kind) => pool.filter((mana) => mana.kind === kind).map(() => kind)).join("");
}

function playerFacts({ internals: game, names, game: { decision } }: Table, player: Player): Facts {
  const sorted = (letters: string): string => [...letters].sort().join("");
  const lies = (end: string, name: string): boolean => {
    names.checkSpelling(name);
    const card = player.library.at(end === "top" ? -1 : 0);
    return card !== undefined && names.matches(game, name, card.id);
  };
  return [
    [/^(-?\d+) life$/, (life) => player.life === Number(life)],
    [COUNT_IN_ZONE, (count, zone) => countIn(game, player, zone) === Number(count)],
    [COUNTERS, (amount, kind) => (player.counters[kind] ?? 0) === Number(amount)],
    [/^(?:no mana|mana ([WUBRGC]+))$/, (letters) => sorted(poolOf(player)) === sorted(letters)],
    [/^(top|bottom) (.+)$/, lies],
    [/^lost$/, () => player.lost !== undefined],
    [/^won$/, () => game.state.outcome?.winners.includes(player.id) === true],
    [/^active$/, () => game.state.turn.activePlayer === player.id],
    [/^priority$/, () => decision?.kind === "priority" && decision.player === player.id],
    [/^deciding$/, () => decision?.player === player.id],
  ];
}

function gameFacts({ internals: { state } }: Table, log: () => readonly string[]): Facts {
  return [
    [/^over$/, () => state.outcome !== undefined],
    [/^draw$/, () => state.outcome?.winners.length === 0],
    [/^(\d+) on stack$/, (count) => state.stack.length === Number(count)],
    [/^step (.+)$/, (step) => state.turn.step === readMoment(step, state.players.length).step],
    [/^logged (.+)$/, (words) => log().some((line) => labelHas(line, words))],
  ];
}

function describeObject(game: Game, object: GameObject): string {
  const values = characteristicsOf(game, object);
  return [
    `${values.name || "face down"} in ${object.zone} under ${game.player(controllerOf(game, object)).name}`,
    [...values.colors, ...values.supertypes, ...values.types, ...values.subtypes].join(" "),
    ...(values.power === undefined ? [] : [`${values.power}/${values.toughness}`]),
    ...keywordsOf(values),
    ...(object.tapped ? ["tapped"] : []),
    ...(object.damage ? [`${object.damage} damage`] : []),
    ...Object.entries(object.counters).map(([kind, amount]) => `${amount} ${kind} counters`),
  ].join("; ");
}

function describePlayer(game: Game, player: Player): string {
  const zones = ["hand", "library", "graveyard", "battlefield", "exile"];
  return [
    `${player.life} life`,
    ...zones.map((zone) => `${countIn(game, player, zone)} in ${zone}`),
    ...Object.entries(player.counters).map(([kind, amount]) => `${amount} ${kind} counters`),
    ...(player.pool.length > 0 ? [`mana ${poolOf(player)}`] : []),
    ...(player.lost ? ["lost"] : []),
  ].join("; ");
}

/** Each subject's facts, and how things really stand for when one is false. */
function examine(table: Table, subject: string, log: () => readonly string[]): [Facts, Facts[], () => string] {
  const { internals: game, names } = table;
  if (subject === "game") {
    const { turn, stack, outcome } = game.state;
    return [gameFacts(table, log), [], () => `step ${turn.step}; ${stack.length} on stack${outcome ? "; over" : ""}`];
  }
  if (isSeatName(subject)) {
    const player = game.player(names.one(game, subject));
    return [playerFacts(table, player), [], () => describePlayer(game, player)];
  }
  const objects = names.all(game, subject);
  if (objects.length === 0) names.checkSpelling(subject);
  const group: Facts = [
    [/^gone$/, () => objects.length === 0],
    [COUNT_IN_ZONE, (count, zone) => objects.filter((object) => object.zone === zone).length === Number(count)],
  ];
  const describe = (): string => [...new Set(objects.map((object) => describeObject(game, object)))].join(" | ");
  return [group, objects.map((object) => objectFacts(table, object)), () => describe() || "gone"];
}

/** Checks facts such as `{ Bear: "4/4; not flying", B: "17 life" }`. A name stands for every object that has it. */
export function expectFacts(table: Table, expected: Readonly<Record<string, string>>, log: () => string[]): void {
  const wrong: string[] = [];
  for (const [subject, stated] of Object.entries(expected)) {
    const [whole, each, describe] = examine(table, subject, log);
    for (const fact of splitList(stated, ";")) {
      const positive = fact.replace(/^not /, "");
      const ofWhole = holds(whole, positive);
      const results = ofWhole === undefined ? each.map((facts) => holds(facts, positive)) : [ofWhole];
      if (results.includes(undefined) || (results.length === 0 && (subject === "game" || isSeatName(subject)))) {
        throw new InputError(`"${fact}" is not a fact that can be stated about ${subject}.`);
      }
      if (results.length === 0 || results.includes(fact !== positive)) {
        wrong.push(`Expected ${subject}: ${fact}. Found: ${describe()}.`);
      }
    }
  }
  if (wrong.length > 0) throw new Mismatch(wrong.join("\n"));
}
