import type { Browser } from "playwright-core";
import type { BenchServer } from "../harness/server.ts";
import { MAP_NAME } from "./files.ts";
import type { Stock } from "./stock.ts";
import { type Timing, type Timings, watching } from "./timing.ts";

const PATIENCE_MS = 120_000;
/** The status is asked for again and again, so it is no part of a load. */
const READ_LOADS = `performance.getEntries()
  .filter(({ name, transferSize }) => transferSize !== undefined && !name.endsWith("/api/status"))
  .map(({ responseEnd, transferSize }) => ({ responseEnd, transferSize }))`;

/** Each page's name, its path, and what shows once it can be used. */
function pagesOf({ deckIds, replay, roomId }: Stock): [name: string, path: string, shown: string][] {
  return [
    ["/", "/", "text=Welcome,"],
    ["/status", "/status", "text=The server is up"],
    ["/admin", "/admin", "tbody tr"],
    ["/world", `/world?map=${MAP_NAME}`, "canvas"],
    ["/hero", "/hero", "canvas"],
    ["/magic", "/magic", "text=Forge Riot"],
    ["/magic/decks", "/magic/decks", 'a[href*="/decks/"]:has-text("Stocked")'],
    ["/magic/decks/{id}", `/magic/decks/${deckIds[0]}`, ".mtg-verdict"],
    ["/magic/cards", "/magic/cards", ".mtg-card"],
    ["/magic/replays", "/magic/replays", `a[href$="${replay.id}"]`],
    ["/magic/replays/{id}", `/magic/replays/${replay.id}`, ".mtg-avatar"],
    ["/magic/watch/{id}", `/magic/watch/${roomId}`, ".mtg-avatar"],
  ];
}

/** In a new profile, which has nothing cached. It lasts until the page shows and the last of its files has come. */
async function load(browser: Browser, url: string, token: string, path: string, shown: string): Promise<Timing> {
  const origins = [{ origin: url, localStorage: [{ name: `tickhall:token:${url}`, value: token }] }];
  const context = await browser.newContext({ storageState: { cookies: [], origins } });
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    await page.goto(url + path, { waitUntil: "commit" });
    await page.locator(shown).first().waitFor();
    const shownMs = await page.evaluate<number>("performance.now()");
    await page.waitForLoadState("networkidle");
    const loads = await page.evaluate<{ responseEnd: number; transferSize: number }[]>(READ_LOADS);
    return {
      ms: Math.max(shownMs, ...loads.map(({ responseEnd }) => responseEnd)),
      kilobytes: loads.reduce((sum, { transferSize }) => sum + transferSize, 0) / 1000,
    };
  } finally {
    await context.close();
  }
}

export async function timePages(browser: Browser, server: BenchServer, stock: Stock): Promise<Timings> {
  const timings: Timings = {};
  for (const [name, path, shown] of pagesOf(stock)) {
    const { serverCpuMs, ...timing } = await watching(server, () =>
      load(browser, server.url, stock.owner.token, path, shown),
    );
    timings[name] = timing;
  }
  return timings;
}
