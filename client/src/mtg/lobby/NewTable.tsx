import type { Room } from "@colyseus/sdk";
import { type ReactElement, useState } from "react";
import { useLocation } from "wouter";
import type { DeckSummary } from "../../../../schema/decks.ts";
import type { MtgJoinOptions } from "../../../../schema/mtg-messages.ts";
import type { DeckFormat } from "../../../../src/mtg/decks/deck.ts";
import { client } from "../../shell/session.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Field, Form } from "../../ui/Form.tsx";
import { SettingsFields } from "../table/SettingsFields.tsx";
import { passwordKey } from "../table/TableScreen.tsx";

/** Stays seated, since an empty table would close. The table's own screen then takes the seat over. */
async function openTable(options: MtgJoinOptions): Promise<Room> {
  const room = await client.create("mtg", options);
  room.reconnection.enabled = false;
  room.onMessage("*", () => undefined);
  return room;
}

/** The bot takes a wholly enforced deck of the same kind, Commander or not, and failing that the same deck. */
export async function openBotTable(deck: DeckSummary, playable: readonly DeckSummary[]): Promise<string> {
  const rivals = playable.filter(
    ({ id, format, manual }) =>
      id !== deck.id && (format === "commander") === (deck.format === "commander") && manual === 0,
  );
  const rival = rivals[Math.floor(Math.random() * rivals.length)] ?? deck;
  const room = await openTable({
    format: deck.format,
    seats: 2,
    listed: false,
    waiveLegality: true,
    openReplays: true,
  });
  try {
    await room.request("cmd_select_deck", { deckId: deck.id });
    await room.request("cmd_add_bot", { deckId: rival.id });
    // A bot reads nothing into a quick pass.
    await room.request("cmd_preferences", { passWithoutPlays: true });
    await room.request("cmd_ready", {});
  } catch (error) {
    await room.leave();
    throw error;
  }
  return room.roomId;
}

export function NewTable({
  format,
  onClose,
}: {
  readonly format: DeckFormat;
  readonly onClose: () => void;
}): ReactElement {
  const [, navigate] = useLocation();
  const [settings, setSettings] = useState<MtgJoinOptions>({
    format,
    seats: format === "commander" ? 4 : 2,
    bestOf: 1,
    clockSeconds: 0,
    decisionSeconds: 0,
    absenceSeconds: 300,
    listed: true,
    spectators: true,
  });
  async function create({ name, password }: Record<string, string>): Promise<void> {
    const { roomId } = await openTable({ ...settings, ...(name?.trim() && { name }), ...(password && { password }) });
    if (password) sessionStorage.setItem(passwordKey(roomId), password);
    navigate(`/table/${roomId}`);
  }
  return (
    <Dialog title="New table" onClose={onClose}>
      <Form submit="Open the table" onSubmit={create}>
        <div className="mtg-fields">
          <Field label="Name" name="name" maxLength={60} placeholder="Optional" />
          <Field label="Password" name="password" maxLength={100} placeholder="Optional" autoComplete="off" />
        </div>
        <SettingsFields settings={settings} onChange={(changes) => setSettings({ ...settings, ...changes })} />
      </Form>
    </Dialog>
  );
}
