import type { ImportProgress } from "../../../schema/cards.ts";
import { serveJobs } from "../background/serve-jobs.ts";
import { mergePacked, type PackedCards, packForImport } from "./packed.ts";
import { readCardSource } from "./source.ts";

export type ImportJob = { source: string } | { earlier: PackedCards; added: PackedCards };

serveJobs<ImportJob, PackedCards, ImportProgress>(async (job, { report, move }) => {
  const cards =
    "source" in job ? packForImport(await readCardSource(job.source, report)) : mergePacked(job.earlier, job.added);
  cards.parts.forEach(move);
  return cards;
});
