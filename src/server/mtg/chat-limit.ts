import { RateLimiterMemory } from "rate-limiter-flexible";
import { Refused } from "../refused.ts";

const MESSAGES = 20;
const SECONDS = 10;

/** By account, over all the tables of this process. */
export class ChatLimit {
  readonly #limiter = new RateLimiterMemory({ points: MESSAGES, duration: SECONDS });

  async spend(accountId: string): Promise<void> {
    await this.#limiter.consume(accountId).catch(() => {
      throw new Refused("rate_limited", `Chat takes ${MESSAGES} messages in ${SECONDS} seconds. Slow down.`, 429);
    });
  }
}
