import type { Direction } from "./motion/motion.ts";

export const STILL: Direction = { dx: 0, dy: 0 };

/** By position on the keyboard, so that the same four keys work in every layout. */
const KEYS = {
  left: ["ArrowLeft", "KeyA"],
  right: ["ArrowRight", "KeyD"],
  up: ["ArrowUp", "KeyW"],
  down: ["ArrowDown", "KeyS"],
};

export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.closest("input, select, textarea, dialog") !== null;
}

/** The direction that the keys or the touch stick ask for. */
export class Steering {
  private readonly held = new Set<string>();
  private stick = STILL;
  private onChange: (() => void) | undefined;

  get direction(): Direction {
    if (this.stick !== STILL) return this.stick;
    const isHeld = (codes: string[]): number => Number(codes.some((code) => this.held.has(code)));
    return { dx: isHeld(KEYS.right) - isHeld(KEYS.left), dy: isHeld(KEYS.down) - isHeld(KEYS.up) };
  }

  push(direction: Direction): void {
    this.stick = direction;
    this.onChange?.();
  }

  /** Follows the keyboard until the signal aborts. `onChange` makes sure that the shortest tap takes a step. */
  listen(signal: AbortSignal, onChange: () => void): void {
    this.onChange = onChange;
    const press = (event: KeyboardEvent): void => {
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (isShortcut || isTyping(event) || !Object.values(KEYS).flat().includes(event.code)) return;
      event.preventDefault();
      this.held.add(event.code);
      onChange();
    };
    addEventListener("keydown", press, { signal });
    addEventListener("keyup", ({ code }) => this.held.delete(code), { signal });
    addEventListener("blur", () => this.held.clear(), { signal });
  }
}
