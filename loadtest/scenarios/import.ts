import { randomUUID } from "node:crypto";
import { appendFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { scratchFolder } from "../harness/clean-up.ts";
import { runCommand } from "../harness/command.ts";
import { realCardsFile } from "../harness/import-cards.ts";
import { progress, type Scenario } from "../harness/scenario.ts";

/** About the size of MTGJSON's AllPrintings. */
const FILE_BYTES = 500e6;
const CARDS_IN_A_SET = 300;

type Row = Record<string, unknown>;

/** Prints the real cards again and again, each with the translations, rulings and links of a real printing. */
function writeAllPrintings(file: string): number {
  const atomic = JSON.parse(gunzipSync(readFileSync(realCardsFile())).toString()) as { data: Record<string, Row[]> };
  const cards = Object.values(atomic.data);
  const realSet = join(dirname(realCardsFile()), "mtgjson-LEA.json");
  const samples = (JSON.parse(readFileSync(realSet, "utf8")) as { data: { cards: Row[] } }).data.cards;
  let printings = 0;
  const rowsOfNextCard = (setCode: string): Row[] => {
    const {
      foreignData,
      identifiers,
      printings: sets,
      purchaseUrls,
      rulings,
    } = samples[printings % samples.length] as Row;
    const ids = { ...(identifiers as Row), scryfallId: randomUUID() };
    const printing = {
      foreignData,
      identifiers: ids,
      printings: sets,
      purchaseUrls,
      rulings,
      rarity: "common",
      setCode,
    };
    const faces = cards[printings++ % cards.length] ?? [];
    return faces.map((face) => ({ ...face, ...printing, number: String(printings) }));
  };
  writeFileSync(file, '{"data":{');
  for (let set = 0; statSync(file).size < FILE_BYTES; set++) {
    const code = `S${set}`;
    const rows = Array.from({ length: CARDS_IN_A_SET }, () => rowsOfNextCard(code)).flat();
    appendFileSync(file, `${set > 0 ? "," : ""}"${code}":${JSON.stringify({ cards: rows, code, name: code })}`);
  }
  appendFileSync(file, "}}");
  return printings;
}

export const scenario: Scenario = {
  summary: "time and peak memory of importing a made-up AllPrintings file of 500 MB. Needs TICKHALL_CORPUS",
  defaults: { players: 1, seconds: 1 },
  async run() {
    const file = join(scratchFolder(), "AllPrintings.json");
    progress("writing the file");
    const printings = writeAllPrintings(file);
    const environment = { GAME_DATA_DIR: scratchFolder(), DATABASE_URL: "" };
    const importFile = async (...options: string[]): Promise<object> => {
      const { seconds, peakRssBytes, output } = await runCommand(environment, [
        "cards",
        "import",
        file,
        "--json",
        ...options,
      ]);
      return { seconds, peakRssBytes, imported: (JSON.parse(output) as { imported: number }).imported };
    };
    progress("importing it three times");
    return {
      fileBytes: statSync(file).size,
      printings,
      first: await importFile(),
      replacing: await importFile("--replace"),
      merging: await importFile(),
    };
  },
};
