import { z } from "zod";
import {
  Card,
  CardDetail,
  CardSearch,
  CardSet,
  CatalogueStatus,
  ImportState,
  pageOf,
  pageShape,
} from "../../../schema/cards.ts";
import { Paging } from "../../../schema/common.ts";
import type { PrintedCard } from "../../mtg/cards/card.ts";
import { cardIdOf } from "../../mtg/cards/names.ts";
import { searchCards } from "../../mtg/cards/search.ts";
import { unreadIn } from "../../mtg/oracle/compile.ts";
import { audit } from "../admin/moderation.ts";
import { inTurns, mapInTurns } from "../background/in-turns.ts";
import { type Route, route } from "../http/route.ts";
import { Refused } from "../refused.ts";
import type { Services } from "../services.ts";
import type { BackgroundImport } from "./background-import.ts";
import { currentCatalogue } from "./current.ts";
import { activeImport } from "./storage.ts";

export function describeCard(card: PrintedCard): Card {
  return { id: cardIdOf(card.name), ...card, unread: unreadIn(card).map(({ line }) => line) };
}

export function importRoutes({ database }: Services, job: BackgroundImport): Route[] {
  return [
    route({
      method: "post",
      path: "/api/admin/cards/import",
      summary: "Start to download and import the cards at GAME_CARDS_URL",
      access: "admin",
      response: ImportState,
      async handle({ account, response }) {
        job.start();
        await audit(database.manager, account, "import_cards", "");
        response.status(202);
        return job.state;
      },
    }),
    route({
      method: "get",
      path: "/api/admin/cards/import",
      summary: "How far the last import that this process started has come",
      access: "admin",
      response: ImportState,
      handle: () => job.state,
    }),
  ];
}

export function cardRoutes({ database, rateLimits }: Services): Route[] {
  return [
    route({
      method: "get",
      path: "/api/cards/status",
      summary: "How many cards there are, and whether any were imported",
      access: "public",
      response: CatalogueStatus,
      async handle() {
        const active = await activeImport(database);
        const cards = (await currentCatalogue(database)).size;
        return { cards, imported: active?.cards ?? 0, importedAt: active?.createdAt.toISOString() ?? null };
      },
    }),
    route({
      method: "get",
      path: "/api/cards/search",
      summary: "Search cards",
      access: "public",
      query: CardSearch,
      response: pageShape(Card),
      async handle({ query, address }) {
        await rateLimits.spend("cardSearches", address);
        const page = pageOf(await inTurns(searchCards(await currentCatalogue(database), query)), query);
        return { ...page, items: await mapInTurns(page.items, ({ card }) => describeCard(card)) };
      },
    }),
    route({
      method: "get",
      path: "/api/cards/:id",
      summary: "One card, by its id, its name or the Scryfall id of a printing",
      access: "public",
      params: z.object({ id: z.string().max(300) }),
      response: CardDetail,
      async handle({ params: { id }, address }) {
        const catalogue = await currentCatalogue(database);
        const entry = catalogue.findById(id) ?? catalogue.findEntry(id);
        if (entry) return { ...describeCard(entry.card), printings: entry.printings };
        await rateLimits.spend("cardSearches", address);
        const suggestion = catalogue.suggest(id);
        throw new Refused(
          "card_not_found",
          `No card has that id or name.${suggestion ? ` Did you mean "${suggestion}"?` : ""}`,
          404,
        );
      },
    }),
    route({
      method: "get",
      path: "/api/sets",
      summary: "The sets, newest first",
      access: "public",
      query: Paging,
      response: pageShape(CardSet),
      async handle({ query, address }) {
        await rateLimits.spend("cardSearches", address);
        const sets = (await currentCatalogue(database)).sets();
        const order = ({ releaseDate = "0", code }: z.infer<typeof CardSet>): string => `${releaseDate} ${code}`;
        return pageOf(
          sets.sort((a, b) => (order(a) < order(b) ? 1 : -1)),
          query,
        );
      },
    }),
  ];
}
