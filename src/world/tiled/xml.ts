import { XMLParser } from "fast-xml-parser";
import { InputError } from "../../shared/input-error.ts";

type Element = Record<string, unknown>;

const LISTS = new Set(["tile", "object", "property", "frame"]);
const TEXT_ATTRIBUTES = new Set(["name", "type", "class", "source", "value", "points"]);

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: "",
  parseTagValue: false,
  isArray: (name, _path, _isLeaf, isAttribute) => !isAttribute && LISTS.has(name),
});

/** Rewrites a .tsx tileset or a .tx template in Tiled's JSON form, so that one reader serves both. */
export function xmlAsJson(text: string, what: string): unknown {
  let root: Element;
  try {
    root = parser.parse(text, true) as Element;
  } catch (error) {
    throw new InputError(`${what} is not valid XML (${(error as Error).message}). Save it from Tiled again.`);
  }
  if (!root.template) return tileset(element(root.tileset));
  const template = element(root.template);
  return { object: list(template.object).map(object)[0], tileset: template.tileset && element(template.tileset) };
}

function tileset(node: Element): Element {
  return {
    ...node,
    ...image(node),
    tileoffset: element(node.tileoffset),
    tiles: list(node.tile).map((tile) => ({
      ...tile,
      ...image(tile),
      properties: properties(tile),
      objectgroup: { objects: list(element(tile.objectgroup).object).map(object) },
      animation: tile.animation ? list(element(tile.animation).frame) : undefined,
    })),
  };
}

function object(node: Element): Element {
  return {
    ...node,
    visible: node.visible !== 0,
    ellipse: "ellipse" in node,
    capsule: "capsule" in node,
    polygon: points(node.polygon),
    polyline: points(node.polyline),
    properties: properties(node),
  };
}

function image(node: Element): Element {
  const { source, width, height } = element(node.image);
  return { image: source, imagewidth: width, imageheight: height };
}

function properties(node: Element): Element[] {
  return list(element(node.properties).property).map(({ name, value, "#text": text }) => ({
    name,
    value: value ?? text,
  }));
}

function points(node: unknown): Element[] | undefined {
  if (node === undefined) return undefined;
  const pairs = String(element(node).points).trim().split(/\s+/);
  return pairs.map((pair) => pair.split(",").map(Number)).map(([x, y]) => ({ x, y }));
}

function list(nodes: unknown): Element[] {
  return Array.isArray(nodes) ? nodes.map(element) : [];
}

/** An element with its numeric attributes as numbers. */
function element(node: unknown): Element {
  if (typeof node !== "object" || node === null) return {};
  const isNumber = (name: string, value: unknown): boolean =>
    typeof value === "string" && !TEXT_ATTRIBUTES.has(name) && /^-?\d[\d.e+-]*$/.test(value);
  return Object.fromEntries(
    Object.entries(node).map(([name, value]) => [name, isNumber(name, value) ? Number(value) : value]),
  );
}
