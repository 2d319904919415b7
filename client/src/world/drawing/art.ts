import { Rectangle, Texture } from "pixi.js";
import characterUrl from "../../../../content/art/character.png";
import { collisionOf, type ClientMap } from "../../../../src/world/client-map.ts";
import type { Collision } from "../../../../src/world/collision.ts";
import { api } from "../../shell/api.ts";
import { serverUrl } from "../../shell/session.ts";

/** All that is needed to draw one zone. */
export interface ZoneArt {
  readonly map: ClientMap;
  readonly collision: Collision;
  /** Absent where the server has no such file. */
  readonly images: readonly (ImageBitmap | undefined)[];
  readonly character: ImageBitmap;
}

async function fetchImage(url: string): Promise<ImageBitmap> {
  return createImageBitmap(await (await fetch(url)).blob());
}

export async function loadZoneArt(name: string): Promise<ZoneArt> {
  const path = `/api/maps/${name.split("/").map(encodeURIComponent).join("/")}`;
  const [map, character] = await Promise.all([api<ClientMap>("get", path), fetchImage(characterUrl)]);
  const images = await Promise.all(map.images.map((image) => fetchImage(serverUrl + image).catch(() => undefined)));
  return { map, collision: collisionOf(map), images, character };
}

export function cut({ source }: Texture, x: number, y: number, width: number, height: number): Texture {
  return new Texture({ source, frame: new Rectangle(x, y, width, height) });
}
