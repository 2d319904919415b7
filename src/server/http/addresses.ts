import type { IncomingMessage } from "node:http";
import { networkInterfaces } from "node:os";
import ipaddr from "ipaddr.js";
import proxyAddress from "proxy-addr";
import type { Settings } from "../settings.ts";

const LOOPBACK = /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/;

/** Who a request is from, and whether its page may use this server. */
export class Addresses {
  /** Set once the port is known. */
  lanOrigins: string[] = [];
  readonly #isTrustedProxy: (address: string, hop: number) => boolean;
  readonly #isUnmetered: (address: string, hop: number) => boolean;

  constructor(private readonly settings: Settings) {
    this.#isTrustedProxy = proxyAddress.compile(settings.GAME_TRUSTED_PROXIES);
    this.#isUnmetered = proxyAddress.compile(settings.GAME_UNMETERED_IPS);
  }

  /** Forwarding headers count only when a trusted proxy sent them. */
  of(request: IncomingMessage): string {
    return proxyAddress(request, this.#isTrustedProxy) ?? "";
  }

  isTrustedProxy(address: string): boolean {
    return this.#isTrustedProxy(address, 0);
  }

  /** What per-address limits count by, or undefined for an address free of them. One IPv6 customer has a whole /64. */
  meterOf(address: string): string | undefined {
    if (this.#isUnmetered(address, 0)) return undefined;
    if (!ipaddr.isValid(address)) return "unknown";
    return ipaddr.process(address).toByteArray().slice(0, 8).join(".");
  }

  /** Programs other than browsers send no origin. */
  allowsOriginOf({ headers: { origin, host } }: IncomingMessage): boolean {
    if (origin === undefined) return true;
    if (this.settings.GAME_ALLOWED_ORIGINS.includes(origin) || this.lanOrigins.includes(origin)) return true;
    const page = URL.parse(origin);
    if (!page) return false;
    return page.host === host || (LOOPBACK.test(this.settings.GAME_SERVER_HOST) && LOOPBACK.test(page.hostname));
  }
}

export function findLanOrigins(port: number): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => `http://${address}:${port}`);
}
