export const COLORS = ["W", "U", "B", "R", "G"] as const;
export type Color = (typeof COLORS)[number];

export const RATED_FORMATS = ["standard", "pioneer", "modern", "legacy", "vintage", "pauper", "commander"] as const;
export type RatedFormat = (typeof RATED_FORMATS)[number];

export type Legality = "legal" | "restricted" | "banned";

/** One face of a card, as printed. */
export interface PrintedFace {
  readonly name: string;
  /** Such as `{2}{R}`. Absent on a face with no mana cost. */
  readonly manaCost?: string;
  readonly colors: readonly Color[];
  readonly supertypes: readonly string[];
  readonly types: readonly string[];
  readonly subtypes: readonly string[];
  /** Oracle text, one ability to a line. Loyalty costs may be written `[+1]:` or `+1:`. */
  readonly text: string;
  /** Strings, because of values such as `*` and `1+*`. */
  readonly power?: string;
  readonly toughness?: string;
  readonly loyalty?: string;
  readonly defense?: string;
}

/** A card as the catalogue holds it, before its text is compiled. */
export interface PrintedCard {
  /** The whole name, with ` // ` between the faces' names. */
  readonly name: string;
  /** MTGJSON's layout name: `normal`, `split`, `adventure`, `transform`, `modal_dfc`, `saga` and so on. */
  readonly layout: string;
  readonly faces: readonly [PrintedFace, ...PrintedFace[]];
  readonly manaValue: number;
  readonly colorIdentity: readonly Color[];
  /** Absent when legality is unknown. When present, a format that is missing does not allow the card. */
  readonly legalities?: Readonly<Partial<Record<RatedFormat, Legality>>>;
}
