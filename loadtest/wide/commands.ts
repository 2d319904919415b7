import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { runCommand } from "../harness/command.ts";
import { type BenchServer, startServer } from "../harness/server.ts";
import { type Files, MAP_NAME } from "./files.ts";
import { Requests } from "./requests.ts";
import type { Sizes } from "./sizes.ts";
import { FAULT_ID, type Stock } from "./stock.ts";
import { asking, requireTimed, type Timings, watching } from "./timing.ts";

/** The commands that `--help` lists under a command, down to those that have none of their own. */
export async function listCommands(words: readonly string[] = []): Promise<string[]> {
  const { output } = await runCommand({}, [...words, "--help"]);
  const listed = output.split("Commands:")[1]?.match(/(?<=^ {2})[\w-]+/gm) ?? [];
  const names: string[] = [];
  for (const name of listed.filter((word) => word !== "help"))
    names.push(...(words.length > 0 ? [[...words, name].join(" ")] : await listCommands([name])));
  return names.length > 0 ? names : [words.join(" ")];
}

/** Runs `tickhall` commands beside a server, once each. */
export class Commands {
  readonly timings: Timings = {};

  constructor(
    private readonly server: BenchServer,
    private readonly stock: Stock,
  ) {}

  /** A command that is timed again adds to its earlier figures. */
  async time(name: string, ...values: (string | number)[]): Promise<void> {
    const { server, timings } = this;
    const words = [...name.replace(/ \(.*/, "").split(" "), ...values.map(String)];
    const ask = (): Promise<unknown> =>
      new Requests(server, this.stock.spareTokens[0] ?? "").json("GET /auth/userdata");
    const { seconds, cpuMs, stallMs, waitMs } = await watching(server, () =>
      asking(ask, runCommand(server.environment, words)),
    );
    const earlier = { ms: 0, cpuMs: 0, stallMs: 0, waitMs: 0, ...timings[name] };
    timings[name] = {
      ms: earlier.ms + 1000 * seconds,
      cpuMs: earlier.cpuMs + cpuMs,
      stallMs: Math.max(earlier.stallMs, stallMs),
      waitMs: Math.max(earlier.waitMs, waitMs),
    };
  }

  /** Ends with a restore and a restart, which leave the server stopped. Throws unless all of `wanted` are timed. */
  async timeTheRest(wanted: readonly string[], sizes: Sizes, files: Files): Promise<void> {
    const { server, stock } = this;
    const [fault, backup] = [join(files.folder, "fault.json"), join(files.folder, "backup.gz")];
    const report = await new Requests(server, stock.owner.token).json("GET /api/admin/faults/{id}", {
      path: [FAULT_ID],
    });
    writeFileSync(fault, JSON.stringify(report));

    await this.time("--help");
    await this.time("map check", join(files.maps, MAP_NAME));
    await this.time("hero simulate", "--hours", sizes.heroHours);
    await this.time("cards explain", files.cardNames[777] ?? "");
    await this.time("cards coverage (a tenth of the cards)", "--cards", files.fewerCards);
    for (const name of ["deck check", "deck export"]) await this.time(name, files.deck, "--format", "casual");
    await this.time("mtg simulate", "--games", sizes.simulatedGames);
    await this.time("mtg scenario", files.scenarios);
    await this.time("mtg reproduce", fault);
    for (const action of ["grant", "revoke", "kick", "ban", "unban"]) await this.time(`user ${action}`, "Bot 7");
    await this.time("user reset-password", stock.owner.credentials.email);
    await this.time("user list", "bot 19");
    await this.time("user invite");
    await this.time("backup", backup);
    await this.time("restore", backup, "--replace");

    await server.stop("SIGTERM");
    const again = await startServer(server.environment);
    this.timings["serve"] = { ms: again.readyMs };
    const askedAt = performance.now();
    await fetch(`${again.url}/api/cards/status`);
    this.timings["serve (until the cards are in use)"] = { ms: again.readyMs + performance.now() - askedAt };
    await again.stop("SIGTERM");
    requireTimed("commands", wanted, this.timings);
  }
}
