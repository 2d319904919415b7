import { setTimeout as sleep } from "node:timers/promises";
import { makeAccounts } from "../harness/accounts.ts";
import { importCards, realCardsFile } from "../harness/import-cards.ts";
import { progress, type Scenario } from "../harness/scenario.ts";
import { startServer } from "../harness/server.ts";
import { starterDeckSources, startMagicBots } from "../mtg/stage.ts";

export const scenario: Scenario = {
  summary:
    "the first ever start, peak memory with a card import and a game of --players, and a start with all cards. Needs TICKHALL_CORPUS",
  defaults: { players: 4, seconds: 3 },
  async run({ players, seconds }) {
    const cards = realCardsFile();
    const first = await startServer();
    const bots = startMagicBots();
    await bots.call.seatCrowd(first.url, await makeAccounts(first, players), [], await starterDeckSources());
    await bots.call.play();
    progress("importing the cards");
    const cardImport = await importCards(first, cards);
    // The server loads the new cards when they are first asked for.
    await fetch(`${first.url}/api/cards/status`);
    await sleep(seconds * 1000);
    const { peakRssBytes } = await first.call.memory();
    await bots.stop();
    await first.stop("SIGTERM");

    const second = await startServer(first.environment);
    const askedAt = performance.now();
    const { imported } = (await (await fetch(`${second.url}/api/cards/status`)).json()) as { imported: number };
    return {
      firstStartMs: first.readyMs,
      readyMs: second.readyMs,
      firstCardRequestMs: performance.now() - askedAt,
      imported,
      importSeconds: cardImport.seconds,
      // The two peaks need not come together, so their sum is an upper bound.
      peakRssBytes: {
        server: peakRssBytes,
        import: cardImport.peakRssBytes,
        total: peakRssBytes + cardImport.peakRssBytes,
      },
    };
  },
};
