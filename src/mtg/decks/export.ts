import { XMLBuilder } from "fast-xml-parser";
import { inSection } from "./arrange.ts";
import type { CheckedDeck } from "./check.ts";
import { oneLine, type ListedCard, type Section } from "./files/deck-list.ts";

export const EXPORT_KINDS = ["text", "cod"] as const;
export type ExportKind = (typeof EXPORT_KINDS)[number];

/** Other programs know a split card by both its halves, and any other card by its front. */
function exportedName({ card, name }: ListedCard): string {
  if (!card) return oneLine(name);
  return /^(split|aftermath)$/.test(card.layout) ? card.name : card.faces[0].name;
}

function counted({ list }: CheckedDeck, ...sections: Section[]): [name: string, count: number][] {
  const counts = new Map<string, number>();
  for (const listed of sections.flatMap((section) => inSection(list, section))) {
    counts.set(exportedName(listed), (counts.get(exportedName(listed)) ?? 0) + listed.count);
  }
  return [...counts];
}

/** Arena's layout, which most sites also read. */
function asText(checked: CheckedDeck): string {
  const blocks: [string, Section[]][] = [
    ["Commander", ["commander"]],
    ["Companion", ["companion"]],
    ["Deck", ["main"]],
    ["Sideboard", ["companion", "sideboard"]],
  ];
  const written = blocks
    .map(([heading, sections]) => [
      heading,
      ...counted(checked, ...sections).map(([name, count]) => `${count} ${name}`),
    ])
    .filter((lines) => lines.length > 1);
  return `${[["About", `Name ${oneLine(checked.deck.name)}`], ...written].map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

/** Cockatrice has no command zone: its players keep commanders in the sideboard. */
function asCockatrice(checked: CheckedDeck): string {
  const zone = (name: string, ...sections: Section[]): object => ({
    "@name": name,
    card: counted(checked, ...sections).map(([card, count]) => ({ "@number": count, "@name": card })),
  });
  const builder = new XMLBuilder({
    ignoreAttributes: false,
    attributeNamePrefix: "@",
    format: true,
    suppressEmptyNode: true,
  });
  return builder.build({
    "?xml": { "@version": "1.0", "@encoding": "UTF-8" },
    cockatrice_deck: {
      "@version": "1",
      deckname: oneLine(checked.deck.name),
      bannerCard: counted(checked, "commander")[0]?.[0],
      zone: [zone("main", "main"), zone("side", "companion", "sideboard", "commander")],
    },
  });
}

/** Unknown cards are written as the file spelled them. */
export function exportDeck(checked: CheckedDeck, kind: ExportKind): string {
  return kind === "cod" ? asCockatrice(checked) : asText(checked);
}
