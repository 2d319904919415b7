import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from "react";
import type { Arrow } from "./interaction.ts";

const KINDS = ["target", "attack", "block"] as const;

/** From the middle of one piece to the edge of another, bowed a little so that arrows do not hide each other. */
function pathBetween(from: DOMRect, to: DOMRect, frame: DOMRect): string {
  const middle = ({ x, y, width, height }: DOMRect): [number, number] => [
    x + width / 2 - frame.x,
    y + height / 2 - frame.y,
  ];
  const [[fromX, fromY], [toX, toY]] = [middle(from), middle(to)];
  const [dx, dy] = [toX - fromX, toY - fromY];
  const inside = ({ width, height }: DOMRect): number =>
    Math.min(0.4, width / 2 / Math.abs(dx), height / 2 / Math.abs(dy));
  const point = (share: number, bow = 0): string =>
    `${Math.round(fromX + dx * share - dy * bow)} ${Math.round(fromY + dy * share + dx * bow)}`;
  return `M${point(inside(from) * 0.7)}Q${point(0.5, 0.08)} ${point(1 - inside(to))}`;
}

/** Drawn over its parent, between the elements whose `data-entities` hold each arrow's ends. */
export function Arrows({ arrows }: { readonly arrows: readonly Arrow[] }): ReactElement {
  const element = useRef<SVGSVGElement>(null);
  const [paths, setPaths] = useState<[path: string, kind: Arrow["kind"]][]>([]);
  const measure = useEffectEvent(() => {
    const frame = element.current?.parentElement;
    if (!frame) return;
    const places = new Map<number, DOMRect>();
    for (const piece of arrows.length > 0 ? frame.querySelectorAll<HTMLElement>("[data-entities]") : []) {
      const place = piece.getBoundingClientRect();
      for (const id of piece.dataset.entities?.match(/\d+/g) ?? [])
        if (!places.has(Number(id))) places.set(Number(id), place);
    }
    const bounds = frame.getBoundingClientRect();
    const drawn = new Map<string, Arrow["kind"]>();
    for (const { from, to, kind } of arrows) {
      const [start, end] = [places.get(from), places.get(to)];
      if (start && end && start !== end) drawn.set(pathBetween(start, end, bounds), kind);
    }
    setPaths((shown) => (String(shown) === String([...drawn]) ? shown : [...drawn]));
  });
  const hasArrows = arrows.length > 0;
  useEffect(() => {
    // Pieces move for many reasons (scrolling, resizing, their own transitions), so the arrows follow every frame.
    let frame = requestAnimationFrame(function follow() {
      measure();
      if (hasArrows) frame = requestAnimationFrame(follow);
    });
    return () => cancelAnimationFrame(frame);
  }, [hasArrows]);
  return (
    <svg ref={element} className="mtg-arrows" aria-hidden>
      {KINDS.map((kind) => (
        <marker
          key={kind}
          id={`mtg-${kind}`}
          className={kind}
          viewBox="0 0 10 10"
          refX="6"
          refY="5"
          markerWidth="4"
          markerHeight="4"
          orient="auto"
        >
          <path d="M0 0L10 5L0 10L2 5z" />
        </marker>
      ))}
      {paths.map(([path, kind]) => (
        <path key={path} className={kind} d={path} markerEnd={`url(#mtg-${kind})`} />
      ))}
    </svg>
  );
}
