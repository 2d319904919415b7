import { type ReactElement, type ReactNode, useEffect, useEffectEvent } from "react";

/** Calls `action` on a key, unless the player is typing or a dialog is open. */
export function useKey(key: string, action: (() => void) | undefined): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isTyping =
      event.target instanceof Element &&
      event.target.matches("textarea, select, input:not([type=range], [type=number])");
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    if (event.key !== key || !action || !isPlain || isTyping || document.querySelector("dialog[open]")) return;
    // A focused button would also take the space bar, when the key comes up.
    event.preventDefault();
    if (event.type === "keydown" && !event.repeat) action();
  });
  useEffect(() => {
    const stop = new AbortController();
    for (const type of ["keydown", "keyup"] as const) addEventListener(type, (event) => onKey(event), stop);
    return () => stop.abort();
  }, []);
}

interface KeyButtonProps {
  readonly shortcut: string;
  readonly className?: string;
  readonly disabled?: boolean;
  readonly onClick: () => void;
  readonly children: ReactNode;
}

const KEY_NAMES: Record<string, string> = { " ": "Space", Escape: "Esc" };

/** Binds a key, and shows it. */
export function Shortcut({ name, action }: { readonly name: string; readonly action?: () => void }): ReactElement {
  useKey(name, action);
  return <kbd aria-hidden>{KEY_NAMES[name] ?? name.toUpperCase()}</kbd>;
}

export function KeyButton({ shortcut, children, ...button }: KeyButtonProps): ReactElement {
  return (
    <button type="button" aria-keyshortcuts={shortcut === " " ? "Space" : shortcut} {...button}>
      {children}
      <Shortcut name={shortcut} action={button.disabled ? undefined : button.onClick} />
    </button>
  );
}

interface ToggleProps {
  readonly label: string;
  readonly checked: boolean | undefined;
  readonly disabled?: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Toggle({ label, checked = false, disabled, onChange }: ToggleProps): ReactElement {
  return (
    <label className="mtg-toggle">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={({ target }) => onChange(target.checked)}
      />
      {label}
    </label>
  );
}

interface SelectProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [value: Value, label: string])[];
  readonly disabled?: boolean;
  readonly onChange: (value: Value) => void;
}

export function Select<Value>({ label, value, options, disabled, onChange }: SelectProps<Value>): ReactElement {
  const listed = options.some(([option]) => option === value)
    ? options
    : [...options, [value, String(value ?? "Choose…")] as const];
  return (
    <label className="field">
      <span>{label}</span>
      <select
        value={listed.findIndex(([option]) => option === value)}
        disabled={disabled}
        onChange={({ target }) => onChange((listed[target.selectedIndex] ?? [value])[0])}
      >
        {listed.map(([, text], index) => (
          <option key={index} value={index}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
