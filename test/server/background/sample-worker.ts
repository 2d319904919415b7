import { getPriority } from "node:os";
import { serveJobs } from "../../../src/server/background/serve-jobs.ts";
import { InputError } from "../../../src/shared/input-error.ts";

serveJobs((job, { report }) => {
  if (job === "refuse") throw new InputError("Not that.");
  if (job === "crash") throw new RangeError("Broken.");
  report("begun");
  return job === "wait" ? new Promise(() => {}) : getPriority();
});
