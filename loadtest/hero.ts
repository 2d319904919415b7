import { runLoadTest } from "./harness/load-test.ts";
import { COMMAND_EVERY_MS, commandFor } from "./hero/play.ts";

runLoadTest(async (client) => {
  const room = await client.joinOrCreate("excursion");
  room.onMessage("*", () => undefined);
  room.onMessage("hero_died", () => room.send("revive", {}));
  let turn = 0;
  await room.request(...commandFor(turn));
  setInterval(() => room.send(...commandFor(++turn)), COMMAND_EVERY_MS);
});
