import { type DataSource, In } from "typeorm";
import type { z } from "zod";
import { pageOf, type Page } from "../../../schema/cards.ts";
import type { DeckListQuery, DeckSummary } from "../../../schema/decks.ts";
import type { PrintedCard } from "../../mtg/cards/card.ts";
import type { Catalogue } from "../../mtg/cards/catalogue.ts";
import { allEntriesOf } from "../../mtg/decks/deck.ts";
import { currentCatalogue } from "../cards/current.ts";
import { starterDecks } from "../cards/starter.ts";
import { checkUpload } from "./decks.ts";
import { summarize } from "./replies.ts";
import { type DeckRow, DeckTable } from "./tables.ts";
import { verdictKeyOf, verdictsOn } from "./verdicts.ts";

/** A deck may be 200 kB, and the embedded database answers nobody else while it sends them. */
const DECKS_AT_ONCE = 10;

export type ListQuery = z.infer<typeof DeckListQuery>;

function pageWithStatus(summaries: readonly DeckSummary[], query: ListQuery): Page<DeckSummary> {
  return pageOf(
    summaries.filter(({ status }) => status === (query.status ?? status)),
    query,
  );
}

export async function listStarters(database: DataSource, query: ListQuery): Promise<Page<DeckSummary>> {
  const catalogue = await currentCatalogue(database);
  const summaries: DeckSummary[] = [];
  for (const deck of starterDecks()) {
    const checked = await checkUpload({ text: deck.text, commanders: [], customCards: [] }, catalogue, query);
    summaries.push(summarize(deck, checked));
  }
  return pageWithStatus(summaries, query);
}

async function summarizeRow(
  database: DataSource,
  catalogue: Catalogue,
  row: DeckRow,
  query: ListQuery,
): Promise<DeckSummary> {
  const verdictOn = (card: PrintedCard): boolean | undefined => row.verdicts?.[verdictKeyOf(card)];
  const checked = await checkUpload(row, catalogue, { ...query, skipSuggestions: true, verdictOn });
  // They are about cards, and so stay true if the deck has been replaced meanwhile.
  if (allEntriesOf(checked.deck).some(({ card }) => verdictOn(card) === undefined))
    await database.manager.update(DeckTable, row.id, { verdicts: verdictsOn(checked) });
  return summarize(row, checked);
}

/** Checks only the decks of the page, unless it is filtered by what the check says. */
export async function listDecks(
  database: DataSource,
  ids: readonly string[],
  query: ListQuery,
): Promise<Page<DeckSummary>> {
  const catalogue = await currentCatalogue(database);
  const wanted = query.status ? ids : pageOf(ids, query).items;
  const summaries: DeckSummary[] = [];
  for (let first = 0; first < wanted.length; first += DECKS_AT_ONCE) {
    const some = wanted.slice(first, first + DECKS_AT_ONCE);
    const rows = await database.manager.findBy(DeckTable, { id: In(some) });
    for (const row of rows.sort((a, b) => some.indexOf(a.id) - some.indexOf(b.id)))
      summaries.push(await summarizeRow(database, catalogue, row, query));
  }
  return query.status ? pageWithStatus(summaries, query) : { ...pageOf(ids, query), items: summaries };
}
