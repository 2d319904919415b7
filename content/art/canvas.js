import { Buffer } from "node:buffer";
import { crc32, deflateSync } from "node:zlib";

/** A repeatable number from 0 to 1 for a place. */
export function noise(x, y, seed = 0) {
  let hash = Math.imul(x, 374761393) + Math.imul(y, 668265263) + Math.imul(seed + 1, 1442695041);
  hash = Math.imul(hash ^ (hash >>> 13), 1274126177);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** Blends four corner values across a square. */
export function blend([topLeft, topRight, bottomLeft, bottomRight], across, down) {
  const top = topLeft + (topRight - topLeft) * across;
  return top + (bottomLeft + (bottomRight - bottomLeft) * across - top) * down;
}

/** Pixels as "rrggbb" or "rrggbbaa". */
export class Canvas {
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.pixels = new Array(width * height);
  }

  get(x, y) {
    return x >= 0 && x < this.width ? this.pixels[y * this.width + x] : undefined;
  }

  /** Sets every pixel for which `colourAt` gives a colour. */
  paint(colourAt) {
    const at = (index) => colourAt(index % this.width, Math.floor(index / this.width)) || this.pixels[index];
    this.pixels = Array.from(this.pixels, (_, index) => at(index));
    return this;
  }

  box(left, top, width, height, colour) {
    const isInside = (x, y) => x >= left && x < left + width && y >= top && y < top + height;
    return this.paint((x, y) => isInside(x, y) && (typeof colour === "string" ? colour : colour(x - left, y - top)));
  }

  /** An ellipse, lit from the top left through `shades`, dark to light. */
  ball(centreX, centreY, radiusX, radiusY, shades, roughness = 0) {
    return this.paint((x, y) => {
      const across = (x + 0.5 - centreX) / radiusX;
      const down = (y + 0.5 - centreY) / radiusY;
      const grain = (noise(x >> 1, y, 7) - 0.5) * roughness;
      if (across ** 2 + down ** 2 > 1 + grain * 0.5) return undefined;
      const light = 0.52 - across * 0.2 - down * 0.42 + grain * 0.5;
      return shades[Math.max(0, Math.min(shades.length - 1, Math.floor(light * shades.length)))];
    });
  }

  /** Draws rows of letters, each a key of `palette`. */
  sketch(left, top, rows, palette) {
    return this.paint((x, y) => palette[rows[y - top]?.[x - left]]);
  }

  outline(colour) {
    const touches = (x, y) => this.get(x - 1, y) || this.get(x + 1, y) || this.get(x, y - 1) || this.get(x, y + 1);
    return this.paint((x, y) => !this.get(x, y) && touches(x, y) && colour);
  }

  shadow(centreX, centreY, radiusX, radiusY) {
    const shade = new Canvas(this.width, this.height).ball(centreX, centreY, radiusX, radiusY, ["14281e50"]);
    return this.paint((x, y) => !this.get(x, y) && shade.get(x, y));
  }

  mirrored() {
    return new Canvas(this.width, this.height).paint((x, y) => this.get(this.width - 1 - x, y));
  }

  paste(other, left, top) {
    other.pixels.forEach((colour, index) => {
      if (colour)
        this.pixels[(top + Math.floor(index / other.width)) * this.width + left + (index % other.width)] = colour;
    });
    return this;
  }

  toPng(scale) {
    const [width, height] = [this.width * scale, this.height * scale];
    const pixel = (x, y) => (this.get(Math.floor(x / scale), Math.floor(y / scale)) ?? "00000000").padEnd(8, "f");
    const rows = Array.from(
      { length: height },
      (_, y) => "00" + Array.from({ length: width }, (_, x) => pixel(x, y)).join(""),
    );
    return Buffer.concat([
      Buffer.from("89504e470d0a1a0a", "hex"),
      chunk("IHDR", Buffer.concat([word(width), word(height), Buffer.from([8, 6, 0, 0, 0])])),
      chunk("IDAT", deflateSync(Buffer.from(rows.join(""), "hex"), { level: 9 })),
      chunk("IEND", Buffer.alloc(0)),
    ]);
  }
}

function word(value) {
  return Buffer.from(value.toString(16).padStart(8, "0"), "hex");
}

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}
