import assert from "node:assert/strict";
import { MagicGame, viewTable } from "../../../../src/mtg/engine/index.ts";
import { accepted, act, actionNamed, answer, board, card } from "../boards.ts";

const CARDS = new Map(
  `Elf: Creature — Elf 1/1 | {T}: Add {G}.
Pain: Land | {T}, Pay 1 life: Add {G}.
Tomb: Land | {T}: Add {C}{C}. ~ deals 2 damage to you.
City: Land | Whenever ~ becomes tapped, it deals 1 damage to you. | {T}: Add {G}.
Mine: Land | {T}, Remove a charge counter from ~: Add {G}. If there are no charge counters on ~, sacrifice it.
Dual: Land — Forest Island
Wood: Land — Forest
Waste: Land | {T}: Add {C}.
Signet: Artifact | {1}, {T}: Add {G}{U}.
Petal: Artifact | {T}, Sacrifice ~: Add {G}.
Spawn: Creature 0/1 | Sacrifice ~: Add {C}.
Vein: Artifact | Pay 1 life: Add {C}.
Guide: Creature 2/2 {9} | Exile ~ from your hand: Add {G}.`
    .split("\n")
    .map(card)
    .map((one) => [one.name, one]),
);

/** Casts a spell with every suggested answer. A name that ends in `*` is a token. */
function cast(cost, names, { life = 20, counters = 2 } = {}) {
  const cards = names.map((name) => CARDS.get(name.replace("*", "")));
  const [hand, battlefield] = [true, false].map((wanted) => cards.filter(({ name }) => (name === "Guide") === wanted));
  const { game: bare, setup } = board({ hand: [card(`Spell: Artifact ${cost}`), ...hand], battlefield }, {});
  const nameOf = (object) => setup.cards[object.card].name;
  bare.internals.player(0).life = life;
  for (const object of bare.internals.state.battlefield)
    Object.assign(object, {
      kind: names.includes(`${nameOf(object)}*`) ? "token" : "card",
      counters: { charge: counters },
    });
  const game = accepted(MagicGame.restore(setup, bare.snapshot()));
  const { internals } = game;
  const before = [...internals.state.battlefield, ...internals.player(0).hand.slice(1)];
  act(game, "Cast Spell");
  let asked;
  for (; game.decision && game.decision.kind !== "priority"; answer(game)) asked ??= game.decision.prompt;
  return { used: before.filter((object) => object.tapped || !internals.exists(object.id)).map(nameOf), asked };
}

describe("the mana payer's preferences", () => {
  for (const [rule, cost, names, used] of [
    ["keeps creatures, flexible lands and life", "{1}{G}", ["Elf", "Pain", "Dual", "Wood", "Waste"], ["Wood", "Waste"]],
    ["uses a Signet before a creature", "{2}", ["Elf", "Waste", "Signet"], ["Waste", "Signet"]],
    ["uses a Signet before a Treasure", "{3}", ["Petal*", "Petal*", "Waste", "Signet"], ["Petal", "Waste", "Signet"]],
    ["leaves a Signet that adds nothing", "{G}", ["Wood", "Signet"], ["Wood"]],
    ["taps a creature before a land that hurts when it is tapped", "{G}", ["City", "Elf"], ["Elf"]],
    ["pays 1 life before it gives up a card", "{G}", ["Guide", "Petal", "Pain"], ["Pain"]],
    ["takes 2 damage", "{2}", ["Tomb"], ["Tomb"]],
    ["takes a counter from a land", "{G}", ["Mine"], ["Mine"]],
  ]) {
    it(`${rule}, without asking`, () => assert.deepEqual(cast(cost, names), { used, asked: undefined }));
  }

  for (const [what, cost, names, state, named] of [
    ["a card in the hand", "{G}", ["Guide"], {}, /^Pay \{G\} with Guide \(Exile Guide from your hand: Add \{G\}\)\?$/],
    ["a permanent", "{2}", ["Petal", "Petal"], {}, /2 × Petal/],
    ["a creature token", "{1}", ["Spawn*"], {}, /Spawn/],
    ["a land with its last counter", "{G}", ["Mine"], { counters: 1 }, /Mine/],
    ["life without a tap", "{1}", ["Vein"], {}, /lose 1 life/],
    ["3 life", "{3}", ["Tomb", "Pain"], {}, /Pain.* and Tomb.*lose 3 life/],
    ["life that is running low", "{G}", ["Pain"], { life: 5 }, /lose 1 life/],
    ["a permanent, and not the last life", "{G}", ["Pain", "Petal"], { life: 1 }, /^Pay \{G\} with Petal [^.]*$/],
  ]) {
    it(`asks before it spends ${what}`, () => assert.match(cast(cost, names, state).asked, named));
  }

  it("does not show the table whether a hand holds mana to pay with", () => {
    const spike = card("Spike: Instant | Counter target spell unless its controller pays {1}.");
    const [guide, elf] = [CARDS.get("Guide"), CARDS.get("Elf")];
    const seen = [
      [guide, elf],
      [elf, guide],
    ].map(([held, other]) => {
      const { game } = board({ hand: [card("Spell: Artifact"), held], library: [other] }, { hand: [spike] });
      act(game, "Cast Spell");
      answer(game);
      act(game, "Cast Spike");
      while (game.decision.kind === "priority" && game.internals.state.stack.length > 1) answer(game);
      return [game.decision.kind, viewTable(game.observe(), { seat: 1 })];
    });
    assert.equal(seen[0][0], "choose");
    assert.deepEqual(seen[0], seen[1]);
  });
});

describe("the mana payer's limits", () => {
  function offered(cost, ...battlefield) {
    const { game } = board({ hand: [card(`Spell: Artifact ${cost}`)], battlefield: battlefield.flat() }, {});
    return actionNamed(game, "Cast Spell") >= 0 ? game : undefined;
  }
  const many = (count, line) => Array(count).fill(card(line));

  it("counts the fodder of several outlets once, on a large board", () => {
    const outlets = many(3, "Altar: Artifact | Sacrifice a creature: Add {C}{C}.");
    const fodder = [many(20, "Elk: Creature 1/1"), many(20, "Elf: Creature 1/1 | {T}: Add {G}.")].flat();
    assert.equal(offered("{99}{2}", outlets, fodder), undefined);
    const game = offered("{99}{1}", outlets, fodder);
    const events = act(game, "Cast Spell");
    while (game.decision.kind !== "priority") events.push(...answer(game));
    assert.ok(events.some(({ type }) => type === "cast"));
  });

  it("knows that a loop which gains nothing pays for nothing", () => {
    const loop = card("Wheel: Artifact | {T}: Add {G}. | {1}, {Q}: Add {U}. | {U}: Add {B}. | {B}: Add {U}.");
    assert.equal(offered("{R}", loop), undefined);
    assert.equal(
      offered("{2}", card("Wheel: Artifact | {T}: Add {G}. | {2}, {Q}: Add {U}. | {G}: Add {U}.")),
      undefined,
    );
  });

  it("offers a spell whose search is cut short, and leaves it to be paid by hand", () => {
    const game = offered("{99}{99}{3}", card("Fountain: Artifact | {0}: Add {C}."));
    act(game, "Cast Spell");
    assert.deepEqual([game.decision.prompt, game.decision.cancellable], ["Pay {201}", true]);
    for (let count = 0; count < 201; count++) answer(game, { kind: "choose", picks: [1] });
    assert.ok(answer(game).some(({ type }) => type === "cast"));
  });
});
