import { type ReactElement, useState } from "react";
import { toastFailure } from "../../ui/toasts.tsx";
import { Log } from "../board/Log.tsx";
import { request, useTableStore } from "./store.ts";

export function Chat(): ReactElement {
  const log = useTableStore((store) => store.log);
  const [message, setMessage] = useState("");
  return (
    <Log entries={log}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (message.trim() !== "") request("cmd_chat", { message }).then(() => setMessage(""), toastFailure);
        }}
      >
        <input
          aria-label="Chat"
          placeholder="Say something"
          maxLength={500}
          enterKeyHint="send"
          value={message}
          onChange={({ target }) => setMessage(target.value)}
        />
      </form>
    </Log>
  );
}
