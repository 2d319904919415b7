import { XMLParser, XMLValidator } from "fast-xml-parser";
import { InputError } from "../../../shared/input-error.ts";
import type { Catalogue } from "../../cards/catalogue.ts";
import { addListing, addUnreadable, emptyList, excerpt, findCard, placementOf, type DeckList } from "./deck-list.ts";

/** Magic Online sets this bit of a card's annotation on a commander. */
const COMMANDER_ANNOTATION = 1 << 24;

type Element = Record<string | symbol, unknown>;

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: "@",
  alwaysCreateTextNode: true,
  parseTagValue: false,
  htmlEntities: true,
  captureMetaData: true,
  transformTagName: (name) => name.toLowerCase(),
  transformAttributeName: (name) => name.toLowerCase(),
  isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
});

function children(element: Element, tag: string): Element[] {
  const found = element[tag];
  return Array.isArray(found) ? (found as Element[]) : [];
}

function field(element: Element | undefined, key: string): string | undefined {
  const value = element?.[key];
  return typeof value === "string" && value !== "" ? value : undefined;
}

/** Gives the line of each element, when asked in the order of the file. */
function lineCounter(source: string): (element: Element) => number {
  let line = 1;
  let position = 0;
  return (element) => {
    const start = (element[XMLParser.getMetaDataSymbol() as symbol] as { startIndex?: number } | undefined)?.startIndex;
    for (; position < (start ?? 0); position += 1) if (source[position] === "\n") line += 1;
    return line;
  };
}

function parse(source: string): Element {
  if (/<!DOCTYPE/i.test(source))
    throw new InputError("The file has a DOCTYPE, which no deck file has. Is it a web page?");
  const verdict = XMLValidator.validate(source.trimStart());
  if (verdict !== true)
    throw new InputError(`Line ${verdict.err.line}: the XML is broken. ${verdict.err.msg.slice(0, 200)}`);
  try {
    return parser.parse(source) as Element;
  } catch (error) {
    throw new InputError(`The XML cannot be read: ${(error as Error).message}`);
  }
}

/** Cockatrice's .cod and Magic Online's .dek. */
export function readXmlDeck(text: string, catalogue: Catalogue): DeckList {
  const source = text.replace(/\r\n?/g, "\n");
  const document = parse(source);
  const lineOf = lineCounter(source);
  const list = emptyList();
  const [cockatrice] = children(document, "cockatrice_deck");
  const [online] = children(document, "deck");
  const add = (element: Element, countKey: string, zone: string): void => {
    const line = lineOf(element);
    const name = field(element, "@name") ?? "";
    const placement = placementOf(zone);
    const count = field(element, countKey) ?? "1";
    if (placement) addListing(list, { line, name, placement, count, card: findCard(catalogue, name) });
    else addUnreadable(list, line, `${excerpt(name)} is in the unknown zone ${excerpt(zone)}.`);
  };

  if (cockatrice) {
    list.name = field(children(cockatrice, "deckname")[0], "#text");
    list.banner = field(children(cockatrice, "bannercard")[0], "#text");
    for (const zone of children(cockatrice, "zone")) {
      for (const card of children(zone, "card")) add(card, "@number", field(zone, "@name") ?? "main");
    }
  } else if (online) {
    for (const card of children(online, "cards")) {
      const aside = /^(true|1)$/i.test(field(card, "@sideboard") ?? "");
      const commands = aside && Number(field(card, "@annotation")) & COMMANDER_ANNOTATION;
      add(card, "@quantity", commands ? "commander" : aside ? "sideboard" : "main");
    }
  } else {
    throw new InputError("The XML is neither a Cockatrice .cod file nor a Magic Online .dek file.");
  }
  return list;
}
