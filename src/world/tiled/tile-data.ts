import { Decompress } from "fzstd";
import { unzipSync } from "node:zlib";
import { InputError } from "../../shared/input-error.ts";

const BYTES_PER_GID = 4;
/** What zstd's highest level asks for when it is not told the size. */
const MAX_ZSTD_WINDOW = 2 ** 27;

/** Decodes exactly `cells` gids. Decompression stops as soon as it has given more than that. */
export function decodeTileData(
  data: string | unknown[],
  compression: string,
  cells: number,
  what: string,
): Uint32Array {
  const wrongSize = (): InputError =>
    new InputError(
      `${what} does not hold the ${cells} tiles that its size calls for. Export the map from Tiled again.`,
    );

  if (Array.isArray(data)) {
    if (data.length !== cells) throw wrongSize();
    // Some exporters write flipped tiles as negative numbers.
    const odd = data.findIndex((gid) => typeof gid !== "number" || (gid !== gid >>> 0 && gid !== (gid | 0)));
    if (odd >= 0) throw new InputError(`${what} has something other than a tile number at index ${odd} of its data.`);
    return new Uint32Array(data as number[]);
  }

  const bytes = decompress(Buffer.from(data, "base64"), compression, cells * BYTES_PER_GID, what);
  if (bytes.length !== cells * BYTES_PER_GID) throw wrongSize();
  return new Uint32Array(new Uint8Array(bytes).buffer);
}

function decompress(packed: Buffer, compression: string, limit: number, what: string): Uint8Array {
  if (compression === "") return packed;
  if (!["zlib", "gzip", "zstd"].includes(compression)) {
    throw new InputError(`${what} uses "${compression}" compression. Choose CSV, zlib, gzip or Zstandard in Tiled.`);
  }
  try {
    return compression === "zstd" ? unzstd(packed, limit) : unzipSync(packed, { maxOutputLength: limit + 1 });
  } catch {
    throw new InputError(
      `${what} has ${compression} data that is damaged or larger than the layer. Export the map from Tiled again.`,
    );
  }
}

function unzstd(packed: Buffer, limit: number): Uint8Array {
  if (zstdWindow(packed) > MAX_ZSTD_WINDOW) throw new RangeError("window too large");
  const bytes = new Uint8Array(limit);
  let length = 0;
  new Decompress((block) => {
    bytes.set(block, length); // Throws past the limit.
    length += block.length;
  }).push(packed, true);
  return bytes.subarray(0, length);
}

/** The memory that a frame's header asks for (RFC 8878, 3.1.1.1), which the decoder would allocate unchecked. */
function zstdWindow(frame: Buffer): number {
  const descriptor = frame.readUInt8(4);
  const isSingleSegment = (descriptor & 0x20) !== 0;
  if (!isSingleSegment) return 2 ** (10 + (frame.readUInt8(5) >> 3));
  const dictionaryBytes = (1 << (descriptor & 3)) >> 1;
  return frame.readUIntLE(5 + dictionaryBytes, Math.min(1 << (descriptor >> 6), 6));
}
