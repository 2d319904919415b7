import type { GameService, Services } from "../services.ts";

export async function openHero(_services: Services): Promise<GameService> {
  return { routes: [], rooms: {} };
}
