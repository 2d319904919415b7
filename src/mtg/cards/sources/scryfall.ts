import { z } from "zod";
import type { PrintedFace } from "../card.ts";
import type { CardSet } from "../entry.ts";
import { colorsOfSymbols, parseTypeLine } from "../type-line.ts";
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

const optionalText = z
  .string()
  .max(300)
  .nullish()
  .transform((text) => text || undefined);

const faceShape = z.object({
  name: nameShape,
  mana_cost: optionalText,
  cmc: z.number().nullish(),
  colors: colorsShape.nullish(),
  type_line: optionalText,
  oracle_text: rulesTextShape,
  power: optionalText,
  toughness: optionalText,
  loyalty: optionalText,
  defense: optionalText,
  flavor_name: optionalText,
  printed_name: optionalText,
});

const cardShape = faceShape.extend({
  layout: nameShape,
  id: optionalText,
  lang: z.string().default("en"),
  card_faces: z.array(faceShape).nullish(),
  color_identity: colorsShape,
  keywords: z.array(z.string()).default([]),
  legalities: legalitiesShape.optional(),
  set: setCodeShape.optional(),
  set_name: nameShape.optional(),
  set_type: optionalText,
  released_at: optionalText,
  collector_number: optionalText,
  rarity: optionalText,
});
type ScryfallCard = z.output<typeof cardShape>;

function faceOf(face: z.output<typeof faceShape>, card: ScryfallCard): PrintedFace {
  const { name, mana_cost: manaCost, power, toughness, loyalty, defense } = face;
  // Faces that share one side of the cardboard state no colours. A flipped half keeps the card's (CR 710.1c).
  const colors = face.colors ?? (manaCost ? colorsOfSymbols(manaCost) : card.layout === "flip" ? card.colors : []);
  const types = parseTypeLine(face.type_line ?? "");
  const text = face.oracle_text;
  return withoutBlanks({ name, manaCost, colors: colors ?? [], ...types, text, power, toughness, loyalty, defense });
}

function layoutOf({ layout, keywords }: ScryfallCard): string {
  if (layout === "reversible_card") return "normal";
  return layout === "split" && keywords.includes("Aftermath") ? "aftermath" : layout;
}

/** Nothing for a token, an emblem or an art card. */
export function readScryfallCard(value: unknown): { record: CardRecord; set?: CardSet } | undefined {
  const card = parseRecord(cardShape, value, "a Scryfall card");
  const [front = card, ...others] = card.card_faces ?? [];
  if (!isRealCard(card.layout, front.type_line)) return undefined;
  const partial = card.layout === "reversible_card";
  const { set, set_name: name, collector_number: number, rarity } = card;
  const record: CardRecord = {
    card: withoutBlanks({
      name: partial ? front.name : card.name,
      layout: layoutOf(card),
      faces: [faceOf(front, card), ...(partial ? [] : others.map((face) => faceOf(face, card)))],
      manaValue: card.cmc ?? front.cmc ?? 0,
      colorIdentity: card.color_identity,
      legalities: card.legalities,
    }),
    printings: set ? [withoutBlanks({ set, number, rarity, scryfallId: card.id })] : [],
    aliases: [
      card.flavor_name,
      front.flavor_name,
      ...(card.lang === "en" ? [card.printed_name, front.printed_name] : []),
    ],
    partial,
  };
  if (!set || !name) return { record };
  return { record, set: withoutBlanks({ code: set, name, type: card.set_type, releaseDate: card.released_at }) };
}
