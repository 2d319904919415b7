import { copyFileSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync, gunzipSync, gzipSync } from "node:zlib";
import { packagePath } from "../../src/server/package.ts";
import { scratchFolder } from "../harness/clean-up.ts";
import { realCardsFile } from "../harness/import-cards.ts";
import { writeField } from "../world/field.ts";
import { seeded } from "../world/wander.ts";
import type { Sizes } from "./sizes.ts";

/** One file holds at most 200,000 cards. */
const COPIES_IN_A_FILE = 5;
const PATCH_TILES = 6;
const ROCK_SHARE = 0.1;

export const MAP_NAME = "expanse.tmj";

/** MTGJSON's AtomicCards: each card's faces, by its name. */
type Cards = Record<string, { name: string; types: string[]; legalities?: Record<string, string> }[]>;

export interface Files {
  readonly folder: string;
  readonly maps: string;
  readonly cards: readonly string[];
  /** A tenth as many cards, for a command that compiles every one. */
  readonly fewerCards: string;
  readonly scenarios: string;
  readonly deck: string;
  readonly cardNames: readonly string[];
  /** A deck of real cards. Each number gives other cards. */
  deckText(number: number, cards?: number): string;
}

function writeCards(file: string, cards: Cards, copies: readonly number[]): string {
  const entries = copies.flatMap((copy) =>
    Object.entries(cards).map(([name, faces]) => {
      const renamed = copy === 0 ? name : `${name} ${copy}`;
      return `${JSON.stringify(renamed)}:${JSON.stringify(faces.map((face) => ({ ...face, name: renamed })))}`;
    }),
  );
  writeFileSync(file, gzipSync(`{"data":{${entries.join()}}}`, { level: 1 }));
  return file;
}

/** A small map to start on, and a square one with patches of ground and scattered rocks. */
function writeMaps(tiles: number): string {
  const folder = scratchFolder();
  const side = Math.round(Math.sqrt(tiles));
  const random = seeded(side);
  const layer = (name: string, gidAt: (index: number) => number): object => {
    const gids = new Uint32Array(side * side).map((_, index) => gidAt(index));
    const data = deflateSync(gids, { level: 1 }).toString("base64");
    return { type: "tilelayer", name, width: side, height: side, encoding: "base64", compression: "zlib", data };
  };
  let ground = 1;
  const layers = [
    layer("ground", (index) => (index % PATCH_TILES === 0 ? (ground = 1 + Math.floor(random() * 3)) : ground)),
    layer("collision", (index) => (index > 0 && random() < ROCK_SHARE ? 4 : 0)),
    { type: "objectgroup", name: "places", objects: [{ name: "spawn", x: 16, y: 16 }] },
  ];
  const tileset = { firstgid: 1, name: "tiles", image: "tiles.png", tilewidth: 32, tileheight: 32, columns: 4 };
  const tilesets = [{ ...tileset, tilecount: 4, imagewidth: 128, imageheight: 32 }];
  const art = packagePath("content", "maps", "tilesets");
  copyFileSync(join(art, readdirSync(art).find((file) => file.endsWith(".png")) ?? ""), join(folder, "tiles.png"));
  const map = { width: side, height: side, tilewidth: 32, tileheight: 32, tilesets, layers };
  writeFileSync(join(folder, MAP_NAME), JSON.stringify(map));
  renameSync(join(folder, writeField(folder, 32, 1)), join(folder, "start.tmj"));
  return folder;
}

function scenariosText(count: number): string {
  const scenario = (number: number): object => ({
    name: `Healing ${number}`,
    A: { hand: "Heal" },
    steps: ["cast Heal"],
    expect: { A: "priority", Heal: "stack" },
  });
  return JSON.stringify({ scenarios: Array.from({ length: count }, (_, number) => scenario(number)) });
}

export function writeFiles(sizes: Sizes): Files {
  const folder = scratchFolder();
  const written = (name: string, text: string): string => (writeFileSync(join(folder, name), text), join(folder, name));
  const cards = (JSON.parse(gunzipSync(readFileSync(realCardsFile())).toString()) as { data: Cards }).data;
  const cardNames = Object.keys(cards).filter((name) => cards[name]?.[0]?.legalities?.commander === "Legal");
  const deckText = (number: number, count = sizes.deckCards): string => {
    const first = Math.floor(seeded(number)() * cardNames.length);
    return Array.from({ length: count }, (_, line) => `1 ${cardNames[(first + 17 * line) % cardNames.length]}`).join(
      "\n",
    );
  };
  const copies = Array.from({ length: sizes.cardCopies }, (_, copy) => copy);
  const tenths = Object.entries(cards).filter((_, index) => index % 10 < sizes.cardCopies);
  return {
    folder,
    maps: writeMaps(sizes.mapTiles),
    cards: copies
      .filter((copy) => copy % COPIES_IN_A_FILE === 0)
      .map((first) =>
        writeCards(join(folder, `cards-${first}.gz`), cards, copies.slice(first, first + COPIES_IN_A_FILE)),
      ),
    fewerCards: writeCards(join(folder, "fewer-cards.gz"), Object.fromEntries(tenths), [0]),
    scenarios: written("scenarios.yaml", scenariosText(sizes.scenarios)),
    deck: written("deck.txt", deckText(-2)),
    cardNames,
    deckText,
  };
}
