import type { WorldInput, WorldState } from "../schema/world.ts";
import { TICK_MS } from "../src/world/units.ts";
import { runLoadTest } from "./harness/load-test.ts";
import { Wander } from "./world/wander.ts";

runLoadTest(async (client, { clientId }) => {
  const room = await client.joinOrCreate<WorldState>("world");
  room.onMessage("*", () => undefined);
  const input = room.input<WorldInput>();
  const wander = new Wander(clientId);
  setInterval(() => wander.steer(input), TICK_MS);
});
