import { Container, Graphics, Sprite, Text, Texture } from "pixi.js";
import { ANIM } from "../../../../src/world/movement.ts";
import { UNITS_PER_TILE, type Point } from "../../../../src/world/units.ts";
import type { Figure } from "../motion/motion.ts";
import { cut, type ZoneArt } from "./art.ts";
import { snap, type View } from "./camera.ts";

const FRAME = { width: 32, height: 48, feet: 38 };
const IDLE = { first: 0, count: 2, frameMs: 600 };
const WALK = { first: 2, count: 4, frameMs: 125 };
const TINTS = [0xffffff, 0xffeedd, 0xe4f0ff, 0xeaffe6, 0xffe8f2, 0xe0d0c4, 0xc4b0a4];

/** With more than this many on the screen, only those close by are named. */
const MAX_NAMES = 40;
const CLOSE_BY_UNITS = 2 * UNITS_PER_TILE;
const SPEECH_MS = 5000;
const MAX_SPEECH_LENGTH = 90;
const FONT = "system-ui, sans-serif";

interface Person {
  readonly sprite: Sprite;
  /** Keeps people out of step with each other. */
  readonly phaseMs: number;
  label?: Text;
  speech?: { readonly bubble: Container; readonly until: number } | undefined;
}

/** Draws the players, and their names and speech. */
export class PeopleView {
  /** In the map's pixels. */
  readonly bodies = new Container({ sortableChildren: true });
  /** In the screen's, so that text stays sharp at any zoom. */
  readonly labels = new Container();
  private readonly people = new Map<string, Person>();
  private readonly sheet: Texture;
  private readonly frames: Texture[][];

  constructor(private readonly art: ZoneArt) {
    this.sheet = Texture.from(art.character, true);
    const { width, height } = FRAME;
    this.frames = Array.from({ length: 4 }, (_, row) =>
      Array.from({ length: IDLE.count + WALK.count }, (_, column) =>
        cut(this.sheet, column * width, row * height, width, height),
      ),
    );
  }

  update(figures: ReadonlyMap<string, Figure>, ownId: string, focus: Point, view: View, now: number): void {
    const { map } = this.art;
    const scale = map.tileWidth / FRAME.width;
    const margin = 2 * map.tileWidth;
    const onScreen = new Set<string>();
    const isCrowded = this.people.size > MAX_NAMES;

    for (const [sessionId, { name, drawn }] of figures) {
      const { x, y } = snap(map, drawn, view);
      const [across, down] = [x - view.left, y - view.top];
      if (across < -margin || down < -margin || across > view.width + margin || down > view.height + margin) continue;
      onScreen.add(sessionId);

      const person = this.people.get(sessionId) ?? this.add(sessionId, name, scale);
      const { first, count, frameMs } = drawn.anim === ANIM.walk ? WALK : IDLE;
      const column = first + (Math.floor((now + person.phaseMs) / frameMs) % count);
      person.sprite.texture = this.frames[drawn.facing]?.[column] ?? Texture.EMPTY;
      person.sprite.position.set(x, y);
      person.sprite.zIndex = y;

      const head = { x: across * view.zoom, y: (down - (FRAME.feet - 3) * scale) * view.zoom };
      const isNamed = !isCrowded || Math.hypot(drawn.x - focus.x, drawn.y - focus.y) < CLOSE_BY_UNITS;
      if (isNamed)
        (person.label ??= this.labels.addChild(nameLabel(name, sessionId === ownId))).position.copyFrom(head);
      if (person.label) person.label.visible = isNamed;
      if (person.speech && now > person.speech.until) hush(person);
      person.speech?.bubble.position.set(head.x, head.y - 26);
    }

    for (const [sessionId, person] of this.people) {
      if (onScreen.has(sessionId)) continue;
      person.sprite.destroy();
      person.label?.destroy();
      hush(person);
      this.people.delete(sessionId);
    }
  }

  say(sessionId: string, text: string, now: number): void {
    const person = this.people.get(sessionId);
    if (!person) return;
    hush(person);
    person.speech = { bubble: this.labels.addChild(speechBubble(text)), until: now + SPEECH_MS };
  }

  destroy(): void {
    this.sheet.destroy(true);
  }

  private add(sessionId: string, name: string, scale: number): Person {
    const hash = [...name].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 9973, 0);
    const anchor = { x: 0.5, y: FRAME.feet / FRAME.height };
    const sprite = this.bodies.addChild(new Sprite({ anchor, scale, tint: TINTS[hash % TINTS.length] }));
    const person = { sprite, phaseMs: hash };
    this.people.set(sessionId, person);
    return person;
  }
}

function hush(person: Person): void {
  person.speech?.bubble.destroy({ children: true });
  person.speech = undefined;
}

function nameLabel(text: string, isOwn: boolean): Text {
  const fill = isOwn ? 0xffd98a : 0xffffff;
  const stroke = { color: 0x14121c, width: 4, join: "round" } as const;
  return new Text({
    text,
    anchor: { x: 0.5, y: 1 },
    style: { fontFamily: FONT, fontSize: 14, fontWeight: "600", fill, stroke },
  });
}

function speechBubble(said: string): Container {
  const letters = [...said];
  const words = new Text({
    text: letters.length > MAX_SPEECH_LENGTH ? `${letters.slice(0, MAX_SPEECH_LENGTH).join("")}…` : said,
    anchor: { x: 0.5, y: 1 },
    y: -5,
    style: { fontFamily: FONT, fontSize: 14, fill: 0x14121c, wordWrap: true, breakWords: true, wordWrapWidth: 180 },
  });
  const { width, height } = words;
  const paper = new Graphics()
    .roundRect(-width / 2 - 9, -height - 10, width + 18, height + 10, 9)
    .poly([-5, -1, 5, -1, 0, 6])
    .fill(0xfffaf0);
  return new Container({ children: [paper, words] });
}
