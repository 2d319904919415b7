import { Container, Text } from "pixi.js";
import type { Point } from "../../../../src/hero/roads.ts";

const RISE_MS = 1500;
/** Captions that come together are spaced by this much time, so that each can be read. */
const SPACING_MS = 380;

interface Caption {
  readonly text: Text;
  readonly place: Point;
  /** Infinity for one that stays. */
  readonly bornAt: number;
}

/** Words and numbers over the land. They are drawn at the screen's own resolution. */
export class Captions extends Container {
  private captions: Caption[] = [];
  private readonly freeAt = new WeakMap<Point, number>();

  pin(words: string, place: Point, color: string, size: number): void {
    this.add(words, place, color, size, Infinity);
  }

  /** Floats up from over someone's head, and fades. */
  float(words: string, owner: Point, color: string, size = 20): void {
    if (document.hidden) return;
    const bornAt = Math.max(performance.now(), this.freeAt.get(owner) ?? 0);
    this.freeAt.set(owner, bornAt + SPACING_MS);
    this.add(words, owner, color, size, bornAt);
  }

  update(now: number, toScreen: (place: Point) => Point, zoom: number): void {
    for (const { text, place, bornAt } of this.captions) {
      const { x, y } = toScreen(place);
      const age = bornAt === Infinity ? 0 : (now - bornAt) / RISE_MS;
      text.position.set(x, y - 33 * zoom - age * 90);
      text.alpha = age < 0 ? 0 : Math.min(1, 3 * (1 - age));
      if (age >= 1) text.destroy();
    }
    this.captions = this.captions.filter(({ text }) => !text.destroyed);
  }

  private add(words: string, place: Point, fill: string, fontSize: number, bornAt: number): void {
    const stroke = { color: "#1d1626", width: 4, join: "round" } as const;
    const style = { fontFamily: ["Fraunces", "Georgia", "serif"], fontWeight: "700" as const, fontSize, fill, stroke };
    this.captions.push({ text: this.addChild(new Text({ text: words, style, anchor: 0.5, alpha: 0 })), place, bornAt });
  }
}
