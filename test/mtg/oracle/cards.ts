import { cardFromTyped } from "../../../src/mtg/cards/typed-card.ts";
import { compileCard } from "../../../src/mtg/oracle/compile.ts";

export function cardWith(text, type = "Creature — Elf", name = "Moss Keeper") {
  return cardFromTyped({ name, type, manaCost: "{1}{G}", power: "1", toughness: "1" }, text);
}

export function faceWith(text, type, name) {
  return compileCard(cardWith(text, type, name)).faces[0];
}

/** The abilities without the text that they display. */
export function meaningOf(text, type, name) {
  const { abilities, unread } = faceWith(text, type, name);
  if (unread.length > 0) throw new Error(`Unread: ${unread.join(" / ")}`);
  return JSON.parse(JSON.stringify(abilities, (key, value) => (key === "text" ? undefined : value)));
}
