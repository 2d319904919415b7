import assert from "node:assert/strict";
import fc from "fast-check";
import { compileCard, unreadIn } from "../../../src/mtg/oracle/compile.ts";
import { starterCards } from "../../../src/server/cards/starter.ts";
import { cardWith, faceWith, meaningOf } from "./cards.ts";

const starter = starterCards().entries.map(({ card }) => card);
const starterLines = starter.flatMap(({ faces: [face] }) => face.text.split("\n")).filter((line) => line.includes(" "));

describe("compileCard", () => {
  it("enforces every starter card, as plain JSON", () => {
    for (const card of starter) {
      const compiled = compileCard(card);
      assert.deepEqual(unreadIn(card), [], card.name);
      const { abilities } = compiled.faces[0];
      assert.deepEqual(JSON.parse(JSON.stringify(abilities)), abilities);
    }
  });

  it("gives a tree with the target and the effect", () => {
    const query = { in: ["battlefield"], filter: { kind: "type", type: "Artifact" } };
    assert.deepEqual(meaningOf("Destroy target artifact.", "Sorcery"), [
      {
        kind: "spell",
        body: {
          targets: [{ name: "target1", query, count: 1 }],
          effect: { kind: "destroy", what: { kind: "bound", name: "target1" } },
        },
      },
    ]);
  });

  const ALIKE = [
    ["When Moss Keeper enters, draw a card.", "When this creature enters, draw a card."],
    ["When this creature enters the battlefield, draw a card.", "When this creature enters, draw a card."],
    ["Flying (It soars (high).)", "flying"],
    ["Mossfall — {T}: Add {G}.", "{T}: Add {G}."],
    ["[−2]: Draw a card.", "-2: Draw a card."],
    ["This creature can’t block.\r\n\r\n", "This creature can't block."],
    ["Other Elves have “{T}: Add {G}.”", 'Other Elves have "{T}: Add {G}."'],
  ];
  for (const [written, plain] of ALIKE) {
    it(`reads ${JSON.stringify(written)} as its plain form`, () =>
      assert.deepEqual(meaningOf(written), meaningOf(plain)));
  }

  it("reads a name that holds punctuation or a pattern", () => {
    const name = "Dr. $& (1+1), the Odd";
    const { abilities } = faceWith("When Dr. $& enters, draw a card.", "Legendary Creature", "Dr. $&");
    assert.equal(abilities[0].text, "When Dr. $& enters, draw a card.");
    assert.deepEqual(faceWith("Flying", "Creature", name).unread, []);
  });

  it("tells a short name from the creature type that it spells", () => {
    const [byName] = meaningOf("Whenever Rhino attacks, draw a card.", "Legendary Creature", "Rhino, the Rash");
    const [byType] = meaningOf("Whenever a Rhino attacks, draw a card.", "Legendary Creature", "Rhino, the Rash");
    assert.match(JSON.stringify(byName.events), /"self"/);
    assert.match(JSON.stringify(byType.events), /"subtype":"Rhino"/);
  });

  it("keeps the lines that it understands beside those that it does not", () => {
    const card = compileCard(cardWith("Flying\nWhenever you whistle, draw a card."));
    assert.equal(card.enforced, false);
    assert.deepEqual(card.faces[0].unread, ["Whenever you whistle, draw a card."]);
    assert.deepEqual(
      card.faces[0].abilities.map(({ keyword }) => keyword),
      ["flying"],
    );
  });

  const REFUSED = {
    "a pronoun with nothing to mean": "Draw two cards. Untap that creature.",
    "a player who was never named": "That player discards a card.",
    "an X that nothing defines": "You gain X life.",
    "a definition of X that nothing uses": "You gain 2 life, where X is the number of lands you control.",
    "a duration on something instant": "Until end of turn, draw a card.",
    "a number that does not agree": "Destroy two target creature.",
    "a card in no zone": "Exile target creature card.",
    "an instead that could be for either half":
      "You lose 1 life and each opponent loses 2 life, then draw a card. If you control an Elf, you lose 4 life instead.",
    "a target that depends on the resolution":
      "Sacrifice a creature. Destroy target creature with power less than the sacrificed creature's power.",
    "a target of a type that is chosen later": "Choose a creature type. Destroy target creature of the chosen type.",
    "a choice that nothing uses": "Choose a land you control. Draw a card.",
    "what a spell is, as if it were what it does": "Moss Keeper is colorless.",
    "the rest of nothing": "Put the rest into your graveyard.",
    "an its that could be either of two":
      "Target creature you control deals X damage to another target creature, where X is its power.",
    "a delayed trigger for what has already happened":
      "Return target creature card from your graveyard to the battlefield. When that creature enters, draw a card.",
    "a replacement effect that is given to cards in a graveyard": "Creature cards in your graveyard have dredge 1.",
    "a condition on a card that is exiled face down":
      "Exile a card from your hand face down. If the exiled card is a land card, you gain 1 life.",
    "a draw instead, which may or may not keep the discard":
      "Draw a card, then discard a card. If you control a Wizard, instead draw two cards.",
    "a trigger that is given to a card in exile":
      'Exile target creature. It gains "Whenever a land you control enters, if this card is exiled, you gain 1 life."',
    "an if you don't after an Aura that may not be able to attach":
      "You may put an Aura card from your hand onto the battlefield attached to target creature. If you don't, you lose 2 life.",
    "two players who would be the same one":
      "Destroy target creature. That creature's controller and that player each draw a card.",
    "a name that every object has": "constructor __proto__ toString.",
  };
  for (const [fault, text] of Object.entries(REFUSED)) {
    it(`leaves unread ${fault}`, () => assert.deepEqual(faceWith(text, "Sorcery").unread, [text]));
  }

  it("leaves unread an X that is defined outside the granted ability that uses it", () => {
    const text = "This creature has ward {X}, where X is the number of lands you control.";
    assert.deepEqual(faceWith(text, "Creature").unread, [text]);
  });

  it("never skips a word", () => {
    const insertion = fc.tuple(fc.constantFrom(...starterLines), fc.nat(), fc.constantFrom("Sorcery", "Creature"));
    fc.assert(
      fc.property(insertion, ([line, position, type]) => {
        const words = line.replace(/^[^.]* — | ?\(.*\)/g, "").split(" ");
        const text = words.toSpliced(position % (words.length + 1), 0, "42%").join(" ");
        return faceWith(text, type).unread.length === 1;
      }),
      { seed: 5, numRuns: 300 },
    );
  });

  it("never throws, whatever the words", () => {
    const words = [...new Set(starterLines.flatMap((line) => line.split(" ")))];
    const splice = fc
      .tuple(
        fc.constantFrom(...starterLines),
        fc.constantFrom(...starterLines),
        fc.nat(12),
        fc.nat(12),
        fc.constantFrom(...words),
      )
      .map(([first, second, cut, resume, word]) =>
        [...first.split(" ").slice(0, cut), word, ...second.split(" ").slice(resume)].join(" "),
      );
    fc.assert(
      fc.property(
        fc.oneof(splice, fc.string({ unit: "binary" })),
        fc.constantFrom("Sorcery", "Creature"),
        (text, type) => {
          assert.ok(Array.isArray(faceWith(text, type).unread));
        },
      ),
      { seed: 5, numRuns: 500 },
    );
  });

  const HOSTILE = {
    "a list with countless readings": `Destroy ${"all Elves and ".repeat(100)}that land.`,
    "nested descriptions": `Destroy each creature ${"attached to a creature ".repeat(60)}in your hand.`,
    "nested conditions": `${"If you control an Elf, ".repeat(60)}untap it.`,
    "nested repetition": `${"You may have each player may ".repeat(40)}untap it.`,
    "nested loops": `${"For each Elf, ".repeat(90)}untap that land.`,
    "a line past the limit": "Draw a card. ".repeat(20_000),
    "text past the limit": "Draw a card.\n".repeat(20_000),
    "open brackets": "(".repeat(200_000),
  };
  for (const [shape, text] of Object.entries(HOSTILE)) {
    it(`gives up on ${shape}`, () => assert.equal(compileCard(cardWith(text, "Sorcery")).enforced, false));
  }
});
