import { InputError } from "../../shared/input-error.ts";
import type { Action, Decision, Entity, PlayerId } from "../engine/index.ts";
import { controllerOf } from "../engine/layers/index.ts";
import { labelHas } from "./answers.ts";
import { IllegalPlay, Mismatch } from "./mistakes.ts";
import { readMoment, seatNamed, splitList } from "./names.ts";
import type { Table } from "./table.ts";

type Play = (table: Table, rest: string, seat: PlayerId | undefined) => void;

/** Passes priority as far as that player, without letting anything resolve or the step end. */
function givePriorityTo(table: Table, seat: PlayerId): void {
  table.settle();
  const { internals } = table;
  while (table.decision.player !== seat) {
    if (internals.state.passes + 1 >= internals.playersInOrder().length) {
      throw new IllegalPlay(`${internals.player(seat).name} does not get priority before the game moves on.`);
    }
    table.pass();
  }
}

function act(...kinds: Action["kind"][]): Play {
  return (table, rest, seat) => {
    const payByHand = rest.endsWith(" by hand");
    const [, name = "", hint = ""] = /^([^(]*)(?:\((.*)\))?/s.exec(rest.replace(/ by hand$/, "")) ?? [];
    const reference = name.trim();
    const { internals, names } = table;
    const objects = names.all(internals, reference);
    const holders = objects.map((object) => controllerOf(internals, object));
    const player = seat ?? holders.find((holder) => holder === table.decision.player) ?? holders[0];
    if (player === undefined || objects.length === 0) throw new Mismatch(`There is no "${reference}" in the game.`);
    givePriorityTo(table, player);

    const { decision } = table;
    const actions = decision.kind === "priority" ? decision.actions : [];
    const faces = objects.flatMap((object) => internals.cardOf(object)?.faces ?? []).map((face) => face.name);
    // The name of one face of a card picks that face.
    const others = faces.includes(reference) ? faces.filter((face) => !reference.includes(face)) : [];
    const action = actions.findIndex(
      ({ kind, object, label }) =>
        kinds.includes(kind) &&
        (object === undefined ? labelHas(label, reference) : objects.some(({ id }) => id === object)) &&
        labelHas(label, hint) &&
        !((kind === "cast" || kind === "land") && others.some((other) => label.includes(other))),
    );
    if (action < 0) {
      if (hint) names.checkSpelling(hint);
      throw new IllegalPlay(`That is not on offer. The actions are: ${actions.map(({ label }) => label).join(" / ")}`);
    }
    const before = table.events.length;
    table.submit({ kind: "priority", action, ...(payByHand && { payByHand }) });
    const isReversed = (): boolean => table.events.slice(before).some(({ type }) => type === "reversed");
    if (isReversed()) throw new Mismatch("It was offered, and could not be completed.");
    table.settle();
    if (isReversed() && !table.abandoned)
      throw new IllegalPlay("With those choices it could not be completed (733.1).");
  };
}

function passUntil(table: Table, done: () => boolean): void {
  table.settle();
  while (table.game.decision && !done()) table.pass();
}

const resolve: Play = (table, rest) => {
  if (rest !== "" && rest !== "top") throw new InputError('Write "resolve" or "resolve top".');
  table.settle();
  const stack = (): readonly { id: Entity }[] => table.internals.state.stack;
  const top = stack().at(-1)?.id;
  if (top === undefined) throw new Mismatch("The stack is empty.");
  passUntil(table, () => (rest ? !stack().some(({ id }) => id === top) : stack().length === 0));
};

const goTo: Play = (table, rest) => {
  const { seat, step = "precombatMain" } = readMoment(rest.replace(/^to /, ""), table.internals.state.players.length);
  const from = table.events.length;
  passUntil(table, () => {
    const { turn } = table.internals.state;
    const begun = table.events.findLastIndex(({ type }) => type === "step") >= from;
    return begun && turn.step === step && (seat === undefined || turn.activePlayer === seat);
  });
};

/** Declares attackers or blockers: `Bear + Ogre at B`, or `Wall on Bear + Drake on Bear`. */
function declare(kind: "attack" | "block"): Play {
  return (table, rest) => {
    const { internals, names } = table;
    let pending = splitList(rest === "none" ? "" : rest, " + ")
      .map((part) => {
        const [creature = "", other] = part.split(kind === "attack" ? " at " : " on ");
        const [, copies = "1", name = ""] = /^(?:(\d{1,3}) )?(.*)$/s.exec(creature) ?? [];
        for (const reference of other ? [name, other] : [name]) names.one(internals, reference);
        return Array.from({ length: Number(copies) }, () => ({ name, other }));
      })
      .flat();

    table.declaration = (decision: Decision) => {
      if (decision.kind !== kind) return undefined;
      const candidates = decision.candidates.map((one) =>
        "attacker" in one
          ? { id: one.attacker, others: one.defenders, capacity: 1 }
          : { id: one.blocker, others: one.attackers, capacity: one.capacity },
      );
      const pairs: [Entity, Entity][] = [];
      const uses = (id: Entity): number => pairs.filter(([used]) => used === id).length;
      pending = pending.filter(({ name, other }) => {
        for (const { id, others, capacity } of candidates.toSorted((a, b) => uses(a.id) - uses(b.id))) {
          const against = others.find((entity) => !other || names.matches(internals, other, entity));
          if (against === undefined || uses(id) >= capacity || !names.matches(internals, name, id)) continue;
          pairs.push([id, against]);
          return false;
        }
        return true;
      });
      return kind === "attack"
        ? { kind, attacks: pairs.map(([attacker, defender]) => ({ attacker, defender })) }
        : { kind, blocks: pairs.map(([blocker, attacker]) => ({ blocker, attacker })) };
    };
    const step = kind === "attack" ? "declareAttackers" : "declareBlockers";
    const from = table.events.length;
    passUntil(table, () =>
      table.events.slice(from).some((event) => event.type === "step" && [step, "endCombat"].includes(event.step)),
    );
    const [unmade] = pending;
    if (unmade) throw new IllegalPlay(`${unmade.name} cannot ${kind} ${unmade.other ?? "now"}.`);
  };
}

const PLAYS = new Map<string, Play>([
  ["cast", act("cast")],
  ["play", act("land")],
  ["activate", act("activate", "mana", "special")],
  ["resolve", resolve],
  ["go", goTo],
  ["attack", declare("attack")],
  ["block", declare("block")],
  ["answer", (table) => table.settle({ patient: true })],
  ["concede", (table, _, seat) => table.concede(seat ?? table.decision.player)],
  [
    "pass",
    (table, _, seat) => {
      givePriorityTo(table, seat ?? table.decision.player);
      table.pass();
    },
  ],
]);

/** Carries out a step such as `illegal B cast Bolt -> Bear`. */
export function play(table: Table, sentence: string): void {
  const [command = "", ...answers] = splitList(sentence, "->");
  const [, illegal, seatName, verb = "", rest = ""] = /^(illegal )?(?:([A-H]) )?(\S*) ?(.*)$/s.exec(command) ?? [];
  const run = PLAYS.get(verb) ?? PLAYS.get(verb.replace(/s$/, ""));
  if (!run) throw new InputError(`"${verb}" is not a play. The plays are ${[...PLAYS.keys()].join(", ")}.`);
  const seat = seatName ? seatNamed(seatName, table.internals.state.players.length) : undefined;
  const attempt = (): void => table.step(answers, () => run(table, rest, seat));
  if (illegal) table.mustRefuse(attempt);
  else attempt();
}
