import type { GameSetup, MagicGame } from "../engine/index.ts";
import { Fault, requireSame } from "./fault.ts";
import { restored, type Watcher } from "./watcher.ts";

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
      // The texts may differ in key order alone, which the digest ignores.
      if (snapshot?.state !== state && twin.digest() !== game.digest()) {
        requireSame("The restored twin's state differs", state, snapshot?.state);
        throw new Fault("Restoring changed the digest.");
      }
    }
    requireSame("The restored twin's decision differs", game.decision, twin.decision);
  };
}
