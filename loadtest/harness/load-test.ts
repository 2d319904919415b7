import { parseArgs } from "node:util";
import { cli, type Options } from "@colyseus/loadtest";
import { Client } from "@colyseus/sdk";

const DEFAULT_SECONDS = "30";

/** Runs one signed-in guest for each client under @colyseus/loadtest, which would never stop by itself, for `--seconds`. */
export function runLoadTest(play: (client: Client, options: Options) => Promise<void>): void {
  const { values } = parseArgs({ options: { seconds: { type: "string", default: DEFAULT_SECONDS } }, strict: false });
  let playing = 0;
  let failed = 0;
  cli(async (options) => {
    const client = new Client(options.endpoint);
    try {
      await client.auth.signInAnonymously({ name: `Bot ${options.clientId}` });
      await play(client, options);
      playing++;
    } catch (error) {
      failed++;
      throw error;
    }
  });
  setTimeout(
    () => {
      process.once("exit", () => process.stderr.write(`${playing} clients played, and ${failed} failed.\n`));
      process.exit(failed > 0 || playing === 0 ? 1 : 0);
    },
    Number(values.seconds) * 1000,
  );
}
