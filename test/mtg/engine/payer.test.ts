import assert from "node:assert/strict";
import fc from "fast-check";
import { act, actionNamed, answer, board, card } from "./boards.ts";

/** Each source's abilities, as the mana that they take and give. */
const SOURCES = [
  ["{T}: Add {W}.", [["", "W"]]],
  ["{T}: Add {U}.", [["", "U"]]],
  ["{T}: Add {C}{C}.", [["", "CC"]]],
  [
    "{T}: Add {U} or {B}.",
    [
      ["", "U"],
      ["", "B"],
    ],
  ],
  ["{T}: Add {W}{B}.", [["", "WB"]]],
  ["{1}, {T}: Add {U}{B}.", [["1", "UB"]]],
  ["{1}, {T}: Add {W}{U}.", [["1", "WU"]]],
  [
    "{T}: Add {C}. | {W}, {T}: Add {W}{W}, {W}{B}, or {B}{B}.",
    [
      ["", "C"],
      ["W", "WW"],
      ["W", "WB"],
      ["W", "BB"],
    ],
  ],
  [
    "{T}: Add {C}. | {1}, {T}: Add {W} or {B}.",
    [
      ["", "C"],
      ["1", "W"],
      ["1", "B"],
    ],
  ],
].map(([text, abilities], index) => ({ card: card(`Source ${index}: Land | ${text}`), abilities }));

const SYMBOLS = { W: ["W"], U: ["U"], B: ["B"], C: ["C"], 1: ["1"], "W/U": ["W", "U"], "2/B": ["B", "11"] };

/** Every pool that can be left after paying. `1` is one mana of any kind. */
function afterPaying(pool, cost) {
  if (cost === "") return [pool];
  return [...new Set(pool)]
    .filter((kind) => cost[0] === "1" || cost[0] === kind)
    .flatMap((kind) => afterPaying(pool.replace(kind, ""), cost.slice(1)));
}

/** Tries every order of every ability. */
function isPayable(pool, sources, symbols) {
  const costs = symbols.reduce(
    (all, symbol) => all.flatMap((cost) => SYMBOLS[symbol].map((part) => cost + part)),
    [""],
  );
  if (costs.some((cost) => afterPaying(pool, cost).length > 0)) return true;
  return sources.some(({ abilities }, index) =>
    abilities.some(([takes, gives]) =>
      afterPaying(pool, takes).some((rest) => isPayable(rest + gives, sources.toSpliced(index, 1), symbols)),
    ),
  );
}

describe("the mana payer", () => {
  it("offers a spell exactly when some use of the sources pays for it, and then pays", () => {
    const sources = fc.array(fc.constantFrom(...SOURCES), { minLength: 1, maxLength: 4 });
    const costs = fc.array(fc.constantFrom(...Object.keys(SYMBOLS)), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(sources, costs, (lands, symbols) => {
        const spell = card(`Spell: Artifact ${symbols.map((symbol) => `{${symbol}}`).join("")}`);
        const { game } = board({ hand: [spell], battlefield: lands.map((source) => source.card) }, {});
        const offered = actionNamed(game, "Cast Spell") >= 0;
        assert.equal(offered, isPayable("", lands, symbols));
        if (offered) assert.ok(act(game, "Cast Spell").some(({ type }) => type === "cast"));
      }),
      { seed: 1, numRuns: Number(process.env.PAYER_RUNS ?? 300) },
    );
  });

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
