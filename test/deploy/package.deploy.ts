import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readFileSync, readlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import express from "express";
import { build } from "vite";
import { packagePath, VERSION } from "../../src/server/package.ts";
import { useBrowser } from "../support/browser.ts";
import { newDataDirectory, temporaryDirectory } from "../support/data-directory.ts";
import { atEnd } from "../support/hooks.ts";
import { guest, until, watch } from "../support/players.ts";
import { spawnServer } from "../support/process.ts";
import { rawHttp } from "../support/raw-socket.ts";
import { freePort } from "../support/services.ts";

// npm passes its own settings on to what it runs, and these installs are a stranger's.
const strangersEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name)),
);
const run = (cwd, program, args, env = {}) =>
  promisify(execFile)(program, args, { cwd, env: { ...strangersEnvironment, ...env } });

async function install(source) {
  const folder = temporaryDirectory();
  writeFileSync(join(folder, "package.json"), "{}");
  await run(folder, "npm", ["install", "--prefer-offline", source]);
  assert.equal((await run(folder, "npx", ["--no", "--", "tickhall", "--version"])).stdout.trim(), VERSION);
  return folder;
}

const serveFrom = (cwd, environment = {}) =>
  spawnServer({ DATABASE_URL: "", ...environment }, { cwd, command: ["node_modules/.bin/tickhall", "serve"] });

async function servesEverything({ url }) {
  const script = /src="([^"]+\.js)"/.exec(await (await fetch(`${url}/magic`)).text())[1];
  assert.equal((await fetch(url + script)).status, 200);
  const ada = await guest(url);
  const [world, trip, table] = [
    watch(await ada.joinOrCreate("world")),
    watch(await ada.joinOrCreate("excursion")),
    watch(await ada.create("mtg")),
  ];
  await until(
    () => world.state.players?.has(world.sessionId) && trip.state.hero?.level === 1 && table.state.status === "waiting",
  );
}

describe("the package, as a stranger installs it", () => {
  const folder = temporaryDirectory();
  const tarball = join(folder, `tickhall-${VERSION}.tgz`);
  let installed;
  before(async () => {
    await run(packagePath(), "npm", ["pack", "--pack-destination", folder]);
    installed = await install(tarball);
  });

  it("serves from an empty folder, where a malformed request does not stop it", async () => {
    assert.ok(!existsSync(join(installed, "node_modules", "typescript")));
    const server = await serveFrom(installed);
    await rawHttp(
      server,
      "POST /matchmake/create/world HTTP/1.1\r\nHost: a b\r\nX-Forwarded-Proto: https, http\r\nConnection: close\r\n\r\n",
    );
    await servesEverything(server);
    assert.equal(await server.stop(), 0);
    assert.doesNotMatch(server.output(), /"level":[56]0/);
  });

  it("serves when installed from a git URL", async () => {
    const server = await serveFrom(await install(`git+${pathToFileURL(packagePath())}`), {
      GAME_DATA_DIR: await newDataDirectory(),
    });
    await servesEverything(server);
    await server.stop();
  });

  describe("its example client", () => {
    const site = { url: "" };
    const openPage = useBrowser(site);

    it("walks and predicts from another origin", async () => {
      const root = join(installed, "walker");
      cpSync(join(installed, "node_modules", "tickhall", "examples", "walker"), root, { recursive: true });
      await build({ root, logLevel: "error" });
      const files = express()
        .use(express.static(join(root, "dist")))
        .listen(0, "127.0.0.1");
      await once(files, "listening");
      atEnd.push(() => files.close());
      site.url = `http://127.0.0.1:${files.address().port}`;
      const server = await serveFrom(installed, { GAME_ALLOWED_ORIGINS: `http://hall.test:${files.address().port}` });

      const page = await openPage(`/?server=${server.url}`);
      const settled = async () =>
        /Predicted (\S+)\. Confirmed \1\./.exec(await page.locator("output").textContent())?.[1];
      const start = await until(settled);
      await page.keyboard.press("ArrowRight", { delay: 600 });
      await until(async () => parseInt(await settled()) > parseInt(start));
      await page.close();
      await server.stop();
    });
  });

  it("is deployed by deploy.sh, which rolls a broken release back", async () => {
    const root = temporaryDirectory();
    const port = await freePort();
    const stop = `[ ! -f pid ] || { kill $(cat pid) 2>/dev/null; while grep -qs '^State:.[^Z]' /proc/$(cat pid)/status; do sleep 0.1; done; }`;
    atEnd.push(() => run(root, "bash", ["-c", stop]));
    const environment = {
      TICKHALL_ROOT: root,
      TICKHALL_RESTART: `${stop}; node current/node_modules/.bin/tickhall serve >>log 2>&1 & echo $! >pid`,
      TICKHALL_HEALTH_URL: `http://127.0.0.1:${port}/healthz`,
      TICKHALL_HEALTH_SECONDS: "10",
      GAME_SERVER_PORT: String(port),
      GAME_DATA_DIR: await newDataDirectory(),
      DATABASE_URL: "",
    };
    const deploy = (file) => run(root, "bash", [packagePath("deploy", "deploy.sh"), file], environment);
    await deploy(tarball);
    const good = readlinkSync(join(root, "current"));
    const ada = await guest(`http://127.0.0.1:${port}`);

    const broken = join(folder, "broken");
    mkdirSync(broken);
    writeFileSync(join(broken, "package.json"), JSON.stringify({ name: "tickhall", version: "9.0.0", bin: "main.js" }));
    writeFileSync(join(broken, "main.js"), "throw new Error('a bad release')");
    await run(broken, "npm", ["pack"]);
    await assert.rejects(deploy(join(broken, "tickhall-9.0.0.tgz")), { code: 1, stderr: /Rolled back/ });
    assert.match(readFileSync(join(root, "log"), "utf8"), /a bad release/);
    assert.equal(readlinkSync(join(root, "current")), good);
    assert.equal((await ada.auth.getUserData()).user.id, ada.user.id);
  });
});
