import { InputError } from "../../shared/input-error.ts";
import { type Color, COLORS, type PrintedCard } from "../cards/card.ts";
import { belongsInDeck } from "../cards/type-line.ts";
import { cardFromTyped, typedCardShape } from "../cards/typed-card.ts";

export const COLOR_WORDS: ReadonlyMap<string, Color> = new Map([
  ["white", "W"],
  ["blue", "U"],
  ["black", "B"],
  ["red", "R"],
  ["green", "G"],
]);

const FURTHER_FACE = /^\/\/ *(\w+) /;

/** `Name: red Creature — Ogre 3/3 {2}{R} | Haste | {T}: Draw a card.` */
function readFace(line: string, castable: boolean): PrintedCard {
  const [heading = "", ...lines] = line.split("|").map((part) => part.trim());
  const colon = heading.indexOf(":");
  const name = heading.slice(0, Math.max(colon, 0)).trim();
  const words = heading
    .slice(colon + 1)
    .trim()
    .split(/\s+/);
  const take = (test: (word: string) => boolean, count = 1): string | undefined => {
    const index = words.findIndex(test);
    return index < 0 ? undefined : words.splice(index, count).at(-1);
  };
  const cost = take((word) => word.startsWith("{"));
  const [power, toughness] = take((word) => word.includes("/"))?.split("/") ?? [];
  const loyalty = take((word) => word === "loyalty", 2);
  const defense = take((word) => word === "defense", 2);
  const colors = words.flatMap((word) => COLOR_WORDS.get(word) ?? []);
  const type = words.filter((word) => !COLOR_WORDS.has(word)).join(" ");
  const manaCost = cost ?? (castable && !words.includes("Land") ? "{0}" : undefined);

  const typed = typedCardShape.safeParse({ name, manaCost, type, power, toughness, loyalty });
  const card =
    typed.success &&
    cardFromTyped(
      typed.data,
      lines.join("\n").replaceAll("~", () => name),
    );
  if (!card || !belongsInDeck(card)) {
    const cause = typed.error?.issues[0]?.message ?? "";
    throw new InputError(`Cannot read the card "${heading}". ${cause} Example: Elk: Creature — Elk 2/2 {1}{G} | Reach`);
  }
  const [face] = card.faces;
  const allColors = COLORS.filter((color) => colors.includes(color) || face.colors.includes(color));
  return { ...card, faces: [{ ...face, colors: allColors, ...(defense && { defense }) }] };
}

function withFace(card: PrintedCard, layout: string, other: PrintedCard): PrintedCard {
  return {
    name: `${card.name} // ${other.name}`,
    layout,
    faces: [...card.faces, ...other.faces],
    manaValue: card.manaValue + (layout === "split" ? other.manaValue : 0),
    colorIdentity: COLORS.filter((color) => [...card.colorIdentity, ...other.colorIdentity].includes(color)),
  };
}

/** One card a line. A line that starts with `|` continues the text, and one with `// LAYOUT` adds a face. */
export function readOwnCards(text: string): PrintedCard[] {
  const lines: string[] = [];
  for (const line of text.split("\n").map((part) => part.trim())) {
    if (line) lines.push(line.startsWith("|") ? `${lines.pop() ?? ""} ${line}` : line);
  }
  const cards: PrintedCard[] = [];
  for (const line of lines) {
    const layout = FURTHER_FACE.exec(line)?.[1];
    const front = layout === undefined ? undefined : cards.pop();
    const face = readFace(line.replace(FURTHER_FACE, ""), layout !== "transform");
    if (layout && front?.faces.length !== 1) throw new InputError(`"${face.name}" must follow a card's first face.`);
    cards.push(layout && front ? withFace(front, layout, face) : face);
  }
  return cards;
}
