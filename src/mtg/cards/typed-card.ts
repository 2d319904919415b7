import { z } from "zod";
import type { PrintedCard } from "./card.ts";
import { belongsInDeck, colorsOfSymbols, manaSymbolsOf, parseTypeLine } from "./type-line.ts";

const BASIC_LAND_SYMBOLS = new Map(
  Object.entries({ Plains: "{W}", Island: "{U}", Swamp: "{B}", Mountain: "{R}", Forest: "{G}" }),
);
const MANA_COST = /^(\{(\d{1,2}|[WUBRGCSX]|[WUBRGC2]\/[WUBRG]|[WUBRG](\/[WUBRG])?\/P)\})*$/;
const ONE_LINE = /^[^\p{Cc}\p{Cs}\p{Bidi_Control}]+$/u;
const statistic = z.string().regex(/^(\d{1,3}|\*)$/, "Give a whole number or *.");

/** A one-faced card as a person types it in. */
export const typedCardShape = z
  .object({
    name: z.string().trim().max(150).regex(ONE_LINE, "Give a name of one line."),
    manaCost: z.string().max(100).regex(MANA_COST, "Write the cost like {2}{R}.").optional(),
    type: z
      .string()
      .max(100)
      .regex(ONE_LINE, "Give a type line.")
      .describe("The type line, such as `Legendary Creature — Elf Druid`"),
    power: statistic.optional(),
    toughness: statistic.optional(),
    loyalty: statistic.optional(),
  })
  .superRefine((typed, context) => {
    const card = cardFromTyped(typed, "");
    const { types } = card.faces[0];
    if (!belongsInDeck(card)) context.addIssue("The type line needs a card type, such as Creature or Instant.");
    if (types.includes("Creature") && !(typed.power && typed.toughness)) {
      context.addIssue("A creature needs a power and a toughness.");
    }
    if (types.includes("Planeswalker") && !typed.loyalty) context.addIssue("A planeswalker needs a loyalty.");
  });

export interface TypedCard {
  readonly name: string;
  readonly manaCost?: string;
  readonly type: string;
  readonly power?: string;
  readonly toughness?: string;
  readonly loyalty?: string;
}

/** CR 202.3: X counts as 0, and a hybrid symbol as its larger half. */
function manaValueOf(cost?: string): number {
  const values = manaSymbolsOf(cost).map((symbol) => (symbol === "{X}" ? 0 : Number(/\d+/.exec(symbol)?.[0] ?? 1)));
  return values.reduce((sum, value) => sum + value, 0);
}

/** Works out colours, mana value and colour identity, which a card file would have stated. */
export function cardFromTyped({ type, manaCost, ...rest }: TypedCard, text: string): PrintedCard {
  const types = parseTypeLine(type);
  const landMana = types.subtypes.map((subtype) => BASIC_LAND_SYMBOLS.get(subtype));
  const identity = colorsOfSymbols([manaCost, text, ...landMana].join(""));
  return {
    name: rest.name,
    layout: types.subtypes.includes("Saga") ? "saga" : "normal",
    faces: [{ ...rest, ...(manaCost && { manaCost }), colors: colorsOfSymbols(manaCost), ...types, text }],
    manaValue: manaValueOf(manaCost),
    colorIdentity: identity,
  };
}
