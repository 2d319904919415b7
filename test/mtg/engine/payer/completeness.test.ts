import assert from "node:assert/strict";
import fc from "fast-check";
import { MagicGame } from "../../../../src/mtg/engine/index.ts";
import { accepted, act, actionNamed, answer, board, card } from "../boards.ts";
import { holdingsOf, reachedByHand } from "./by-hand.ts";

const SOURCES = `
Meadow: Land | {T}: Add {W}.
Glacier: Snow Land | {T}: Add {U}.
Ring: Artifact | {T}: Add {C}{C}.
Coast: Land | {T}: Add {W} or {U}.
Lotus: Artifact | {T}: Add two mana in any combination of {W} and/or {U}.
Signet: Artifact | {1}, {T}: Add {W}{U}.
Seal: Artifact | {U}, {T}: Add {B}{B}.
Engine: Artifact | {2}, {T}: Add {B}{B}{B}.
Filter: Land | {T}: Add {C}. | {W/U}, {T}: Add {W}{W}, {W}{U}, or {U}{U}.
Grotto: Land | {T}: Add {C}. | {1}, {T}: Add {W} or {B}.
Agent: Creature 1/1 | {W}: Add {B}.
Prism: Artifact | {2}: Add {W} or {U}.
Devotee: Creature 1/1 | {1}: Add {U} or {B}. Activate only once each turn.
Wastes: Land | {T}: Add {C}. | {T}: Add {W} or {B}. ~ deals 1 damage to you.
Font: Land | {T}, Pay 2 life: Add {U}.
Vein: Artifact | Pay 2 life: Add {C}.
Talisman: Artifact | {T}: Add {C}. You gain 1 life.
Petal: Artifact | {T}, Sacrifice ~: Add {W} or {B}.
Spring: Land | {T}: Add {W}. | {T}, Sacrifice ~: Add {U}{U}.
Spawn: Creature 0/1 | Sacrifice ~: Add {C}.
Golem: Artifact Creature 1/1 | {1}, Sacrifice ~: Add {B}{B}.
Altar: Artifact | Sacrifice a creature: Add {C}{C}.
Works: Artifact | Sacrifice an artifact: Add {U}.
Tower: Land | {T}: Add {C}. | {T}, Sacrifice a creature: Add {B}{B}.
Priest: Creature 1/1 | {T}, Sacrifice an artifact: Add an amount of {B} equal to the sacrificed artifact's mana value.
Idol: Artifact {2}
Elf: white Creature 1/1 | {T}: Add {W}.
Myr: Artifact Creature 1/1 {1} | {T}: Add {U}.
Bear: blue Creature 2/2
Drum: Artifact | {T}, Tap an untapped creature you control: Add {W} or {B}.
Druid: Creature 1/1 | Tap two untapped creatures you control: Add {U}{U}{U}.
Scarecrow: Artifact Creature 1/1 | {1}, {Q}: Add {B}.
Waker: Artifact | {T}, Untap a tapped creature you control: Add {C}.
Battery: Artifact | Remove a charge counter from ~: Add {W}.
Store: Land | {T}: Add {C}. | {1}, Remove X charge counters from ~: Add X mana in any combination of {W} and/or {U}.
Hub: Land | {T}: Add {C}. | {T}, Pay {E}: Add {B}.
Cradle: Land | {T}: Add {W} for each creature you control.
Coffers: Land | {1}, {T}: Add {B} for each artifact you control.
Opal: Artifact | {1}, {T}: Add {U}{U}. Activate only if you control a creature.
Cavern: Land | {T}: Add {W}{W}. Spend this mana only to cast creature spells.
Workshop: Land | {T}: Add {C}{C}. Spend this mana only to activate abilities of artifacts.
Rite: Creature 1/1 | Artifacts you control have "{1}, {T}: Add {W}{B}."
Flare: Enchantment | Whenever a player taps a land for mana, that player adds one mana of any type that land produced.
Bloom: Creature 1/1 | Whenever you tap an artifact for mana, add an additional {W} or {B}.
Familiar: Creature 1/1 | Discard a creature card with power 5 or greater: Add {B}.
Guide: Creature 5/5 {9} | Exile ~ from your hand: Add {W}.
Lantern: Artifact | {1}, Exile ~ from your graveyard: Add {U}{B}.`
  .trim()
  .split("\n")
  .map(card);

const ZONES = { Guide: "hand", Lantern: "graveyard" };
const ANGEL = card("Angel: Enchantment | You can't lose the game.");

function isA(type, { name }) {
  return SOURCES.some((source) => source.name === name && source.faces[0].types.includes(type));
}

function colorsOf({ name }) {
  return SOURCES.find((source) => source.name === name).faces[0].colors;
}

/** Each kind of spell, with the holdings that its other costs can leave and what helps to pay. */
const KINDS = {
  Sorcery: (holdings) => [holdings],
  "Creature 1/1": (holdings) => [holdings],
  "Sorcery | As an additional cost to cast this spell, sacrifice a creature.": (holdings) =>
    holdings.battlefield.some((one) => isA("Creature", one)) ? [holdings] : [],
  "Sorcery | As an additional cost to cast this spell, tap an untapped artifact you control.": (holdings) =>
    holdings.battlefield.some((one) => isA("Artifact", one) && !one.tapped) ? [holdings] : [],
  "Sorcery | As an additional cost to cast this spell, pay 2 life.": (holdings) =>
    holdings.life >= 2 ? [{ ...holdings, life: holdings.life - 2 }] : [],
  "Sorcery | Convoke": (holdings) => {
    const helpers = holdings.battlefield.filter((one) => isA("Creature", one) && !one.tapped);
    return [{ ...holdings, pool: [...holdings.pool, ...helpers.map((one) => ({ kind: colorsOf(one)[0] }))] }];
  },
};

/** The ways to pay each symbol: `1` is any one mana, and `P` is 2 life. */
const SYMBOLS = {
  W: ["W"],
  U: ["U"],
  B: ["B"],
  C: ["C"],
  S: ["S"],
  1: ["1"],
  2: ["11"],
  "W/U": ["W", "U"],
  "2/B": ["B", "11"],
  "B/P": ["B", "P"],
};

function pays(pool, life, [first, ...rest]) {
  if (!first) return true;
  if (first === "P") return life >= 2 && pays(pool, life - 2, rest);
  const fits = ({ kind, snow }) => first === "1" || first === kind || (first === "S" && snow);
  return pool.some((mana, place) => fits(mana) && pays(pool.toSpliced(place, 1), life, rest));
}

function isPaidBy(holdings, { kind, symbols }) {
  const costs = symbols.reduce(
    (all, symbol) => all.flatMap((cost) => SYMBOLS[symbol].map((part) => cost + part)),
    [""],
  );
  return KINDS[kind](holdings).some(({ pool, life }) => {
    const usable = pool.filter(({ only }) => !only || (only.spells && kind.startsWith("Creature")));
    return costs.some(
      (cost) => cost.replaceAll("P", "").length <= usable.length && pays(usable, life, [...cost].sort().reverse()),
    );
  });
}

function cardOf({ kind, symbols }, place) {
  const [types, ...text] = kind.split(" | ");
  const cost = symbols.map((symbol) => `{${symbol}}`).join("");
  return card([`Spell ${place}: ${types} ${cost}`, ...text].join(" | "));
}

function arrange(names, life, hand) {
  const zones = { battlefield: [ANGEL], hand: [...hand], graveyard: [] };
  for (const name of names) zones[ZONES[name] ?? "battlefield"].push(SOURCES.find((source) => source.name === name));
  const { game, setup } = board(zones, {});
  const { state } = game.internals;
  Object.assign(state.players[0], { life, counters: { energy: 1 } });
  for (const object of state.battlefield)
    if (["Battery", "Store"].includes(setup.cards[object.card].name)) object.counters = { charge: 2 };
  return { setup, copy: () => accepted(MagicGame.restore(setup, game.snapshot())) };
}

/** Casts it with every suggested answer, and says whether the payer asked before giving something up. */
function castAutomatically(game, name) {
  const events = act(game, `Cast ${name}`);
  let asked = false;
  while (game.decision.kind !== "priority") {
    assert.ok(!game.decision.options[0].label.startsWith("Pay now"), `${name} was left to be paid by hand`);
    asked ||= game.decision.purpose === "spending";
    events.push(...answer(game));
  }
  assert.ok(
    events.some(({ type }) => type === "cast"),
    `${name} was reversed`,
  );
  return asked;
}

function check(names, life, spells) {
  const bare = arrange(names, life, []);
  const reached = reachedByHand(bare.setup, bare.copy());
  const { copy } = arrange(names, life, spells.map(cardOf));
  const before = holdingsOf(copy());
  spells.forEach((spell, place) => {
    const game = copy();
    const isOffered = actionNamed(game, `Cast Spell ${place}`) >= 0;
    assert.equal(
      isOffered,
      reached.some((holdings) => isPaidBy(holdings, spell)),
      `Spell ${place}`,
    );
    if (!isOffered || castAutomatically(game, `Spell ${place}`) || spell.kind.includes("cost")) return;
    const after = holdingsOf(game);
    assert.deepEqual(
      [after.hand.length + 1, after.battlefield.length],
      [before.hand.length, before.battlefield.length],
    );
    if (!spell.symbols.includes("B/P")) assert.ok(after.life >= life || (after.life >= 5 && after.life >= life - 2));
  });
}

describe("the mana payer, against playing every mana ability by hand", () => {
  it("has cards that are wholly enforced", () => {
    assert.deepEqual(
      [...SOURCES, ANGEL].filter(({ enforced }) => !enforced).map(({ name }) => name),
      [],
    );
  });

  it("offers and pays for a spell exactly when some payment exists, and asks before giving anything up", function () {
    const { PAYER_RUNS, PAYER_SEED = 1, PAYER_SOURCES = 4 } = process.env;
    if (PAYER_RUNS) this.timeout(0);
    const names = fc.array(fc.constantFrom(...SOURCES.map(({ name }) => name)), {
      minLength: 1,
      maxLength: Number(PAYER_SOURCES),
      size: "max",
    });
    const spell = fc.record({
      kind: fc.constantFrom(...Object.keys(KINDS)),
      symbols: fc.array(fc.constantFrom(...Object.keys(SYMBOLS)), { minLength: 1, maxLength: 3 }),
    });
    const spells = fc.array(spell, { minLength: 1, maxLength: 10, size: "max" });
    fc.assert(fc.property(names, fc.constantFrom(2, 3, 7), spells, check), {
      seed: Number(PAYER_SEED),
      numRuns: Number(PAYER_RUNS ?? 40),
    });
  });
});
