import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { InputError } from "../../src/shared/input-error.ts";

/** Resolves to loopback, yet is not a secure context: it stands for an address on a home network. */
export const PLAIN_HOST = "hall.test";

/** A browser that can reach nothing but loopback. */
export function launchChromium(): Promise<Browser> {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new InputError("Install Chromium, or set CHROMIUM to a Chrome or Chromium program.");
  const args = [
    `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    "--no-proxy-server",
    "--disable-quic",
    "--enable-unsafe-swiftshader",
  ];
  return chromium.launch({ executablePath, args });
}
