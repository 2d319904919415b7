import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { tickhall } from "../../support/cli.ts";

describe("tickhall mtg", () => {
  let folder;
  before(() => (folder = mkdtempSync(join(tmpdir(), "tickhall-mtg-"))));
  after(() => rmSync(folder, { recursive: true }));
  const mtg = (...args) =>
    tickhall(["mtg", ...args, "--json"], { GAME_DATA_DIR: join(folder, "none"), DATABASE_URL: "" });

  it("simulates the same games from the same seed in another process", async () => {
    const args = [
      "simulate",
      "--deck",
      "starter-forge-riot",
      "--deck",
      "starter-dawn-watch",
      "--games",
      "2",
      "--seed",
      "s",
    ];
    const [first, second] = await Promise.all([mtg(...args), mtg(...args)]);
    const { games, finished, errors, decisions, cpuMs, digest } = first.json();
    assert.deepEqual([first.code, games, finished, errors], [0, 2, 2, 0]);
    assert.ok(decisions > 200 && cpuMs > 0);
    assert.equal(second.json().digest, digest);
  });

  it("passes the manual's scenario, and fails it with a wrong expectation", async () => {
    const manual = readFileSync(new URL("../../../docs/magic-testing.md", import.meta.url), "utf8");
    const example = /```yaml\r?\n(.*?)```/s.exec(manual)[1];
    const [right, wrong] = [join(folder, "right.yaml"), join(folder, "wrong.yaml")];
    writeFileSync(right, example);
    writeFileSync(wrong, example.replace("20 life", "19 life"));
    const [passed, failed] = await Promise.all([mtg("scenario", right), mtg("scenario", wrong)]);
    assert.equal(passed.code, 0);
    assert.equal(passed.json().state.players[1].handSize, 1);
    assert.ok(passed.json().log.some((line) => line.includes("Bolt")));
    assert.equal(failed.code, 1);
    assert.match(failed.json().problems[0], /Expected B: 19 life\. Found: 20 life/);
  });
});
