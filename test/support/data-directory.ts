import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packagePath } from "../../src/server/package.ts";
import { createCluster } from "../../src/server/storage/embedded.ts";

const root = mkdtempSync(join(tmpdir(), "tickhall-test-"));
process.once("exit", () => rmSync(root, { recursive: true, force: true }));

/** An empty folder that is removed when the tests end. */
export function temporaryDirectory() {
  return mkdtempSync(join(root, "folder-"));
}

/** Making a cluster takes seconds, so one empty one is kept between runs and copied. */
async function emptyCluster() {
  const version = JSON.parse(readFileSync(packagePath("package.json"), "utf8")).dependencies["@electric-sql/pglite"];
  const cache = packagePath("node_modules", ".cache");
  const template = join(cache, `tickhall-empty-cluster-${version}`);
  if (!existsSync(template)) {
    mkdirSync(cache, { recursive: true });
    await createCluster(template);
  }
  return template;
}

/** A value for GAME_DATA_DIR whose database has no tables yet. */
export async function newDataDirectory() {
  const directory = temporaryDirectory();
  cpSync(await emptyCluster(), join(directory, "postgres"), { recursive: true });
  return directory;
}
