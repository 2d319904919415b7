import assert from "node:assert/strict";
import fc from "fast-check";
import { checkDeck } from "../../../src/mtg/decks/check.ts";
import { exportDeck } from "../../../src/mtg/decks/export.ts";
import { readDeckList } from "../../../src/mtg/decks/read.ts";
import { card, catalogueOf, entry, twoFaced } from "../cards/samples.ts";

const catalogue = catalogueOf(
  twoFaced("split", "Up", "Down"),
  twoFaced("transform", "Day Clerk", "Night Wolf"),
  card("Raincoat (Used)"),
  card("1999 Finalist"),
  card("Salt & Pepper"),
);
catalogue.add({ entries: [entry(card("Reel"), [{ set: "ONE", number: "7" }])] });

const summary = (text) =>
  readDeckList(text, catalogue).cards.map(
    ({ count, card, name, section }) => `${section} ${count} ${card?.name ?? `?${name}`}`,
  );

describe("deck files", () => {
  const expected = ["main 56 Forest", "main 4 Up // Down", "sideboard 2 Day Clerk // Night Wolf"];
  const files = {
    plain: "56 Forest\n4 Up // Down\n\n2 Day Clerk",
    "plain with x": "56x forest\r\n4 x UP/DOWN\r\nSideboard:\r\n2X day clerk\r\n",
    "counts last": "Forest x56\nUp x4\nSideboard (2)\nDay Clerk 2",
    "double-spaced under a title": "\uFEFFMy best deck\n\n56 Forest\n\n4 Up\n\n2 Day Clerk\n\n",
    Arena: "About\nName Mine\n\nDeck\n56 Forest (ONE) 1\n4 Up /// Down (ONE) 2p\n\nSideboard\n2 Day Clerk (ONE) 3",
    Workstation: "// NAME : Mine\n  56 [ONE] Forest (1)\n  4 [] Up/Down\nSB:  2 [ONE] Day Clerk|Night Wolf",
    Forge:
      "[metadata]\nName=Mine\n[Avatar]\n\n[Main]\n56 Forest|ONE|1\n4 Up // Down|ONE|[2]\n[sideboard]\n2 Day Clerk+|ONE",
    XMage: "NAME:Mine\n56 [ONE:1] Forest\n4 [ONE:2] Up // Down\nSB: 2 [ONE:3] Day Clerk\nLAYOUT MAIN:(1,1)|([ONE:1])",
    Moxfield:
      "56 Forest (PLST) ONE-1 *F*\n4 Up / Down (ONE) 2 #tricks\n\nSIDEBOARD:\n2 Day Clerk\n\n// MAYBEBOARD\n1 Reel",
    Archidekt:
      "56x Forest (one) 1 [Land]\n4x Up (one) 2 [Tokens] ^Have,#37d67a^\n1x Reel [Ideas{noDeck}{noPrice}]\n2x Day Clerk [Sideboard]",
    categories: "Lands (56)\n56 Forest\n\nMaybeboard\n1 Reel\n\nTricks\n4 Up\n\nSideboard\nCreatures\n2 Day Clerk",
    Cockatrice:
      '<cockatrice_deck><zone name="main"><card number="56" name="Forest"/><card number="4" name="Up // Down"/></zone>' +
      '<zone name="tokens"><card name="Goblin"/></zone><zone name="side"><card number="2" name="Day Clerk"/></zone></cockatrice_deck>',
    "Magic Online":
      '<?xml version="1.0"?>\n<Deck><Cards Quantity="56" Sideboard="false" Name="Forest"/>' +
      '<Cards Quantity="4" Name="Up/Down"/><Cards Quantity="2" Sideboard="true" Name="Day Clerk"/></Deck>',
    CSV: '"Count","Tradelist Count","Name","Board"\n"56","1","Forest","main"\n"4","1","Up // Down",""\n"2","1","Day Clerk","sideboard"',
    "CSV from a spreadsheet":
      "My deck;;\n;;\nCARD NAME;Qty;Sideboarded\nForest;56;No\n;;\nUp;4,0;No\nDay Clerk;2;Yes\n",
    "cells with no header": "56\tForest\n4\tUp\n\t\n2\tDay Clerk",
  };
  for (const [kind, text] of Object.entries(files))
    it(`reads ${kind}`, () => assert.deepEqual(summary(text), expected));

  it("keeps brackets and numbers that are part of a name", () => {
    const lines = "2 Raincoat (Used) (ONE) 4\n1999 Finalist\n3 1999 Finalist\nForest";
    assert.deepEqual(summary(lines), [
      "main 2 Raincoat (Used)",
      "main 1 1999 Finalist",
      "main 3 1999 Finalist",
      "main 1 Forest",
    ]);
  });

  it("finds a card in another language by its printing", () =>
    assert.deepEqual(summary("4 Bobine (ONE) 7"), ["main 4 Reel"]));

  it("does not take the lands of a 60-card list for a sideboard", () => {
    assert.deepEqual(summary("45 Reel\n\n15 Forest"), ["main 45 Reel", "main 15 Forest"]);
  });

  it("reads a commander from a heading, a prefix or a tag", () => {
    const marks = ["Commander\n1 Reel\n", "// COMMANDER\n1 Reel\n// Ramp", "COMMANDER: 1 Reel [foil]", "1 Reel *CMDR*"];
    for (const mark of [...marks, "1 Reel # !Commander", "1x Reel (one) 7 [Commander{top}]"]) {
      assert.deepEqual(summary(`${mark}\n99 Forest`), ["commander 1 Reel", "main 99 Forest"], mark);
    }
  });

  it("accounts for every line that is not a card of the deck", () => {
    const text =
      "20 Forest\n2 Goblin [ONE:9] [token]\n0 Reel\n1.5 Reel\n-1 Reel\n2 Forrest\nRell\nDisplay Commander\n1 Reel";
    const { notes, problems, unknown } = checkDeck(text, catalogue).report;
    assert.deepEqual(
      notes.map(({ line }) => line),
      [2, 3, 9],
    );
    assert.deepEqual(
      problems.map(({ line }) => line),
      [4, 5, 6, 7],
    );
    assert.deepEqual(unknown[0], { name: "Forrest", line: 6, count: 2, suggestion: "Forest" });
  });

  it("takes only the first few lines of nonsense for a title", () => {
    const { notes, unknown } = checkDeck("qqqq zzzz\n".repeat(8), catalogue).report;
    assert.deepEqual([notes.length, unknown.length], [5, 3]);
  });

  it("gives line numbers in XML and CSV", () => {
    const xml =
      '<cockatrice_deck>\r\n<zone name="main">\r\n<card name="Forest"/>\r\n<card name="Nope"/></zone></cockatrice_deck>';
    for (const text of [xml, "Count,Name\n\n1,Forest\n1,Nope"])
      assert.equal(checkDeck(text, catalogue).report.unknown[0].line, 4);
  });

  for (const [text, message] of [
    ["// only a remark", /lists no cards/],
    ["https://example.test/decks/1", /is a link/],
    ["<Deck><Cards></Deck>", /XML is broken/],
    ["<map/>", /neither a Cockatrice/],
    ['<!DOCTYPE a [<!ENTITY b "c">]><Deck/>', /DOCTYPE/],
    ['Count,Name\n1,"Forest', /CSV is broken/],
    ["4\0 \0F\0", /not UTF-8/],
    ["1 Forest\n".repeat(3001), /at most 3000 lines/],
    ["x".repeat(200_001), /at most 200000 characters/],
  ]) {
    it(`refuses a file with ${message}`, () =>
      assert.throws(() => readDeckList(text, catalogue), { name: "InputError", message }));
  }

  it("answers any text with a report or an InputError", () => {
    const pieces = Object.values(files).flatMap((text) => text.split(/(?=[\n<(["])/));
    const texts = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string())).map((parts) => parts.join(""));
    const check = (text) => {
      try {
        assert.equal(typeof checkDeck(text, catalogue, { format: "commander" }).report.legal, "boolean");
      } catch (error) {
        assert.equal(error.name, "InputError", error.stack);
      }
    };
    fc.assert(fc.property(texts, check), { seed: 1, numRuns: 300 });
  });

  for (const kind of ["text", "cod"]) {
    it(`reads back its own ${kind} export`, () => {
      const text = "Commander\n1 Grandmother Yew\n\n95 Forest\n1 Salt & Pepper\n1 Up\n1 Night Wolf\n1 Unheard Of";
      const checked = checkDeck(text, catalogue, { name: 'A <b> & "c"' });
      const again = checkDeck(exportDeck(checked, kind), catalogue, { format: "commander" });
      assert.deepEqual(again.deck, checked.deck);
      assert.equal(again.report.unknown[0].name, "Unheard Of");
    });
  }
});
