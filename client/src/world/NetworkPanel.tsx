import { useEffect, useState, type ReactElement } from "react";
import { TICK_MS, UNITS_PER_TILE } from "../../../src/world/units.ts";
import type { Motion } from "./motion/motion.ts";
import type { NetworkFaults } from "./slow-network.ts";

const REFRESH_MS = 500;
/** The SDK times one ping at once, so they must not overlap on a slow line. */
const PING_PATIENCE_MS = 5000;

const CONTROLS = [
  { key: "delayMs", label: "Delay each way (ms)", max: 1000 },
  { key: "jitterMs", label: "Jitter (ms)", max: 500 },
  { key: "dropSeconds", label: "Drop every (s)", max: 600 },
] as const;

function useReadings(motion: Motion | undefined): Record<string, string | number> {
  const [readings, setReadings] = useState({});
  useEffect(() => {
    if (!motion) return;
    const { room } = motion;
    let [patches, countedAt] = [motion.patches, performance.now()];
    let [roundTrip, pingedAt] = ["…", -Infinity];
    const timer = setInterval(() => {
      const now = performance.now();
      if (now - pingedAt > PING_PATIENCE_MS) {
        pingedAt = now;
        room.ping((ms) => ([roundTrip, pingedAt] = [`${Math.round(ms)} ms`, -Infinity]));
      }
      const { own } = motion;
      setReadings({
        RTT: roundTrip,
        "Patch rate": `${Math.round(((motion.patches - patches) * 1000) / (now - countedAt))} a second`,
        "Buffer depth": motion.bufferDepth,
        "Server tick": room.clock.lastServerTime() / TICK_MS,
        Entities: motion.figures.size,
        ...(own && { Tile: [own.x, own.y].map((units) => (units / UNITS_PER_TILE).toFixed(1)).join(", ") }),
      });
      [patches, countedAt] = [motion.patches, now];
    }, REFRESH_MS);
    return () => clearInterval(timer);
  }, [motion]);
  return readings;
}

interface Props {
  readonly motion: Motion | undefined;
  readonly faults: NetworkFaults;
  readonly onFaults: (faults: NetworkFaults) => void;
}

export function NetworkPanel({ motion, faults, onFaults }: Props): ReactElement {
  return (
    <section className="world-network world-card small" aria-label="Network">
      <dl>
        {Object.entries(useReadings(motion)).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <b>Simulate</b>
      {CONTROLS.map(({ key, label, max }) => (
        <label key={key}>
          {label}
          <input
            type="number"
            min={0}
            max={max}
            defaultValue={faults[key]}
            onChange={({ target }) =>
              onFaults({ ...faults, [key]: Math.min(max, Math.max(0, target.valueAsNumber || 0)) })
            }
          />
        </label>
      ))}
    </section>
  );
}
