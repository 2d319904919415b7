import type { Command } from "commander";
import { stringify } from "yaml";
import type { Ability } from "../mtg/abilities/index.ts";
import { compileCard, unreadIn, type UnreadLine } from "../mtg/oracle/compile.ts";
import { InputError } from "../shared/input-error.ts";
import { cardsOption, hasImportedCards, loadCatalogue, type CatalogueOptions } from "./catalogue.ts";
import { report, type OutputOptions } from "./output.ts";

interface Explanation {
  readonly name: string;
  readonly enforced: boolean;
  readonly abilities: readonly (Ability & { readonly face: string })[];
  readonly unread: readonly string[];
  readonly obstacles: readonly UnreadLine[];
}

async function explain(name: string, options: CatalogueOptions): Promise<Explanation> {
  const catalogue = await loadCatalogue(options);
  const card = catalogue.find(name);
  if (!card) {
    const near = catalogue.suggest(name);
    const hint = hasImportedCards(catalogue) ? "" : " `tickhall cards import` adds the real cards.";
    throw new InputError(`No card is named "${name}".${near ? ` Did you mean "${near}"?` : ""}${hint}`);
  }
  const { enforced, faces } = compileCard(card);
  return {
    name: card.name,
    enforced,
    abilities: faces.flatMap((face) => face.abilities.map((ability) => ({ face: face.name, ...ability }))),
    unread: faces.flatMap((face) => face.unread),
    obstacles: unreadIn(card),
  };
}

function describe({ name, enforced, abilities, obstacles }: Explanation): string[] {
  return [
    `${name}: ${enforced ? "wholly enforced" : "partly manual"}`,
    ...abilities.flatMap(({ face, text, ...tree }) => [
      "",
      `Understood${face === name ? "" : ` (${face})`}: ${text}`,
      stringify(tree).trimEnd().replace(/^/gm, "  "),
    ]),
    ...obstacles.flatMap(({ line, obstacle }) => ["", `Unread: ${line}`, `  stopped by: ${obstacle}`]),
  ];
}

export function define(command: Command): void {
  command
    .argument("<name...>", "the card's name")
    .addOption(cardsOption())
    .option("--json", "print one JSON value")
    .action(async (words: string[], options: OutputOptions & CatalogueOptions) =>
      report(options, await explain(words.join(" "), options), describe),
    );
}
