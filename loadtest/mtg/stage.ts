import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { makeAccounts } from "../harness/accounts.ts";
import { importCards, realCardsFile } from "../harness/import-cards.ts";
import { type Child, startBots } from "../harness/remote.ts";
import { progress } from "../harness/scenario.ts";
import type { BenchServer } from "../harness/server.ts";
import type * as Bots from "./bots.ts";
import type { DeckSource } from "./game.ts";

const REAL_DECKS = ["welcome", "arena-starter", "challenger"];

export function deckKind(): "real" | "starter" {
  return process.env.TICKHALL_CORPUS ? "real" : "starter";
}

export async function starterDeckSources(): Promise<DeckSource[]> {
  const { starterDecks } = await import("../../src/server/cards/starter.ts");
  return starterDecks().map(({ id }) => ({ id }));
}

/** With TICKHALL_CORPUS set, imports its cards and gives its preconstructed decks. Otherwise gives the starter decks. */
export async function prepareDecks(server: BenchServer): Promise<DeckSource[]> {
  if (deckKind() === "starter") return starterDeckSources();
  const corpus = resolve(process.env.TICKHALL_CORPUS ?? "");
  progress("importing the cards");
  await importCards(server, realCardsFile());
  return REAL_DECKS.map((name) => join(corpus, "decks", "precon", name)).flatMap((folder) =>
    readdirSync(folder).map((file) => ({ text: readFileSync(join(folder, file), "utf8") })),
  );
}

export function startMagicBots(): Child<typeof Bots> {
  return startBots<typeof Bots>("loadtest/mtg/bots");
}

/** Starts two-player games from a process of their own, each getting a command a second. Starter decks by default. */
export async function startTables(
  server: BenchServer,
  players: number,
  decks?: DeckSource[],
): Promise<Child<typeof Bots>> {
  progress(`seating ${players} players`);
  const bots = startMagicBots();
  await bots.call.seatPairs(server.url, await makeAccounts(server, players), decks ?? (await starterDeckSources()));
  await bots.call.play();
  return bots;
}
