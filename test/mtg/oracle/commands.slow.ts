import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { tickhall } from "../../support/cli.ts";

describe("cards explain and cards coverage", () => {
  let folder;
  const run = (...args) => tickhall(["cards", ...args, "--cards", join(folder, "cards.json")]);

  before(() => {
    folder = mkdtempSync(join(tmpdir(), "tickhall-oracle-"));
    const card = (name, text) => [
      {
        name,
        text,
        layout: "normal",
        type: "Sorcery",
        types: ["Sorcery"],
        manaCost: "{G}",
        legalities: { commander: "Legal" },
      },
    ];
    const data = { Peek: card("Peek", "Draw a card."), "Odd Tune": card("Odd Tune", "Draw a card.\nWhistle twice.") };
    writeFileSync(join(folder, "cards.json"), JSON.stringify({ meta: {}, data }));
    writeFileSync(join(folder, "deck.txt"), "3 Peek\n1 Odd Tune\n");
  });
  after(() => rmSync(folder, { recursive: true }));

  it("explains what was read and what was not", async () => {
    const { enforced, abilities, unread } = (await run("explain", "odd", "tune", "--json")).json();
    assert.deepEqual(
      [enforced, abilities.map(({ text }) => text), unread],
      [false, ["Draw a card."], ["Whistle twice."]],
    );
  });

  it("suggests a name for one that it does not know", async () => {
    const { code, stderr } = await run("explain", "Odd Tunes");
    assert.equal(code, 1);
    assert.match(stderr, /Did you mean "Odd Tune"/);
  });

  it("weighs by the decks in a folder, and says what it skipped", async () => {
    const { formats, ranking, notes } = (await run("coverage", "--decks", folder, "--json")).json();
    assert.deepEqual(formats.commander, { cards: 4, enforced: 3 });
    assert.equal(ranking[0].examples[0].card, "Odd Tune");
    assert.match(notes.join(), /cards\.json/);
  });
});
