import { closeSync, fsyncSync, openSync } from "node:fs";

export function syncToDisk(path: string, isDirectory: boolean): void {
  // Windows cannot open a directory, and journals its entries anyway.
  if (isDirectory && process.platform === "win32") return;
  const descriptor = openSync(path, isDirectory ? "r" : "r+");
  fsyncSync(descriptor);
  closeSync(descriptor);
}
