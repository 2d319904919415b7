import { useState, type PointerEvent, type ReactElement } from "react";
import { STILL, type Steering } from "./steering.ts";

const DEAD_ZONE_PIXELS = 10;
const REACH_PIXELS = 34;

/** An eight-way stick for fingers, shown on touch screens and narrow ones. */
export function TouchStick({ steering }: { readonly steering: Steering }): ReactElement {
  const [knob, setKnob] = useState({ x: 0, y: 0 });

  function drag(event: PointerEvent<HTMLDivElement>): void {
    const stick = event.currentTarget;
    if (event.type === "pointerdown") stick.setPointerCapture(event.pointerId);
    if (!stick.hasPointerCapture(event.pointerId)) return;
    const { left, top, width, height } = stick.getBoundingClientRect();
    const [x, y] = [event.clientX - left - width / 2, event.clientY - top - height / 2];
    const distance = Math.hypot(x, y);
    const angle = (Math.round(Math.atan2(y, x) / (Math.PI / 4)) * Math.PI) / 4;
    steering.push(
      distance < DEAD_ZONE_PIXELS ? STILL : { dx: Math.round(Math.cos(angle)), dy: Math.round(Math.sin(angle)) },
    );
    const shrink = Math.min(1, REACH_PIXELS / distance);
    setKnob({ x: x * shrink, y: y * shrink });
  }

  function release(): void {
    steering.push(STILL);
    setKnob({ x: 0, y: 0 });
  }

  return (
    <div
      className="world-stick"
      role="img"
      aria-label="Drag to walk"
      onPointerDown={drag}
      onPointerMove={drag}
      onLostPointerCapture={release}
    >
      <div style={{ translate: `${knob.x}px ${knob.y}px` }} />
    </div>
  );
}
