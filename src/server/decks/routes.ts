import { randomUUID } from "node:crypto";
import { z } from "zod";
import { pageShape, type Page } from "../../../schema/cards.ts";
import {
  DeckCheck,
  DeckDetail,
  DeckListQuery,
  DeckRulesQuery,
  DeckSummary,
  DeckUpload,
} from "../../../schema/decks.ts";
import type { CheckedDeck } from "../../mtg/decks/check.ts";
import { MAX_DECK_CHARACTERS } from "../../mtg/decks/deck.ts";
import { EXPORT_KINDS, exportDeck } from "../../mtg/decks/export.ts";
import type { Account } from "../accounts/logins.ts";
import { currentCatalogue } from "../cards/current.ts";
import { requireAdmin, type Route, route } from "../http/route.ts";
import { Refused } from "../refused.ts";
import type { Services } from "../services.ts";
import { checkUpload, deckNotFound, findDeck, type TableRules } from "./decks.ts";
import { listDecks, type ListQuery, listStarters } from "./lists.ts";
import { describeCheck, describeDeck } from "./replies.ts";
import { DeckTable, type DeckRow } from "./tables.ts";
import { verdictsOn } from "./verdicts.ts";

const MAX_DECKS_PER_ACCOUNT = 200;
const UPLOAD = { access: "account", body: DeckUpload, maxBodyBytes: MAX_DECK_CHARACTERS * 2 } as const;
const LISTING = { method: "get", query: DeckListQuery, response: pageShape(DeckSummary) } as const;
const DeckId = z.object({ id: z.string().max(100) });

function ownId(id: string): string {
  if (!z.uuid().safeParse(id).success) throw deckNotFound();
  return id;
}

export function deckRoutes({ database, rateLimits, storage }: Services): Route[] {
  async function check(upload: DeckUpload, address: string, rules?: TableRules): Promise<CheckedDeck> {
    await rateLimits.spend("deckChecks", address);
    return checkUpload(upload, await currentCatalogue(database), rules);
  }

  async function checkToSave(
    upload: DeckUpload,
    account: Account,
    address: string,
  ): Promise<{ checked: CheckedDeck; columns: Omit<DeckRow, "id" | "accountId"> }> {
    storage.refuseIfLow(account);
    const checked = await check(upload, address);
    const { deck, report } = checked;
    const verdicts = verdictsOn(checked);
    const columns = { ...upload, name: deck.name, format: report.format, verdicts, updatedAt: new Date() };
    const points = Math.ceil(Buffer.byteLength(JSON.stringify(columns)) / 1000);
    await rateLimits.spend("savedDeckKilobytes", address, { points });
    return { checked, columns };
  }

  async function listOwn(accountId: string, query: ListQuery, address: string): Promise<Page<DeckSummary>> {
    await rateLimits.spend("deckChecks", address);
    const decks = await database.query<{ id: string; bytes: number }[]>(
      `SELECT id, octet_length(text) + octet_length(custom_cards::text) AS bytes
       FROM mtg_decks WHERE account_id = $1 ORDER BY updated_at DESC, id`,
      [accountId],
    );
    // A list may read and check every deck, so it costs as many checks as it would fill.
    const allBytes = decks.reduce((sum, { bytes }) => sum + bytes, 0);
    await rateLimits.spend("deckChecks", address, { points: Math.floor(allBytes / MAX_DECK_CHARACTERS) });
    return listDecks(
      database,
      decks.map(({ id }) => id),
      query,
    );
  }

  return [
    route({
      ...UPLOAD,
      method: "post",
      path: "/api/decks",
      summary: "Save a deck, legal or not, and check it",
      response: DeckDetail,
      async handle({ account, body, address, response }) {
        const { checked, columns } = await checkToSave(body, account, address);
        const id = randomUUID();
        await database.transaction(async (manager) => {
          await manager.query("SELECT FROM accounts WHERE id = $1 FOR NO KEY UPDATE", [account.id]);
          if ((await manager.countBy(DeckTable, { accountId: account.id })) >= MAX_DECKS_PER_ACCOUNT) {
            throw new Refused(
              "too_many_decks",
              `An account holds ${MAX_DECKS_PER_ACCOUNT} decks. Delete one first.`,
              409,
            );
          }
          await manager.insert(DeckTable, { id, accountId: account.id, ...columns });
        });
        response.status(201);
        return describeDeck(id, body, checked);
      },
    }),
    route({
      ...UPLOAD,
      method: "post",
      path: "/api/decks/check",
      summary: "Check a deck without saving it",
      query: DeckRulesQuery,
      response: DeckCheck,
      handle: async ({ body, query, address }) => describeCheck(await check(body, address, query)),
    }),
    route({
      ...LISTING,
      path: "/api/decks",
      summary: "Your decks, the last saved first",
      access: "account",
      handle: ({ account, query, address }) => listOwn(account.id, query, address),
    }),
    route({
      ...LISTING,
      path: "/api/users/:userId/decks",
      summary: "An account's decks, for that account or an admin",
      access: "account",
      params: z.object({ userId: z.string().max(300) }),
      handle({ account, params: { userId }, query, address }) {
        if (userId === "me" || userId === account.id) return listOwn(account.id, query, address);
        requireAdmin(account);
        return listOwn(ownId(userId), query, address);
      },
    }),
    route({
      ...LISTING,
      path: "/api/decks/starters",
      summary: "The starter decks, which everyone may play",
      access: "public",
      async handle({ query, address }) {
        await rateLimits.spend("deckChecks", address);
        return listStarters(database, query);
      },
    }),
    route({
      method: "get",
      path: "/api/decks/:id",
      summary: "A deck with its cards, checked against today's catalogue",
      access: "account",
      params: DeckId,
      query: DeckRulesQuery,
      response: DeckDetail,
      async handle({ account, params: { id }, query, address }) {
        const upload = await findDeck(database, account.id, id);
        return describeDeck(id, upload, await check(upload, address, query));
      },
    }),
    route({
      ...UPLOAD,
      method: "put",
      path: "/api/decks/:id",
      summary: "Replace a deck",
      params: DeckId,
      response: DeckDetail,
      async handle({ account, params: { id }, body, address }) {
        const { checked, columns } = await checkToSave(body, account, address);
        const where = { id: ownId(id), accountId: account.id };
        if (!(await database.manager.update(DeckTable, where, columns)).affected) throw deckNotFound();
        return describeDeck(id, body, checked);
      },
    }),
    route({
      method: "delete",
      path: "/api/decks/:id",
      summary: "Delete a deck",
      access: "account",
      params: DeckId,
      async handle({ account, params: { id } }) {
        if (!(await database.manager.delete(DeckTable, { id: ownId(id), accountId: account.id })).affected)
          throw deckNotFound();
        return {};
      },
    }),
    route({
      method: "get",
      path: "/api/decks/:id/export",
      summary: "A deck as text or as a Cockatrice file",
      access: "account",
      params: DeckId,
      query: z.object({ as: z.enum(EXPORT_KINDS).default("text") }),
      async handle({ account, params: { id }, query, address, response }) {
        const checked = await check(await findDeck(database, account.id, id), address, { skipSuggestions: true });
        const fileName = checked.deck.name.replace(/[^\p{L}\p{N}]+/gu, "-");
        response.attachment(`${fileName}.${query.as === "cod" ? "cod" : "txt"}`);
        response.type(query.as === "cod" ? "application/xml" : "text/plain").send(exportDeck(checked, query.as));
      },
    }),
  ];
}
