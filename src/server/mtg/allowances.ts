import { RateLimiterMemory } from "rate-limiter-flexible";
import { Refused } from "../refused.ts";

const SECONDS = 10;
const ALLOWED = {
  "chat messages": 20,
  "choices of deck": 30,
  "readings of a log": 20,
  "pages of a replay": 100,
  "whole replays": 10,
};

/** How often one account may do what bothers others or costs the server, over all the tables of this process. */
export class Allowances {
  readonly #limiters = new Map(
    Object.entries(ALLOWED).map(([what, points]) => [what, new RateLimiterMemory({ points, duration: SECONDS })]),
  );

  async spend(what: keyof typeof ALLOWED, accountId: string): Promise<void> {
    await this.#limiters
      .get(what)
      ?.consume(accountId)
      .catch(() => {
        throw new Refused(
          "rate_limited",
          `The limit is ${ALLOWED[what]} ${what} in ${SECONDS} seconds. Slow down.`,
          429,
        );
      });
  }
}
