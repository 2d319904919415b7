// Draws the bundled art and maps. Run `node content/art/draw.js`.
import { writeFileSync } from "node:fs";
import { URL } from "node:url";
import { characterSheet } from "./character.js";
import { starterMap, wildsMap } from "./maps.js";
import { SCALE, tilesetFile, tilesetImage } from "./tileset.js";

const files = {
  "character.png": characterSheet().toPng(SCALE),
  "../maps/tilesets/meadow.png": tilesetImage().toPng(SCALE),
  "../maps/tilesets/meadow.tsj": JSON.stringify(tilesetFile("meadow.png"), null, 1),
  "../maps/starter.tmj": JSON.stringify(starterMap(), null, 1),
  "../maps/wilds.tmj": JSON.stringify(wildsMap(), null, 1),
};
for (const [path, content] of Object.entries(files)) writeFileSync(new URL(path, import.meta.url), content);
