import assert from "node:assert/strict";
import { enterAs, screenshots, useBrowser } from "../support/browser.ts";
import { useServer } from "../support/server.ts";
import { button, nextDecision, playByClicks } from "./magic-player.ts";

describe("Magic in a browser", () => {
  const server = useServer();
  const openPage = useBrowser(server);
  const labelsIn = (page, selector) =>
    page.locator(selector).evaluateAll((found) => found.map((element) => element.ariaLabel));

  it("plays a whole game by clicks against the bot, with a reload in the middle, and shows its replay", async () => {
    const page = await openPage("/magic", { reducedMotion: "reduce" });
    await enterAs(page, "Ada");
    await page.getByRole("button", { name: /Forge Riot/ }).click();
    await screenshots(page, "magic-lobby");
    await button(page, "Play against a bot").click();
    await nextDecision(page);
    await screenshots(page, "magic-mulligan");

    await playByClicks(page, async () => /Turn [5-9]/.test(await page.locator(".mtg-phases > p").innerText()));
    const position = async () => [
      await labelsIn(page, "[data-entities]"),
      await page.locator(".mtg-question").getAttribute("data-decision"),
    ];
    const before = await position();
    await page.reload();
    await nextDecision(page);
    assert.deepEqual(await position(), before);
    await page
      .getByRole("log")
      .getByText(/Ada plays/)
      .first()
      .waitFor();
    await screenshots(page, "magic-table");

    await playByClicks(page);
    const verdict = await page.locator(".mtg-prompt h2").innerText();
    const lives = await labelsIn(page, ".mtg-avatar");
    assert.ok(
      lives.some((label) => /, (0|-\d+) life/.test(label)),
      String(lives),
    );
    await screenshots(page, "magic-result");

    await page.getByRole("link", { name: "Watch the replay" }).click();
    await page.getByText("Opening hands").waitFor();
    await page.keyboard.press("ArrowRight");
    assert.ok(Number(await page.getByLabel("Position").inputValue()) > 0);
    await page.getByLabel("Position").press("End");
    await page.locator(".mtg-prompt").getByText(verdict).waitFor();
    assert.deepEqual(await labelsIn(page, ".mtg-avatar"), lives);
    await screenshots(page, "magic-replay");
    await button(page, "Verify").click();
    await page.getByText(/^Verified/).waitFor();
  });
});
