import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { HeroLedger, LEDGER_SETTINGS, TableLedger, WorldLedger } from "../support/ledgers.ts";
import { spawnServer, TICKHALL } from "../support/process.ts";
import { newStorage } from "../support/storage.ts";

const kills = Number(process.env.CHAOS_KILLS ?? 100);
const seed = Number(process.env.CHAOS_SEED ?? 1);
/** Long enough for every walker's position to be due for saving. */
const LONG_LIFE_MS = 11_000;

async function killWhileStarting(environment, afterMs) {
  const child = spawn(process.execPath, [...TICKHALL, "serve"], {
    env: { ...process.env, ...environment },
    stdio: "ignore",
  });
  const exited = once(child, "exit");
  await sleep(afterMs);
  child.kill("SIGKILL");
  await exited;
}

describe(`kill -9, ${kills} times, with seed ${seed}`, () => {
  it("loses and doubles nothing that was acknowledged", async () => {
    const environment = { ...(await newStorage()), ...LEDGER_SETTINGS, GAME_SERVER_PORT: "0" };
    const [heroes, tables, walkers] = [HeroLedger, TableLedger, WorldLedger].map((Ledger) => [
      new Ledger(),
      new Ledger(),
      new Ledger(),
    ]);
    const ledgers = [...heroes, ...tables, ...walkers];
    const moments = fc.sample(fc.noBias(fc.integer({ min: 0, max: 1500 })), { seed, numRuns: kills });

    for (const [life, moment] of [...moments, undefined].entries()) {
      const server = await spawnServer(environment);
      await Promise.all(ledgers.map((ledger) => ledger.join(server.url)));
      const ending =
        moment === undefined
          ? sleep(500).then(() => server.stop())
          : sleep(life % 25 === 0 ? LONG_LIFE_MS : moment).then(server.kill);
      await Promise.all([ending, ...ledgers.map((ledger) => ledger.play())]);
      assert.doesNotMatch(server.output(), /"level":[56]0/);
      if (life % 10 === 1) await killWhileStarting(environment, moment);
    }

    const total = (group, figure) => group.reduce((sum, ledger) => sum + ledger[figure], 0);
    assert.ok(ledgers.every(({ acknowledged }) => acknowledged > 0));
    console.log({
      kills,
      potions: total(heroes, "acknowledged"),
      answers: total(tables, "acknowledged"),
      gamesVerified: total(tables, "gamesVerified"),
    });
  });
});
