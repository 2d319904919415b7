// Prints the text and rulings of 200 enforced cards drawn with a seed, and never their trees.
// node --import ./test/support/typescript.js test/mtg/scenarios/draw-audit.ts SEED [--long]
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { nameKey } from "../../../src/mtg/cards/names.ts";
import { typeLineOf } from "../../../src/mtg/cards/type-line.ts";
import { allEntriesOf } from "../../../src/mtg/decks/deck.ts";
import { compileCard } from "../../../src/mtg/oracle/compile.ts";
import { linesOf } from "../../../src/mtg/oracle/text.ts";
import { readScenarios } from "../../../src/mtg/scenario/file.ts";
import { Dice } from "../../../src/mtg/simulation/dice.ts";
import { corpusPath } from "../../support/corpus.ts";
import { corpusCatalogue, corpusDeck, corpusDeckPaths } from "../corpus-catalogue.ts";

const SAMPLE = 200;
/** With `--long`: how many of the sample come from the real decks, and the least text apart from reminders. */
const FROM_DECKS = 150;
const LONG_TEXT = 180;

function describeFace(face) {
  const size = face.power ? `${face.power}/${face.toughness}` : (face.loyalty ?? face.defense);
  return [face.name, face.manaCost, typeLineOf(face), size, ...face.text.split("\n")].filter(Boolean).join(" | ");
}

function firstEnforced(cards, count) {
  const drawn = [];
  for (const card of cards) if (drawn.length < count && compileCard(card).enforced) drawn.push(card);
  return drawn;
}

/** Cards with long text that no earlier round has used, most of them from the real decks. */
async function drawLong(cards) {
  const folder = join(import.meta.dirname, "real", "audit");
  const scenarios = readdirSync(folder).flatMap((file) => readScenarios(readFileSync(join(folder, file), "utf8")));
  const audited = new Set(scenarios.map(({ name }) => nameKey(name.replace(/ \(.*/, ""))));
  const played = new Set();
  for (const path of [...corpusDeckPaths("precon"), ...corpusDeckPaths("tournament")]) {
    const { deck } = await corpusDeck(path, { skipSuggestions: true });
    for (const { card } of allEntriesOf(deck)) played.add(card.name);
  }
  const fresh = cards.filter(
    ({ faces }) =>
      faces.flatMap(({ text }) => linesOf(text)).join(" ").length >= LONG_TEXT && !audited.has(nameKey(faces[0].name)),
  );
  const [inDecks, others] = [true, false].map((wanted) => fresh.filter(({ name }) => played.has(name) === wanted));
  const drawn = firstEnforced(inDecks, FROM_DECKS);
  return [...drawn, ...firstEnforced(others, SAMPLE - drawn.length)];
}

const rulings = JSON.parse(gunzipSync(readFileSync(corpusPath("rules", "rulings.json.gz"))).toString()).data;
const shuffled = new Dice(process.argv[2] ?? "").shuffle((await corpusCatalogue()).cards());
for (const card of process.argv.includes("--long") ? await drawLong(shuffled) : firstEnforced(shuffled, SAMPLE)) {
  console.log(card.faces.map(describeFace).join(" // "));
  for (const { text } of rulings[card.name] ?? []) console.log(`  ${text}`);
}
