import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { z } from "zod";
import { RATED_FORMATS, type PrintedCard } from "../../mtg/cards/card.ts";
import { Catalogue } from "../../mtg/cards/catalogue.ts";
import type { CardData } from "../../mtg/cards/entry.ts";
import { cardIdOf } from "../../mtg/cards/names.ts";
import { cardFromTyped, typedCardShape } from "../../mtg/cards/typed-card.ts";
import { packagePath } from "../package.ts";

export const STARTER_SET = { code: "TICKHALL", name: "Tickhall starter set", type: "starter" } as const;

export interface StarterDeck {
  /** Such as `starter-forge-riot`. It works wherever the id of an uploaded deck does. */
  readonly id: string;
  readonly description: string;
  readonly text: string;
}

const starterCardsShape = z.array(typedCardShape.safeExtend({ text: z.string().default("") }));

/** No tournament format has the starter cards, and every one has the basic lands. */
function withLegalities(card: PrintedCard): PrintedCard {
  const formats = card.faces[0].supertypes.includes("Basic") ? RATED_FORMATS : [];
  return { ...card, legalities: Object.fromEntries(formats.map((format) => [format, "legal"])) };
}

function readStarterCards(): CardData {
  const typed = starterCardsShape.parse(parse(readFileSync(packagePath("content", "cards", "starter.yaml"), "utf8")));
  const entries = typed.map(({ text, ...card }) => ({
    id: cardIdOf(card.name),
    card: withLegalities(cardFromTyped(card, text)),
    printings: [{ set: STARTER_SET.code }],
  }));
  return { entries, sets: [STARTER_SET], aliases: new Map() };
}

function readStarterDecks(): StarterDeck[] {
  const folder = ["content", "cards", "decks"];
  const files = readdirSync(packagePath(...folder)).filter((file) => file.endsWith(".txt"));
  return files.sort().map((file) => {
    const text = readFileSync(packagePath(...folder, file), "utf8");
    return {
      id: `starter-${file.replace(/\.txt$/, "")}`,
      description: /^\/\/ (?!Name:)(.*)/m.exec(text)?.[1] ?? "",
      text,
    };
  });
}

let cards: CardData | undefined;
let decks: StarterDeck[] | undefined;

export function starterCards(): CardData {
  return (cards ??= readStarterCards());
}

export function starterDecks(): readonly StarterDeck[] {
  return (decks ??= readStarterDecks());
}

/** The catalogue of a server that has imported nothing. */
export function starterCatalogue(): Catalogue {
  return new Catalogue(starterCards());
}
