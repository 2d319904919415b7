// Prints the text and rulings of 200 enforced cards drawn with a seed, and never their trees.
// node --import ./test/support/typescript.js test/mtg/scenarios/draw-audit.ts SEED
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { typeLineOf } from "../../../src/mtg/cards/type-line.ts";
import { compileCard } from "../../../src/mtg/oracle/compile.ts";
import { Dice } from "../../../src/mtg/simulation/dice.ts";
import { corpusPath } from "../../support/corpus.ts";
import { corpusCatalogue } from "../corpus-catalogue.ts";

const SAMPLE = 200;

function describeFace(face) {
  const size = face.power ? `${face.power}/${face.toughness}` : (face.loyalty ?? face.defense);
  return [face.name, face.manaCost, typeLineOf(face), size, ...face.text.split("\n")].filter(Boolean).join(" | ");
}

const rulings = JSON.parse(gunzipSync(readFileSync(corpusPath("rules", "rulings.json.gz"))).toString()).data;
let drawn = 0;
for (const card of new Dice(process.argv[2] ?? "").shuffle((await corpusCatalogue()).cards())) {
  if (!compileCard(card).enforced) continue;
  console.log(card.faces.map(describeFace).join(" // "));
  for (const { text } of rulings[card.name] ?? []) console.log(`  ${text}`);
  if (++drawn === SAMPLE) break;
}
