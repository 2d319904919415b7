import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { packagePath } from "../../src/server/package.ts";
import { temporaryDirectory } from "../support/data-directory.ts";
import { until } from "../support/players.ts";
import { useServer } from "../support/server.ts";
import { freePort, runService } from "../support/services.ts";

// In a process of its own, since Node.js reads extra certificate authorities only when it starts.
const STOCK_CLIENT = `
  import { Client } from "@colyseus/sdk";
  const client = new Client(process.env.SITE, { headers: { origin: process.env.SITE } });
  await client.auth.signInAnonymously({ name: "Ada" });
  const world = await client.joinOrCreate("world");
  await new Promise((resolve) => world.onStateChange(() => world.state.players.size && resolve()));
  console.log(world.connection.transport.ws.url.split("?")[0], world.state.players.get(world.sessionId).name);
  await world.leave();`;

describe("deploy/Caddyfile", () => {
  const server = useServer({ GAME_TRUSTED_PROXIES: "127.0.0.1" });

  it("carries a stock client over https and wss", async () => {
    const folder = temporaryDirectory();
    const [port, config] = [await freePort(), join(folder, "Caddyfile")];
    const loopbackOnly = [
      "admin off",
      "local_certs",
      "skip_install_trust",
      "auto_https disable_redirects",
      "default_bind 127.0.0.1",
    ];
    writeFileSync(config, `{\n${loopbackOnly.join("\n")}\n}\nimport "${packagePath("deploy", "Caddyfile")}"\n`);
    await runService("caddy", ["run", "--config", config], port, {
      TICKHALL_DOMAIN: `localhost:${port}`,
      TICKHALL_UPSTREAM: new URL(server.url).host,
      XDG_DATA_HOME: folder,
      XDG_CONFIG_HOME: folder,
    });
    await until(() => existsSync(join(folder, "caddy/certificates/local/localhost/localhost.json")));
    const env = {
      ...process.env,
      SITE: `https://localhost:${port}`,
      NODE_EXTRA_CA_CERTS: join(folder, "caddy/pki/authorities/local/root.crt"),
    };
    const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", STOCK_CLIENT], {
      env,
    });
    assert.match(stdout, new RegExp(`^wss://localhost:${port}/\\S+ Ada`));
  });
});
