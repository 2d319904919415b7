import assert from "node:assert/strict";
import { act, actionNamed, answer, board, card } from "../boards.ts";

describe("the mana payer", () => {
  function tappedAfterCasting(cost, lines) {
    const { game } = board({ hand: [card(`Spell: Artifact ${cost}`)], battlefield: lines.map(card) }, {});
    act(game, "Cast Spell");
    while (game.decision.kind !== "priority") answer(game);
    const { battlefield, players } = game.observe().table;
    return { tapped: battlefield.filter(({ tapped }) => tapped).map(({ face }) => face.name), life: players[0].life };
  }

  it("keeps creatures, flexible lands and life when it can", () => {
    const { tapped, life } = tappedAfterCasting("{1}{G}", [
      "Elf: Creature — Elf 1/1 | {T}: Add {G}.",
      "Pain: Land | {T}, Pay 1 life: Add {G}.",
      "Dual: Land — Forest Island",
      "Wood: Land — Forest",
      "Waste: Land | {T}: Add {C}.",
    ]);
    assert.deepEqual({ tapped, life }, { tapped: ["Wood", "Waste"], life: 20 });
  });

  it("does not count two sources on tapping the same creature", () => {
    const drum = card("Drum: Artifact | {T}, Tap an untapped creature you control: Add {G}.");
    const elk = card("Elk: Creature — Elk 1/1");
    const isOffered = (...battlefield) =>
      actionNamed(board({ hand: [card("Spell: Artifact {2}")], battlefield }, {}).game, "Cast Spell") >= 0;
    assert.deepEqual([isOffered(drum, drum, elk), isOffered(drum, drum, elk, elk)], [false, true]);
  });

  it("does not count on more life than the player has (119.4)", () => {
    const costly = card("Costly: Land | {T}, Pay 11 life: Add {G}.");
    const { game } = board({ hand: [card("Spell: Artifact {2}")], battlefield: [costly, costly] }, {});
    assert.equal(actionNamed(game, "Cast Spell"), -1);
  });
});
