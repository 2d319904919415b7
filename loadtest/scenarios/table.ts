import { setTimeout as sleep } from "node:timers/promises";
import { makeAccounts } from "../harness/accounts.ts";
import type { Scenario } from "../harness/scenario.ts";
import { measure, startServer } from "../harness/server.ts";
import { deckKind, prepareDecks, startMagicBots } from "../mtg/stage.ts";

const SEATS = 8;
const MESSAGES_PER_SECOND = 1000;
const WARM_UP_MS = 5000;

export const scenario: Scenario = {
  summary: "one Magic table with 8 seats, the other players watching, and 1,000 commands a second",
  defaults: { players: 28, seconds: 20 },
  async run({ players, seconds }) {
    const server = await startServer();
    const decks = await prepareDecks(server);
    const tokens = await makeAccounts(server, Math.max(SEATS, players));
    const bots = startMagicBots();
    await bots.call.seatCrowd(server.url, tokens.slice(0, SEATS), tokens.slice(SEATS), decks);
    await bots.call.flood(SEATS, MESSAGES_PER_SECOND);
    await sleep(WARM_UP_MS);
    const [{ cores }, figures] = await measure(server, bots, seconds);
    await bots.call.verify();
    return { seats: SEATS, spectators: tokens.length - SEATS, decks: deckKind(), ...figures, serverCores: cores };
  },
};
