import { channel } from "node:diagnostics_channel";
import { Room } from "@colyseus/core";
import { WorldInput } from "../../schema/world.ts";
import { TICK_MS } from "../../src/world/units.ts";

const ticks = channel("tickhall:tick");

/** A plain Colyseus room that takes the world's inputs, and reports its ticks as Tickhall's rooms do. */
export abstract class ReferenceRoom extends Room<{ input: WorldInput }> {
  override inputs = this.defineInput(WorldInput, { sanitize: { dx: [-1, 1], dy: [-1, 1] } });

  protected abstract tick(): void;

  protected startTicking(): void {
    this.setSimulationInterval(() => {
      const start = performance.now();
      this.tick();
      ticks.publish({ room: "world", ms: performance.now() - start });
    }, TICK_MS);
    this.patchRate = null;
  }
}
