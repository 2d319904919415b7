import { churn } from "../support/churn.ts";
import { useServer } from "../support/server.ts";
import { freePort, startRedis } from "../support/services.ts";

describe("churn of rooms and clients, with Redis", () => {
  const server = useServer(async () => {
    const port = String(await freePort());
    const { url } = await startRedis();
    return {
      REDIS_URL: url,
      GAME_SERVER_PORT: port,
      GAME_PUBLIC_ADDRESS: `127.0.0.1:${port}`,
      GAME_PLAYER_TIMEOUT: "1",
    };
  });

  it("returns rooms, listeners, timers and the heap to where they began", () => churn(server));
});
