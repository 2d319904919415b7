import { z } from "zod";
import type { PrintedFace } from "../card.ts";
import type { CardSet, Printing } from "../entry.ts";
import {
  colorsShape,
  isRealCard,
  legalitiesShape,
  nameShape,
  parseRecord,
  rulesTextShape,
  setCodeShape,
  withoutBlanks,
  type CardRecord,
} from "./record.ts";

const optionalText = z.string().max(300).optional();
const words = z.array(nameShape);

/** MTGJSON has one row for each face of each printing. */
const rowShape = z.object({
  name: nameShape,
  faceName: nameShape.optional(),
  side: optionalText,
  layout: nameShape.default("normal"),
  manaCost: optionalText,
  manaValue: z.number().optional(),
  convertedManaCost: z.number().optional(),
  colors: colorsShape.default([]),
  colorIdentity: colorsShape.default([]),
  type: optionalText,
  supertypes: words.default([]),
  types: words,
  subtypes: words.default([]),
  text: rulesTextShape,
  power: optionalText,
  toughness: optionalText,
  loyalty: optionalText,
  defense: optionalText,
  legalities: legalitiesShape.optional(),
  printings: z.array(setCodeShape).default([]),
  setCode: setCodeShape.optional(),
  number: optionalText,
  rarity: optionalText,
  identifiers: z.object({ scryfallId: optionalText }).optional(),
  flavorName: optionalText,
  faceFlavorName: optionalText,
  printedName: optionalText,
  facePrintedName: optionalText,
});
type Row = z.output<typeof rowShape>;

const setShape = z.object({ code: setCodeShape, name: nameShape, type: optionalText, releaseDate: optionalText });

export function readMtgjsonSet(value: unknown): CardSet {
  return parseRecord(setShape, value, "an MTGJSON set");
}

function faceOf(row: Row): PrintedFace {
  const { colors, supertypes, types, subtypes, text, power, toughness, loyalty, defense } = row;
  const name = row.faceName ?? row.name;
  const manaCost = row.manaCost || undefined;
  return withoutBlanks({
    name,
    manaCost,
    colors,
    supertypes,
    types,
    subtypes,
    text,
    power,
    toughness,
    loyalty,
    defense,
  });
}

function printingsOf({ setCode, number, rarity, identifiers, printings }: Row): Printing[] {
  if (setCode === undefined) return printings.map((set) => ({ set }));
  return [withoutBlanks({ set: setCode, number, rarity, scryfallId: identifiers?.scryfallId })];
}

/** The other faces of the card that `front` begins. Two different cards can share a name, but not their legality. */
function laterFaces(front: Row, namesakes: readonly Row[]): PrintedFace[] {
  const legality = JSON.stringify(front.legalities);
  const bySide = new Map<string, Row>();
  for (const row of namesakes) {
    if (row.side === undefined || row.side === front.side) continue;
    if (!bySide.has(row.side) || JSON.stringify(row.legalities) === legality) bySide.set(row.side, row);
  }
  return [...bySide].sort(([a], [b]) => a.localeCompare(b)).map(([, row]) => faceOf(row));
}

function recordOf(row: Row, later: readonly PrintedFace[]): CardRecord {
  const partial = row.layout === "reversible_card";
  const front = faceOf(row);
  return {
    card: withoutBlanks({
      name: partial ? front.name : row.name,
      layout: partial ? "normal" : row.layout,
      faces: partial || row.side === undefined ? [front] : [front, ...later],
      manaValue: row.manaValue ?? row.convertedManaCost ?? 0,
      colorIdentity: row.colorIdentity,
      legalities: row.legalities,
    }),
    printings: printingsOf(row),
    aliases: [row.flavorName, row.faceFlavorName, row.printedName, row.facePrintedName],
    partial,
  };
}

/** Reads the rows of one set, or of one name in AtomicCards. */
export function* readMtgjsonCards(values: readonly unknown[]): Generator<CardRecord> {
  const byName = new Map<string, Row[]>();
  for (const value of values) {
    const row = parseRecord(rowShape, value, "an MTGJSON card");
    if (!isRealCard(row.layout, row.type)) continue;
    if (!byName.get(row.name)?.push(row)) byName.set(row.name, [row]);
  }
  for (const rows of byName.values()) {
    // What two cards meld into has a side "b" and no side "a".
    const [firstSide] = rows.flatMap((row) => row.side ?? []).sort();
    const laterByLegality = new Map<string | undefined, PrintedFace[]>();
    for (const row of rows.filter(({ side }) => side === undefined || side === firstSide)) {
      const legality = JSON.stringify(row.legalities);
      const later = laterByLegality.get(legality) ?? laterFaces(row, rows);
      laterByLegality.set(legality, later);
      yield recordOf(row, later);
    }
  }
}
