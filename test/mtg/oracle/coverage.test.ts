import assert from "node:assert/strict";
import { rankGaps, shareOf, sharesByFormat } from "../../../src/mtg/oracle/coverage.ts";
import { cardWith } from "./cards.ts";

const weighed = (name, text, count, legalities) => ({
  card: { ...cardWith(text, "Creature", name), legalities },
  count,
});
const CARDS = [
  weighed("Plain", "Flying", 4, { pauper: "legal", vintage: "restricted", modern: "banned" }),
  weighed("Piper", "Whenever you whistle 2 tunes, draw a card.", 3, { pauper: "legal" }),
  weighed("Fifer", "Whenever you whistle 3 tunes, you gain 1 life.", 1),
  weighed("Busker", "Whenever you whistle 4 tunes, scry 1.\nJuggle {2}", 2),
];

describe("coverage", () => {
  it("counts copies, and a card only in the formats that allow it", () => {
    assert.deepEqual(shareOf(CARDS), { cards: 10, enforced: 4 });
    const { pauper, vintage, modern } = sharesByFormat(CARDS);
    assert.deepEqual(
      [pauper, vintage, modern],
      [
        { cards: 7, enforced: 4 },
        { cards: 4, enforced: 4 },
        { cards: 0, enforced: 0 },
      ],
    );
  });

  it("ranks a gap by the cards that nothing else holds back", () => {
    assert.deepEqual(
      rankGaps(CARDS).map(({ construct, unlocks, blocks }) => [construct, unlocks, blocks]),
      [
        ["you ▸ whistle N", 4, 6],
        ["▸ juggle {M}", 0, 2],
      ],
    );
  });
});
