import type { MtgState } from "../schema/mtg.ts";
import { readTable } from "../schema/mtg-view.ts";
import { runLoadTest } from "./harness/load-test.ts";
import { COMMAND_EVERY_MS, Policy } from "./mtg/play.ts";

// Clients pair up through the quick-match queue. An odd one out waits there.
runLoadTest(async (client) => {
  const lobby = await client.joinOrCreate("lobby");
  lobby.onMessage("event_match", async ({ roomId }: { roomId: string }) => {
    const room = await client.joinById<MtgState>(roomId);
    const policy = new Policy();
    room.onMessage("*", () => undefined);
    await lobby.leave();
    setInterval(() => {
      const { decision } = readTable(room);
      if (decision) room.send("cmd_answer", policy.commandFor(decision));
      else if (room.state.status === "finished") room.send("cmd_rematch", {});
    }, COMMAND_EVERY_MS);
  });
  await lobby.request("cmd_queue", { deckId: "starter-forge-riot" });
});
