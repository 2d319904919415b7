import assert from "node:assert/strict";
import { Sitting } from "./sitting.ts";

function tableWithRiddle() {
  return Sitting.arranged([
    {
      battlefield: ["Riddle", "Blade", "Pup", "Wall", "Forest"],
      hand: ["Study"],
      graveyard: ["Ogre"],
      library: ["Wurm", "Giant"],
    },
    { battlefield: ["Bear", "Drake"], hand: ["Deny"], library: ["Squire"] },
  ]);
}

function propose(sitting, action, seat = 0) {
  return sitting.send(seat, "cmd_manual", { source: sitting.find("Riddle").id, action });
}

function byHand(sitting, action) {
  assert.equal(propose(sitting, action), "ok");
  sitting.must(1, "cmd_vote", { accept: true });
}

const names = (objects) => objects.map(({ face }) => face.name);
const stats = ({ face }) => `${face.power}/${face.toughness}`;

/** Each action, given a way to find ids, with what to look at afterwards and what that must be. */
const CASES = {
  move: [(id) => ({ objects: [id("Ogre")], to: "battlefield", tapped: true }), (s) => s.find("Ogre").tapped, true],
  move_top: [() => ({ player: 1, amount: 1, to: "exile" }), (s) => names(s.board().exile), ["Squire"]],
  tap: [(id) => ({ objects: [id("Bear")] }), (s) => s.find("Bear").tapped, true],
  destroy: [(id) => ({ objects: [id("Bear")] }), (s) => names(s.board().players[1].graveyard), ["Bear"]],
  sacrifice: [(id) => ({ objects: [id("Pup")] }), (s) => names(s.board().players[0].graveyard), ["Ogre", "Pup"]],
  transform: [(id) => ({ objects: [id("Pup")] }), (s) => stats(s.find("Dire Wolf")), "4/4"],
  counters: [(id) => ({ target: id("Bear"), counter: "+1/+1", amount: 2 }), (s) => stats(s.find("Bear")), "4/4"],
  life: [() => ({ player: 1, amount: -20 }), (s) => s.state.winner, 0],
  damage: [(id) => ({ target: id("Bear"), amount: 2 }), (s) => names(s.board().players[1].graveyard), ["Bear"]],
  mana: [() => ({ player: 0, mana: ["R", "R"] }), (s) => s.board().players[0].mana, ["R", "R"]],
  pay: [() => ({ cost: "{G}" }), (s) => (s.pick("Yes"), s.find("Forest").tapped), true],
  token: [
    () => ({ player: 0, token: { name: "Bird", typeLine: "Creature — Bird", power: 1, toughness: 1, text: "Flying" } }),
    (s) => [s.find("Bird").kind, s.find("Bird").face.keywords],
    ["token", ["flying"]],
  ],
  draw: [() => ({ player: 0, amount: 2 }), (s) => names(s.board().players[0].hand), ["Study", "Wurm", "Giant"]],
  look: [
    () => ({ player: 1, zone: "hand" }),
    (s) => [{ seat: 0 }, { hands: false }].map((viewer) => s.log(viewer).join().includes("Deny")),
    [true, false],
  ],
  reveal: [
    () => ({ player: 0, top: 1 }),
    (s) => ["Wurm", "Giant"].map((name) => s.log().join().includes(name)),
    [true, false],
  ],
  reveal_cards: [(id) => ({ objects: [id("Study")] }), (s) => s.log().at(-1).includes("Study"), true],
  search: [
    () => ({ player: 0, amount: 1, to: "hand" }),
    (s) => (s.pick("Giant"), [names(s.board().players[0].hand), /Giant/.test(s.log()), /shuffles/.test(s.log())]),
    [["Study", "Giant"], false, true],
  ],
  shuffle: [() => ({ player: 1 }), (s) => /Ben shuffles/.test(s.log().at(-1)), true],
  stats: [(id) => ({ objects: [id("Bear")], power: 3, toughness: -1 }), (s) => stats(s.find("Bear")), "5/1"],
  keyword: [
    (id) => ({ objects: [id("Drake")], keyword: "Flying", remove: true }),
    (s) => s.find("Drake").face.keywords,
    [],
  ],
  control: [(id) => ({ objects: [id("Bear")], player: 0 }), (s) => s.find("Bear").controller, 0],
  attach: [(id) => ({ object: id("Blade"), target: id("Pup") }), (s) => stats(s.find("Pup")), "2/1"],
  copy: [
    (id) => ({ object: id("Bear") }),
    (s) =>
      s
        .board()
        .battlefield.map(({ kind }) => kind)
        .at(-1),
    "token",
  ],
  trigger: [() => ({}), (s) => s.board().stack[0].face.text, "Whenever the moon is full, ponder deeply."],
  cast: [
    (id) => ({ object: id("Ogre"), cost: "{G}" }),
    (s) => [names(s.board().stack), s.find("Forest").tapped],
    [["Ogre"], true],
  ],
  combat: [
    (id) => ({ objects: [id("Wall")], rule: "unrestricted" }),
    (s) => (s.answer(), s.decision.candidates.some(({ attacker }) => attacker === s.find("Wall").id)),
    true,
  ],
};

describe("manual commands", () => {
  for (const [kind, [details, read, expected]] of Object.entries(CASES)) {
    it(`${kind} takes effect once accepted, is logged with its card, and survives a crash`, () => {
      const sitting = tableWithRiddle();
      const before = sitting.board();
      assert.equal(propose(sitting, { kind, ...details((name) => sitting.find(name).id) }), "ok");
      assert.deepEqual(sitting.board(), before);
      sitting.must(1, "cmd_vote", { accept: true });
      sitting.reload();
      assert.ok(sitting.log().some((line) => /^Ada acts by hand to .*, for Riddle/.test(line)));
      assert.deepEqual(read(sitting), expected);
    });
  }

  it("last for the time that they say", () => {
    const sitting = tableWithRiddle();
    const boost = (duration) => ({
      kind: "stats",
      objects: [sitting.find("Bear").id],
      power: 1,
      toughness: 0,
      duration,
    });
    for (const duration of ["endOfTurn", "whileSourceRemains", "forever"]) byHand(sitting, boost(duration));
    assert.equal(stats(sitting.find("Bear")), "5/2");
    while (sitting.board().turn === 1) sitting.answer();
    assert.equal(stats(sitting.find("Bear")), "4/2");
    byHand(sitting, { kind: "destroy", objects: [sitting.find("Riddle").id] });
    assert.equal(stats(sitting.find("Bear")), "3/2");
  });

  it("need a manual card as their source", () => {
    const sitting = tableWithRiddle();
    const action = { kind: "draw", player: 0, amount: 1 };
    for (const source of [sitting.find("Bear").id, 0, 99_999]) {
      assert.equal(sitting.send(0, "cmd_manual", { source, action }), "not_manual");
    }
  });

  it("treat another player's hidden card like one that does not exist", () => {
    const sitting = Sitting.arranged([{ battlefield: ["Riddle"] }, { hand: ["Whim"] }]);
    const hidden = sitting.find("Whim", 1).id;
    assert.equal(
      sitting.send(0, "cmd_manual", { source: hidden, action: { kind: "shuffle", player: 0 } }),
      "not_manual",
    );
    for (let id = 0; id < 200; id++) {
      if (id !== sitting.find("Riddle").id)
        assert.equal(propose(sitting, { kind: "move", objects: [id], to: "exile" }), "illegal_manual");
    }
  });

  it("name no card in a hand before they are accepted", () => {
    const sitting = tableWithRiddle();
    propose(sitting, { kind: "move", objects: [sitting.find("Study").id], to: "top" });
    sitting.must(1, "cmd_vote", { accept: true });
    assert.doesNotMatch(sitting.log({ seat: 1 }).join(), /Study/);
  });

  it("are accepted automatically for a player who wants that, except for their hidden cards", () => {
    const sitting = tableWithRiddle();
    sitting.must(1, "cmd_preferences", { autoAccept: true });
    propose(sitting, { kind: "draw", player: 0, amount: 1 });
    assert.deepEqual([sitting.state.proposal, sitting.board().players[0].handSize], [undefined, 2]);
    for (const action of [
      { kind: "look", player: 1, zone: "hand" },
      { kind: "reveal", player: 1, top: 1 },
      { kind: "search", player: 1, amount: 1, to: "exile" },
      { kind: "move_top", player: 1, amount: 1, to: "graveyard" },
      { kind: "shuffle", player: 1 },
    ]) {
      propose(sitting, action);
      assert.deepEqual(sitting.state.proposal.waitingOn, [1]);
      sitting.must(0, "cmd_vote", { accept: false });
    }
  });

  it("get their turn: the caster of a manual spell has priority once it resolves, whatever the stops", () => {
    const sitting = Sitting.arranged([{ hand: ["Whim"] }, {}]);
    sitting.use("Whim");
    sitting.must(0, "cmd_preferences", { stops: { own: [], others: [] } });
    sitting.answer();
    assert.equal(sitting.moment, "Ada precombatMain");
    sitting.must(0, "cmd_manual", { source: sitting.find("Whim").id, action: { kind: "life", player: 0, amount: 1 } });
    sitting.must(1, "cmd_vote", { accept: true });
    assert.deepEqual([sitting.moment, sitting.board().players[0].life], ["Ada precombatMain", 21]);
  });

  it("refuse what makes no sense", () => {
    const sitting = tableWithRiddle();
    const id = (name) => sitting.find(name).id;
    for (const action of [
      { kind: "tap", objects: [id("Ogre")] },
      { kind: "tap", objects: [id("Bear"), id("Bear")] },
      { kind: "life", player: 5, amount: 1 },
      { kind: "attach", object: id("Bear"), target: id("Pup") },
      { kind: "keyword", objects: [id("Bear")], keyword: "sparkle" },
      { kind: "counters", target: 0, counter: "constructor", amount: 1 },
      { kind: "token", player: 0, token: { name: "Bird", typeLine: "Creature" } },
      { kind: "token", player: 0, token: { name: "Bird", typeLine: "Bird" } },
    ]) {
      assert.equal(propose(sitting, action), "illegal_manual", JSON.stringify(action));
    }
  });
});
