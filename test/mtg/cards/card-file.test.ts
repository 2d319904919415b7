import assert from "node:assert/strict";
import fc from "fast-check";
import { Catalogue } from "../../../src/mtg/cards/catalogue.ts";
import { readCardFile } from "../../../src/mtg/cards/sources/card-file.ts";
import { mergeEntries } from "../../../src/mtg/cards/sources/collector.ts";
import { atomicFile, mtgjsonRow, setOf } from "./samples.ts";

const readText = (text) => readCardFile([Buffer.from(text)]);
const read = (value) => readText(JSON.stringify(value));
const cardsIn = async (value) => (await read(value)).entries.map(({ card }) => card);

function scryfall(name, rest = {}) {
  const rules = { mana_cost: "{1}{G}", cmc: 2, colors: ["G"], color_identity: ["G"], oracle_text: "Draw a card." };
  const printing = { set: "one", set_name: "Set ONE", collector_number: "1", rarity: "common" };
  const legalities = { modern: "legal", standard: "not_legal", brawl: "legal" };
  return { object: "card", name, layout: "normal", type_line: "Instant", ...rules, ...printing, legalities, ...rest };
}

describe("card files", () => {
  it("gives the same card from every kind of file", async () => {
    const row = mtgjsonRow("Pölka");
    const face = { name: "Pölka", manaCost: "{1}{G}", colors: ["G"], text: "Draw a card." };
    const faces = [{ ...face, supertypes: [], types: ["Instant"], subtypes: [] }];
    const expected = { name: "Pölka", layout: "normal", faces, manaValue: 2, colorIdentity: ["G"] };
    const files = [
      atomicFile([row]),
      { data: setOf("ONE", [row]) },
      { data: { ONE: setOf("ONE", [row]), TWO: setOf("TWO", [row]) } },
      [scryfall("Pölka")],
      { object: "list", data: [scryfall("Pölka")] },
      scryfall("Pölka"),
    ];
    for (const file of files) assert.deepEqual(await cardsIn(file), [{ ...expected, legalities: { modern: "legal" } }]);
  });

  it("reads one Scryfall card to a line, after a byte order mark", async () => {
    const { entries } = await readText(
      `\uFEFF${JSON.stringify(scryfall("A"))}\r\n${JSON.stringify(scryfall("B"))}\r\n`,
    );
    assert.equal(entries.length, 2);
  });

  it("reads the same wherever the chunks end", async () => {
    const bytes = Buffer.from(JSON.stringify(atomicFile([mtgjsonRow("Æon — “Ûr”"), mtgjsonRow("Other")])));
    const whole = await readCardFile([bytes]);
    const split = async (at) =>
      assert.deepEqual(await readCardFile([bytes.subarray(0, at), bytes.subarray(at)]), whole);
    await fc.assert(fc.asyncProperty(fc.nat(bytes.length), split), { seed: 1 });
  });

  it("keeps sets, printings and alternative names", async () => {
    const sets = {
      ONE: setOf("ONE", [mtgjsonRow("Reel")]),
      TWO: setOf("TWO", [mtgjsonRow("Reel", { flavorName: "Jig" })]),
    };
    const data = await read({ data: sets });
    assert.deepEqual(
      data.entries[0].printings.map(({ set }) => set),
      ["ONE", "TWO"],
    );
    assert.deepEqual(data.sets[1], { code: "TWO", name: "Set TWO", type: "expansion", releaseDate: "2030-01-01" });
    assert.equal(new Catalogue(data).find("jig").name, "Reel");
    assert.equal(new Catalogue(data, await read({ Waltz: "Reel" })).find("waltz").name, "Reel");
  });

  it("joins faces in the order of their sides", async () => {
    const half = (faceName, side) => mtgjsonRow("Up // Down", { faceName, side, layout: "split" });
    const [card] = await cardsIn({ data: setOf("ONE", [half("Down", "b"), half("Up", "a"), half("Up", "a")]) });
    assert.deepEqual(
      card.faces.map(({ name }) => name),
      ["Up", "Down"],
    );
  });

  it("works out what Scryfall leaves off a face", async () => {
    const faces = [
      { name: "Up", mana_cost: "{W/U}", type_line: "Instant" },
      { name: "Down", mana_cost: "{R}", type_line: "Legendary Creature — Time Lord Doctor" },
    ];
    const [card] = await cardsIn([
      scryfall("Up // Down", { layout: "split", keywords: ["Aftermath"], card_faces: faces }),
    ]);
    assert.equal(card.layout, "aftermath");
    assert.deepEqual(
      card.faces.map(({ colors }) => colors),
      [["W", "U"], ["R"]],
    );
    assert.deepEqual(card.faces[1].subtypes, ["Time Lord", "Doctor"]);
  });

  it("never lets a token, an art card, a playtest card or a reversible printing shadow a card", async () => {
    const real = scryfall("Reel");
    const namesakes = [
      scryfall("Reel", { layout: "token", type_line: "Token Creature — Fish", oracle_text: "" }),
      scryfall("Reel // Reel", { layout: "art_series", card_faces: [{ name: "Reel", type_line: "Card" }] }),
      scryfall("Reel", { type_line: "Card", oracle_text: "" }),
      scryfall("Reel", { legalities: { modern: "not_legal" }, oracle_text: "Dance." }),
      scryfall("Reel // Reel", { layout: "reversible_card", card_faces: [{ name: "Reel", type_line: "Instant" }] }),
    ];
    for (const file of [
      [...namesakes, real],
      [real, ...namesakes],
    ])
      assert.deepEqual(await cardsIn(file), await cardsIn([real]));
    const set = { ...setOf("ONE", [mtgjsonRow("Reel")]), tokens: [mtgjsonRow("Fish")] };
    assert.equal((await cardsIn({ data: set })).length, 1);
  });

  it("tells unknown legality from none", async () => {
    const cards = await cardsIn(
      atomicFile([mtgjsonRow("A", { legalities: undefined }), mtgjsonRow("B", { legalities: {} })]),
    );
    assert.deepEqual(
      cards.map(({ legalities }) => legalities),
      [undefined, {}],
    );
  });

  it("lets a later import win, unless its file is older", async () => {
    const dated = async (date) => (await read(atomicFile([mtgjsonRow("Reel", { text: date })], date))).entries[0];
    const earlier = await dated("2030-06-01");
    const older = mergeEntries(earlier, await dated("2029-01-01"));
    assert.deepEqual([older.kept, older.entry.card.faces[0].text], [true, "2030-06-01"]);
    const newer = mergeEntries(earlier, await dated("2031-01-01"));
    assert.deepEqual([newer.kept, newer.entry.card.faces[0].text], [false, "2031-01-01"]);
  });

  for (const [what, text, message] of [
    ["an empty file", "", /holds no cards/],
    ["other JSON", '{"width": 3}', /holds no cards/],
    ["a web page", "<html>", /not JSON/],
    [
      "a cut-off download",
      JSON.stringify(atomicFile([mtgjsonRow("A"), mtgjsonRow("B")])).slice(0, -40),
      /ends in the middle/,
    ],
    [
      "a damaged card",
      JSON.stringify(atomicFile([mtgjsonRow("Reel", { types: 7 })])),
      /"Reel" is not an MTGJSON card \(types/,
    ],
    ["deep nesting", "[".repeat(100_000), /nests more than 32/],
  ]) {
    it(`refuses ${what}`, () => assert.rejects(readText(text), { name: "InputError", message }));
  }
});
