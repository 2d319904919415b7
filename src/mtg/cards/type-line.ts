import { COLORS, type Color, type PrintedCard, type PrintedFace } from "./card.ts";

const SUPERTYPES = ["Basic", "Legendary", "Ongoing", "Snow", "World", "Host", "Elite"];
const DECK_TYPES = ["Artifact", "Battle", "Creature", "Enchantment", "Instant", "Land", "Planeswalker", "Sorcery"];

export type CardTypes = Pick<PrintedFace, "supertypes" | "types" | "subtypes">;

export function parseTypeLine(line: string): CardTypes {
  const [left = "", right = ""] = line.split(/—|–| -+ /);
  const words = left.match(/\S+/g) ?? [];
  return {
    supertypes: words.filter((word) => SUPERTYPES.includes(word)),
    types: words.filter((word) => !SUPERTYPES.includes(word)),
    // CR 205.3m: the one creature type of two words.
    subtypes: right.match(/Time Lord|\S+/g) ?? [],
  };
}

export function typeLineOf({ supertypes, types, subtypes }: CardTypes): string {
  const left = [...supertypes, ...types].join(" ");
  return subtypes.length > 0 ? `${left} — ${subtypes.join(" ")}` : left;
}

/** False for planes, schemes, vanguards, dungeons and the like, which never start in a library (CR 108.2a). */
export function belongsInDeck({ faces: [front] }: PrintedCard): boolean {
  return front.types.some((type) => DECK_TYPES.includes(type)) && !front.subtypes.includes("Attraction");
}

export function manaSymbolsOf(text = ""): string[] {
  return text.match(/\{[^{}]+\}/g) ?? [];
}

/** The colours of the mana symbols in a cost or a rules text. */
export function colorsOfSymbols(text = ""): Color[] {
  const parts = manaSymbolsOf(text).flatMap((symbol) => symbol.slice(1, -1).split("/"));
  return COLORS.filter((color) => parts.includes(color));
}
