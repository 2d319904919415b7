import { existsSync } from "node:fs";
import { resolve } from "node:path";
import proxyAddress from "proxy-addr";
import { z } from "zod";
import { describeIssues } from "../../schema/common.ts";
import { InputError } from "../shared/input-error.ts";
import { packagePath } from "./package.ts";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

function wholeNumber(min: number, max: number): z.ZodCoercedNumber {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int(error).min(min, error).max(max, error);
}

function listOf(item: z.ZodType<string, string>): z.ZodType<string[]> {
  return z
    .string()
    .default("")
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(item));
}

function isAddressRange(text: string): boolean {
  try {
    return Boolean(proxyAddress.compile(text));
  } catch {
    return false;
  }
}

const AddressRange = z.string().refine(isAddressRange, "must be an IP address or a range such as 10.0.0.0/8");
const Origin = z
  .url({ protocol: /^https?$/, error: "must be an origin such as https://example.com" })
  .transform((url) => new URL(url).origin);
const Path = z.string().transform((path) => resolve(path));
const ExistingPath = Path.refine((path) => existsSync(path), "names nothing on the disk");

const Environment = z.object({
  GAME_SERVER_HOST: z.union([z.ipv6(), z.hostname()], "must be a host name or an IP address").default("127.0.0.1"),
  GAME_SERVER_PORT: wholeNumber(0, 65535).default(2567),
  GAME_DATA_DIR: Path.prefault("data"),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must start with postgres://")
    .optional(),
  REDIS_URL: z.url({ protocol: /^rediss?$/, error: "must be a redis:// or rediss:// URL" }).optional(),
  GAME_PUBLIC_ADDRESS: z
    .string()
    .regex(/^([\w.-]+|\[[\da-f:]+\])(:\d+)?(\/[\w.-]+)*$/i, "must be host[:port][/path], without a scheme")
    .optional(),
  JWT_SECRET: z.string().optional(),
  GAME_TOKEN_EXPIRY: wholeNumber(1, 100 * YEAR_SECONDS).default(YEAR_SECONDS),
  GAME_SIGNUP: z.enum(["open", "invite"]).default("open"),
  GAME_PLAYER_TIMEOUT: wholeNumber(0, 86_400).default(30),
  GAME_MAX_PLAYERS: wholeNumber(2, 8).default(8),
  GAME_MAX_CONNECTIONS: wholeNumber(1, 1_000_000).default(20_000),
  GAME_MAX_STORAGE_MB: wholeNumber(1, 1_000_000_000).default(20_000),
  GAME_ZONE_CAPACITY: wholeNumber(1, 100_000).default(2000),
  GAME_MAPS_DIR: ExistingPath.default(packagePath("content", "maps")),
  GAME_HERO_OVERRIDES: ExistingPath.optional(),
  GAME_CARDS_URL: z
    .url({ protocol: /^https?$/, error: "must be an http or https URL" })
    .default("https://mtgjson.com/api/v5/AllPrintings.json.gz"),
  GAME_ALLOWED_ORIGINS: listOf(Origin),
  GAME_TRUSTED_PROXIES: listOf(AddressRange),
  GAME_UNMETERED_IPS: listOf(AddressRange),
  GAME_METRICS_TOKEN: z.string().min(16, "must be at least 16 characters").optional(),
  GAME_LOG_LEVEL: z.enum(["debug", "info", "warn", "error", "silent"]).default("info"),
  GAME_SIMULATED_DELAY_MS: wholeNumber(0, 2000).default(0),
  GAME_SIMULATED_JITTER_MS: wholeNumber(0, 1000).default(0),
  GAME_SIMULATED_DROP_SECONDS: wholeNumber(0, 86_400).default(0),
});

export type Settings = Readonly<z.infer<typeof Environment>>;

/** An empty value counts as unset, as it does in a `.env` template. */
export function parseSettings(environment: Record<string, string | undefined>): Settings {
  const parsed = Environment.safeParse(Object.fromEntries(Object.entries(environment).filter(([, value]) => value)));
  if (!parsed.success) throw new InputError(`Bad setting. ${describeIssues(parsed.error)}`);
  const settings = parsed.data;
  if (settings.REDIS_URL && !settings.DATABASE_URL) {
    throw new InputError("REDIS_URL needs DATABASE_URL: processes cannot share the embedded database.");
  }
  return settings;
}

/** The environment wins over `.env`. */
export function loadSettings(): Settings {
  if (existsSync(".env")) process.loadEnvFile();
  return parseSettings(process.env);
}
