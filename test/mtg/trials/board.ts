import { cardTypeOf, CREATURE_TYPES } from "../../../src/mtg/abilities/index.ts";
import { readOwnCards } from "../../../src/mtg/scenario/own-cards.ts";

const STOCK = readOwnCards(`
  Prism: Snow Land | {T}: Add one mana of any color.
  Paragon: white blue black red green Legendary Artifact Creature — Shapeshifter 5/5 {4} | Changeling
  Mite: Creature — Shapeshifter 1/1 {1} | Changeling
  Spark: white blue black red green Instant {1} | ~ deals 1 damage to any target.
  Chore: Sorcery {2} | You gain 1 life.
  Charmed: Enchantment — Aura | Enchant permanent
  Blade: Artifact — Equipment | Equip {20}
`);
const ASSORTMENT = ["Mite", "Paragon", "Spark", "Chore", "Forest", "Shrine"];
const SUPPLY = 12;

export function textOf(card) {
  return card.faces.map((face) => face.text).join("\n");
}

/** The words in the text that may be subtypes. */
export function capitalWords(text) {
  return [...new Set(text.match(/(?<=[a-z,] )[A-Z][a-z]+/g)?.flatMap((word) => [word, word.replace(/s$/, "")]))];
}

/** A permanent for each subtype in the text that a changeling does not cover, such as Food or Gate. */
export function subtypeProps(text) {
  const lines = capitalWords(text)
    .filter(
      (word) =>
        !CREATURE_TYPES.includes(word) &&
        !/^(Aura|Saga|Role|Room|Class|Case|Contraption|Attraction|Spacecraft|Planet)$/.test(word),
    )
    .filter((word) => ["Artifact", "Enchantment", "Land"].includes(cardTypeOf(word)))
    .map((word) => `Spare ${word}: ${cardTypeOf(word)} — ${word}`);
  return readOwnCards(lines.join("\n"));
}

function hostFor(text) {
  const wanted = /^Enchant (.*)/m.exec(text)?.[1] ?? "creature";
  if (/player|opponent/.test(wanted)) return "B";
  const side = /opponent|don't control/.test(wanted) ? "B" : "A";
  const basic = /Plains|Island|Swamp|Mountain|Forest/.exec(wanted)?.[0] ?? (/^\w* ?land/.test(wanted) && "Forest");
  return `${side}'s ${basic || (/^enchantment/.test(wanted) ? "Shrine" : "Paragon")}`;
}

/** The copy that starts in play: attached if it needs to be, with the counters that it or its costs need. */
export function inPlay(card, moreNotes = []) {
  const text = textOf(card);
  const front = card.faces[moreNotes.includes("transformed") ? 1 : 0];
  if (front.types.includes("Instant") || front.types.includes("Sorcery")) return [];
  const kinds = new Set([...text.matchAll(/[Rr]emove [^.:]*?(\S+) counters? from/g)].map(([, kind]) => kind));
  const counters = [...kinds]
    .filter((kind) => !/^(a|all|-1\/-1)$/.test(kind))
    .map((kind) => `${SUPPLY} ${kind} counters`);
  const notes = [
    ...(front.toughness === "0" ? ["3 +1/+1 counters"] : []),
    ...(front.types.includes("Planeswalker") ? ["20 loyalty counters"] : []),
    ...(front.subtypes.includes("Aura") || front.subtypes.includes("Equipment") ? [`on ${hostFor(text)}`] : []),
    ...(text.includes("{Q}") ? ["tapped"] : []),
    ...counters,
    ...moreNotes,
  ];
  return [`Subject#play (${notes.join("; ")})`];
}

/** A scenario that gives a card, as `Subject`, all the mana, targets and fodder that its text is likely to ask for. */
export function boardFor(card) {
  const text = textOf(card);
  const spares = subtypeProps(text);
  const spareNames = spares.map(({ name }) => name);
  const extras = ["Shrine", "Charmed (on Shrine)", ...(/Equipment/.test(text) ? ["Blade"] : [])];
  const copies = /seven or more|threshold|exile \w+ (other )?cards from your grave/i.test(text) ? 2 : 1;
  const graveyard = ASSORTMENT.map((name) => `${copies} ${name}`);
  return {
    name: card.name,
    cards: [...STOCK, ...spares],
    start: "upkeep",
    steps: [],
    A: {
      counters: { energy: SUPPLY },
      lands: "WUBRGCC",
      battlefield: [
        `${Math.max(5, card.manaValue)} Prism`,
        "Paragon",
        "2 Mite",
        "Bear (token; 2 +1/+1 counters)",
        "Relic",
        "Shrine",
        ...spareNames,
        ...inPlay(card),
      ],
      hand: ["Subject#hand", "Mite", "Spark", "Forest", "Paragon"],
      graveyard: ["Subject#graveyard", ...graveyard],
      library: [...ASSORTMENT, ...spareNames, "Island", "Drake", "Relic"],
    },
    B: {
      lands: "WUBRGC",
      battlefield: ["Paragon", "Mite", "Drake", "Wall (tapped)", "Ghoul (token)", "Relic", "Walker", ...extras],
      hand: ["Spark", "Paragon", "Chore", "Forest"],
      graveyard: ASSORTMENT,
      library: [...ASSORTMENT, "Drake", "Relic"],
    },
  };
}
