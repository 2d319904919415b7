import { type ReactElement, type ReactNode, useEffect, useId, useRef } from "react";

interface DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  /** Without it, the dialog cannot be dismissed. */
  readonly onClose?: () => void;
  readonly children: ReactNode;
}

/** Modal for as long as it is rendered. */
export function Dialog({ title, wide, onClose, children }: DialogProps): ReactElement {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    element.current?.showModal();
    element.current?.querySelector<HTMLElement>("input, textarea, select, .primary")?.focus();
  }, []);
  return (
    <dialog
      ref={element}
      className={wide ? "wide" : undefined}
      aria-labelledby={titleId}
      onCancel={(event) => {
        event.preventDefault();
        onClose?.();
      }}
      onMouseDown={(event) => event.target === element.current && onClose?.()}
    >
      <div className="stack">
        <div className="row spread">
          <h2 id={titleId}>{title}</h2>
          {onClose && (
            <button type="button" className="quiet compact" aria-label="Close" onClick={onClose}>
              ✕
            </button>
          )}
        </div>
        {children}
      </div>
    </dialog>
  );
}
