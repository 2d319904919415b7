import { z } from "zod";
import { InputError } from "../../../shared/input-error.ts";
import { COLORS, RATED_FORMATS, type Legality, type PrintedCard, type RatedFormat } from "../card.ts";
import type { Printing } from "../entry.ts";

/** One sighting of a card in a file. A file that lists every printing has many of each card. */
export interface CardRecord {
  readonly card: PrintedCard;
  readonly printings: readonly Printing[];
  readonly aliases: readonly (string | undefined)[];
  /** One side of a reversible printing, which may show only a part of the card. */
  readonly partial?: boolean;
}

const NOT_CARD_LAYOUTS = ["token", "double_faced_token", "emblem", "art_series"];

/** Tokens, emblems and art cards often bear a real card's name. */
export function isRealCard(layout: string, typeLine = ""): boolean {
  return !NOT_CARD_LAYOUTS.includes(layout) && !/^(Token|Emblem|Card|Stickers)\b/.test(typeLine);
}

/** PostgreSQL's text cannot hold a NUL, and no name has a control character. */
export const nameShape = z
  .string()
  .min(1)
  .max(300)
  .regex(/^\P{Cc}*$/u, "Holds a control character");
export const colorsShape = z.array(z.string()).transform((colors) => COLORS.filter((color) => colors.includes(color)));
export const rulesTextShape = z.string().max(10_000).default("");
export const setCodeShape = nameShape.transform((code) => code.toUpperCase());

export const legalitiesShape = z.record(z.string(), z.string()).transform((stated) => {
  const legalities: Partial<Record<RatedFormat, Legality>> = {};
  for (const format of RATED_FORMATS) {
    const legality = stated[format]?.toLowerCase();
    if (legality === "legal" || legality === "restricted" || legality === "banned") legalities[format] = legality;
  }
  return legalities;
});

export function parseRecord<Shape extends z.ZodType>(shape: Shape, value: unknown, what: string): z.output<Shape> {
  const parsed = shape.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const name = z.object({ name: nameShape }).safeParse(value).data?.name;
  const field = issue?.path.length ? `${issue.path.join(".")}: ` : "";
  throw new InputError(`${name ? `"${name}"` : "An entry"} is not ${what} (${field}${issue?.message}).`);
}

/** Leaves out the fields that have no value, so that a card is the same before and after it is stored. */
export function withoutBlanks<Value extends object>(value: Value): Value {
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as Value;
}
