import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from "react";
import type { LogEntry } from "../../../../src/mtg/table/public.ts";
import { Symbols } from "../cards/Symbols.tsx";

export type NumberedEntry = LogEntry & { readonly key: number | string };

/** Follows the newest line, unless the reader has scrolled back. */
export function Log({
  entries,
  children,
}: {
  readonly entries: readonly NumberedEntry[];
  readonly children?: ReactNode;
}): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  const follows = useRef(true);
  useLayoutEffect(() => {
    const lines = element.current;
    if (!lines) return;
    const observer = new ResizeObserver(() => follows.current && lines.scrollTo(0, lines.scrollHeight));
    observer.observe(lines);
    return () => observer.disconnect();
  }, [entries]);
  return (
    <section className="mtg-log" aria-label="Log and chat">
      <div
        ref={element}
        role="log"
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) =>
          (follows.current = scrollHeight - scrollTop - clientHeight < 40)
        }
      >
        {entries.map((entry) => (
          <p key={entry.key} className={entry.kind === "game" ? `event-${entry.event.type}` : entry.kind}>
            {entry.kind === "chat" && <b>{entry.seat === undefined ? `${entry.name} (watching)` : entry.name}: </b>}
            <Symbols text={entry.text ?? ""} />
          </p>
        ))}
      </div>
      {children}
    </section>
  );
}
