import type { Card } from "../../../../schema/cards.ts";
import type { CardFace } from "../../../../src/mtg/engine/view/table.ts";

/** Enough to draw a card, whether it comes from a game or from the catalogue. */
export interface Face extends Pick<
  CardFace,
  "name" | "colors" | "supertypes" | "types" | "subtypes" | "text" | "manual"
> {
  readonly manaCost?: string;
  readonly power?: string | number;
  readonly toughness?: string | number;
  readonly loyalty?: string;
  readonly defense?: string;
  readonly otherFace?: Face;
}

export const CARD_BACK: Face = { name: "", colors: [], supertypes: [], types: [], subtypes: [], text: "" };

export function faceOfCard({ faces, unread }: Card): Face {
  const [front = CARD_BACK, back] = faces.map((face) => ({ ...face, manual: unread }));
  return { ...front, otherFace: back };
}

const LAND_COLORS = new Map(Object.entries({ Plains: "W", Island: "U", Swamp: "B", Mountain: "R", Forest: "G" }));

/** The colour letter that a card is drawn in: M for several, C for none. A land takes the colour that it makes. */
export function tintOf({ colors, types, subtypes, text }: Face): string {
  const made = types.includes("Land")
    ? (text
        .match(/Add [^.]*/g)
        ?.join("")
        .match(/(?<=\{)[WUBRG](?=\})/g) ?? [])
    : [];
  const tints = new Set<string>([...colors, ...made, ...subtypes.flatMap((type) => LAND_COLORS.get(type) ?? [])]);
  return tints.size > 1 || (types.includes("Land") && text.includes("of any color")) ? "M" : ([...tints][0] ?? "C");
}

export function nameOf(face: Face): string {
  return face.name || "Face-down card";
}
