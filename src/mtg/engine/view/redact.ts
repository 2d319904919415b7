// Everything that leaves the engine for a viewer passes through this file, and `sees` makes every decision in it.
import type { Decision } from "../decisions/decision.ts";
import type { EventView, GameEvent, Mention } from "../state/events.ts";
import { NONE } from "../state/shapes.ts";
import { SHARED_ZONES } from "../state/vocabulary.ts";
import type { Audience, ObjectView, Observation, PlayerView, TableView, Viewer } from "./table.ts";

/** Whether the viewer is let in on a secret. Spectators may be let in on those in a hand. */
function sees(viewer: Viewer, audience: Audience = [], isInHand = false): boolean {
  if (audience === "all") return true;
  return viewer.seat === undefined ? viewer.hands && isInHand : audience.includes(viewer.seat);
}

export const NO_HIDDEN_FACES: Observation["faceSeenBy"] = {};

/** Nothing has a hidden face without an entry in `faceSeenBy`, and on most boards nothing has one. */
function hidesFaces({ faceSeenBy }: Observation): boolean {
  return faceSeenBy !== NO_HIDDEN_FACES && Object.keys(faceSeenBy).length > 0;
}

/** False when hands are all that `viewTable` shows to one viewer and not to another. */
export function hidesMoreThanHands(observation: Observation): boolean {
  return hidesFaces(observation) || observation.libraryTopSeenBy.some((audience) => audience.length > 0);
}

export function viewHand({ handSeenBy }: Observation, { seat, hand }: PlayerView, viewer: Viewer): PlayerView["hand"] {
  return sees(viewer, handSeenBy[seat], true) ? hand : NONE;
}

export function viewTable(observation: Observation, viewer: Viewer): TableView {
  const { table, faceSeenBy, libraryTopSeenBy } = observation;
  const viewObject = (object: ObjectView): ObjectView => {
    if (!object.hiddenFace || sees(viewer, faceSeenBy[object.id])) return object;
    const { hiddenFace, ...visible } = object;
    return visible;
  };
  const viewPlayer = (player: PlayerView): PlayerView => {
    const hand = viewHand(observation, player, viewer);
    const seen = hand === player.hand ? player : { ...player, hand };
    if (!player.libraryTop || sees(viewer, libraryTopSeenBy[player.seat])) return seen;
    const { libraryTop, ...visible } = seen;
    return visible;
  };
  const seen = { ...table, players: table.players.map(viewPlayer) };
  if (hidesFaces(observation)) for (const zone of SHARED_ZONES) seen[zone] = table[zone].map(viewObject);
  return seen;
}

function viewMention({ id, name, hiddenIn, seenBy = "all" }: Mention, viewer: Viewer): { id?: number; name?: string } {
  const isInHand = hiddenIn?.zone === "hand";
  const knowsId = !hiddenIn || (isInHand && sees(viewer, [hiddenIn.owner], true));
  if (sees(viewer, seenBy, isInHand) || (hiddenIn && knowsId)) return knowsId ? { id, name } : { name };
  return knowsId ? { id } : {};
}

function isMention(value: unknown): value is Mention {
  return typeof value === "object" && value !== null && "id" in value && "name" in value;
}

function isSecret(value: unknown): boolean {
  if (Array.isArray(value)) return value.some(isSecret);
  return isMention(value) && (value.hiddenIn !== undefined || (value.seenBy ?? "all") !== "all");
}

/** False when `viewEvents` gives every viewer the same. */
export function holdsSecrets(events: readonly GameEvent[]): boolean {
  for (const event of events) for (const key in event) if (isSecret(event[key as keyof GameEvent])) return true;
  return false;
}

/** Mentions are found by their shape, so that a new kind of event cannot be left out by mistake. */
export function viewEvents(events: readonly GameEvent[], viewer: Viewer): EventView[] {
  const viewValue = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(viewValue) : isMention(value) ? viewMention(value, viewer) : value;
  return events.map((event) => {
    const view: Record<string, unknown> = {};
    for (const key in event) {
      const value: unknown = event[key as keyof GameEvent];
      if (value !== undefined) view[key] = viewValue(value);
    }
    return view as EventView;
  });
}

/** Only the player who decides sees a decision. The others see `waitingOn` in their table. */
export function viewDecision(decision: Decision | undefined, viewer: Viewer): Decision | undefined {
  return decision && sees(viewer, [decision.player]) ? decision : undefined;
}
