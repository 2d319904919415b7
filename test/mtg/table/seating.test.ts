import assert from "node:assert/strict";
import { addBot, changeSettings, kick, selectDeck, sit, standUp } from "../../../src/mtg/table/seating.ts";
import { deckOf, PEOPLE, Sitting } from "./sitting.ts";

const [ADA, BEN, CY] = PEOPLE;
const deck = deckOf({ Forest: 20 });

describe("seating at a table", () => {
  it("starts only when every seat is full, has a deck and is ready", () => {
    const sitting = new Sitting({ seats: 3 }, 2);
    assert.equal(sitting.send(0, "cmd_ready"), "no_deck");
    for (const seated of sitting.table.seated()) {
      sitting.act(selectDeck, seated, deck);
      sitting.must(seated.number, "cmd_ready");
    }
    assert.equal(sitting.state.phase, "gathering");
    assert.equal(sitting.act(addBot, BEN, deck), "not_host");
    assert.equal(sitting.act(addBot, ADA, deck, 1), "seat_taken");
    assert.equal(sitting.act(addBot, ADA, deck), "ok");
    assert.equal(sitting.state.phase, "playing");
    assert.equal(sitting.act(sit, CY), "table_full");
    assert.equal(sitting.act(selectDeck, sitting.table.find(ADA), deck), "already_started");
  });

  it("makes everyone ready again after a change of settings, with new decks if the format changed", () => {
    const sitting = new Sitting();
    sitting.act(selectDeck, sitting.table.find(BEN), deck);
    sitting.must(1, "cmd_ready");
    assert.equal(sitting.act(changeSettings, ADA, { clockSeconds: 60 }, 8), "ok");
    assert.deepEqual([sitting.state.seats[1].ready, sitting.table.decks.size], [false, 1]);
    sitting.act(changeSettings, ADA, { format: "modern" }, 8);
    assert.equal(sitting.table.decks.size, 0);
  });

  for (const changes of [
    { spectatorsSeeHands: true },
    { openReplays: true },
    { seats: 2 },
    { seats: 5 },
    { bestOf: 3 },
  ]) {
    it(`refuses to change to ${JSON.stringify(changes)} with three seated on a server of four seats`, () => {
      assert.equal(new Sitting({ seats: 3 }).act(changeSettings, ADA, changes, 4), "invalid_settings");
    });
  }

  it("passes the host's role on, and bars whoever the host sends away", () => {
    const sitting = new Sitting({ seats: 3 });
    sitting.act(standUp, sitting.table.find(ADA), "left");
    assert.equal(sitting.act(kick, CY, 1), "not_host");
    assert.equal(sitting.act(kick, BEN, 2), "ok");
    assert.deepEqual(
      [sitting.state.barred, sitting.state.seats.map((seat) => seat?.name)],
      [["Cy"], [undefined, "Ben", undefined]],
    );
  });

  it("frees the seat of someone who stays away before the start", () => {
    const sitting = new Sitting({ absenceSeconds: 60 });
    sitting.present(0);
    sitting.wait(59);
    assert.equal(sitting.state.seats[1].name, "Ben");
    sitting.wait(1);
    assert.equal(sitting.state.seats[1], null);
  });
});
