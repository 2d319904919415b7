import { extname } from "node:path";
import { Worker } from "node:worker_threads";
import type { ImportState } from "../../../schema/cards.ts";
import type { Log } from "../log.ts";
import { Refused } from "../refused.ts";
import type { Settings } from "../settings.ts";

/** An import that an admin starts. It has a thread and a database connection of its own, so that no tick waits for it. */
export class BackgroundImport {
  state: ImportState = { state: "idle" };
  #worker: Worker | undefined;

  constructor(
    private readonly settings: Settings,
    private readonly log: Log,
  ) {}

  start(): void {
    if (this.state.state === "running") throw new Refused("import_running", "An import is running already.", 409);
    this.state = { state: "running", phase: "reading", done: 0, total: 0 };
    const file = new URL(`./import-worker${extname(import.meta.url)}`, import.meta.url);
    this.#worker = new Worker(file, { workerData: this.settings })
      .on("message", (state: ImportState) => (this.state = state))
      .on("error", (error) => {
        this.log.error({ err: error }, "the card import failed");
        this.state = { state: "failed", message: "The import failed. The server's log says why." };
      });
  }

  async stop(): Promise<void> {
    await this.#worker?.terminate();
  }
}
