import { scryptSync } from "node:crypto";
import { serveJobs } from "../background/serve-jobs.ts";

const KEY_BYTES = 64;

serveJobs(([password, salt]: [string, string]) => scryptSync(password, salt, KEY_BYTES).toString("hex"));
