import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import type { ImportProgress } from "../../../schema/cards.ts";
import type { CardData } from "../../mtg/cards/entry.ts";
import { readCardFile } from "../../mtg/cards/sources/card-file.ts";
import { InputError } from "../../shared/input-error.ts";
import { VERSION } from "../package.ts";

const GZIP_FIRST_BYTE = 0x1f;

export type OnProgress = (progress: ImportProgress) => void;

interface Opened {
  readonly bytes: AsyncIterable<Uint8Array>;
  /** 0 when it is not known. */
  readonly size: number;
}

async function open(source: string): Promise<Opened> {
  if (!/^https?:\/\//i.test(source)) return { size: (await stat(source)).size, bytes: createReadStream(source) };
  // Scryfall turns away requests without these two headers.
  const headers = { "User-Agent": `Tickhall/${VERSION}`, Accept: "application/json, */*" };
  const response = await fetch(source, { headers });
  if (!response.ok || !response.body) {
    await response.body?.cancel();
    throw new InputError(`The server answered ${response.status} ${response.statusText}.`);
  }
  const size = response.headers.has("content-encoding") ? 0 : Number(response.headers.get("content-length"));
  return { size, bytes: response.body as unknown as AsyncIterable<Uint8Array> };
}

async function* unpacked({ bytes, size }: Opened, onProgress?: OnProgress): AsyncGenerator<Uint8Array> {
  const chunks = bytes[Symbol.asyncIterator]();
  const first = await chunks.next();
  async function* counted(): AsyncGenerator<Uint8Array> {
    let done = 0;
    for (let next = first; !next.done; next = await chunks.next()) {
      done += next.value.length;
      onProgress?.({ phase: "reading", done, total: size });
      yield next.value;
    }
  }
  try {
    if (first.done || first.value[0] !== GZIP_FIRST_BYTE) yield* counted();
    // A failure of either stream reaches the reader through the last one.
    else yield* pipeline(Readable.from(counted()), createGunzip({ chunkSize: 2 ** 16 }), () => undefined);
  } finally {
    await chunks.return?.();
  }
}

/** Streams a card file, plain or gzipped, from a path or an http(s) URL. */
export async function readCardSource(source: string, onProgress?: OnProgress): Promise<CardData> {
  try {
    return await readCardFile(unpacked(await open(source), onProgress));
  } catch (error) {
    const { message, cause, code } = error as Error & { code?: string };
    const reason = code?.startsWith("Z_") ? `The gzip data is damaged or cut short (${message}).` : message;
    throw new InputError(`Cannot read ${source}. ${reason}${cause instanceof Error ? `: ${cause.message}` : ""}`);
  }
}
