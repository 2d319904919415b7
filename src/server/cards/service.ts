import { deckRoutes } from "../decks/routes.ts";
import type { GameService, Services } from "../services.ts";
import { BackgroundImport } from "./background-import.ts";
import { currentCatalogue } from "./current.ts";
import { cardRoutes, importRoutes } from "./routes.ts";

export async function openCards(services: Services): Promise<GameService> {
  const { database, log } = services;
  const job = new BackgroundImport(services);
  // The start does not wait for the cards, and the first player seldom has to.
  const loading = currentCatalogue(database).catch((error: unknown) =>
    log.error({ err: error }, "the cards did not load"),
  );
  return {
    routes: [...cardRoutes(services), ...importRoutes(services, job), ...deckRoutes(services)],
    rooms: {},
    async close() {
      await Promise.all([job.stop(), loading]);
    },
  };
}
