import { Catalogue } from "../../../src/mtg/cards/catalogue.ts";
import { RATED_FORMATS } from "../../../src/mtg/cards/card.ts";
import { cardIdOf } from "../../../src/mtg/cards/names.ts";
import { cardFromTyped } from "../../../src/mtg/cards/typed-card.ts";
import { starterCards } from "../../../src/server/cards/starter.ts";

export const EVERYWHERE = Object.fromEntries(RATED_FORMATS.map((format) => [format, "legal"]));

/** An invented card, legal everywhere unless `rest` says otherwise. */
export function card(name, type = "Instant", manaCost = "{G}", text = "", rest = {}) {
  return { ...cardFromTyped({ name, type, manaCost }, text), legalities: EVERYWHERE, ...rest };
}

export function twoFaced(layout, front, back) {
  return { ...card(`${front} // ${back}`), layout, faces: [card(front).faces[0], card(back).faces[0]] };
}

export function entry(printed, printings = []) {
  return { id: cardIdOf(printed.name), card: printed, printings };
}

export function catalogueOf(...cards) {
  return new Catalogue({ entries: cards.map((printed) => entry(printed)) }, starterCards());
}

/** A row of an MTGJSON file. */
export function mtgjsonRow(name, rest = {}) {
  const row = { layout: "normal", manaCost: "{1}{G}", manaValue: 2, colors: ["G"], colorIdentity: ["G"] };
  const types = { type: "Instant", types: ["Instant"], supertypes: [], subtypes: [] };
  return { name, ...row, ...types, text: "Draw a card.", legalities: { modern: "Legal" }, ...rest };
}

export function atomicFile(rows, date = "2030-01-01") {
  const data = {};
  for (const row of rows) (data[row.name] ??= []).push(row);
  return { meta: { date }, data };
}

export function setOf(code, rows) {
  const cards = rows.map((row, index) => ({ setCode: code, number: String(index + 1), rarity: "common", ...row }));
  return { cards, code, languages: ["English"], name: `Set ${code}`, releaseDate: "2030-01-01", type: "expansion" };
}
