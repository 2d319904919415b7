/** Playwright waits for an element to stop moving before each click. */
export const STILL = { reducedMotion: "reduce" };

export async function openSignedIn(openPage, client, path, options = {}) {
  const page = await openPage("/status", { ...STILL, ...options });
  await page.evaluate(`localStorage.setItem("tickhall:token:" + location.origin, "${client.auth.token}")`);
  await page.goto(path);
  return page;
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

const question = (page) => page.locator('.mtg-question[aria-busy="false"]');

async function takePriority(page) {
  const playable = page.locator('.mtg-hand [data-mark="playable"]').first();
  if ((await playable.count()) === 0) return page.locator(".mtg-main").click();
  // The cards of a full hand overlap, and the left edge of each always shows.
  await playable.click({ position: { x: 12, y: 30 } });
  const menu = page.locator("dialog .mtg-option");
  if ((await menu.count()) > 0) await menu.first().click();
}

/** Goes for the bot where that is on offer, and otherwise takes the first options until the answer is whole. */
async function choose(page) {
  const options = page.getByRole("group", { name: "Choices" }).locator('button:not([aria-pressed="true"])');
  const confirm = page.locator(".mtg-main");
  if ((await confirm.count()) === 0) {
    const opponent = page.locator('.mtg-far .mtg-avatar[data-mark="target"]');
    return ((await opponent.count()) > 0 ? opponent : options).first().click();
  }
  while (await confirm.isDisabled()) await options.first().click();
  await confirm.click();
}

async function attack(page) {
  const everyone = button(page, "All attack");
  if ((await everyone.count()) > 0) await everyone.click();
  await page.locator(".mtg-main").click();
}

/** Waits for the next decision and gives its kind, or nothing once the game is over. */
export async function nextDecision(page) {
  await question(page).or(button(page, "Rematch")).waitFor();
  return (
    (await question(page).evaluateAll((found) => found[0]?.dataset.kind)) ??
    ((await button(page, "Rematch").count()) > 0 ? undefined : nextDecision(page))
  );
}

/** Plays by clicks alone, until the game ends or `shouldStop(kind)` says so. */
export async function playByClicks(page, shouldStop = () => false) {
  for (let kind = await nextDecision(page); kind && !(await shouldStop(kind)); kind = await nextDecision(page)) {
    const id = await question(page).getAttribute("data-decision");
    await ({ priority: takePriority, choose, attack }[kind]?.(page) ?? page.locator(".mtg-main").click());
    await page.locator(`[data-decision="${id}"]`).waitFor({ state: "detached" });
  }
}
