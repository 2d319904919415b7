import { type ReactElement, useState } from "react";
import type { DeckCheck, DeckUpload } from "../../../../schema/decks.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Field, Form } from "../../ui/Form.tsx";
import { capitalized, counted } from "../words.ts";

interface VerdictProps {
  readonly check: DeckCheck;
  readonly upload: DeckUpload;
  readonly onChange: (changes: Partial<DeckUpload>) => void;
  /** Rejects if the server would not take the deck with these changes. */
  readonly tryOut: (changes: Partial<DeckUpload>) => Promise<unknown>;
}

function Listing({
  title,
  lines,
}: {
  readonly title: string;
  readonly lines: readonly string[];
}): ReactElement | false {
  return (
    lines.length > 0 && (
      <details>
        <summary>{title}</summary>
        <ul className="small muted">
          {lines.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ul>
      </details>
    )
  );
}

function EnterCard({
  name,
  upload,
  onChange,
  tryOut,
  onClose,
}: VerdictProps & { name: string; onClose(): void }): ReactElement {
  const entered = upload.customCards.find((card) => card.name === name);
  async function enter(values: Record<string, string>): Promise<void> {
    const card = { name, type: "", ...Object.fromEntries(Object.entries(values).filter(([, value]) => value !== "")) };
    const changes = { customCards: [...upload.customCards.filter((other) => other !== entered), card] };
    await tryOut(changes);
    onChange(changes);
    onClose();
  }
  return (
    <Dialog title={name} onClose={onClose}>
      <p className="muted">At a table that waives legality, this plays as a manual card with what you enter here.</p>
      <Form submit="Enter the card" onSubmit={enter}>
        <Field label="Type line" name="type" required placeholder="Creature — Elf Druid" defaultValue={entered?.type} />
        <Field label="Mana cost" name="manaCost" placeholder="{2}{G}" defaultValue={entered?.manaCost} />
        <div className="mtg-fields narrow">
          {(["power", "toughness", "loyalty"] as const).map((field) => (
            <Field key={field} label={capitalized(field)} name={field} defaultValue={entered?.[field]} />
          ))}
        </div>
      </Form>
    </Dialog>
  );
}

function CommanderPicks({ check, onChange }: VerdictProps): ReactElement {
  const chosen = check.cards.filter(({ section }) => section === "commander").map(({ card }) => card.name);
  return (
    <div className="mtg-fields">
      {["Commander", "Partner"].slice(0, chosen.length + 1).map((label, place) => (
        <label key={label} className="field">
          <span>{label}</span>
          <select
            value={chosen[place] ?? ""}
            onChange={({ target }) =>
              onChange({ commanders: chosen.toSpliced(place, 1, target.value).filter(Boolean) })
            }
          >
            <option value="">None</option>
            {[...new Set([...chosen, ...check.commanderChoices])].map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      ))}
    </div>
  );
}

export function DeckVerdict(props: VerdictProps): ReactElement {
  const { check, upload, onChange } = props;
  const [entering, setEntering] = useState<string>();
  const respell = (line: number, name: string, suggestion: string): void => {
    const lines = upload.text
      .split("\n")
      .map((text, index) => (index + 1 === line ? text.replace(name, () => suggestion) : text));
    onChange({ text: lines.join("\n") });
  };
  const sizes = [
    counted(check.main + check.commanders, "card"),
    check.sideboard > 0 && `${check.sideboard} in the sideboard`,
  ];
  return (
    <div className={check.legal ? "panel stack mtg-verdict" : "panel stack mtg-verdict illegal"}>
      <div className="row spread" role="status">
        <h3>{check.legal ? `Legal in ${capitalized(check.format)}` : counted(check.problems.length, "problem")}</h3>
        <span className="muted">{sizes.filter(Boolean).join(", ")}</span>
      </div>
      {check.format === "commander" && <CommanderPicks {...props} />}
      {check.problems.length > 0 && (
        <ul className="mtg-problems">
          {check.problems.map(({ message, line }, index) => {
            const unknown = check.unknown.find((card) => card.line === line);
            const { name = "", suggestion } = unknown ?? {};
            return (
              <li key={index} className="row">
                <span>{message}</span>
                {unknown && suggestion && (
                  <button type="button" className="compact" onClick={() => respell(unknown.line, name, suggestion)}>
                    Yes, fix it
                  </button>
                )}
                {unknown && (
                  <button type="button" className="compact" onClick={() => setEntering(name)}>
                    {upload.customCards.some((card) => card.name === name) ? "Entered by hand: edit" : "Enter by hand"}
                  </button>
                )}
              </li>
            );
          })}
        </ul>
      )}
      {check.manual.length === 0 && check.cards.length > 0 && (
        <p className="muted">The server enforces every known card here.</p>
      )}
      <Listing
        title={`${counted(check.manual.length, "manual card")}: you play some of their lines by hand`}
        lines={check.manual}
      />
      <Listing
        title={`${counted(check.unknownLegality.length, "card")} of unknown legality`}
        lines={check.unknownLegality}
      />
      <Listing
        title={`${counted(check.notes.length, "note")} on how the list was read`}
        lines={check.notes.map(({ message }) => message)}
      />
      {entering !== undefined && <EnterCard {...props} name={entering} onClose={() => setEntering(undefined)} />}
    </div>
  );
}
