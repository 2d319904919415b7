import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { allEntriesOf, single } from "../../../src/mtg/decks/deck.ts";
import { compileCard, unreadIn } from "../../../src/mtg/oracle/compile.ts";
import { isLegalIn, shareOf } from "../../../src/mtg/oracle/coverage.ts";
import { digestOf } from "../../../src/shared/digest.ts";
import { corpusCatalogue, corpusDeck, corpusDeckPaths } from "../corpus-catalogue.ts";

/** One bit for each card in order of name, set if it is enforced. UPDATE_ENFORCED=1 records them afresh. */
const RECORD = new URL("enforced.json", import.meta.url);

const isEnforced = ({ card }) => compileCard(card).enforced;
const isNonbasic = ({ card }) => !card.faces[0].supertypes.includes("Basic");

async function decksIn(...folders) {
  const paths = folders.flatMap((folder) => corpusDeckPaths(folder));
  return Promise.all(paths.map(async (path) => (await corpusDeck(path, { skipSuggestions: true })).deck));
}

async function legalIn(format) {
  return shareOf([...(await corpusCatalogue()).cards()].filter((card) => isLegalIn(format, card)).map(single));
}

const MEASURES = [
  ["Commander-legal cards", 65, () => legalIn("commander")],
  ["Modern-legal cards", 65, () => legalIn("modern")],
  ["Standard-legal cards", 65, () => legalIn("standard")],
  ["Pauper-legal cards", 80, () => legalIn("pauper")],
  ["copies in the welcome decks", 100, async () => shareOf((await decksIn("precon/welcome")).flatMap(allEntriesOf))],
  ["copies in the tournament lists", 92, async () => shareOf((await decksIn("tournament")).flatMap(allEntriesOf))],
  [
    "nonbasic cards in the Commander precons",
    75,
    async () => shareOf((await decksIn("precon/commander")).flatMap(allEntriesOf).filter(isNonbasic)),
  ],
  [
    "commanders of those precons",
    75,
    async () => shareOf((await decksIn("precon/commander")).flatMap(({ commanders }) => commanders.map(single))),
  ],
  [
    "starter, Arena starter and Challenger decks",
    50,
    async () => {
      const decks = await decksIn(
        "precon/starter",
        "precon/arena-starter",
        "precon/challenger",
        "precon/pioneer-challenger",
      );
      return { cards: decks.length, enforced: decks.filter((deck) => allEntriesOf(deck).every(isEnforced)).length };
    },
  ],
];

describe("the share of real cards that is wholly enforced", function () {
  this.timeout(300_000);

  for (const [name, floor, measure] of MEASURES) {
    it(`is at least ${floor}% of the ${name}`, async () => {
      const { cards, enforced } = await measure();
      const percent = (100 * enforced) / cards;
      console.log(`      ${name}: ${enforced} of ${cards}, ${percent.toFixed(1)}%`);
      assert.ok(percent >= floor);
    });
  }

  it("still has every card that it had", async () => {
    const cards = [...(await corpusCatalogue()).cards()].sort((a, b) => (a.name < b.name ? -1 : 1));
    const names = digestOf(cards.map(({ name }) => name));
    if (process.env.UPDATE_ENFORCED) {
      const bits = Buffer.alloc(Math.ceil(cards.length / 8));
      cards.forEach((card, index) => (bits[index >> 3] |= Number(isEnforced({ card })) << (index & 7)));
      writeFileSync(RECORD, `${JSON.stringify({ names, bits: bits.toString("base64") }, null, 2)}\n`);
    }
    const record = JSON.parse(readFileSync(RECORD, "utf8"));
    assert.equal(names, record.names, "The card file has changed. Run again with UPDATE_ENFORCED=1.");
    const bits = Buffer.from(record.bits, "base64");
    const lost = cards.filter((card, index) => bits[index >> 3] & (1 << (index & 7)) && !isEnforced({ card }));
    assert.deepEqual(
      lost.map((card) => `${card.name}: ${unreadIn(card)[0].obstacle}`),
      [],
    );
  });
});
