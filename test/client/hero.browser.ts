import assert from "node:assert/strict";
import { advance, nextChangeAt } from "../../src/hero/advance.ts";
import { SAVE_VERSION } from "../../src/hero/save.ts";
import { newHero } from "../../src/hero/setup.ts";
import { milestoneOf } from "../../src/hero/summary.ts";
import { contentWith } from "../../src/server/hero/content-files.ts";
import { HOUR, MINUTE } from "../hero/support.ts";
import { ENDLESS_FIGHT, tuned } from "../server/hero/support.ts";
import { enterAs, PHONE, screenshots, useBrowser } from "../support/browser.ts";
import { useServer } from "../support/server.ts";

/** Drawing in software costs by the pixel. */
const SMALL = { viewport: PHONE };
const button = (page, name) => page.getByRole("button", { name });

describe("the hero in a browser", () => {
  describe("in a fight", () => {
    const server = useServer(() => tuned({ ...ENDLESS_FIGHT, HeroAttackSpeed: 1, HeroBaseHp: 960 }));
    const openPage = useBrowser(server);

    it("drinks a potion, takes a buff by key, resumes after a reload, and can be watched", async () => {
      const page = await openPage("/hero", SMALL);
      await enterAs(page, "<b>Ada</b>");
      await page.getByText(/^Fighting /).waitFor();
      await button(page, "Potion 3 left").click();
      await page.getByText(/Drank a potion: \+[1-9]/).waitFor();
      await page.keyboard.press("2");
      await button(page, /Rage \d:\d\d/).waitFor();
      await page.reload();
      await button(page, "Potion 2 left").waitFor();

      await button(page, "Rename or share").click();
      await page.getByLabel("Let others watch").click();
      const link = new URL(await page.getByLabel("Link for spectators").inputValue());
      await page.goto("about:blank");
      const onlooker = await openPage(link.pathname, SMALL);
      await enterAs(onlooker, "Grace");
      await onlooker.getByText("You are watching <b>Ada</b>.").waitFor();
      assert.equal(await button(onlooker, /Potion/).count(), 0);
    });
  });

  describe("from a save", () => {
    const tuning = { TownRestMin: 2 * MINUTE, TownRestMax: 2 * MINUTE, MerchantWaitMs: 2 * MINUTE };
    const server = useServer(() => tuned(tuning));
    const openPage = useBrowser(server);

    /** Opens the screen on a hero of some hours' standing, at the first moment that `isReady`. */
    async function resumeAt(isReady, { absent = false } = {}) {
      const simulation = newHero(contentWith({ tuning }), "browser");
      const { hero } = simulation;
      const born = milestoneOf(hero);
      advance(simulation, 9 * HOUR);
      while (isReady(hero)) advance(simulation, nextChangeAt(simulation));
      while (!isReady(hero)) advance(simulation, nextChangeAt(simulation));
      const page = await openPage("/", SMALL);
      const client = await server.guest("Brunhild");
      const save = JSON.stringify({
        version: SAVE_VERSION,
        hero,
        epoch: Date.now(),
        seen: absent ? born : milestoneOf(hero),
      });
      await server.services.database.query("INSERT INTO heroes (account_id, name, save) VALUES ($1, 'Brunhild', $2)", [
        client.user.id,
        save,
      ]);
      await page.evaluate(
        (token) => localStorage.setItem(`tickhall:token:${location.origin}`, token),
        client.auth.token,
      );
      await page.goto("/hero");
      return page;
    }

    it("reads what happened while away, takes a quest in town, and finds it in the log", async () => {
      const page = await resumeAt((hero) => hero.activity === "town_rest", { absent: true });
      await page.getByText(/Brunhild travelled on for 9 hours/).waitFor();
      await screenshots(page, "hero-away");
      await button(page, "Carry on").click();
      await screenshots(page, "hero-town");
      await page.locator(".hero-npc", { hasText: "Quests" }).click();
      await button(page, "Accept").first().click();
      await button(page, "Taken").waitFor();
      await screenshots(page, "hero-npc");
      await button(page, "Close").click();
      await page.getByRole("button", { name: "Quests", exact: true }).click();
      await page.getByRole("meter", { name: "Progress" }).waitFor();
      await screenshots(page, "hero-quests");
      await button(page, "Log").click();
      await page.getByText(/^Took “/).waitFor();
    });

    it("gives alms to the wandering merchant", async () => {
      const page = await resumeAt((hero) => hero.activity === "merchant");
      await button(page, /Walk on/).waitFor();
      await screenshots(page, "hero-merchant");
      await button(page, /Give .* gold/).click();
      await page.getByText(/You were given/).waitFor();
    });

    it("revives a fallen hero", async () => {
      const page = await resumeAt((hero) => hero.hp === 0);
      await button(page, "Revive now").waitFor();
      await screenshots(page, "hero-fallen");
      await button(page, "Revive now").click();
      await page.getByText("Rose again.").waitFor();
    });
  });
});
