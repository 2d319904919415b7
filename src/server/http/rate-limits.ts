import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { Refused } from "../refused.ts";
import type { Addresses } from "./addresses.ts";

const HOUR = 3600;

/** For each address, in each process. Generous enough for a school behind one address. */
export const RATE_LIMITS = {
  requests: { points: 5000, duration: 10 },
  joins: { points: 1200, duration: 60 },
  deckChecks: { points: 600, duration: 60 },
  savedDeckKilobytes: { points: 20_000, duration: 24 * HOUR },
  cardSearches: { points: 600, duration: 10 },
  signUps: { points: 600, duration: 600 },
  signIns: { points: 300, duration: 60 },
  wrongPasswords: { points: 50, duration: 600 },
  wrongPasswordsForOneAccount: { points: 10, duration: 600 },
} as const;

type Limit = keyof typeof RATE_LIMITS;

export class RateLimits {
  readonly #limiters = new Map(
    Object.entries(RATE_LIMITS).map(([limit, options]) => [limit, new RateLimiterMemory(options)]),
  );

  constructor(private readonly addresses: Addresses) {}

  async spend(limit: Limit, address: string, { subject = "", points = 1 } = {}): Promise<void> {
    const meter = this.addresses.meterOf(address);
    if (meter === undefined) return;
    await this.#limiters
      .get(limit)
      ?.consume(`${meter} ${subject}`, points)
      .catch(({ msBeforeNext }: RateLimiterRes) => {
        const seconds = Math.ceil(msBeforeNext / 1000);
        const wait = seconds > 2 * HOUR ? `${Math.ceil(seconds / HOUR)} hours` : `${seconds} s`;
        throw new Refused("rate_limited", `Too many attempts from your address. Try again in ${wait}.`, 429);
      });
  }

  async refund(limit: Limit, address: string, { subject = "" } = {}): Promise<void> {
    const meter = this.addresses.meterOf(address);
    if (meter !== undefined) await this.#limiters.get(limit)?.reward(`${meter} ${subject}`);
  }
}
