import type { ReactElement } from "react";
import { create } from "zustand";
import { problemOf } from "../../../src/sdk/rejoin.ts";

interface Toast {
  readonly text: string;
  readonly failure: boolean;
}

const SHOWN_MS = 5000;
const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));

export function toast(text: string, failure = false): void {
  const added = { text, failure };
  useToasts.setState(({ toasts }) => ({ toasts: [...toasts.filter((other) => other.text !== text).slice(-2), added] }));
  setTimeout(
    () => useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((other) => other !== added) })),
    SHOWN_MS,
  );
}

export function sentenceFor(error: unknown): string {
  return problemOf(error).message;
}

/** For `.catch`: shows why a request or a command was refused. */
export function toastFailure(error: unknown): void {
  toast(sentenceFor(error), true);
}

export function Toasts(): ReactElement {
  const toasts = useToasts((state) => state.toasts);
  return (
    <div className="toasts" role="status">
      {toasts.map(({ text, failure }) => (
        <p key={text} className={failure ? "toast failure" : "toast"}>
          {text}
        </p>
      ))}
    </div>
  );
}
