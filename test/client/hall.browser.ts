import assert from "node:assert/strict";
import { enterAs, screenshots, useBrowser } from "../support/browser.ts";
import { watch } from "../support/players.ts";
import { hostProbeRoom } from "../support/probe-room.ts";
import { useServer } from "../support/server.ts";

describe("the hall in a browser", () => {
  const server = useServer();
  const openPage = useBrowser(server);
  const button = (page, name) => page.getByRole("button", { name, exact: true });

  it("takes a name and one click to a game, and remembers the guest after a reload", async () => {
    const page = await openPage();
    assert.equal(await page.evaluate("isSecureContext"), false);
    await page.getByLabel("Your name").fill("<b>Ada</b>");
    await screenshots(page, "hall");
    await button(page, "Play Magic").click();
    await page.waitForURL("**/magic");
    await page.goto("/");
    await page.getByRole("heading", { name: "Welcome, <b>Ada</b>" }).waitFor();
    await page.getByRole("link", { name: /online/ }).click();
    await page.getByText("The server is up").waitFor();
    await screenshots(page, "status");
  });

  it("registers a guest, who then signs in from another browser", async () => {
    const fillCredentials = async (page, password) => {
      await page.getByLabel("Email address").fill("bo@example.com");
      await page.getByLabel("Password").fill(password);
      await page.keyboard.press("Enter");
    };
    const first = await openPage("/admin");
    await screenshots(first, "welcome");
    await enterAs(first, "Bo");
    await first.getByText("This page is for admins").waitFor();
    await button(first, "Bo").click();
    await screenshots(first, "account");
    await fillCredentials(first, "a long password");
    await first.getByRole("dialog").waitFor({ state: "detached" });

    const second = await openPage();
    await button(second, "Sign in").click();
    await fillCredentials(second, "the wrong one");
    await second.getByText("That email address or password is wrong.").waitFor();
    assert.match(second.problems.pop(), /401/);
    await fillCredentials(second, "a long password");
    await second.getByRole("heading", { name: "Welcome, Bo" }).waitFor();
  });

  it("lets an admin ban a player from a room, and shows it in the audit log", async () => {
    hostProbeRoom(server);
    const room = watch(await (await server.guest("Troll")).joinOrCreate("probe"));
    const page = await openPage("/admin");
    await enterAs(page, "Warden");
    await page.getByText("This page is for admins").waitFor();
    await server.services.database.query("UPDATE accounts SET role = 'admin' WHERE name = 'Warden'");
    await page.reload();
    await page.getByRole("row", { name: room.roomId }).getByRole("button").click();
    await screenshots(page, "admin-room");
    await button(page, "Ban").click();
    await page.getByLabel("Reason").fill("shouting");
    await page.keyboard.press("Enter");
    assert.equal((await room.next("disconnect")).message, "This account is banned: shouting");
    await page.getByRole("link", { name: "Players" }).click();
    await page.getByText("banned: shouting").waitFor();
    await screenshots(page, "admin-players");
    await page.getByRole("link", { name: "Audit log" }).click();
    await page.getByRole("row", { name: /Warden ban reason: "shouting"/ }).waitFor();
    await screenshots(page, "admin-audit");
  });
});
