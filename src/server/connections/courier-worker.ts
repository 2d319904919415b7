import { workerData } from "node:worker_threads";
import { deliver, DELIVERED, type Parcels, POSTED } from "./parcels.ts";

const parcels = workerData as Parcels;
for (;;) {
  const posted = deliver(parcels);
  Atomics.notify(parcels.counts, DELIVERED);
  Atomics.wait(parcels.counts, POSTED, posted);
}
