import assert from "node:assert/strict";
import { useFixedShuffles } from "../rooms/mtg/support.ts";
import { PHONE, screenshots, useBrowser } from "../support/browser.ts";
import { readTable } from "../../schema/mtg-view.ts";
import { until, watch } from "../support/players.ts";
import { useServer } from "../support/server.ts";
import { getReady, playSeat } from "../support/table-player.ts";
import { button, nextDecision, openSignedIn, playByClicks } from "./magic-player.ts";

const TOUCH = { viewport: PHONE, hasTouch: true, isMobile: true };
const RIDDLE = { name: "Riddle", typeLine: "Enchantment", text: "Something strange happens." };
const OGRE = { name: "Ogre", typeLine: "Creature — Ogre", power: 4, toughness: 4 };

describe("a Magic table's conveniences in a browser", () => {
  const server = useServer();
  useFixedShuffles();
  const openPage = useBrowser(server);
  const logged = (page, text) =>
    page.getByRole("log", { includeHidden: true }).getByText(text).last().waitFor({ state: "attached" });

  /** Ada has priority in her first main phase, in a browser. Ben is a stock client until `openBen`. */
  async function sitDown(settings = {}, device = {}) {
    const clients = [await server.admin("Ada"), await server.guest("Ben")];
    const text = "10 Forest\n20 Acorn Tender";
    const rooms = [watch(await clients[0].create("mtg", settings))];
    const { roomId } = rooms[0];
    rooms.push(watch(await clients[1].joinById(roomId)));
    for (const [seat, { http }] of clients.entries())
      await getReady(rooms[seat], (await http.post("/api/decks", { body: { text } })).data.id);
    const isAdasMain = ({ board }) =>
      board?.activePlayer === 0 && board.step === "precombatMain" && board.waitingOn === 0;
    const policy = (decision) => decision.suggested;
    await Promise.all(rooms.map((room) => playSeat(room, { policy, done: isAdasMain })));
    const path = `/magic/table/${roomId}`;
    const act = (action) => clients[0].http.post(`/api/admin/rooms/${roomId}/override`, { body: { action } });
    return {
      ada: await openSignedIn(openPage, clients[0], path, device),
      ben: rooms[1],
      openBen: () => openSignedIn(openPage, clients[1], path),
      act,
      give: (token, player = 0) => act({ kind: "token", player, token }),
    };
  }
  const playLand = (page) =>
    page
      .locator(".mtg-hand")
      .getByRole("button", { name: /^Forest/ })
      .first()
      .press("Enter");
  const onBattlefield = (page, owner, name) => page.getByRole("region", { name: owner }).getByRole("button", { name });

  it("runs both clocks, carries them over a reload, and moves on when a decision takes too long", async () => {
    const { ada } = await sitDown({ clockSeconds: 600, decisionSeconds: 20 });
    const secondsOn = async (owner, label) => {
      const text = await ada
        .getByRole("region", { name: owner })
        .getByRole("timer")
        .filter({ hasText: label })
        .innerText();
      const [minutes, seconds] = text.match(/\d+/g).map(Number);
      return 60 * minutes + seconds;
    };
    const bensClock = await secondsOn("Ben", "Clock");
    await until(async () => (await secondsOn("Ada", "Decide in")) <= 17 && (await secondsOn("Ada", "Clock")) <= 597);
    await ada.reload();
    assert.ok((await secondsOn("Ada", "Decide in")) <= 17);
    await screenshots(ada, "magic-clocks");
    assert.equal(await secondsOn("Ben", "Clock"), bensClock);
    await logged(ada, "Ada took too long");
  });

  it("takes a land back once the other agrees, and plays a rematch", async () => {
    const { ada, openBen } = await sitDown();
    const ben = await openBen();
    await playLand(ada);
    await onBattlefield(ben, "Ada", /^Forest/).waitFor();
    await button(ada, "Undo").click();
    await ben
      .getByRole("alert")
      .getByText(/take back/)
      .waitFor();
    await screenshots(ada, "magic-take-back");
    await button(ben, "Accept").click();
    await onBattlefield(ben, "Ada", /^Forest/).waitFor({ state: "detached" });

    await button(ben, "Options").click();
    await button(ben, "Concede…").click();
    await button(ben, "Yes, concede the game").click();
    await button(ada, "Rematch").click();
    await ben.getByText("Ready for a rematch: Ada").waitFor();
    await screenshots(ben, "magic-rematch");
    await button(ben, "Rematch").click();
    await Promise.any([ada, ben].map((page) => page.locator(".mtg-question").waitFor()));
    await ada.getByText("You win").first().waitFor({ state: "detached" });
  });

  for (const [choice, outcome] of [
    ["Vote them out", "You win"],
    ["Seat a bot", "Played by the bot"],
  ]) {
    it(`offers "${choice}" for a player who stays away`, async () => {
      const { ada, ben } = await sitDown({ absenceSeconds: 1 });
      await ben.leave();
      await button(ada, choice).waitFor();
      await screenshots(ada, "magic-absent");
      await button(ada, choice).click();
      await ada.getByText(outcome).first().waitFor();
      await ada.getByText("The table keeps their seat").waitFor({ state: "detached" });
    });
  }

  it("repeats a combo, as far as the other allows", async () => {
    const { ada, openBen, give } = await sitDown();
    await give({ name: "Spring", typeLine: "Artifact", text: "{0}: You gain 1 life." });
    const ben = await openBen();
    await onBattlefield(ada, "Ada", /^Spring/).click();
    await ada.locator("dialog .mtg-option").click();
    await button(ben, "Resolve").click();
    await button(ada, "Ada, 21 life").waitFor();
    await button(ada, "Options").click();
    await ada.getByText("Repeat a combo").click();
    await screenshots(ada, "magic-repeat");
    await button(ada, "Propose it").click();
    await ben.getByLabel("Stop it after this many times").fill("4");
    await screenshots(ben, "magic-repeat-vote");
    await button(ben, "Accept").click();
    await button(ada, "Ada, 25 life").waitFor();
    await button(ada, "To combat").waitFor();
  });

  it("stops for a reminder, and says of what", async () => {
    const { ada, ben, give } = await sitDown();
    await playLand(ada);
    await give(RIDDLE);
    await button(ada, "By hand").click();
    await ada.getByText("Remind me of this card").click();
    await ada.getByRole("combobox", { name: /^Stop at/ }).selectOption("Upkeep");
    await ada.getByRole("combobox", { name: /^On/ }).selectOption("Every turn");
    await button(ada, "Add the reminder").click();
    await button(ada, "Remove").waitFor();
    await screenshots(ada, "magic-reminder");
    await button(ada, "Close").click();
    const isUpkeep = ({ board }) => board.step === "upkeep" && board.waitingOn === 0;
    await Promise.all([
      playSeat(ben, { policy: (decision) => decision.suggested, done: isUpkeep }),
      passUntil(ada, () => isUpkeep(readTable(ben))),
    ]);
    await screenshots(ada, "magic-reminded");
    await button(ada, "Reminder: Riddle").click();
    await ada.getByRole("dialog").getByText(RIDDLE.text).waitFor();
  });

  it("plays by taps on a phone, where a spell's first tap only shows it", async () => {
    const { ada, ben } = await sitDown({}, TOUCH);
    const tapInHand = (name) =>
      ada
        .locator(".mtg-hand")
        .getByRole("button", { name })
        .first()
        .tap({ position: { x: 10, y: 25 } });
    await tapInHand(/^Forest.*playable/);
    await tapInHand(/^Acorn Tender.*playable/);
    await ada.getByRole("dialog", { name: "Acorn Tender" }).waitFor();
    await screenshots(ada, "magic-tapped");
    assert.equal(readTable(ben).board.stack.length, 0);
    await ada.locator("dialog .mtg-option.primary").tap();
    await playSeat(ben, {
      policy: (decision) => decision.suggested,
      done: ({ board }) => board.battlefield.length === 2,
    });
    await onBattlefield(ada, "Ada", /^Acorn Tender/).tap();
    await button(ada, "Close").tap();
    await button(ada, "Log").tap();
    await ada
      .getByRole("log")
      .getByText(/casts Acorn Tender/)
      .waitFor();
    await screenshots(ada, "magic-phone-log");
  });

  /** Uses the first ability in a permanent's menu. */
  async function activate(page, name) {
    await onBattlefield(page, "Ada", name).click();
    await page.locator("dialog .mtg-option").first().click();
  }
  const artifact = (name, text) => ({ name, typeLine: "Artifact", text });
  const choice = (page, name) => page.getByRole("group", { name: "Choices" }).getByRole("button", { name });

  it("asks before a costly payment, which can be cancelled or made by hand", async () => {
    const { ada, ben, give } = await sitDown();
    await ben.request("cmd_preferences", { passWithoutPlays: true });
    await give(artifact("Spring", "{2}: You gain 10 life."));
    await give(artifact("Thorn", "{T}, Pay 3 life: Add {C}."));
    await give({ name: "Marsh", typeLine: "Land — Swamp", text: "{T}, Pay 4 life: Add {G}." });
    await activate(ada, /^Spring.*playable/);
    await ada.getByText("You will lose 3 life").waitFor();
    await screenshots(ada, "magic-spending");
    await button(ada, "Cancel").click();
    await activate(ada, /^Spring.*playable/);
    assert.equal(await ada.locator(".toast").count(), 0);
    await choice(ada, "Pay by hand").click();
    await onBattlefield(ada, "Ada", /^Marsh.*target/).click();
    await ada
      .getByRole("dialog")
      .getByRole("button", { name: /Pay 4 life/ })
      .click();
    await button(ada, "Ada, 16 life").waitFor();
    await choice(ada, /^Pay now/).click();
    await choice(ada, "Pay this way").click();
    await button(ada, "Ada, 23 life").waitFor();
  });

  it("leaves a payment to the player when the payer gives up, and says so if they fall short", async () => {
    const { ada, ben, act, give } = await sitDown();
    await ben.request("cmd_preferences", { passWithoutPlays: true });
    await act({ kind: "life", player: 0, amount: 280 });
    await give(artifact("Spring", "{202}: You gain 10 life."));
    await give(artifact("Thorn", "Pay 1 life: Add {C}."));
    await activate(ada, /^Spring.*playable/);
    await choice(ada, /^Pay now/).click();
    await ada.getByText("so it was taken back").waitFor();
    await activate(ada, /^Spring.*playable/);
    for (const life of [299, 298, 297]) {
      await choice(ada, /^Thorn/).click();
      await button(ada, `Ada, ${life} life`).waitFor();
      await nextDecision(ada);
    }
    await choice(ada, /^Pay now/).click();
    await choice(ada, "Pay this way").click();
    await button(ada, "Ada, 108 life").waitFor();
  });

  it("shows a phone a flip's result, and a card in the tray before it is chosen", async () => {
    const { ada, ben, give } = await sitDown({}, TOUCH);
    await ben.request("cmd_preferences", { passWithoutPlays: true });
    await give(artifact("Penny", "{0}: Flip a coin. If you win the flip, you gain 1 life."));
    await activate(ada, /^Penny.*playable/);
    await choice(ada, "Tails").tap();
    await ada.locator(".toast", { hasText: /^Ada calls tails and flips/ }).waitFor();

    await give(artifact("Cellar", "Hideaway 4"));
    await playByClicks(ada, (kind) => kind === "choose");
    await choice(ada, "Acorn Tender").first().tap();
    await ada.getByRole("dialog", { name: "Acorn Tender" }).waitFor();
    assert.deepEqual(readTable(ben).board.exile, []);
    await button(ada, "Choose it").tap();
    await until(() => readTable(ben).board.exile.length === 1);
    await ada.getByRole("region", { name: "Ada" }).getByRole("button", { name: /exile/i }).tap();
    await ada
      .getByRole("button", { name: /^Acorn Tender.*face down/ })
      .getByText("Face down")
      .waitFor();
  });

  it("carries out each manual command from its form", async () => {
    const { ada, ben, give } = await sitDown();
    await ben.request("cmd_preferences", { autoAccept: true });
    await Promise.all([
      give(RIDDLE),
      give(OGRE),
      give({ name: "Club", typeLine: "Artifact — Equipment" }),
      give({ ...OGRE, name: "Troll" }, 1),
    ]);
    const dialog = ada.getByRole("dialog", { name: "Play by hand" });
    const find = (name) => readTable(ben).board.battlefield.find(({ face }) => face.name === name);
    const own = () => readTable(ben).board.players[0];

    async function byHand(title, { cards = [], typed = {}, picked = {} }, isDone) {
      await button(ada, "By hand").click();
      await dialog.getByLabel("Do this").selectOption(title);
      for (const card of cards) await dialog.getByRole("checkbox", { name: card }).first().check();
      for (const [name, text] of Object.entries(typed)) await dialog.locator(`[name="${name}"]`).fill(text);
      for (const [name, text] of Object.entries(picked)) {
        const select = dialog.locator(`[name="${name}"]`);
        await select.selectOption(await select.locator("option", { hasText: text }).first().getAttribute("value"));
      }
      if (["Move cards", "Destroy", "Search"].includes(title))
        await screenshots(ada, `magic-manual-${title.split(" ")[0].toLowerCase()}`);
      await button(dialog, "Do it, once the others accept").click();
      await dialog.waitFor({ state: "detached" });
      await (typeof isDone === "function" ? until(isDone, title) : logged(ada, isDone));
    }

    const { handSize } = own();
    const ogre = { cards: [/^Ogre/] };
    await byHand("Draw cards", {}, () => own().handSize === handSize + 1);
    await byHand("Gain or lose life", { typed: { amount: "-3" } }, () => own().life === 17);
    await byHand("Deal damage", { picked: { target: "Troll" } }, () => find("Troll").damage === 1);
    await byHand("Add or remove counters", { picked: { target: "Ogre" } }, () => find("Ogre").face.power === 5);
    await byHand("Change power and toughness", ogre, () => find("Ogre").face.power === 6);
    await byHand("Give or remove a keyword", ogre, () => /flying/i.test(find("Ogre").face.keywords));
    await byHand("Override a combat rule", { ...ogre, picked: { rule: "Can't block" } }, /unable to block/);
    await byHand("Tap", ogre, () => find("Ogre").tapped);
    await byHand("Untap", ogre, () => !find("Ogre").tapped);
    await byHand("Attach or unattach", { picked: { object: "Club", target: "Ogre" } }, () => find("Club").attachedTo);
    await byHand("Change control", { cards: [/^Troll/] }, () => find("Troll").controller === 0);
    await byHand("Sacrifice", { cards: [/^Club/] }, () => !find("Club"));
    await byHand("Destroy", { cards: [/^Troll/] }, () => !find("Troll"));
    await byHand("Copy", { picked: { object: "Ogre" } }, () => readTable(ben).board.battlefield.length === 3);
    await byHand("Transform", ogre, /transform/);
    await byHand("Move cards", { cards: [/^Forest/], picked: { to: "Battlefield" } }, () => find("Forest"));
    await byHand(
      "Move cards from the top of a library",
      { picked: { to: "Graveyard" } },
      () => own().graveyard.length === 1,
    );
    await byHand("Turn face up", ogre, /face up/);
    await byHand("Add mana", { typed: { mana: "gg" } }, () => own().mana.length === 2);
    await byHand("Pay mana", {}, /pay/);
    await ada.getByRole("button", { name: /^Yes/ }).click();
    await until(() => own().mana.length === 1);
    await byHand("Shuffle", {}, /shuffle/);
    await byHand("Reveal cards", { cards: [/^Acorn Tender.*hand/] }, /reveals? Acorn Tender/);
    await byHand("Reveal a hand or library", { typed: { top: "2" } }, /reveal the top 2/);
    await byHand("Look at hidden cards", { typed: { top: "3" } }, /look/);
    await screenshots(ada, "magic-manual-look");
    await playByClicks(ada, (kind) => kind === "priority");
    await byHand("Search", {}, /search/);
    await screenshots(ada, "magic-manual-searching");
    await playByClicks(ada, (kind) => kind === "priority");
    await byHand(
      "Cast for another cost",
      { picked: { object: "Acorn Tender" } },
      () => readTable(ben).board.stack.length === 1,
    );
    await byHand(
      "Put a trigger on the stack",
      { typed: { text: "Ponder" } },
      () => readTable(ben).board.stack.length === 2,
    );
    await screenshots(ada, "magic-manual-stack");
  });
});

/** Presses the main button for as long as it takes. */
async function passUntil(page, isThere) {
  await until(async () => {
    if (isThere()) return true;
    const question = page.locator('.mtg-question[aria-busy="false"]');
    const id = await question.evaluateAll((found) => found[0]?.dataset.decision);
    if (!id || isThere()) return false;
    await page.keyboard.press("Space");
    await page.locator(`[data-decision="${id}"]`).waitFor({ state: "detached" });
  });
}
