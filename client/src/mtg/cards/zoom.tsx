import { type HTMLAttributes, type ReactElement, useEffect, useLayoutEffect, useRef } from "react";
import { create } from "zustand";
import { CardSides } from "./CardFront.tsx";
import type { Face } from "./face.ts";

const GAP = 10;
const useZoom = create<{ shown?: { face: Face; anchor: HTMLElement } }>(() => ({}));
const hide = (): void => useZoom.setState({ shown: undefined });

/** Spread onto an element, shows the card large beside it while a mouse or the keyboard is on it. */
export function zooms(face: Face): HTMLAttributes<HTMLElement> {
  const show = (anchor: HTMLElement): void => useZoom.setState({ shown: { face, anchor } });
  return {
    onPointerEnter: (event) => event.pointerType === "mouse" && show(event.currentTarget),
    onFocus: (event) => event.currentTarget.matches(":focus-visible") && show(event.currentTarget),
    onPointerLeave: hide,
    onPointerDown: hide,
    onBlur: hide,
  };
}

function placeBeside(zoom: HTMLElement, element: HTMLElement): void {
  const anchor = element.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = zoom;
  // Above a card in the hand. Above a line of a list, it would cover the other lines.
  const isCard = anchor.height > anchor.width;
  const fitsAbove = isCard && anchor.top > height + GAP && anchor.bottom > innerHeight - 40;
  const beside = anchor.right + GAP + width < innerWidth ? anchor.right + GAP : anchor.left - GAP - width;
  const left = fitsAbove ? anchor.left + (anchor.width - width) / 2 : beside;
  const top = fitsAbove ? anchor.top - height - GAP : anchor.top + (anchor.height - height) / 2;
  zoom.style.left = `${Math.max(GAP, Math.min(left, innerWidth - width - GAP))}px`;
  zoom.style.top = `${Math.max(GAP, Math.min(top, innerHeight - height - GAP))}px`;
}

export function Zoom(): ReactElement | null {
  const shown = useZoom((state) => state.shown);
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const zoom = element.current;
    if (!shown || !zoom) return;
    // As a popover it is drawn over dialogs too.
    zoom.togglePopover(true);
    const observer = new ResizeObserver(() => placeBeside(zoom, shown.anchor));
    observer.observe(zoom);
    return () => observer.disconnect();
  }, [shown]);
  useEffect(() => {
    if (!shown) return;
    // A card that leaves the page under a resting pointer sends no event.
    const observer = new MutationObserver(() => shown.anchor.isConnected || hide());
    observer.observe(document.body, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, [shown]);
  return shown ? (
    <div ref={element} className="mtg-zoom" popover="manual" aria-hidden>
      <CardSides face={shown.face} />
    </div>
  ) : null;
}
