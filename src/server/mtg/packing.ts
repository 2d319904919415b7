import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import type { CompiledCard } from "../../mtg/abilities/index.ts";
import type { GameSetup } from "../../mtg/engine/index.ts";

// On the thread pool: cheaper than leaving it to the database, which may share this process.

export function compress(text: string): Promise<Buffer> {
  // Each chunk is another trip to the pool and back.
  return promisify(gzip)(text, { chunkSize: 64 * 1024 });
}

export async function expand(bytes: Buffer): Promise<string> {
  return (await promisify(gunzip)(bytes)).toString();
}

export function pack(value: unknown): Promise<Buffer> {
  return compress(JSON.stringify(value));
}

const cardTexts = new WeakMap<CompiledCard, string>();

function cardTextOf(card: CompiledCard): string {
  let text = cardTexts.get(card);
  if (text === undefined) cardTexts.set(card, (text = JSON.stringify(card)));
  return text;
}

/** A setup as JSON. Nearly all of it is cards, which many games share. */
export function setupTextOf({ cards, ...others }: GameSetup): string {
  return `{"cards":[${cards.map(cardTextOf).join()}],${JSON.stringify(others).slice(1)}`;
}

export async function unpack<Value>(bytes: Buffer): Promise<Value> {
  return JSON.parse(await expand(bytes)) as Value;
}
