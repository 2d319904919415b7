// A program of its own, because making a cluster takes 700 MB that a process never gets back.
import { existsSync, readdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { syncToDisk } from "./sync-to-disk.ts";

function syncTree(directory: string): void {
  for (const entry of readdirSync(directory, { withFileTypes: true })) {
    if (entry.isDirectory()) syncTree(join(directory, entry.name));
    else syncToDisk(join(directory, entry.name), false);
  }
  syncToDisk(directory, true);
}

// Made aside and then renamed, so that a first start that is killed leaves no half-made database.
const directory = process.argv[2] as string;
const draft = `${directory}.${process.pid}`;
try {
  await (await PGlite.create(draft)).close();
  syncTree(draft);
  renameSync(draft, directory);
  syncToDisk(dirname(directory), true);
} catch (error) {
  // One left running by a killed first start may have got there first.
  if (!existsSync(directory)) throw error;
} finally {
  rmSync(draft, { recursive: true, force: true });
}
