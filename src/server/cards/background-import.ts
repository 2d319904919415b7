import type { ImportState } from "../../../schema/cards.ts";
import { InputError } from "../../shared/input-error.ts";
import { Refused } from "../refused.ts";
import type { Services } from "../services.ts";
import { importCards, readForImport, type ImportOptions } from "./import.ts";

/** An import that an admin starts and then asks about. */
export class BackgroundImport {
  state: ImportState = { state: "idle" };
  readonly #stopping = new AbortController();
  #running: Promise<void> | undefined;

  constructor(private readonly services: Services) {}

  start(): void {
    if (this.state.state === "running") throw new Refused("import_running", "An import is running already.", 409);
    this.state = { state: "running", phase: "reading", done: 0, total: 0 };
    this.#running = this.#run();
  }

  async #run(): Promise<void> {
    const { database, settings, log } = this.services;
    const { signal } = this.#stopping;
    const options: ImportOptions = {
      signal,
      onProgress: (progress) => (this.state = { state: "running", ...progress }),
    };
    try {
      const result = await importCards(database, await readForImport(settings.GAME_CARDS_URL, options), options);
      this.state = { state: "done", ...result };
    } catch (error) {
      if (!signal.aborted) log.warn({ err: error }, "the card import failed");
      const message = error instanceof InputError ? error.message : "The import failed. The server's log says why.";
      this.state = { state: "failed", message };
    }
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#running;
  }
}
