import assert from "node:assert/strict";
import { searchCards } from "../../../src/mtg/cards/search.ts";
import { inTurns } from "../../../src/server/background/in-turns.ts";
import { card, catalogueOf, twoFaced } from "./samples.ts";

describe("the catalogue", () => {
  const cards = [
    card("Æther Jötun's Reel"),
    twoFaced("split", "Up", "Down"),
    twoFaced("prepare", "Scholar", "Quick Study"),
    card("Quick Study"),
    card("Quick, Study", "Instant", "{U}", "", { legalities: {} }),
    card("Scholar", "Vanguard", "", "", { legalities: {} }),
  ];

  for (const [typed, name] of [
    ["aether jotuns reel", "Æther Jötun's Reel"],
    ["AETHER JO\u0308TUN’S REEL", "Æther Jötun's Reel"],
    ["Up/Down", "Up // Down"],
    ["up /// down", "Up // Down"],
    ["Down", "Up // Down"],
    ["quick study", "Quick Study"],
    ["Quick, Study", "Quick, Study"],
    ["Scholar", "Scholar // Quick Study"],
    ["", undefined],
    ["constructor", undefined],
  ]) {
    it(`finds "${typed}" as ${name}, in whatever order the cards came`, () => {
      for (const order of [cards, cards.toReversed()]) assert.equal(catalogueOf(...order).find(typed)?.name, name);
    });
  }

  it("suggests a near spelling or a completion, and nothing for nonsense", () => {
    const catalogue = catalogueOf();
    const suggestions = ["Chimny Dargon", "Forrest", "Ysolde", "qqqqzzzz"].map((name) => catalogue.suggest(name));
    assert.deepEqual(suggestions, ["Chimney Dragon", "Forest", "Ysolde, Keeper of Hours", undefined]);
  });

  it("finds a name after any slip of one letter", () => {
    const catalogue = catalogueOf();
    for (const name of ["Forest", "Chimney Dragon"]) {
      for (let at = 0; at < name.length; at++) {
        const [start, end] = [name.slice(0, at), name.slice(at + 1)];
        for (const slip of [start + end, `${start}q${end}`, `${start}q${name[at]}${end}`])
          assert.equal(catalogue.suggest(slip), name, slip);
      }
    }
  });

  it("suggests the card of a name, not another that has a face of that name", () => {
    assert.equal(catalogueOf(...cards).suggest("Quick Studdy"), "Quick Study");
  });

  it("searches by name, best match first, and by every filter", async () => {
    const names = async (query) => (await inTurns(searchCards(catalogueOf(), query))).map((found) => found.card.name);
    assert.deepEqual(await names({ q: "forest" }), ["Forest", "The Forest Marches"]);
    assert.deepEqual(await names({ q: "dragon chim" }), ["Chimney Dragon"]);
    assert.deepEqual(await names({ type: "legendary goblin" }), ["Grizzik, Strike Leader"]);
    assert.deepEqual(await names({ text: "cycling {2}", identity: ["U"] }), ["Moonpull Serpent"]);
    assert.deepEqual(await names({ manaValue: 7, set: "tickhall" }), ["Century Wurm"]);
    assert.deepEqual(await names({ format: "modern" }), ["Forest", "Island", "Mountain", "Plains", "Swamp"]);
    assert.deepEqual(await names({ text: ".*" }), []);
  });
});
