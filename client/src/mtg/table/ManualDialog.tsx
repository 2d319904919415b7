import { type ReactElement, useState } from "react";
import type { MtgCommand } from "../../../../schema/mtg-messages.ts";
import type { ObjectView, PlayerId, StepName, TableView } from "../../../../src/mtg/engine/index.ts";
import { type ManualAction, zonesFor } from "../../../../src/mtg/engine/manual/command.ts";
import type { Reminder } from "../../../../src/mtg/table/preferences.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Field } from "../../ui/Form.tsx";
import { sentenceFor } from "../../ui/toasts.tsx";
import { faceOf, labelOf, nameOfEntity, objectsOf } from "../board/entities.ts";
import { STEP_NAMES, STEPS_WITH_STOPS } from "../board/PhaseBar.tsx";
import { Symbols } from "../cards/Symbols.tsx";
import { zooms } from "../cards/zoom.tsx";
import { Select } from "../controls.tsx";
import { capitalized } from "../words.ts";
import { actionFrom, type Choices, MANUAL_FORMS, type ManualField } from "./manual-forms.ts";
import { request, send } from "./store.ts";

interface Place {
  readonly board: TableView;
  readonly seat: PlayerId;
  readonly source: ObjectView;
}

export function manualCardsOn(board: TableView): ObjectView[] {
  return [...objectsOf(board).values()].map(({ object }) => object).filter((object) => faceOf(object).manual?.length);
}

function placeOf(board: TableView, object: ObjectView): string {
  return `${nameOfEntity(board, object.controller)}, ${objectsOf(board).get(object.id)?.zone}`;
}

/** Those that an action can be carried out on. */
function objectsFor(kind: ManualAction["kind"], board: TableView): ObjectView[] {
  const zones = zonesFor(kind);
  return [...objectsOf(board).values()].filter(({ zone }) => zones.includes(zone)).map(({ object }) => object);
}

function choicesFor({ type }: ManualField, kind: ManualAction["kind"], board: TableView): Choices {
  if (typeof type !== "string") return type;
  const players: Choices = board.players.map(({ seat, name }) => [String(seat), name]);
  const objects: Choices = objectsFor(kind, board).map((object) => [
    String(object.id),
    `${labelOf(board, object)} (${placeOf(board, object)})`,
  ]);
  return type === "player" ? players : type === "object" ? objects : [...players, ...objects];
}

interface ControlProps extends Place {
  readonly kind: ManualAction["kind"];
  readonly field: ManualField;
}

function Control({ kind, field, board, seat, source }: ControlProps): ReactElement {
  const { name, label, type, initial, optional } = field;
  if (type === "flag") {
    return (
      <label className="mtg-toggle">
        <input type="checkbox" name={name} /> {label}
      </label>
    );
  }
  if (type === "number" || type === "text" || type === "letters") {
    return (
      <Field
        label={label}
        name={name}
        type={type === "number" ? type : "text"}
        required={!optional}
        defaultValue={initial}
      />
    );
  }
  if (type === "objects") {
    return (
      <fieldset className="mtg-checklist">
        <legend>{label}</legend>
        {objectsFor(kind, board).map((object) => (
          <label key={object.id} className="mtg-toggle" {...zooms(faceOf(object))}>
            <input type="checkbox" name={name} value={object.id} />
            <span>
              {labelOf(board, object)} <small className="muted">{placeOf(board, object)}</small>
            </span>
          </label>
        ))}
      </fieldset>
    );
  }
  return (
    <label className="field">
      <span>{label}</span>
      <select name={name} defaultValue={optional ? "" : type === "player" ? seat : source.id}>
        {optional && <option value="">None</option>}
        {choicesFor(field, kind, board).map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

const REMINDER_TURNS = { own: "your turns", others: "opponents' turns", all: "every turn" } as const;

function Reminders({
  source,
  reminders,
}: {
  readonly source: ObjectView;
  readonly reminders: readonly Reminder[];
}): ReactElement {
  const [step, setStep] = useState<StepName>("upkeep");
  const [turns, setTurns] = useState<Reminder["turns"]>("own");
  const own = reminders.filter(({ object }) => object === source.id);
  return (
    <details open={own.length > 0}>
      <summary>Remind me of this card</summary>
      <div className="stack">
        {own.map((reminder, index) => (
          <p key={index} className="row spread">
            {STEP_NAMES[reminder.step][1]}, on {REMINDER_TURNS[reminder.turns]}
            <button
              className="compact"
              onClick={() => send("cmd_preferences", { reminders: reminders.filter((other) => other !== reminder) })}
            >
              Remove
            </button>
          </p>
        ))}
        <div className="mtg-fields">
          <Select
            label="Stop at"
            value={step}
            options={STEPS_WITH_STOPS.map((name) => [name, STEP_NAMES[name][1]])}
            onChange={setStep}
          />
          <Select
            label="On"
            value={turns}
            options={Object.entries(REMINDER_TURNS).map(([key, text]) => [key as Reminder["turns"], capitalized(text)])}
            onChange={setTurns}
          />
        </div>
        <button
          onClick={() => send("cmd_preferences", { reminders: [...reminders, { object: source.id, step, turns }] })}
        >
          Add the reminder
        </button>
      </div>
    </details>
  );
}

interface ManualDialogProps extends Place {
  readonly reminders: readonly Reminder[];
  readonly onSource: (id: number) => void;
  readonly onClose: () => void;
}

/** Carries out by hand what a card's unread lines say. */
export function ManualDialog({ reminders, onSource, onClose, ...place }: ManualDialogProps): ReactElement {
  const { board, source } = place;
  const [kind, setKind] = useState<ManualAction["kind"]>("draw");
  const [problem, setProblem] = useState("");
  const [, ...fields] = MANUAL_FORMS[kind];
  return (
    <Dialog title="Play by hand" onClose={onClose}>
      <Select
        label="For the card"
        value={source.id}
        options={manualCardsOn(board).map((card) => [card.id, `${faceOf(card).name} (${placeOf(board, card)})`])}
        onChange={onSource}
      />
      <blockquote className="mtg-unread">
        <Symbols text={faceOf(source).manual?.join("\n") ?? ""} />
      </blockquote>
      <Select
        label="Do this"
        value={kind}
        options={Object.entries(MANUAL_FORMS).map(([key, [title]]) => [key as ManualAction["kind"], title])}
        onChange={setKind}
      />
      <form
        key={kind}
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          const command = { source: source.id, action: actionFrom(kind, new FormData(event.currentTarget)) };
          request("cmd_manual", command as MtgCommand<"cmd_manual">).then(onClose, (error: unknown) =>
            setProblem(sentenceFor(error)),
          );
        }}
      >
        <div className="mtg-fields">
          {fields.map((field) => (
            <Control key={field.name} kind={kind} field={field} {...place} />
          ))}
        </div>
        {problem && (
          <p className="problem" role="alert">
            {problem}
          </p>
        )}
        <button className="primary">Do it, once the others accept</button>
      </form>
      <Reminders source={source} reminders={reminders} />
    </Dialog>
  );
}
