import type { ReactElement, ReactNode } from "react";
import type { LogEntry } from "../../../../src/mtg/table/public.ts";
import { Symbols } from "../cards/Symbols.tsx";

export type NumberedEntry = LogEntry & { readonly key: number | string };

/** One line for a run of equal ones, such as seven draws. */
function folded(entries: readonly NumberedEntry[]): { entry: NumberedEntry; times: number }[] {
  const lines: { entry: NumberedEntry; times: number }[] = [];
  for (const entry of entries) {
    const last = lines.at(-1);
    if (entry.kind === "game" && last?.entry.kind === "game" && last.entry.text === entry.text) last.times += 1;
    else lines.push({ entry, times: 1 });
  }
  return lines;
}

export function Log({
  entries,
  children,
}: {
  readonly entries: readonly NumberedEntry[];
  readonly children?: ReactNode;
}): ReactElement {
  return (
    <section className="mtg-log" aria-label="Log and chat">
      <div role="log" tabIndex={0}>
        <div>
          {folded(entries).map(({ entry, times }) => (
            <p key={entry.key} className={entry.kind === "game" ? `event-${entry.event.type}` : entry.kind}>
              {entry.kind === "chat" && <b>{entry.seat === undefined ? `${entry.name} (watching)` : entry.name}: </b>}
              <Symbols text={entry.text ?? ""} />
              {times > 1 && <b> ×{times}</b>}
            </p>
          ))}
        </div>
      </div>
      {children}
    </section>
  );
}
