import { derive } from "../layers/index.ts";
import type { Game } from "../state/game.ts";

/** Reads the game as it would be after `change`, which gives back its own undoing. Nothing cached meanwhile is kept. */
export function supposing<Value>(game: Game, change: () => () => void, read: () => Value): Value {
  const before = derive(game);
  game.changed();
  const undo = change();
  const value = read();
  undo();
  game.derived = before;
  return value;
}

/** A change for `supposing` that sets one property. */
export function setting<Holder, Key extends keyof Holder>(
  holder: Holder,
  key: Key,
  value: Holder[Key],
): () => () => void {
  return () => {
    const before = holder[key];
    holder[key] = value;
    return () => {
      holder[key] = before;
    };
  };
}
