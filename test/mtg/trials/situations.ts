import { cardTypeOf } from "../../../src/mtg/abilities/index.ts";
import { compileCard } from "../../../src/mtg/oracle/compile.ts";
import { readOwnCards } from "../../../src/mtg/scenario/own-cards.ts";
import { boardFor, capitalWords, inPlay, subtypeProps, textOf } from "./board.ts";

const EVERY_COLOR = "white blue black red green";
const PROPS = readOwnCards(`
  Extra: ${EVERY_COLOR} Snow Artifact Enchantment Creature — Shapeshifter 2/9 {2} | Changeling | Vigilance
  Rarity: ${EVERY_COLOR} Creature — Shapeshifter 1/9 {1} | Changeling | Flying, shadow, horsemanship
  Bulwark: Creature 0/9 | Defender
  Elf: Creature — Elf 1/9
  Tundra: Snow Land — Plains Island Swamp Mountain Forest
  Trinket: Artifact {1}
  Chamber: Enchantment — Room
  Epic: Enchantment — Saga {2} | I — You gain 1 life.
  Rite: Instant — Arcane {2} | You gain 1 life. | Flashback {0}
  Errand: Creature 1/1
  //adventure Detour: Instant — Adventure | You gain 1 life.
  Oddity: ${EVERY_COLOR} Legendary Artifact Enchantment Creature 1/9 {X} | When this creature enters, you gain 1 life.
  Volley: ${EVERY_COLOR} Instant {2} | Untap any number of target permanents. Target opponent gains 1 life. | Flashback {0}
  Turmoil: Sorcery {2} | Create five 1/1 white Soldier creature tokens and a Food token. Sacrifice all Soldier tokens you control.
  | Sacrifice a Food. Discard a card at random. Exile the top three cards of your library. You gain 3 life.
  | ~ deals 1 damage to each Elf creature. Exile three cards named Blank from your graveyard. Investigate.
  Boon: Instant | You may cast a spell from your hand without paying its mana cost.
`);
const MANY = 15;

/** The props that each player plays once a turn, to be answered or to have happened. */
const STAGED = /^(Cast (Oddity|Volley|Turmoil)|Pinger: )/;

function counterNotes(text, amount) {
  const kinds = [...text.matchAll(/(?<=^| )([a-z]+|[+-]\d\/[+-]\d) counters? on/g)].map(([, kind]) => kind);
  return [...new Set(kinds)].filter((kind) => kind !== "loyalty").map((kind) => `${amount} ${kind} counters`);
}

/** A permanent for each planeswalker type and card name that the text asks for. */
function namedProps(card) {
  const walkers = capitalWords(textOf(card)).filter((word) => cardTypeOf(word) === "Planeswalker");
  const names = [...JSON.stringify(compileCard(card)).matchAll(/"kind":"named","name":"([^"]+)"/g)];
  return readOwnCards(
    [
      ...walkers.map((type) => `Spare ${type}: Planeswalker — ${type} loyalty 5`),
      ...names.map(([, name]) => `${name}: Artifact Creature 1/9 | Vigilance`),
    ].join("\n"),
  );
}

/** Far more of everything, with spells and abilities on the stack and an eventful turn. */
function crowded(card, subjectNotes = []) {
  const text = textOf(card);
  const base = boardFor(card);
  const named = namedProps(card);
  const marked = counterNotes(text, 1).join("; ");
  const hosts = ["Forest", "Elf", ...inPlay(card).map(() => "Subject#play")];
  const shared = {
    battlefield: [`Extra (${marked})`, "Rarity", "Elf", "Pinger", "Bear (face down)", `Tundra (${marked})`],
    hand: ["Oddity", "Volley"],
    graveyard: ["Volley", "Extra", "Trinket", "Epic", "Rite", "Errand", "Charmed", "Blade", "6 Blank"],
    exile: ["Rite", `Extra (${marked})`, "Trinket", "Volley"],
    library: ["20 Blank"],
  };
  const stocked = (seat) =>
    Object.fromEntries(Object.entries(shared).map(([zone, cards]) => [zone, [...(seat[zone] ?? []), ...cards]]));
  const [ours, theirs] = [stocked(base.A), stocked(base.B)];
  return {
    ...base,
    cards: [...base.cards, ...PROPS, ...named],
    A: {
      ...base.A,
      ...ours,
      life: 120,
      lands: "WUBRGCCCCCCCCC",
      hand: [...ours.hand, "Turmoil"],
      battlefield: [
        ...ours.battlefield.filter((entry) => !entry.startsWith("Subject")),
        ...inPlay(card, subjectNotes),
        `${/ten untapped|fifteen/.test(text) ? MANY : 6} Extra (token)`,
        ...(/Untap \w+ tapped/.test(text) ? [`${MANY} Extra (tapped)`] : []),
        "Bulwark (commander; 1 -1/-1 counter)",
        "Chamber",
        ...subtypeProps(text).map(({ name }) => `${MANY} ${name} (token)`),
        ...named.map(({ name }) => `6 ${name} (token)`),
        ...hosts.map((host) => `Charmed (on ${host})`),
        `Blade (on ${hosts.at(-1)})`,
      ],
    },
    B: { ...base.B, ...theirs, life: 120, counters: { poison: 3 }, lands: "WUBRGCCC" },
  };
}

/** What only a longer game brings about: a choice made on entering, cards exiled, full speed, a solved Case. */
function withPast({ state }, subject) {
  for (const card of state.exile) card.exiledBy = subject?.id;
  for (const emblem of state.command) if (emblem.counters.speed) emblem.counters = { speed: 4 };
  for (const permanent of state.battlefield) if (permanent.kind === "token") permanent.designations = ["suspected"];
  if (subject) Object.assign(subject, { chosen: { type: "Elf", color: "G" }, designations: ["solved"] });
}

/** Next to nothing: no creatures, few lands and little life, and this many other cards in hand. */
function bare(card, hand) {
  const base = boardFor(card);
  const battlefield = ["7 Prism", ...inPlay(card).filter((entry) => !/on .'s/.test(entry))];
  return {
    ...base,
    A: { ...base.A, life: 5, lands: "C", battlefield, hand },
    B: { ...base.B, lands: "WUBRGCCCCCCC" },
  };
}

/** No copy in play to get in the way, and a spell that casts it for nothing. */
function firstCopy(card) {
  const { A, ...base } = crowded(card);
  const battlefield = A.battlefield.filter((entry) => !entry.includes("Subject") && !entry.includes(card.name));
  return { ...base, A: { ...A, battlefield, hand: ["Subject#hand"], exile: ["Subject#exile"] } };
}

/** The numbers of level or charge counters at which the card gains abilities. */
function thresholds(text) {
  const kind = /^LEVEL /m.test(text) ? "level" : "charge";
  return [...text.matchAll(/^(?:LEVEL |STATION )?(\d+)[+-]/gm)].map(([, least]) => [`${least} ${kind} counters`]);
}

/**
 * The boards on which a card is tried, each only if the ones before left something of it untried. With `holdsBack`
 * the card does not attack, and so can act in combat. With `staged` the players play the props that match.
 * `attackers` limits how many creatures attack.
 */
export function* situationsFor(card) {
  const text = textOf(card);
  yield { board: boardFor(card) };
  const busy = { staged: STAGED, prepare: withPast };
  const isDoubleFaced =
    ["transform", "modal_dfc"].includes(card.layout) && inPlay({ faces: card.faces.slice(1) }).length;
  const grown = [...counterNotes(text, 5), "9 +1/+1 counters"];
  for (const notes of [
    [],
    ...thresholds(text),
    counterNotes(text, 1),
    grown,
    ...(isDoubleFaced ? [["transformed", "9 loyalty counters"]] : []),
  ]) {
    yield { board: crowded(card, notes), ...busy, holdsBack: true };
  }
  yield { board: crowded(card), ...busy };
  if (text.includes("attacking alone")) yield { board: crowded(card), holdsBack: true, attackers: 1 };
  for (const hand of [[], ["7 Blank"], ["Subject#hand"]]) yield { board: bare(card, hand), holdsBack: true };
  const alone = firstCopy(card);
  yield { board: alone, ...busy };
  yield { board: { ...alone, A: { ...alone.A, hand: ["Subject#hand", "Boon"] } }, staged: /^Cast Boon/ };
}
