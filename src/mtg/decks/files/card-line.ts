import type { PrintedCard } from "../../cards/card.ts";
import type { Catalogue } from "../../cards/catalogue.ts";
import { findCard, placementOf, type Placement } from "./deck-list.ts";

export interface CardLine {
  /** Absent when the line gives none. */
  readonly count?: string;
  readonly name: string;
  readonly card?: PrintedCard;
  /** What the line's own prefix or tags say. */
  readonly placement?: Placement;
}

const COUNT_FIRST = /^(?:[x×] ?)?(-?\d[\d.]*)(?: ?[x×](?= )|[x×](?=[A-Z])|(?=[ ,;]))[ ,;]*(.+)$/i;
const COUNT_LAST = /^(.*?[^ ,;])[ ,;]+[x×]? ?(\d+)[x×]?$/i;
const LEADING_SET = /^\[([^\]:]*)(?::([^\]]*))?\] ?/;
const PRINTING = /[([](\w{2,6})(?:\) |\] |:)([\w★-]+)/;
/** Where set codes, finishes, tags and remarks may begin. */
const DECORATION = / ?(?:[([<^|#]|\*[A-Z]+\*)| \/\/ ?/gi;
/** No name has nearly this many of those marks in it. */
const MAX_CUTS = 6;
const MAX_TAGS = 12;
const TAG = /\[([^[\]]*)\]|\*([A-Z]+)\*|# ?!?([\w ]+)|\((\w+)\)/gi;

function taggedPlacement(decorations: string): Placement | undefined {
  const tags = [...decorations.matchAll(TAG)]
    .flatMap((match) => match.slice(1).join("").match(/[^,]+/g) ?? [])
    .slice(0, MAX_TAGS);
  const placements = tags.map((tag) => placementOf(tag.replace(/\{[^{}]*\}/g, "")));
  const stated = placements.find(
    (placement) => placement !== undefined && placement !== "token" && placement !== "extra",
  );
  if (stated) return stated;
  // Archidekt marks each category that is outside the deck. "Tokens" alone is a category of cards that make them.
  if (/\{noDeck\}/i.test(tags[0] ?? "")) return placements[0] ?? "maybeboard";
  return /\[token\]/i.test(decorations) ? "token" : undefined;
}

/** Some names hold brackets, so the longest beginning that names a card is the name, and the rest is decoration. */
function readName(text: string, catalogue: Catalogue): CardLine {
  const leading = LEADING_SET.exec(text);
  const rest = text.slice(leading?.[0].length).replace(/^"(.*)"$/, "$1");
  const cuts: RegExpExecArray[] = [];
  for (const cut of rest.matchAll(DECORATION)) if (cut.index > 0 && cuts.push(cut) === MAX_CUTS) break;
  for (const end of [rest.length, ...cuts.map(({ index }) => index).reverse()]) {
    const card = catalogue.find(rest.slice(0, end));
    if (card) return { name: rest.slice(0, end), card, placement: taggedPlacement(rest.slice(end)) };
  }
  const end = cuts.find(([mark]) => !mark.includes("//"))?.index ?? rest.length;
  const name = rest.slice(0, end).trim();
  // A list in another language still has the right set codes and collector numbers.
  const [, set, number] = leading ?? PRINTING.exec(rest.slice(end)) ?? [];
  const card = findCard(catalogue, name) ?? (set && number ? catalogue.findPrinting(set, number) : undefined);
  return { name, card, placement: taggedPlacement(rest.slice(end)) };
}

function readCounted(text: string, catalogue: Catalogue): CardLine {
  const [, count, name] = COUNT_FIRST.exec(text) ?? [];
  const counted = name === undefined ? undefined : { count, ...readName(name, catalogue) };
  if (counted?.card) return counted;
  // A name may begin or end with a number.
  const bare = readName(text, catalogue);
  if (counted) return bare.card && catalogue.find(bare.name) ? bare : counted;
  const [, nameFirst, countLast] = COUNT_LAST.exec(text) ?? [];
  const card = nameFirst === undefined || bare.card ? undefined : findCard(catalogue, nameFirst);
  if (card && nameFirst) return { count: countLast, name: nameFirst, card };
  const trailing = / [x×](\d+)$/i.exec(text)?.[1];
  return { ...bare, count: trailing };
}

/** Reads lines such as `4 Name`, `4x Name (SET) 12 *F*`, `SB: 4 [SET:12] Name`, `4 Name|SET|1` and `Name x4`. */
export function readCardLine(text: string, catalogue: Catalogue): CardLine {
  const [, prefix = "", rest = ""] = /^([A-Za-z ]+): ?(.+)$/.exec(text) ?? [];
  const placement = placementOf(prefix);
  const line = readCounted((placement ? rest : text).replace(/^[-*•] /, ""), catalogue);
  return placement ? { ...line, count: line.count ?? "1", placement } : line;
}
