import { type DataSource, In } from "typeorm";
import type { z } from "zod";
import { pageOf, type Page } from "../../../schema/cards.ts";
import type { DeckListQuery, DeckSummary } from "../../../schema/decks.ts";
import type { Catalogue } from "../../mtg/cards/catalogue.ts";
import type { CheckedDeck } from "../../mtg/decks/check.ts";
import { allEntriesOf } from "../../mtg/decks/deck.ts";
import { currentCatalogue, editionOf } from "../cards/current.ts";
import { starterDecks } from "../cards/starter.ts";
import { checkUpload } from "./decks.ts";
import { summarize } from "./replies.ts";
import { type DeckRow, DeckTable, type Verdicts } from "./tables.ts";

/** A deck may be 200 kB, and the embedded database answers nobody else while it sends them. */
const DECKS_AT_ONCE = 10;

export type ListQuery = z.infer<typeof DeckListQuery>;

export function verdictsOn({ deck, report }: CheckedDeck, catalogue: Catalogue): Verdicts {
  const manual = new Set(report.manual);
  return {
    edition: editionOf(catalogue),
    cards: allEntriesOf(deck).map(({ card: { name } }) => [name, !manual.has(name)]),
  };
}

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
  const { verdicts: stored, ...upload } = row;
  const verdicts = stored?.edition === editionOf(catalogue) ? new Map(stored.cards) : undefined;
  const checked = await checkUpload(upload, catalogue, { ...query, skipSuggestions: true, verdicts });
  // They are about cards, and so stay true if the deck has been replaced meanwhile.
  if (!verdicts) await database.manager.update(DeckTable, row.id, { verdicts: verdictsOn(checked, catalogue) });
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
