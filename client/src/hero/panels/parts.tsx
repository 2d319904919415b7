import type { ReactElement } from "react";
import { figure } from "../words.ts";

const ICONS = {
  potion: "M9 3h6M10 3v6l-4.5 7.5A3 3 0 0 0 8 21h8a3 3 0 0 0 2.5-4.5L14 9V3M7 15h10",
  attack: "M20 4v4L10 18l-4-4L16 4zM4 12l8 8M8 16l-4 4",
  defense: "M12 3l8 3v6c0 4-3 7.5-8 9-5-1.5-8-5-8-9V6zM12 3v18",
  attackSpeed: "M13 2L5 14h6l-1 8 9-12h-6z",
  moveSpeed: "M5 5l7 7-7 7M13 5l7 7-7 7",
  loot: "M7 4h10l4 5-9 12L3 9zM3 9h18M9 9l3 12 3-12",
  xp: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  gold: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16M12 9v6",
};

export function Icon({ name }: { readonly name: string }): ReactElement {
  return (
    <svg className={`hero-icon hero-icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name as keyof typeof ICONS]} />
    </svg>
  );
}

interface MeterProps {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  readonly color: string;
}

export function Meter({ label, value, max, color }: MeterProps): ReactElement {
  return (
    <div
      className="hero-meter"
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuenow={value}
      aria-valuemax={max}
    >
      <i style={{ width: `${(100 * value) / max}%`, background: color }} />
      <span>{label}</span>
      <span>
        {figure(value)} / {figure(max)}
      </span>
    </div>
  );
}

export function Figures({ values }: { readonly values: Record<string, number> }): ReactElement {
  return (
    <dl className="hero-figures">
      {Object.entries(values).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{figure(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
