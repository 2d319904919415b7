import assert from "node:assert/strict";
import { createReadStream, readFileSync } from "node:fs";
import { sep } from "node:path";
import { readCardFile } from "../../../src/mtg/cards/sources/card-file.ts";
import { checkDeck } from "../../../src/mtg/decks/check.ts";
import { exportDeck } from "../../../src/mtg/decks/export.ts";
import { starterCatalogue } from "../../../src/server/cards/starter.ts";
import { corpusPath } from "../../support/corpus.ts";
import { corpusCatalogue, corpusDeck, corpusDeckPaths } from "../corpus-catalogue.ts";

const otherThanUnknown = ({ problems }) => problems.filter(({ code }) => code !== "unknown_card");

describe("real cards and decks", function () {
  this.timeout(60_000);

  it("finds every card by its own name, and shares only the basic lands with the starter set", async () => {
    const catalogue = await corpusCatalogue();
    assert.equal(catalogue.size, 33_264);
    const tournamentCards = catalogue.cards().filter(({ legalities }) => legalities?.vintage);
    assert.deepEqual(
      tournamentCards.filter((card) => catalogue.find(card.name.toUpperCase()) !== card),
      [],
    );
    const shared = starterCatalogue()
      .cards()
      .filter(({ name }) => catalogue.find(name));
    assert.deepEqual(
      shared.map(({ name }) => name),
      ["Forest", "Island", "Mountain", "Plains", "Swamp"],
    );
  });

  for (const file of ["mtgjson-LEA.json", "mtgjson-MID.json", "scryfall-cards.json"]) {
    it(`reads from ${file} the same costs and faces as from AtomicCards`, async () => {
      const catalogue = await corpusCatalogue();
      const { entries, sets } = await readCardFile(createReadStream(corpusPath("cards", file)));
      const facts = ({ layout, faces }) => [
        layout,
        faces.map(({ name, manaCost, power, colors }) => [name, manaCost, power, colors.toSorted()]),
      ];
      const shared = entries.filter(({ card }) => catalogue.find(card.name)?.legalities?.vintage);
      assert.ok(sets.length > 0 && shared.length > 25);
      for (const { card } of shared) assert.deepEqual(facts(card), facts(catalogue.find(card.name)));
    });
  }

  it("passes every tournament list but the five with cards banned since", async () => {
    const refused = [];
    for (const path of corpusDeckPaths("tournament")) {
      const { report } = await corpusDeck(path, { format: path.split(sep)[1] });
      assert.ok(report.main >= 60 && report.sideboard >= 14, path);
      if (otherThanUnknown(report).length > 0)
        refused.push([...new Set(otherThanUnknown(report).map(({ code }) => code))].join());
    }
    assert.deepEqual(refused, Array(5).fill("banned"));
  });

  it("passes every official Commander deck", async () => {
    for (const path of corpusDeckPaths("precon/commander")) {
      const { report } = await corpusDeck(path, { format: "commander" });
      assert.deepEqual([report.main + report.commanders, otherThanUnknown(report)], [100, []], path);
    }
  });

  it("knows every card of every tool's files, but for the one false name", async () => {
    const unknown = [];
    for (const path of corpusDeckPaths("formats"))
      unknown.push(...(await corpusDeck(path)).report.unknown.map(({ name }) => name));
    assert.deepEqual(unknown, ["@#$NOT A REAL CARD NAME@#$"]);
  });

  it("drops no counted line, and reads back both exports of every deck", async () => {
    const catalogue = await corpusCatalogue();
    for (const path of corpusDeckPaths()) {
      const checked = await corpusDeck(path);
      const accounted = new Set([...checked.list.cards, ...checked.list.notes].map(({ line }) => line));
      readFileSync(corpusPath("decks", path), "utf8")
        .split("\n")
        .forEach((text, index) => {
          if (/^\W*(SB: *)?\d|<cards? /i.test(text) && !/companion/.test(path))
            assert.ok(accounted.has(index + 1), `${path}:${index + 1}`);
        });
      const counts = ({ report }) => [report.main, report.sideboard, report.commanders];
      for (const kind of checked.report.unknown.length > 0 ? ["text"] : ["text", "cod"]) {
        const again = checkDeck(exportDeck(checked, kind), catalogue, { format: checked.report.format });
        assert.deepEqual([again.deck.main, counts(again)], [checked.deck.main, counts(checked)], `${path} as ${kind}`);
      }
    }
  });
});
