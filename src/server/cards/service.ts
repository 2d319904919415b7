import type { GameService, Services } from "../services.ts";

export async function openCards(_services: Services): Promise<GameService> {
  return { routes: [], rooms: {} };
}
