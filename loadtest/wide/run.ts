import { once } from "node:events";
import { createReadStream } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Browser } from "playwright-core";
import { launchChromium } from "../harness/chromium.ts";
import { atEnd } from "../harness/clean-up.ts";
import { realCardsFile } from "../harness/import-cards.ts";
import { progress } from "../harness/scenario.ts";
import { startServer } from "../harness/server.ts";
import { Commands, listCommands } from "./commands.ts";
import { timeEndpoints } from "./endpoints.ts";
import { writeFiles } from "./files.ts";
import { timePages } from "./pages.ts";
import { sizesTimes, USUAL_SIZES } from "./sizes.ts";
import { stockServer } from "./stock.ts";
import type { Timing, Timings } from "./timing.ts";

const WORST_SHOWN = 8;

interface Setting {
  readonly browser: Browser;
  readonly cardsUrl: string;
  readonly commandNames: readonly string[];
}

/** Serves the real cards on loopback, for the import that an admin starts. */
async function mirrorOf(file: string): Promise<string> {
  const mirror = createServer((_request, response) => createReadStream(file).pipe(response));
  await once(mirror.listen(0, "127.0.0.1"), "listening");
  atEnd(() => mirror.close().closeAllConnections());
  return `http://127.0.0.1:${(mirror.address() as AddressInfo).port}/`;
}

function prefixed(prefix: string, timings: Timings): Timings {
  return Object.fromEntries(Object.entries(timings).map(([name, timing]) => [`${prefix} ${name}`, timing]));
}

async function timeAt(factor: number, { browser, cardsUrl, commandNames }: Setting): Promise<Timings> {
  const sizes = sizesTimes(factor);
  progress(`${factor}×: filling a server`);
  const files = writeFiles(sizes);
  const server = await startServer({ GAME_MAPS_DIR: files.maps, GAME_CARDS_URL: cardsUrl });
  const stock = await stockServer(server, sizes, files);
  const commands = new Commands(server, stock);
  progress(`${factor}×: importing the cards`);
  for (const file of files.cards) await commands.time("cards import", file);
  progress(`${factor}×: endpoints`);
  const endpoints = await timeEndpoints(server, stock, files);
  progress(`${factor}×: pages`);
  const pages = await timePages(browser, server, stock);
  progress(`${factor}×: commands`);
  await commands.timeTheRest(commandNames, sizes, files);
  return { ...endpoints, ...prefixed("page", pages), ...prefixed("tickhall", commands.timings) };
}

function worst(timings: Timings, figure: (timing: Timing, name: string) => number | undefined): object {
  const figures = Object.entries(timings).map(([name, timing]) => [name, figure(timing, name) ?? 0] as const);
  return Object.fromEntries(figures.sort(([, a], [, b]) => b - a).slice(0, WORST_SHOWN));
}

export async function timeEverything(): Promise<object> {
  const cardsUrl = await mirrorOf(realCardsFile());
  const browser = await launchChromium();
  atEnd(() => browser.close());
  const setting = { browser, cardsUrl, commandNames: await listCommands() };
  const usual = await timeAt(1, setting);
  const tenfold = await timeAt(10, setting);
  return {
    usualSizes: USUAL_SIZES,
    usual,
    tenfold,
    worst: {
      growth: worst(tenfold, ({ ms }, name) => ms / (usual[name]?.ms ?? NaN)),
      tenfoldWaitMs: worst(tenfold, ({ waitMs }) => waitMs),
      usualStallMs: worst(usual, ({ stallMs }) => stallMs),
      tenfoldStallMs: worst(tenfold, ({ stallMs }) => stallMs),
    },
  };
}
