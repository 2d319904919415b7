import type { MapSchema } from "@colyseus/schema";
import { MtgCard } from "../../../schema/mtg.ts";
import type { CardFace, ObjectView } from "../../mtg/engine/index.ts";
import { diff } from "../../mtg/table/patch.ts";

const faceTexts = new WeakMap<CardFace, string>();

function textOf(face: CardFace): string {
  const text = faceTexts.get(face) ?? JSON.stringify(face);
  faceTexts.set(face, text);
  return text;
}

function fill(card: MtgCard, view: ObjectView): MtgCard {
  // A hidden face travels in its viewer's secrets.
  const { id, kind, owner, controller, face, tapped = false, hiddenFace, ...others } = view;
  const details = JSON.stringify(others);
  card.id = id;
  card.kind = kind;
  card.owner = owner;
  card.controller = controller;
  card.name = face.name;
  card.tapped = tapped;
  card.face = textOf(face);
  card.details = details === "{}" ? "" : details;
  return card;
}

/** Changes a zone of the state tree that shows `before` so that it shows `after`. */
export function syncCards(
  cards: MapSchema<MtgCard>,
  after: readonly ObjectView[],
  before: readonly ObjectView[] = [],
): void {
  if (after === before) return;
  let next = 0;
  while (next < after.length && !diff(before[next], after[next])) next++;
  if (next === after.length && next === before.length) return;
  const gone = new Map(before.slice(next).map((view) => [view.id, view]));
  for (const view of after.slice(next)) {
    const old = gone.get(view.id);
    gone.delete(view.id);
    if (old && !diff(old, view)) continue;
    const card = old && cards.get(String(view.id));
    if (card) fill(card, view);
    else cards.set(String(view.id), fill(new MtgCard(), view));
  }
  for (const id of gone.keys()) cards.delete(String(id));
}
