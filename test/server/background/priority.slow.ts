import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { getPriority } from "node:os";
import { spawnServer } from "../../support/process.ts";
import { newStorage } from "../../support/storage.ts";

describe("a server's threads", () => {
  it("put the games before Node's helpers, where each has its own priority", async () => {
    const server = await spawnServer(await newStorage());
    const { pid } = server.child;
    const usual = getPriority();
    assert.equal(getPriority(pid), usual);
    if (process.platform === "linux") {
      const priorities = readdirSync(`/proc/${pid}/task`).map((id) => getPriority(Number(id)));
      assert.ok(priorities.filter((priority) => priority === Math.max(usual, 10)).length >= 4, `${priorities}`);
    }
    assert.doesNotMatch(server.output(), /unrecognized flag|illegal value/);
    assert.equal(await server.stop(), 0);
  });
});
