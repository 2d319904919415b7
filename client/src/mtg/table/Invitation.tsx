import { type ReactElement, useEffect, useRef, useState } from "react";
import { invitationTo } from "../../shell/api.ts";
import { toast, toastFailure } from "../../ui/toasts.tsx";

export function Invitation({ label, path }: { readonly label: string; readonly path: string }): ReactElement {
  const [link, setLink] = useState("");
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => void invitationTo(path).then(setLink, toastFailure), [path]);
  function copy(): void {
    input.current?.select();
    // The newer clipboard API is missing on a plain-HTTP address.
    toast(document.execCommand("copy") ? "The link is copied." : "Copy the selected link.");
  }
  return (
    <div className="mtg-invitation">
      <label className="field">
        <span>{label}</span>
        <input ref={input} readOnly value={link} onFocus={({ target }) => target.select()} />
      </label>
      <button onClick={copy}>Copy</button>
    </div>
  );
}
