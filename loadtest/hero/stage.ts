import { makeAccounts } from "../harness/accounts.ts";
import { type Child, startBots } from "../harness/remote.ts";
import { progress } from "../harness/scenario.ts";
import type { BenchServer } from "../harness/server.ts";
import type * as Bots from "./bots.ts";

/** Puts heroes online from a process of their own. They only watch until `call.play()`. */
export async function startHeroes(server: BenchServer, players: number): Promise<Child<typeof Bots>> {
  progress(`joining ${players} heroes`);
  const bots = startBots<typeof Bots>("loadtest/hero/bots");
  await bots.call.join(server.url, await makeAccounts(server, players));
  return bots;
}
