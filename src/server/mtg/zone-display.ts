import type { MtgCard } from "../../../schema/mtg.ts";
import type { CardFace, ObjectView } from "../../mtg/engine/index.ts";
import type { Bytes } from "../replication/bytes.ts";
import { addEntry, removeEntry, type Row } from "../replication/patch-writer.ts";
import { CARD, cardId, detailsOf } from "./layouts.ts";

/** A hidden face travels in its viewer's secrets. */
const PLACED = new Set<keyof ObjectView>(["id", "kind", "owner", "controller", "face", "tapped", "hiddenFace"]);
const NO_CARDS: readonly ObjectView[] = [];

const faceTexts = new WeakMap<CardFace, string>();

function textOf(face: CardFace): string {
  let text = faceTexts.get(face);
  if (text === undefined) faceTexts.set(face, (text = JSON.stringify(face)));
  return text;
}

function rowOf(view: ObjectView): Row<MtgCard> {
  const { id, kind, owner, controller, tapped = false } = view;
  return { id, kind, owner, controller, tapped, details: detailsOf(view, PLACED) ?? "" };
}

function faceRowOf({ face }: ObjectView): Row<MtgCard> {
  return { name: face.name, face: textOf(face) };
}

function writeCard(out: Bytes, zoneId: number, after: ObjectView, before: ObjectView | undefined): void {
  if (after === before) return;
  const id = cardId(zoneId, after.id);
  if (!before) addEntry(out, zoneId, String(after.id), id);
  CARD.write(out, id, rowOf(after), before && rowOf(before));
  if (after.face !== before?.face) CARD.write(out, id, faceRowOf(after), before && faceRowOf(before));
}

/** Changes a zone of the state tree that shows `before` so that it shows `after`. */
export function writeZone(out: Bytes, zoneId: number, after = NO_CARDS, before = NO_CARDS): void {
  if (after === before) return;
  let next = 0;
  for (const view of after) {
    const old = before[next];
    if (old !== view && old?.id !== view.id) break;
    writeCard(out, zoneId, view, old);
    next++;
  }
  if (next === after.length && next === before.length) return;
  const gone = new Map<number, ObjectView>();
  for (const view of before.slice(next)) gone.set(view.id, view);
  for (const view of after.slice(next)) {
    writeCard(out, zoneId, view, gone.get(view.id));
    gone.delete(view.id);
  }
  for (const id of gone.keys()) removeEntry(out, zoneId, cardId(zoneId, id));
}
