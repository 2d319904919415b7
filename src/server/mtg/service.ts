import type { GameService, Services } from "../services.ts";

export async function openMtg(_services: Services, _cards: GameService): Promise<GameService> {
  return { routes: [], rooms: {} };
}
