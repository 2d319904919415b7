import type { GameSetup, MagicGame } from "../engine/index.ts";
import { Fault, requireSame } from "./fault.ts";
import { restored, type Watcher } from "./watcher.ts";

/** The path to a value that differs. An absent field equals an undefined one, as it does once saved. */
function difference(left: unknown, right: unknown): string | undefined {
  if (left === right) return undefined;
  if (!left || !right || typeof left !== "object" || typeof right !== "object") return ` (${left} and ${right})`;
  const [first, second] = [left, right] as [Record<string, unknown>, Record<string, unknown>];
  for (const key in first) {
    const place = difference(first[key], second[key]);
    if (place !== undefined) return `.${key}${place}`;
  }
  for (const key in second) if (!(key in first) && second[key] !== undefined) return `.${key}`;
  return undefined;
}

/** Gives every command to a second game too, which is saved and restored at each priority and must stay the same. */
export function watchTwin(start: MagicGame, setup: GameSetup): Watcher {
  // The setup goes through JSON as well, as it does when a stored game is loaded.
  const stored = JSON.parse(JSON.stringify(setup)) as GameSetup;
  let twin = restored(stored, start.snapshot());
  return (game, { decision, answer, events }) => {
    const result = twin.submit(decision.player, decision.id, answer);
    if (!result.ok) throw new Fault(`The restored twin refused a command: ${result.message}`);
    requireSame("The restored twin's events differ", events, result.value);
    if (!game.decision || game.decision.kind === "priority") {
      const snapshot = twin.snapshot();
      const state = game.snapshot()?.state;
      twin = restored(stored, snapshot);
      // The texts may differ in the order of keys, so it is the data that is compared.
      const place = snapshot?.state === state ? undefined : difference(game.internals.state, twin.internals.state);
      if (place !== undefined) throw new Fault(`The restored twin differs at state${place}.`);
      // The twin has just worked everything out afresh, so this shows up whatever the game has cached for too long.
      const stale = difference(game.observe(), twin.observe());
      if (stale !== undefined) throw new Fault(`The restored twin looks different at table${stale}.`);
    }
    requireSame("The restored twin's decision differs", game.decision, twin.decision);
  };
}
