import { readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, extname, isAbsolute, relative, resolve, sep } from "node:path";
import { InputError } from "../../shared/input-error.ts";
import { compileMap, type CompiledMap } from "../../world/map/compile.ts";

const MAX_FILE_BYTES = 256 * 2 ** 20;

/** SVG is left out because it can carry script. */
const IMAGE_EXTENSIONS = new Set([".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp"]);

function sizeOfFile(path: string): number | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() ? stats.size : undefined;
  } catch {
    // Paths come from map files, and one that the system rejects is as missing as any other.
    return undefined;
  }
}

export function isFile(path: string): boolean {
  return sizeOfFile(path) !== undefined;
}

export function readText(path: string): string | undefined {
  const size = sizeOfFile(path);
  if (size === undefined) return undefined;
  if (size > MAX_FILE_BYTES) {
    throw new InputError(
      `"${path}" is over ${MAX_FILE_BYTES / 2 ** 20} MiB. Choose a compressed tile layer format in Tiled.`,
    );
  }
  return new TextDecoder().decode(readFileSync(path));
}

export function loadMapFile(path: string): CompiledMap {
  const text = readText(path);
  if (text === undefined) throw new InputError(`There is no file at "${path}".`);
  return compileMap(text, (linked) => readText(resolve(dirname(path), linked)));
}

/** The file to serve for an image that a map names: only a real image, and only within the maps folder. */
export function servableImage(folder: string, path: string): string | undefined {
  if (!isFile(path)) return undefined;
  const real = realpathSync(path);
  const within = relative(realpathSync(folder), real);
  const isInside = !isAbsolute(within) && within.split(sep)[0] !== "..";
  return isInside && IMAGE_EXTENSIONS.has(extname(real).toLowerCase()) ? real : undefined;
}

/** The names that a zone's name may stand for, since its extension can be left out. */
export function withMapExtensions(name: string): string[] {
  return [name, `${name}.tmj`, `${name}.json`];
}
