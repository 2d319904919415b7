import assert from "node:assert/strict";
import { compileCard } from "../../../src/mtg/oracle/compile.ts";
import { Dice } from "../../../src/mtg/simulation/dice.ts";
import { describeError } from "../../../src/mtg/simulation/simulate.ts";
import { corpusCatalogue } from "../corpus-catalogue.ts";
import { tryCard } from "./trial.ts";

const { TICKHALL_TRIALS = "150", TICKHALL_SEED = "1" } = process.env;

describe("every enforced card, on a board made for it", () => {
  it(`is played without an error, a stuck decision or a leak (${TICKHALL_TRIALS})`, async function () {
    this.timeout(0);
    const wanted = TICKHALL_TRIALS === "all" ? Infinity : Number(TICKHALL_TRIALS);
    const total = { cards: 0, played: 0, abilities: 0, activated: 0 };
    const faults = [];
    const unreached = [];
    for (const card of new Dice(TICKHALL_SEED).shuffle((await corpusCatalogue()).cards())) {
      if (total.cards >= wanted) break;
      if (!compileCard(card).enforced) continue;
      total.cards++;
      try {
        const { played, abilities, notActivated } = tryCard(card);
        total.played += Number(played);
        total.abilities += abilities;
        total.activated += abilities - notActivated.length;
        unreached.push(...[...(played ? [] : ["not played"]), ...notActivated].map((what) => `${card.name}: ${what}`));
      } catch (error) {
        faults.push(`${card.name}: ${describeError(error)}`);
      }
    }
    console.log(
      `\n  ${total.played} of ${total.cards} cards played, ${total.activated} of ${total.abilities} abilities activated`,
    );
    for (const line of unreached) console.log(`    ${line}`);
    assert.deepEqual(faults, []);
    // A few cards need what no general board has. Many would mean that the engine had stopped offering them.
    assert.ok(total.played >= 0.99 * total.cards && total.activated >= 0.95 * total.abilities);
  });
});
