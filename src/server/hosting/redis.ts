import { type IRoomCache, matchMaker, type Presence } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import { Redis } from "ioredis";
import { InputError } from "../../shared/input-error.ts";
import type { Log } from "../log.ts";

/** Sets the listing, or with no value removes it, unless another process has listed the room since. */
const WRITE_OWN_LISTING = `
  local listed = redis.call('HGET', KEYS[1], ARGV[1])
  if listed and cjson.decode(listed).processId ~= ARGV[2] then return 0 end
  if ARGV[3] then return redis.call('HSET', KEYS[1], ARGV[1], ARGV[3]) end
  return redis.call('HDEL', KEYS[1], ARGV[1])`;

type Changes = Parameters<RedisDriver["update"]>[1];

/**
 * A process that was frozen must not overwrite or remove its successor's listing. And a room must be able to save and
 * close while Redis is away, so writes are then skipped, and made good when it is back.
 */
class FencedRedisDriver extends RedisDriver {
  constructor(private readonly redis: Redis) {
    super(redis);
  }

  override update(listing: IRoomCache, { $set, $inc }: Changes): Promise<boolean> {
    Object.assign(listing, $set);
    listing.clients += $inc?.clients ?? 0;
    return this.persist(listing);
  }

  override persist(listing: IRoomCache, create = false): Promise<boolean> {
    // Only the holder of the lease creates.
    if (create) return super.persist(listing);
    const isOpen = matchMaker.getLocalRoomById(listing.roomId)?.["_listing"] === listing;
    return isOpen
      ? this.#writeOwn(listing.roomId, matchMaker.processId, JSON.stringify(listing))
      : Promise.resolve(false);
  }

  override remove(roomId: string): Promise<boolean> {
    return this.#writeOwn(roomId, matchMaker.processId);
  }

  override async cleanup(processId: string): Promise<void> {
    if (this.redis.status !== "ready") return;
    const listings = await this.query({ processId });
    await Promise.all(listings.map(({ roomId }) => this.#writeOwn(roomId, processId)));
  }

  override async shutdown(): Promise<void> {
    this.redis.disconnect();
  }

  async #writeOwn(roomId: string, processId: string, ...value: string[]): Promise<boolean> {
    if (this.redis.status !== "ready") return false;
    return this.redis.eval(WRITE_OWN_LISTING, 1, "roomcaches", roomId, processId, ...value).then(Boolean, () => false);
  }
}

export interface RedisMatchmaking {
  readonly presence: Presence;
  readonly driver: RedisDriver;
  isUp(): boolean;
}

export async function connectRedis(url: string, log: Log): Promise<RedisMatchmaking> {
  const options = { retryStrategy: () => 250, maxRetriesPerRequest: 2 };
  const redis = new Redis(url, { ...options, lazyConnect: true });
  let lastError: Error | undefined;
  redis.on("error", (error: Error) => (lastError = error));
  await redis.connect().catch((error: Error) => {
    redis.disconnect();
    throw new InputError(`Cannot connect to REDIS_URL: ${(lastError ?? error).message}`);
  });
  const driver = new FencedRedisDriver(redis);
  redis.on("ready", () => {
    driver
      .cleanup(matchMaker.processId)
      .then(() => matchMaker.restoreMissingRoomCaches())
      .catch((error: unknown) => log.error({ err: error }, "could not list the rooms again"));
  });
  return { presence: new RedisPresence(new Redis(url, options)), driver, isUp: () => redis.status === "ready" };
}
