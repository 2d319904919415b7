import { type InputHTMLAttributes, type ReactElement, type ReactNode, useState } from "react";
import { sentenceFor } from "./toasts.tsx";

interface FormProps {
  /** Gets the named fields' values. A failure is shown under the fields. */
  readonly onSubmit: (values: Record<string, string>) => Promise<unknown>;
  readonly submit: string;
  readonly children?: ReactNode;
}

export function Form({ onSubmit, submit, children }: FormProps): ReactElement {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        setBusy(true);
        setProblem("");
        onSubmit(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>)
          .catch((error: unknown) => setProblem(sentenceFor(error)))
          .finally(() => setBusy(false));
      }}
    >
      {children}
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      <button className="primary" disabled={busy}>
        {submit}
      </button>
    </form>
  );
}

export function Field({
  label,
  ...input
}: { readonly label: string } & InputHTMLAttributes<HTMLInputElement>): ReactElement {
  return (
    <label className="field">
      <span>{label}</span>
      <input {...input} />
    </label>
  );
}
