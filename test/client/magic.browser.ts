import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { atomicFile, mtgjsonRow } from "../mtg/cards/samples.ts";
import { forgetImports, useMirror } from "../server/cards/mirror.ts";
import { enterAs, screenshots, useBrowser } from "../support/browser.ts";
import { watch } from "../support/players.ts";
import { useServer } from "../support/server.ts";
import { button, nextDecision, openSignedIn, playByClicks, STILL } from "./magic-player.ts";

describe("Magic in a browser", () => {
  const at = useMirror({ "/cards.json": JSON.stringify(atomicFile([mtgjsonRow("Reel")])) });
  const server = useServer(() => ({ GAME_CARDS_URL: at("/cards.json") }));
  afterEach(() => forgetImports(server));
  const openPage = useBrowser(server);
  const labelsIn = (page, selector) =>
    page.locator(selector).evaluateAll((found) => found.map((element) => element.ariaLabel));
  const openAs = (client, path) => openSignedIn(openPage, client, path);

  it("plays a whole game by clicks against the bot, with a reload in the middle, and shows its replay", async () => {
    const page = await openPage("/magic", STILL);
    await enterAs(page, "Ada");
    await page.getByRole("button", { name: /Forge Riot/ }).click();
    await screenshots(page, "magic-lobby");
    await button(page, "Play against a bot").click();
    await nextDecision(page);
    await screenshots(page, "magic-mulligan");

    await playByClicks(page, async () => /Turn ([3-9]|\d\d)/.test(await page.locator(".mtg-phases > p").innerText()));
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
      .getByText(/Ada keeps/)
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

  it("takes a number, a division, an order and a block from the keyboard", async () => {
    const ada = await server.admin("Ada");
    const deckOf = async (text) => ({ deckId: (await ada.http.post("/api/decks", { body: { text } })).data.id });
    const room = watch(await ada.create("mtg"));
    await room.request("cmd_select_deck", await deckOf("7 Open the Furnace\n7 Scatter Coals\n7 Breakwater Crab"));
    await room.request("cmd_add_bot", await deckOf("20 Island"));
    await room.request("cmd_ready", {});
    const page = await openAs(ada, `/magic/table/${room.roomId}`);
    const override = (action) => ada.http.post(`/api/admin/rooms/${room.roomId}/override`, { body: { action } });
    const pick = (scope, name) => page.locator(scope).getByRole("button", { name }).first().press("Enter");
    async function confirm(label) {
      await page.locator('[aria-busy="false"]').getByRole("button", { name: label, exact: true }).waitFor();
      await page.keyboard.press("Space");
    }

    await playByClicks(page, () => button(page, "To combat").isVisible());
    // Any fifteen of the 21 cards hold one of each.
    await override({ kind: "draw", player: 0, amount: 8 });
    await override({ kind: "mana", player: 0, mana: [..."RRRRRRR"] });
    const token = { name: "Ogre", typeLine: "Creature — Ogre", power: 4, toughness: 4 };
    await override({ kind: "token", player: 1, token, amount: 2 });
    await page.getByRole("button", { name: /^2 of Ogre/ }).waitFor();

    await pick(".mtg-hand", /^Open the Furnace.*playable/);
    await page.getByRole("spinbutton").fill("3");
    await screenshots(page, "magic-number");
    await confirm("Choose 3");
    await page.locator('.mtg-far [data-mark="target"]').first().waitFor();
    await page.keyboard.press("n");
    await page.keyboard.press("Enter");
    await button(page, "Bot 1, 17 life").waitFor();

    await pick(".mtg-hand", /^Scatter Coals.*playable/);
    await pick(".mtg-far", /Ogre.*target/);
    await pick(".mtg-far", /^Bot 1.*target/);
    await screenshots(page, "magic-targets");
    await confirm("Confirm");
    await page.getByRole("spinbutton", { name: "Ogre" }).fill("1");
    await page.getByRole("spinbutton", { name: "Bot 1" }).fill("2");
    await screenshots(page, "magic-distribute");
    await confirm("Confirm");
    await button(page, "Bot 1, 15 life").waitFor();

    await override({ kind: "mana", player: 0, mana: ["U", "U"] });
    await pick(".mtg-hand", /^Breakwater Crab.*playable/);
    await page.locator(".mtg-tray").waitFor();
    await screenshots(page, "magic-tray");
    await confirm("Choose none");
    await playByClicks(page, (kind) => kind === "priority");

    for (const [amount, name] of ["Lamp", "Bell"].entries()) {
      const text = `At the beginning of your end step, you gain ${amount + 1} life.`;
      await override({ kind: "token", player: 0, token: { name, typeLine: "Artifact", text } });
    }
    await page.getByRole("button", { name: /^Bell/ }).waitFor();
    await playByClicks(page, (kind) => kind === "order");
    const order = () =>
      page.locator("ol.mtg-options li").evaluateAll((found) => found.map((row) => /Lamp|Bell/.exec(row.innerText)[0]));
    const offered = await order();
    await pick(".mtg-prompt", /^Later/);
    assert.deepEqual(await order(), offered.toReversed());
    await screenshots(page, "magic-order");
    await confirm("Confirm the order");
    await button(page, "Ada, 23 life").waitFor();

    await playByClicks(page, (kind) => kind === "block");
    await pick(".mtg-field > .mtg-side", /^Breakwater Crab.*playable/);
    await pick(".mtg-far", /Ogre.*target/);
    await page.locator(".mtg-arrows > path.block").waitFor({ state: "attached" });
    await screenshots(page, "magic-block");
    await confirm("Confirm 1 block");
    await page.getByRole("log").getByText("Breakwater Crab blocks Ogre").waitFor();
  });

  it("shows the whole of a searched library, and offers only what can be found", async () => {
    const ada = await server.admin("Ada");
    const deckOf = async (text) => ({ deckId: (await ada.http.post("/api/decks", { body: { text } })).data.id });
    const room = watch(await ada.create("mtg"));
    await room.request("cmd_select_deck", await deckOf("10 Mountain\n10 Scatter Coals\n10 Breakwater Crab"));
    await room.request("cmd_add_bot", await deckOf("20 Island"));
    await room.request("cmd_ready", {});
    const page = await openAs(ada, `/magic/table/${room.roomId}`);
    await playByClicks(page, () => button(page, "To combat").isVisible());
    const text = "At the beginning of your end step, search your library for a land card, exile it, then shuffle.";
    const action = { kind: "token", player: 0, token: { name: "Compass", typeLine: "Artifact", text } };
    await ada.http.post(`/api/admin/rooms/${room.roomId}/override`, { body: { action } });
    await page.getByRole("button", { name: /^Compass/ }).waitFor();
    await playByClicks(page, (kind) => kind === "choose");

    await page.getByText(/other cards that you cannot choose/).click();
    await page.getByRole("group", { name: "Other cards" }).waitFor();
    await screenshots(page, "magic-library");
    assert.deepEqual(await labelsIn(page, '[aria-label="Choices"] button'), ["Mountain"]);
    assert.deepEqual(await labelsIn(page, '[aria-label="Other cards"] button'), ["Breakwater Crab", "Scatter Coals"]);

    // The key that resolved the ability must not also find nothing.
    await page.keyboard.press("Space");
    await page.getByRole("group", { name: "Choices" }).getByRole("button").click();
    await button(page, "Confirm").click();
    await page
      .getByRole("log")
      .getByText(/Mountain .* exile/)
      .waitFor();
  });

  it("shows a dropped deck's problems, mends them, and keeps its name as text", async () => {
    const page = await openPage("/magic/decks/new");
    await enterAs(page, "Ada");
    await page.getByText("No cards have been imported yet").waitFor();
    assert.equal(await button(page, "Import").count(), 0);
    const dataTransfer = await page.evaluateHandle(`(() => {
      const dropped = new DataTransfer();
      dropped.items.add(new File(["4 Chimny Dragon\\r\\n15 Mountain"], "<img src=x>.txt"));
      return dropped;
    })()`);
    await page.getByLabel("Deck list").dispatchEvent("drop", { dataTransfer });
    await page.getByRole("heading", { name: "2 problems" }).waitFor();
    await screenshots(page, "magic-deck");
    await button(page, "Yes, fix it").click();
    await button(page, "Add cards").click();
    await page.getByRole("search").getByLabel("Rules text").fill("crew");
    await page.getByText("1 card", { exact: true }).waitFor();
    await screenshots(page, "magic-search");
    await button(page, "Runaway Ore Cart").click();
    await button(page, "Close").click();
    await page.getByRole("heading", { name: "Legal in Casual" }).waitFor();
    await button(page, "Save").click();
    await page.getByRole("link", { name: /<img src=x> Casual · 20 cards/ }).click();
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Export as text").click()]);
    assert.match(await readFile(await file.path(), "utf8"), /1 Runaway Ore Cart\n4 Chimney Dragon\n15 Mountain/);
  });

  it("gives an admin an Import button", async () => {
    const page = await openAs(await server.admin(), "/magic/decks");
    await button(page, "Import").click();
    await page.getByText(/^1 card, last imported/).waitFor();
  });

  it("seats a friend by link and password, asks them about a manual command, and shows a spectator no hand", async () => {
    const ada = await openPage("/magic/decks/new", STILL);
    await enterAs(ada, "Ada");
    await ada.getByLabel("Deck name").fill("Preview");
    await ada.getByLabel("Deck list").fill("20 Too New");
    await button(ada, "Enter by hand").click();
    await ada.getByLabel("Type line").fill("Land");
    await button(ada, "Enter the card").click();
    await button(ada, "Save").click();
    await ada.getByRole("heading", { name: "Your decks" }).waitFor();
    await ada.getByRole("link", { name: "Play", exact: true }).click();
    await button(ada, "New table").click();
    await ada.getByLabel("Password").fill("sesame");
    await ada.getByLabel("Any deck of 20 cards is legal").check();
    await ada.getByLabel("Match").selectOption("Best of three");
    await screenshots(ada, "magic-new-table");
    await button(ada, "Open the table").click();
    await ada.getByRole("button", { name: /Preview/ }).click();
    await button(ada, "Ready").click();
    const { pathname } = new URL(await ada.getByLabel("Invite link").inputValue());

    async function join(path, name) {
      const page = await openPage(path, STILL);
      await enterAs(page, name);
      await page.getByRole("textbox", { name: "Password" }).fill("sesame");
      await button(page, "Join").click();
      return page;
    }
    const ben = await join(pathname, "Ben");
    await ben.getByRole("button", { name: /Old Growth/ }).click();
    await screenshots(ben, "magic-waiting");
    await button(ben, "Ready").click();
    await Promise.all([ada, ben].map((page) => button(page, "Keep").click()));
    await ben.getByPlaceholder("Say something").fill("<b>good luck</b>");
    await ben.keyboard.press("Enter");
    await ada.getByRole("log").getByText("<b>good luck</b>").waitFor();

    await button(ada, "By hand").click();
    await ada.getByLabel("Do this").selectOption("Create tokens");
    await ada.getByLabel("How many").fill("3");
    await screenshots(ada, "magic-manual");
    await button(ada, "Do it, once the others accept").click();
    await screenshots(ben, "magic-proposal");
    await button(ben, "Accept").click();
    await ben.getByRole("button", { name: /^3 of Soldier, 1\/1, token/ }).waitFor();

    const sam = await join(pathname, "Sam");
    await sam.getByRole("link", { name: "Watch instead" }).click();
    await sam.getByRole("button", { name: /^3 of Soldier/ }).waitFor();
    assert.deepEqual(await labelsIn(sam, ".mtg-hand button"), []);
    await screenshots(sam, "magic-spectator");

    await button(ben, "Options").click();
    await screenshots(ben, "magic-options");
    await button(ben, "Concede…").click();
    await button(ben, "Yes, concede the game").click();
    await ben
      .getByRole("region", { name: "Main deck" })
      .getByRole("button", { name: /Forest/ })
      .last()
      .click();
    await screenshots(ben, "magic-sideboard");
    await Promise.all([ada, ben].map((page) => button(page, "Ready for game 2").click()));
    await sam.getByRole("region", { name: "Ben" }).getByTitle("Library: 52 cards").waitFor();
  });
});
