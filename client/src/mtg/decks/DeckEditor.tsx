import { type ReactElement, useEffect, useState } from "react";
import { useLocation } from "wouter";
import type { Card } from "../../../../schema/cards.ts";
import type { DeckCheck, DeckDetail, DeckUpload } from "../../../../schema/decks.ts";
import { MAX_DECK_CHARACTERS } from "../../../../src/mtg/decks/deck.ts";
import { api, useResource } from "../../shell/api.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Field, Form } from "../../ui/Form.tsx";
import { sentenceFor, toast, toastFailure } from "../../ui/toasts.tsx";
import { CardSearch } from "../cards/CardSearch.tsx";
import { Select } from "../controls.tsx";
import { download } from "../download.ts";
import { usePreferences } from "../preferences.ts";
import { useSettled } from "../settled.ts";
import { FORMAT_OPTIONS } from "../words.ts";
import { DeckCards } from "./DeckCards.tsx";
import { DeckVerdict } from "./DeckVerdict.tsx";
import { ImportNotice } from "./ImportNotice.tsx";

const BLANK: DeckUpload = { text: "", commanders: [], customCards: [] };

function bodyOf(upload: DeckUpload): DeckUpload {
  return { ...upload, name: upload.name?.trim() || undefined };
}

function checkOnServer(upload: DeckUpload): Promise<DeckCheck> {
  return api("post", "/api/decks/check", bodyOf(upload));
}

function useCheck(upload: DeckUpload): { check?: DeckCheck; problem?: string } {
  const settled = useSettled(upload, 350);
  const [state, setState] = useState({});
  useEffect(() => {
    if (settled.text.trim() === "") return;
    let wanted = true;
    checkOnServer(settled).then(
      (check) => wanted && setState({ check }),
      (error: unknown) => wanted && setState({ problem: sentenceFor(error) }),
    );
    return () => void (wanted = false);
  }, [settled]);
  return upload.text.trim() === "" ? {} : state;
}

/** One more copy on the card's own line, or else a new line at the top, where the main deck is. */
function withCard(text: string, { name }: Card): string {
  const lines = text.split("\n");
  const place = lines.findIndex((line) => /^\d+ (.*)$/.exec(line)?.[1] === name);
  if (place >= 0) return lines.with(place, `${parseInt(lines[place] ?? "") + 1} ${name}`).join("\n");
  const start = lines.findIndex((line) => /^\W*(deck|main\w*)\W*$/i.test(line)) + 1;
  return lines.toSpliced(start, 0, `1 ${name}`).join("\n");
}

function Editor({ saved }: { readonly saved?: DeckDetail }): ReactElement {
  const [upload, setUpload] = useState(saved?.source ?? BLANK);
  const [dialog, setDialog] = useState<"search" | "delete">();
  const [, navigate] = useLocation();
  const { check, problem } = useCheck(upload);
  const ownId = saved?.id.startsWith("starter-") ? undefined : saved?.id;
  const change = (changes: Partial<DeckUpload>): void => setUpload((current) => ({ ...current, ...changes }));

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > MAX_DECK_CHARACTERS * 3) return toast(`${file.name} is too large to be a deck file.`, true);
    const text = (await file.text()).replace(/\r\n?/g, "\n");
    change({ text, commanders: [], name: upload.name || file.name.replace(/\.\w+$/, "").slice(0, 100) });
  }

  async function save(): Promise<void> {
    const deck = await api<DeckDetail>(
      ownId ? "put" : "post",
      ownId ? `/api/decks/${ownId}` : "/api/decks",
      bodyOf(upload),
    );
    if (deck.legal) usePreferences.setState({ deckId: deck.id });
    toast(`Saved ${deck.name}.`);
    navigate("/decks");
  }

  const exportAs = (kind: string, extension: string): void =>
    void download(`/api/decks/${saved?.id}/export?as=${kind}`, `${saved?.name}.${extension}`).catch(toastFailure);

  return (
    <div
      className="mtg-editor"
      onDragOver={(event) => event.dataTransfer.types.includes("Files") && event.preventDefault()}
      onDrop={(event) => {
        if (event.dataTransfer.files.length > 0) event.preventDefault();
        open(event.dataTransfer.files[0]).catch(toastFailure);
      }}
    >
      <div className="stack">
        <div className="mtg-fields">
          <Field
            label="Deck name"
            maxLength={100}
            placeholder={check?.name}
            value={upload.name ?? ""}
            onChange={({ target }) => change({ name: target.value })}
          />
          <Select
            label="Format"
            value={upload.format ?? check?.format ?? "casual"}
            options={FORMAT_OPTIONS}
            onChange={(format) => change({ format })}
          />
        </div>
        <label className="field">
          <span>Deck list</span>
          <textarea
            rows={16}
            spellCheck={false}
            placeholder={"Paste a list or drop a file here.\n\n4 Acorn Tender\n20 Forest"}
            value={upload.text}
            onChange={({ target }) => change({ text: target.value })}
          />
        </label>
        <div className="row">
          <button className="primary" disabled={!check} onClick={() => save().catch(toastFailure)}>
            {saved && !ownId ? "Save a copy" : "Save"}
          </button>
          <label className="button mtg-file">
            Open a file
            <input
              className="visually-hidden"
              type="file"
              onChange={({ target }) => open(target.files?.[0]).catch(toastFailure)}
            />
          </label>
          <button onClick={() => setDialog("search")}>Add cards</button>
        </div>
        {saved && (
          <div className="row">
            <button className="compact" onClick={() => exportAs("text", "txt")}>
              Export as text
            </button>
            <button className="compact" onClick={() => exportAs("cod", "cod")}>
              Export as .cod
            </button>
            {ownId && (
              <button className="compact danger" onClick={() => setDialog("delete")}>
                Delete
              </button>
            )}
          </div>
        )}
      </div>
      <div className="stack">
        {problem && (
          <p className="panel problem" role="alert">
            {problem}
          </p>
        )}
        {!check && !problem && (
          <p className="panel muted">
            Lists and files from Arena, Magic Online, Moxfield, Archidekt, Cockatrice, Forge, XMage and Magic
            Workstation all work. The deck is checked as you type.
          </p>
        )}
        {check && (
          <DeckVerdict
            check={check}
            upload={upload}
            onChange={change}
            tryOut={(changes) => checkOnServer({ ...upload, ...changes })}
          />
        )}
        {check && <DeckCards lines={check.cards} />}
      </div>
      {dialog === "search" && (
        <Dialog title="Add cards" wide onClose={() => setDialog(undefined)}>
          <CardSearch
            onPick={(card) => {
              if (/^\s*<|^[^\n]*\bname"?[,;]/i.test(upload.text))
                return toast("Cards can be added only to a text list. Export the deck as text first.", true);
              change({ text: withCard(upload.text, card) });
              toast(`Added ${card.name}.`);
            }}
          />
        </Dialog>
      )}
      {dialog === "delete" && (
        <Dialog title={`Delete ${saved?.name}?`} onClose={() => setDialog(undefined)}>
          <Form
            submit="Delete it for good"
            onSubmit={() => api("delete", `/api/decks/${ownId}`).then(() => navigate("/decks"))}
          />
        </Dialog>
      )}
    </div>
  );
}

export function DeckEditor({ id }: { readonly id: string }): ReactElement {
  const { value: saved, problem } = useResource<DeckDetail>(
    id === "new" ? undefined : `/api/decks/${encodeURIComponent(id)}`,
  );
  return (
    <>
      <ImportNotice />
      {problem && <p className="panel problem">{problem}</p>}
      {(id === "new" || saved) && <Editor saved={saved} />}
    </>
  );
}
