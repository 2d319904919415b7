import { AdventureLog, AdventureLogQuery, type HeroJson, type HeroMap, HeroName } from "../../../schema/hero-api.ts";
import type { Content } from "../../hero/content.ts";
import { npcPosition } from "../../hero/roads.ts";
import type { Account } from "../accounts/logins.ts";
import { route, type Route } from "../http/route.ts";
import type { Services } from "../services.ts";
import { createHero, findHero, readLog } from "./store.ts";

function mapOf({ atlas, tuning }: Content): HeroMap {
  return {
    towns: atlas.towns.map((town) => ({
      ...town,
      radius: tuning.TownRadius,
      npcs: town.npcs.map(({ id, name, type }, index) => ({ id, name, type, ...npcPosition(town, index, tuning) })),
    })),
    roads: atlas.roads.map(({ id, fromTownId, toTownId, distance, waypoints }) => ({
      id,
      fromTownId,
      toTownId,
      distance,
      waypoints,
    })),
    movementTickMs: tuning.MovementTickRate,
  };
}

/** Whatever touches a hero goes through its one room, which is opened, and so caught up, if need be. */
export function heroRoutes({ database, directory, storage }: Services, content: Content): Route[] {
  const map = mapOf(content);
  const ask = (account: Account, action: string, payload = {}): Promise<HeroJson> =>
    directory.call(`excursion-${account.id}`, action, payload, account) as Promise<HeroJson>;

  return [
    route({
      method: "get",
      path: "/api/v1/hero",
      summary: "The caller's hero, caught up to now",
      access: "account",
      handle: ({ account }) => ask(account, "read"),
    }),
    route({
      method: "post",
      path: "/api/v1/hero",
      summary: "Make the caller's hero (201), or give the one that they already have (200)",
      access: "account",
      body: HeroName.partial(),
      async handle({ account, body, response }) {
        if (!(await findHero(database, account.id))) storage.refuseIfLow(account);
        const isNew = await createHero(database, content, account.id, body.name ?? account.name);
        const hero = await ask(account, "read");
        response.status(isNew ? 201 : 200);
        return hero;
      },
    }),
    route({
      method: "post",
      path: "/api/v1/hero/name",
      summary: "Rename the caller's hero",
      access: "account",
      body: HeroName,
      handle: ({ account, body }) => ask(account, "rename", body),
    }),
    route({
      method: "get",
      path: "/api/v1/hero/adventure-log",
      summary: "The hero's adventure log, newest first",
      access: "account",
      query: AdventureLogQuery,
      response: AdventureLog,
      async handle({ account, query }) {
        await ask(account, "save");
        return readLog(database, account.id, query);
      },
    }),
    route({
      method: "get",
      path: "/api/v1/map",
      summary: "The towns and roads of the idle RPG",
      access: "public",
      handle: () => map,
    }),
  ];
}
