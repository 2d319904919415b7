import { setTimeout as sleep } from "node:timers/promises";
import type { Scenario } from "../harness/scenario.ts";
import { measure, startServer } from "../harness/server.ts";
import { deckKind, prepareDecks, startTables } from "../mtg/stage.ts";

const WARM_UP_MS = 3000;

export const scenario: Scenario = {
  summary: "two-player Magic games, each with one command a second. Real decks when TICKHALL_CORPUS is set",
  defaults: { players: 4000, seconds: 30 },
  async run({ players, seconds }) {
    const server = await startServer();
    const bots = await startTables(server, players, await prepareDecks(server));
    await sleep(WARM_UP_MS);
    const [{ cores, cpuMs }, figures] = await measure(server, bots, seconds);
    await bots.call.verify();
    const { heapBytes, rssBytes } = await server.call.memory();
    const cpuMsPerCommand = cpuMs / figures.updateMs.count;
    return { players, decks: deckKind(), ...figures, serverCores: cores, cpuMsPerCommand, heapBytes, rssBytes };
  },
};
