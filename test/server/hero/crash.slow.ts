import assert from "node:assert/strict";
import { guest, until } from "../../support/players.ts";
import { spawnServer } from "../../support/process.ts";
import { newStorage } from "../../support/storage.ts";
import { ENDLESS_FIGHT, joinHero, tuned } from "./support.ts";

describe("a hero after kill -9", () => {
  it("has every acknowledged command, and a retry of every command applies each once", async () => {
    const settings = { ...(await newStorage()), ...tuned({ ...ENDLESS_FIGHT, StartingPotions: 100, MaxPotions: 100 }) };
    const first = await spawnServer(settings);
    const client = await guest(first.url);
    const room = await joinHero(client);
    const { enemy } = await room.next("combat_start");
    const drink = (where, number) => where.request("use_potion", { commandId: `drink-${number}` });
    const numbers = [...Array(60).keys()];
    const acknowledged = [];
    for (const number of numbers) {
      drink(room, number).then(
        (answer) => acknowledged.push(answer) === 20 && first.child.kill("SIGKILL"),
        () => {},
      );
    }
    await room.closed;
    await first.kill();

    const second = await spawnServer({ ...settings, GAME_SERVER_PORT: first.port });
    const again = await until(() => joinHero(client).catch(() => undefined));
    assert.ok(again.state.hero.potions <= 100 - acknowledged.length);
    assert.equal(again.state.hero.enemy.name, enemy.name);
    const answers = await Promise.all(numbers.map((number) => drink(again, number)));
    assert.deepEqual(answers.slice(0, acknowledged.length), acknowledged);
    assert.equal(again.state.hero.potions, 40);
    await second.stop();
  });
});
