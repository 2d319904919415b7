import { chooseEntity } from "../decisions/ask.ts";
import { characteristicsOf, controllerOf } from "../layers/index.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import type { PlayerId } from "../state/vocabulary.ts";

/** An opponent protects a Siege, and its controller any other battle (310.9a, 310.12a). */
export function possibleProtectors(game: Game, battle: GameObject): PlayerId[] {
  const controller = controllerOf(game, battle);
  const isSiege = characteristicsOf(game, battle).subtypes.includes("Siege");
  return game.playersInOrder().filter((player) => (player === controller) !== isSiege);
}

export function* chooseProtector(game: Game, battle: GameObject): Process {
  const prompt = `Choose who protects ${characteristicsOf(game, battle).name}`;
  const asking = { player: controllerOf(game, battle), prompt, purpose: "other" } as const;
  battle.protector = yield* chooseEntity(game, asking, possibleProtectors(game, battle));
}
