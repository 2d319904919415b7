import assert from "node:assert/strict";
import { describeEvent, viewDecision, viewEvents, viewTable } from "../../../src/mtg/engine/index.ts";
import { act, answer, board, card } from "./boards.ts";

const secret = card("Secret: Creature — Elf 1/1 {9} | Morph {9}");
const land = card("Crag: Land — Mountain");
const VIEWERS = {
  owner: { seat: 0 },
  opponent: { seat: 1 },
  spectator: { hands: false },
  "with hands": { hands: true },
};

/** Those whose table, events, log or decision has the word in it. */
function whoLearns(word, game, events) {
  return Object.keys(VIEWERS).filter((name) => {
    const viewer = VIEWERS[name];
    const seen = viewEvents(events, viewer);
    const log = seen.map((event) => describeEvent(event, ["A", "B"]));
    return JSON.stringify([viewTable(game.observe(), viewer), seen, log, viewDecision(game.decision, viewer)]).includes(
      word,
    );
  });
}

function castAndPass(game, name) {
  return [...act(game, name), ...answer(game), ...answer(game)];
}

describe("what each viewer of a Magic game sees", () => {
  it("shows a drawn card to its owner and to spectators of hands", () => {
    const { game } = board({ hand: [card("Study: Instant | Draw a card.")], library: [secret] }, {});
    assert.deepEqual(whoLearns("Secret", game, castAndPass(game, "Study")), ["owner", "with hands"]);
  });

  it("shows a searched library only to the searcher, by name and without ids", () => {
    const seek = card("Seek: Instant | Search your library for a card, put it into your hand, then shuffle.");
    const { game } = board({ hand: [seek], library: [secret, land] }, {});
    assert.deepEqual(whoLearns("Secret", game, castAndPass(game, "Seek")), ["owner"]);
    assert.deepEqual(
      game.decision.options.map(({ label, entity }) => [label, entity]),
      [
        ["Crag", undefined],
        ["Secret", undefined],
      ],
    );
  });

  it("shows the searcher the cards that cannot be found too, in no library order (701.23a)", () => {
    const seek = card("Seek: Instant | Search your library for an artifact card, put it into your hand, then shuffle.");
    const { game } = board({ hand: [seek], library: [secret, land, secret] }, {});
    assert.deepEqual(whoLearns("Secret", game, castAndPass(game, "Seek")), ["owner"]);
    assert.deepEqual(game.decision.options, []);
    assert.deepEqual(
      game.decision.alsoSeen.map(({ card, copies }) => `${copies} ${card.name}`),
      ["1 Crag", "2 Secret"],
    );
  });

  it("shows a hidden-away card to each controller of its permanent, and goes on doing so (702.75a, 406.3)", () => {
    const vault = card("Vault: Artifact | Hideaway 1 | {0}: Target opponent gains control of this artifact.");
    const { game } = board({ hand: [vault], library: [secret] }, {});
    castAndPass(game, "Vault");
    answer(game);
    answer(game);
    assert.deepEqual(whoLearns("Secret", game, []), ["owner"]);
    act(game, "gains control");
    while (game.internals.state.stack.length > 0) answer(game);
    assert.deepEqual(whoLearns("Secret", game, []), ["owner", "opponent"]);
  });

  it("shows a face-down permanent only to its controller", () => {
    const { game } = board({ hand: [secret], battlefield: [land, land, land] }, {});
    assert.deepEqual(whoLearns("Secret", game, castAndPass(game, "face down")), ["owner", "with hands"]);
    assert.deepEqual(whoLearns("Secret", game, []), ["owner"]);
  });

  it("names a card that returns to a hand, and keeps its new id from the others", () => {
    const recall = card("Recall: Instant | Return target creature to its owner's hand.");
    const { game } = board({ hand: [recall], battlefield: [secret] }, {});
    const events = viewEvents(castAndPass(game, "Recall"), VIEWERS.opponent);
    assert.deepEqual(events.find(({ to }) => to === "hand").object, { name: "Secret" });
  });

  it("shows the top of a library to those whom an effect lets see it (401.5)", () => {
    const seers = (text) =>
      whoLearns("Secret", board({ battlefield: [card(`Lens: Artifact | ${text}`)], library: [secret] }, {}).game, []);
    assert.deepEqual(seers("You may look at the top card of your library any time."), ["owner"]);
    assert.deepEqual(seers("Play with the top card of your library revealed."), Object.keys(VIEWERS));
  });
});

describe("a question whose answers rest on hidden cards", () => {
  /** What the opponent sees after each of the caster's answers, if the caster makes no use of those cards. */
  function seenWith(text, [held, other]) {
    const spell = card(`Spell: Sorcery | ${text}`);
    const { game } = board({ hand: [spell, held], library: [other], battlefield: [land] }, {});
    const seen = [];
    for (act(game, "Cast Spell"); game.internals.state.stack.length > 0;) {
      seen.push(viewTable(game.observe(), VIEWERS.opponent));
      const { options = [], prompt, suggested } = game.decision;
      const pick = options.findIndex(({ label }) => label === (prompt.includes("put any") ? "Yes" : "{1}"));
      answer(game, pick < 0 ? suggested : { kind: "choose", picks: [pick] });
    }
    return seen;
  }

  for (const text of [
    "As an additional cost to cast this spell, reveal an Elf card from your hand or pay {1}. | You gain 1 life.",
    "As an additional cost to cast this spell, you may reveal an Elf card from your hand. | You gain 1 life.",
    "You may put any number of Elf cards from your hand onto the battlefield.",
    "Look at the top two cards of your library. You may put any number of Elf cards from among them onto the battlefield.",
  ]) {
    it(`is put whether or not one fits: ${text}`, () => {
      const seen = seenWith(text, [secret, land]);
      assert.ok(seen.length > 2);
      assert.deepEqual(seen, seenWith(text, [land, secret]));
    });
  }
});
