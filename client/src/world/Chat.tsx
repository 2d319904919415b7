import { useEffect, useRef, type FormEvent, type ReactElement } from "react";
import type { WorldServerMessages } from "../../../schema/world-messages.ts";
import { MAX_CHAT_LENGTH } from "../../../src/world/chat.ts";
import { toastFailure } from "../ui/toasts.tsx";

export type ChatLine = WorldServerMessages["chat"] & { readonly id: number };

interface Props {
  readonly lines: readonly ChatLine[];
  /** Absent for a spectator. */
  readonly say: ((text: string) => Promise<unknown>) | undefined;
}

export function Chat({ lines, say }: Props): ReactElement {
  const field = useRef<HTMLInputElement>(null);
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => void log.current?.scrollTo(0, log.current.scrollHeight), [lines]);
  useEffect(() => {
    const open = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" || event.target !== document.body) return;
      event.preventDefault();
      field.current?.focus();
    };
    addEventListener("keydown", open);
    return () => removeEventListener("keydown", open);
  }, []);

  function submit(event: FormEvent): void {
    event.preventDefault();
    const input = field.current;
    if (!input) return;
    const text = input.value.trim();
    input.value = "";
    input.blur();
    if (text === "") return;
    say?.(text).catch((error: unknown) => {
      input.value ||= text;
      toastFailure(error);
    });
  }

  return (
    <div className="world-chat">
      <div ref={log} className="world-chat-log world-card" role="log" aria-label="Chat">
        {lines.map(({ id, name, text }) => (
          <p key={id}>
            <b>
              <bdi>{name}</bdi>
            </b>{" "}
            {text}
          </p>
        ))}
      </div>
      {say && (
        <form onSubmit={submit}>
          <input
            ref={field}
            aria-label="Say something"
            placeholder="Say something to those nearby"
            maxLength={MAX_CHAT_LENGTH}
            autoComplete="off"
            enterKeyHint="send"
            onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()}
          />
        </form>
      )}
    </div>
  );
}
