import assert from "node:assert/strict";
import { launchChromium, PLAIN_HOST } from "../../loadtest/harness/chromium.ts";
import { packagePath } from "../../src/server/package.ts";
import { atEnd } from "./hooks.ts";

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 390, height: 780 };

let launching;

async function launch() {
  const browser = await launchChromium();
  atEnd.push(() => browser.close());
  return browser;
}

/**
 * Gives a `describe` its `openPage(path)`: a new browser profile at the server's plain-HTTP address. After each test
 * its pages close, and a console error, a policy violation or a request to another host fails it.
 */
export function useBrowser(server) {
  let pages = [];
  afterEach(async () => {
    const problems = pages.flatMap((page) => page.problems);
    await Promise.all(pages.map((page) => page.context().close()));
    pages = [];
    assert.deepEqual(problems, []);
  });
  return async function openPage(path = "/", options = {}) {
    const baseURL = server.url.replace("127.0.0.1", PLAIN_HOST);
    const context = await (await (launching ??= launch())).newContext({ baseURL, viewport: DESKTOP, ...options });
    const page = Object.assign(await context.newPage(), { problems: [] });
    pages.push(page);
    page.on("console", (message) => message.type() === "error" && page.problems.push(message.text()));
    page.on("pageerror", (error) => page.problems.push(error.stack));
    page.on("request", (request) => {
      const { protocol, hostname } = new URL(request.url());
      const isLocal = hostname === PLAIN_HOST || hostname === "127.0.0.1";
      if (protocol.startsWith("http") && !isLocal) page.problems.push(`Fetched ${request.url()}`);
    });
    await page.addInitScript(`addEventListener("securitypolicyviolation", (event) =>
      console.error("Violated", event.violatedDirective, event.blockedURI, event.sourceFile))`);
    await page.goto(path);
    return page;
  };
}

/** Answers the name prompt that a link straight into a game shows. */
export async function enterAs(page, name) {
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("button", { name: "Join", exact: true }).click();
}

/** With SCREENSHOTS set, saves screenshots/NAME-desktop.png and NAME-phone.png. */
export async function screenshots(page, name) {
  if (!process.env.SCREENSHOTS) return;
  const original = page.viewportSize();
  for (const [label, size] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    await page.setViewportSize(size);
    await page.waitForTimeout(400);
    await page.screenshot({ path: packagePath("screenshots", `${name}-${label}.png`) });
  }
  await page.setViewportSize(original);
}
