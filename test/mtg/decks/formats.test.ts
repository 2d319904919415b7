import assert from "node:assert/strict";
import { checkDeck } from "../../../src/mtg/decks/check.ts";
import { card, catalogueOf, EVERYWHERE } from "../cards/samples.ts";

const legend = (name, text = "", cost = "{G}", types = "Elf") =>
  card(name, `Legendary Creature — ${types}`, cost, text);
const ship = card("Ship", "Legendary Artifact — Spacecraft");
const catalogue = catalogueOf(
  card("Reel"),
  card("Blaze", "Instant", "{1}{R}"),
  card("Outlaw", "Instant", "{G}", "", { legalities: { ...EVERYWHERE, modern: "banned", vintage: "restricted" } }),
  card("Antique", "Instant", "{G}", "", { legalities: { vintage: "legal" } }),
  card("Preview", "Instant", "{G}", "", { legalities: undefined }),
  card("Swarm", "Instant", "{G}", "A deck can have any number of cards named Swarm."),
  card("Septet", "Instant", "{G}", "A deck can have up to seven cards named Septet."),
  card("Far Shore", "Plane — Somewhere"),
  legend("Ada"),
  legend("Bo", "Partner (Reminder.)"),
  legend("Cy", "Flying, partner", "{R}"),
  legend("Di", "Partner with Ed, the Tall (Reminder.)"),
  legend("Ed, the Tall", "Partner with Di"),
  legend("Flo", "Partner—Survivors"),
  legend("Gus", "Partner—Survivors"),
  legend("Hal", "Choose a Background"),
  legend("Ivy", "Doctor's companion"),
  legend("Doc", "", "{G}", "Time Lord Doctor"),
  legend("Prism", "If Prism is your commander, choose a color before the game begins.", "{5}"),
  legend("Odd Pet", "Companion — Your starting deck contains only cards with odd mana values and land cards."),
  legend("Big Pet", "Companion — Your starting deck contains at least twenty cards more than the minimum deck size."),
  card("Past", "Legendary Enchantment — Background"),
  card("Cart", "Legendary Artifact — Vehicle"),
  card("Walker", "Legendary Planeswalker", "{G}", "Walker can be your commander."),
  { ...ship, faces: [{ ...ship.faces[0], power: "5", toughness: "5" }] },
  card("Station", "Legendary Artifact — Spacecraft"),
);

const check = (format, text, options) => checkDeck(text.replaceAll("; ", "\n"), catalogue, { format, ...options });
const codes = (...args) => check(...args).report.problems.map(({ code }) => code);

describe("deck formats", () => {
  for (const [format, text, expected] of [
    ["casual", "20 Outlaw", []],
    ["casual", "19 Forest", ["deck_size"]],
    ["casual", "1001 Forest", ["deck_size"]],
    ["casual", "20 Forest; 1 Far Shore", ["not_a_deck_card"]],
    ["modern", "56 Forest; 4 Reel; SB: 15 Forest", []],
    ["modern", "56 Forest; 4 Reel; SB: 1 reel", ["too_many_copies"]],
    ["modern", "53 Swarm; 7 Septet", []],
    ["modern", "52 Swarm; 8 Septet", ["too_many_copies"]],
    [
      "modern",
      "50 Forest; 1 Outlaw; 1 Antique; 1 Nope; SB: 16 Forest",
      ["unknown_card", "deck_size", "sideboard_size", "banned", "not_in_format"],
    ],
    ["vintage", "59 Forest; 1 Outlaw", []],
    ["vintage", "59 Forest; 1 Outlaw; SB: 1 Outlaw", ["restricted"]],
    ["legacy", "Companion; 1 Odd Pet; Deck; 59 Forest; 1 Reel; Sideboard; 1 Odd Pet; 14 Forest", []],
    ["legacy", "Companion; 1 Odd Pet; Deck; 59 Forest; 1 Blaze", ["companion"]],
    ["legacy", "Companion; 1 Big Pet; Deck; 80 Forest", []],
    ["legacy", "Companion; 1 Big Pet; Deck; 79 Forest", ["companion"]],
    ["legacy", "Companion; 1 Ada; Deck; 60 Forest", ["companion"]],
    ["commander", "100 Forest", ["commander_missing"]],
    ["commander", "Commander: Ada; 100 Forest", ["deck_size"]],
    ["commander", "Commander: Ada; 97 Forest; 2 Reel", ["too_many_copies"]],
    ["commander", "Commander: Ada; 97 Forest; 1 Blaze; 1 Island", ["color_identity", "color_identity"]],
    ["commander", "Commander: Nope; 98 Forest; 1 Blaze", ["unknown_card"]],
    ["commander", "Commander: Prism; 99 Forest", []],
    ["commander", "Commander: Prism; 98 Forest; 1 Blaze", ["color_identity"]],
    ["commander", "Commander: Bo; Commander: Cy; 97 Forest; 1 Blaze", []],
  ]) {
    it(`${format}: ${text}`, () => assert.deepEqual(codes(format, text), expected));
  }

  it("knows who can be a commander (CR 903.3)", () => {
    const names = ["Ada", "Cart", "Ship", "Walker", "Station", "Past", "Reel"];
    const allowed = names.filter((name) => codes("commander", `Commander: ${name}; 99 Forest`).length === 0);
    assert.deepEqual(allowed, ["Ada", "Cart", "Ship", "Walker"]);
  });

  it("knows who can be commanders together (CR 702.124)", () => {
    const names = ["Ada", "Bo", "Cy", "Di", "Ed, the Tall", "Flo", "Gus", "Hal", "Past", "Ivy", "Doc"];
    const pairs = names.flatMap((first, index) => names.slice(index + 1).map((second) => [first, second]));
    const allowed = pairs.filter(
      ([a, b]) => codes("commander", `Commander: ${a}; Commander: ${b}; 98 Forest`).length === 0,
    );
    assert.deepEqual(
      allowed.map((pair) => pair.join("+")),
      ["Bo+Cy", "Di+Ed, the Tall", "Flo+Gus", "Hal+Past", "Ivy+Doc"],
    );
  });

  it("infers the commander, and lets the player's pick override it", () => {
    const commanders = (text, options) => {
      const { deck, report } = check("commander", text, options);
      assert.deepEqual(report.problems, []);
      return deck.commanders.map(({ name }) => name);
    };
    const cards = '<card name="Ada"/><card name="Bo"/><card number="98" name="Forest"/>';
    const banner = `<cockatrice_deck><bannerCard>Bo</bannerCard><zone name="main">${cards}</zone></cockatrice_deck>`;
    assert.deepEqual(commanders(banner), ["Bo"]);
    assert.deepEqual(commanders(banner, { commanders: ["ada"] }), ["Ada"]);
    assert.deepEqual(commanders("99 Forest\n\n1 Ada"), ["Ada"]);
    assert.deepEqual(commanders("98 Forest; SB: 1 Bo; SB: 1 Cy"), ["Bo", "Cy"]);
    assert.deepEqual(commanders("99 Forest; SB: 3 Reel; SB: 1 Ada"), ["Ada"]);
    assert.deepEqual(check("commander", "98 Forest; 1 Ada; 1 Bo").report.commanderChoices, ["Ada", "Bo"]);
    assert.ok(codes("commander", "100 Forest", { commanders: ["Ada"] }).includes("commander_not_in_deck"));
  });

  it("reports unknown legality as unknown", () => {
    const { legal, unknownLegality } = check("standard", "59 Forest; 1 Preview").report;
    assert.deepEqual({ legal, unknownLegality }, { legal: true, unknownLegality: ["Preview"] });
  });

  it("waives legality, and still wants a commander", () => {
    assert.deepEqual(codes("commander", "Commander: Reel; 30 Blaze", { waiveLegality: true }), []);
    assert.deepEqual(codes("commander", "30 Blaze", { waiveLegality: true }), ["commander_missing"]);
  });

  it("plays an entered card by hand, and only where legality is waived", () => {
    const customCards = [{ name: "Too New", manaCost: "{2}{R}", type: "Creature — Imp", power: "3", toughness: "1" }];
    const text = "20 Forest; 2 too new";
    const { deck, report } = check("casual", text, { customCards, waiveLegality: true });
    assert.deepEqual([report.legal, report.manual, deck.main[1].card.manaValue], [true, ["Too New"], 3]);
    assert.deepEqual(codes("casual", text, { customCards }), ["unknown_card"]);
    assert.deepEqual(codes("casual", text, { customCards, waiveLegality: true, refuseManual: true }), ["manual_card"]);
  });
});
