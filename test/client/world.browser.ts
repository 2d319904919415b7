import assert from "node:assert/strict";
import { STRAIGHT_STEP, TICK_MS, UNITS_PER_TILE } from "../../src/world/units.ts";
import { enterAs, PHONE, screenshots, useBrowser } from "../support/browser.ts";
import { until } from "../support/players.ts";
import { useServer } from "../support/server.ts";

/** Keeps every position that the page draws, by player name. */
const RECORDER = `window.drawn = {};
  addEventListener("drawn", ({ detail: { now, figures } }) => {
    window.present = [...figures.values()].map(({ name }) => name);
    for (const { name, drawn: { x, y } } of figures.values()) (window.drawn[name] ??= []).push({ now, x, y });
  }, true);`;

/** Drawing in software is slow, and a small window keeps the frame rate up. */
const SMALL = { width: 480, height: 400 };

describe("the world in a browser", () => {
  const server = useServer();
  const openPage = useBrowser(server);

  const trail = (page, name) => page.evaluate((name) => globalThis.drawn[name] ?? [], name);
  const placeOf = (page, name) => page.evaluate((name) => globalThis.drawn[name]?.at(-1), name);
  async function enter(name, options = {}, path = "/world") {
    const page = await openPage(path, { viewport: SMALL, ...options });
    await page.evaluate(RECORDER);
    await enterAs(page, name);
    await until(() => page.evaluate("window.present"));
    return page;
  }
  async function hold(page, key, isFarEnough) {
    await page.keyboard.down(key);
    await until(isFarEnough);
    await page.keyboard.up(key);
  }

  it("shows two players each other's walk and chat, with no jump at 100 ms delay and 20 ms jitter", async () => {
    const [ada, bo] = [await enter("Ada"), await enter("<i>Bo</i>")];
    for (const page of [ada, bo]) {
      await page.keyboard.press("F3");
      await page.getByLabel("Delay each way").fill("100");
      await page.getByLabel("Jitter").fill("20");
      await page.getByLabel("Jitter").blur();
    }
    const start = await until(() => placeOf(bo, "Ada"));
    await hold(ada, "ArrowRight", async () => (await placeOf(bo, "Ada")).x > start.x + 3 * UNITS_PER_TILE);
    await hold(ada, "KeyA", async () => (await placeOf(bo, "Ada")).x < start.x + 2 * UNITS_PER_TILE);
    await until(async () => (await placeOf(ada, "Ada")).x === (await placeOf(bo, "Ada")).x);

    for (const page of [ada, bo]) {
      const frames = await trail(page, "Ada");
      for (const [index, { now, x, y }] of frames.slice(1).entries()) {
        const walkable = ((now - frames[index].now) / TICK_MS) * STRAIGHT_STEP;
        const moved = Math.hypot(x - frames[index].x, y - frames[index].y);
        assert.ok(moved <= 1.5 * walkable + STRAIGHT_STEP / 2, `moved ${moved} in a frame that allows ${walkable}`);
      }
    }
    await until(
      async () =>
        Number(/RTT\s+(\d+) ms/.exec(await ada.getByRole("region", { name: "Network" }).innerText())?.[1]) >= 160,
    );

    await bo.keyboard.press("Enter");
    await bo.keyboard.type("<b>Welcome</b> to the square");
    await bo.keyboard.press("Enter");
    await ada.getByRole("log").getByText("<i>Bo</i> <b>Welcome</b> to the square").waitFor();
    await screenshots(ada, "world-network");
    await bo.close();
    await until(async () => (await ada.evaluate("window.present")).length === 1);
  });

  it("walks by touch through an exit, and is in the same place after a drop and a reload", async () => {
    const page = await enter("Cy", { viewport: PHONE, hasTouch: true });
    const stick = await page.getByRole("img", { name: "Drag to walk" }).boundingBox();
    const push = (dx, dy) =>
      page.mouse.move(stick.x + stick.width * (0.5 + dx / 3), stick.y + stick.height * (0.5 + dy / 3));
    await push(0, 0);
    await page.mouse.down();
    await push(1, 0);
    await page.waitForURL(/map=wilds/);
    await until(async () => (await placeOf(page, "Cy")).y > 90 * UNITS_PER_TILE);
    await page.mouse.up();
    await screenshots(page, "world-wilds");

    await page.getByRole("button", { name: "Network" }).click();
    await page.getByLabel("Drop every").fill("1");
    await page.getByText("Reconnecting").waitFor();
    await page.getByLabel("Drop every").fill("0");
    await page.getByText("Reconnecting").waitFor({ state: "hidden" });
    await page.waitForTimeout(500);
    const { x, y } = await placeOf(page, "Cy");
    await page.addInitScript(RECORDER);
    await page.reload();
    const after = await until(() => placeOf(page, "Cy"));
    assert.deepEqual([after.x, after.y], [x, y]);

    await page.getByRole("button", { name: "Watch" }).click();
    await until(async () => (await page.evaluate("window.present")).length === 0);
    await page.getByRole("link", { name: "Tickhall" }).click();
    await page.getByRole("heading", { name: "Welcome, Cy" }).waitFor();
  });
});
