import type { GameService, Services } from "../services.ts";

export async function openWorld(_services: Services): Promise<GameService> {
  return { routes: [], rooms: {} };
}
