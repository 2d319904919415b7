import assert from "node:assert/strict";
import fc from "fast-check";
import { DESTINATIONS, MANUAL_DURATIONS } from "../../../src/mtg/engine/manual/command.ts";
import { Dice } from "../../../src/mtg/simulation/dice.ts";
import { randomAnswer } from "../../../src/mtg/simulation/random-player.ts";
import { PASS_UNTIL } from "../../../src/mtg/table/preferences.ts";
import { asStored, Sitting } from "./sitting.ts";

const RUNS = Number(process.env.TABLE_FUZZ_RUNS ?? 3);
const SIDE = {
  battlefield: ["Riddle", "Forest", "Fountain", "Chime", "Blade", "Pup", "Pinger"],
  hand: ["Bolt", "Whim", "Deny", "Steal", "Blink", "Forest"],
  graveyard: ["Ogre"],
  library: ["Study", "Riddle", "Wrath"],
};
const MANUAL_KINDS =
  `move move_top tap untap transform turn_face_up destroy sacrifice counters life draw damage mana pay token
  look reveal reveal_cards search shuffle stats keyword control combat attach copy trigger cast`.split(/\s+/);
const PLAIN_COMMANDS = [
  "cmd_take_back",
  "cmd_take_back",
  "cmd_repeat",
  "cmd_yield",
  "cmd_pass",
  "cmd_forget",
  "cmd_preferences",
  "cmd_vote_out",
  "cmd_vote",
];

const seat = fc.nat(2);
const turn = fc.record({
  seat,
  command: fc.oneof(
    { weight: 4, arbitrary: fc.constant("answer") },
    { weight: 4, arbitrary: fc.constant("cmd_manual") },
    { weight: 3, arbitrary: fc.constantFrom(...PLAIN_COMMANDS) },
  ),
  /** Positions among the ids that the seat knows. */
  picks: fc.tuple(fc.nat(), fc.nat()),
  fields: fc.record({
    kind: fc.constantFrom(...MANUAL_KINDS),
    player: seat,
    seat,
    controller: fc.option(seat, { nil: undefined }),
    to: fc.constantFrom(...DESTINATIONS),
    zone: fc.constantFrom("hand", "library"),
    duration: fc.constantFrom(...MANUAL_DURATIONS),
    until: fc.constantFrom(...PASS_UNTIL),
    cost: fc.constantFrom("", "{G}", "{9}"),
    ...Object.fromEntries(["faceDown", "accept", "fullControl", "remove"].map((flag) => [flag, fc.boolean()])),
  }),
  event: fc.oneof({ weight: 30, arbitrary: fc.constant("") }, fc.constantFrom("crash", "crash", "wait", "concede")),
});
const FIXED = {
  ...{
    amount: 2,
    times: 3,
    power: 1,
    toughness: 1,
    counter: "+1/+1",
    keyword: "flying",
    mana: ["G"],
    rule: "unrestricted",
  },
  token: { name: "Bird", typeLine: "Creature", power: 1, toughness: 1, text: "It sings." },
};

function send(sitting, dice, { seat, command, picks, fields }) {
  const { decision } = sitting;
  if (command === "answer")
    return sitting.send(decision.player, "cmd_answer", { answer: randomAnswer(decision, dice) });
  const { battlefield, stack, exile, command: zone, players } = sitting.board(seat);
  const known = [
    battlefield,
    stack,
    exile,
    zone,
    ...players.flatMap(({ hand, graveyard }) => [hand, graveyard]),
  ].flat();
  const [object, target] = picks.map((pick) => known[pick % known.length]?.id ?? 0);
  const manual = known.filter(({ face }) => face.manual);
  const action = { ...FIXED, ...fields, object, target, objects: [object] };
  const code = sitting.send(seat, command, {
    ...action,
    action,
    source: manual[picks[1] % manual.length]?.id ?? 0,
    objectId: stack[0]?.id ?? 0,
  });
  if (code === "ok")
    for (const voter of sitting.state.proposal?.waitingOn ?? []) sitting.must(voter, "cmd_vote", { accept: true });
  return code;
}

describe("any run of commands at a table", () => {
  it("fails no engine, changes nothing when refused, and comes back whole after a crash", () => {
    const check = (turns) => {
      const sitting = Sitting.arranged([SIDE, SIDE, SIDE], { decisionSeconds: 5 });
      const dice = new Dice("fuzz");
      const everything = () => asStored([sitting.state, sitting.decision, sitting.table.game.engine.observe()]);
      for (const next of turns) {
        if (!sitting.decision) break;
        const before = everything();
        if (send(sitting, dice, next) !== "ok") assert.deepEqual(everything(), before);
        if (next.event === "wait") sitting.wait(5);
        if (next.event === "concede") sitting.send(next.seat, "cmd_concede");
        if (next.event !== "crash") continue;
        const saved = everything();
        sitting.reload();
        assert.deepEqual(everything(), saved);
      }
      assert.deepEqual(
        sitting.updates.flatMap(({ faults }) => faults.map(({ error }) => error)),
        [],
      );
    };
    fc.assert(fc.property(fc.array(turn, { minLength: 60, maxLength: 60 }), check), {
      seed: 6,
      numRuns: RUNS,
      endOnFailure: true,
    });
  });
});
