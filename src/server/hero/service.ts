import { z } from "zod";
import { ExcursionRoom } from "../../../rooms/ExcursionRoom.ts";
import type { Content } from "../../hero/content.ts";
import type { GameService, Services } from "../services.ts";
import { loadContent } from "./content-files.ts";
import { heroRoutes } from "./routes.ts";
import { loadMap } from "./stored-map.ts";

export interface HeroService extends GameService {
  readonly content: Content;
}

export async function openHero(services: Services): Promise<HeroService> {
  const fromFiles = loadContent(services.settings.GAME_HERO_OVERRIDES);
  const content = { ...fromFiles, atlas: await loadMap(services.database, fromFiles.atlas) };
  return {
    content,
    routes: heroRoutes(services, content),
    rooms: {
      excursion: { room: ExcursionRoom, entrance: { options: z.object({}), locate: ({ account }) => [account.id] } },
    },
  };
}
