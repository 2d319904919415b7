import assert from "node:assert/strict";
import { getPriority } from "node:os";
import { BackgroundThread } from "../../../src/server/background/thread.ts";

describe("a background thread", () => {
  const thread = new BackgroundThread("sample-worker", import.meta.url, { idleMs: 100 });

  it("lowers its own priority where it can do so alone, and never that of the games", async () => {
    const before = getPriority();
    assert.equal(await thread.run("priority"), process.platform === "linux" ? Math.max(before, 10) : before);
    assert.equal(getPriority(), before);
  });

  it("goes on with the jobs behind one that is refused, crashes or is called off", async () => {
    const stopping = new AbortController();
    const outcomes = await Promise.allSettled([
      thread.run("refuse"),
      thread.run("crash"),
      thread.run("wait", { signal: stopping.signal, onProgress: () => stopping.abort() }),
      thread.run("priority"),
    ]);
    assert.deepEqual(
      outcomes.map(({ status, reason }) => reason?.name ?? status),
      ["InputError", "RangeError", "AbortError", "fulfilled"],
    );
  });
});
