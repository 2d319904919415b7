// Prints how much the heap grows while a zone steps 200 walkers through the starter map's walls and exits.
import { GCProfiler, getHeapStatistics } from "node:v8";
import { packagePath } from "../../../src/server/package.ts";
import { loadMapFile } from "../../../src/server/world/map-file.ts";
import { Zone } from "../../../src/server/world/zone.ts";

const map = loadMapFile(packagePath("content", "maps", "starter.tmj"));
const zone = new Zone("starter", map, { tookExit() {}, flooded() {} });
const walkers = Array.from({ length: 200 }, (_, index) => zone.addPlayer(`${index}`, "", map.starts[index % 6]).walker);

function run(steps) {
  for (let step = 0; step < steps; step++) {
    for (let index = 0; index < walkers.length; index++) {
      const turn = (index + (zone.ticks >> 6) * 5) % 9;
      walkers[index].inputs.push(zone.ticks + 1, (turn % 3) - 1, (turn - (turn % 3)) / 3 - 1);
    }
    zone.advance(1);
  }
}

function measure(steps) {
  const before = JSON.stringify(zone.positions());
  const profiler = new GCProfiler();
  globalThis.gc();
  profiler.start();
  const heapBefore = getHeapStatistics().used_heap_size;
  run(steps);
  const bytes = getHeapStatistics().used_heap_size - heapBefore;
  const collections = profiler.stop().statistics.length;
  return { bytes, steps, collections, moved: before !== JSON.stringify(zone.positions()) };
}

// The first rounds are not the steady state: the compiler allocates as it works.
const rounds = Array.from({ length: 14 }, () => measure(300)).filter(({ collections }) => collections === 0);
console.log(JSON.stringify(rounds.sort((a, b) => a.bytes - b.bytes)[0] ?? {}));
