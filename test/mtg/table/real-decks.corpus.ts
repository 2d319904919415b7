import assert from "node:assert/strict";
import { Dice } from "../../../src/mtg/simulation/dice.ts";
import { randomAnswer } from "../../../src/mtg/simulation/random-player.ts";
import { addBot, selectDeck } from "../../../src/mtg/table/seating.ts";
import { corpusDeck, corpusDeckPaths } from "../corpus-catalogue.ts";
import { asStored, PEOPLE, Sitting } from "./sitting.ts";

describe("a Commander table with real decks", () => {
  for (const first of [0, 20]) {
    it(`is the same after a crash at any point of a game against three bots, from deck ${first} on`, async () => {
      const paths = corpusDeckPaths("precon/commander").slice(first, first + 4);
      const [own, ...others] = await Promise.all(paths.map(async (path) => (await corpusDeck(path)).deck));
      const sitting = new Sitting({ format: "commander", seats: 4 }, 1);
      for (const deck of others) sitting.act(addBot, PEOPLE[0], deck);
      sitting.act(selectDeck, sitting.table.find(PEOPLE[0]), own);
      sitting.must(0, "cmd_ready");
      assert.deepEqual([sitting.board().players[0].life, sitting.board().command.length >= 4], [40, true]);

      const dice = new Dice(String(first));
      for (let count = 1; sitting.decision && sitting.board().turn < 30; count++) {
        if (sitting.send(0, "cmd_answer", { answer: randomAnswer(sitting.decision, dice) }) !== "ok") sitting.answer();
        if (count % 11 > 0) continue;
        const before = asStored([sitting.decision, sitting.board(), sitting.log().length]);
        sitting.reload();
        assert.deepEqual(asStored([sitting.decision, sitting.board(), sitting.log().length]), before);
      }
      assert.deepEqual(
        sitting.updates.flatMap(({ faults }) => faults.map(({ error }) => error)),
        [],
      );
      assert.ok(sitting.updates.filter(({ checkpoint }) => checkpoint?.game?.snapshot).length > 1);
    });
  }
});
