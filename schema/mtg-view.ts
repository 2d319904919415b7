import type { CardFace, Decision, ObjectView, Outcome, PlayerView, TableView } from "../src/mtg/engine/index.ts";
import type { DeckView, Pause, PreferencesView, ProposalView, Secrets } from "../src/mtg/table/public.ts";
import { type MtgCard, type MtgSeat, type MtgState, type MtgViewer, NO_SEAT } from "./mtg.ts";

type PlayerDetails = Pick<PlayerView, "counters" | "mana" | "designations" | "commanderDamage">;

/** The parts of the state that travel as JSON, parsed for one client. */
export interface TableReading {
  /** Absent for a spectator. */
  readonly seat?: number;
  /** Absent until the first game starts. A replay's frames have the same form. */
  readonly board?: TableView;
  readonly decision?: Decision;
  readonly deck?: DeckView;
  readonly preferences?: PreferencesView;
  readonly proposal?: ProposalView;
  readonly pause?: Pause;
}

function parse<Value>(text: string | undefined): Value | undefined {
  return text ? (JSON.parse(text) as Value) : undefined;
}

function readCards(cards: Iterable<MtgCard> | undefined, secrets: Secrets | undefined): ObjectView[] {
  const read = ({ id, kind, owner, controller, tapped, face, details }: MtgCard): ObjectView => ({
    id,
    kind,
    owner,
    controller,
    face: JSON.parse(face) as CardFace,
    ...(tapped && { tapped }),
    ...(secrets?.faces[id] && { hiddenFace: secrets.faces[id] }),
    ...parse<Partial<ObjectView>>(details),
  });
  return Array.from(cards ?? [], read).sort((one, other) => one.id - other.id);
}

function readPlayer(player: MtgSeat, viewer: MtgViewer | undefined, secrets: Secrets | undefined): PlayerView {
  const { seat, name, life, left, librarySize, handSize } = player;
  const seen = seat === viewer?.seat ? viewer.hand : viewer?.otherHands;
  const libraryTop = secrets?.libraryTops[seat];
  return {
    ...{ seat, name, life, left, librarySize, handSize },
    ...(JSON.parse(player.details) as PlayerDetails),
    hand: readCards(seen?.values(), secrets).filter(({ owner }) => owner === seat),
    graveyard: readCards(player.graveyard.values(), secrets),
    ...(libraryTop && { libraryTop }),
  };
}

function readBoard(state: MtgState, viewer: MtgViewer | undefined): TableView {
  const secrets = parse<Secrets>(viewer?.secrets);
  const outcome = parse<Outcome>(state.outcome);
  const seats = [...state.seats.values()].sort((one, other) => one.seat - other.seat);
  return {
    turn: state.turn,
    step: state.step,
    activePlayer: state.activePlayer,
    ...(state.waitingOn !== NO_SEAT && { waitingOn: state.waitingOn }),
    players: seats.map((seat) => readPlayer(seat, viewer, secrets)),
    battlefield: readCards(state.battlefield.values(), secrets),
    stack: readCards(state.stack.values(), secrets),
    exile: readCards(state.exile.values(), secrets),
    command: readCards(state.command.values(), secrets),
    ...(outcome && { outcome }),
    ...parse<Partial<TableView>>(state.details),
  };
}

/** Reads a room's state into plain data. */
export function readTable({ state, sessionId }: { state: MtgState; sessionId: string }): TableReading {
  const viewer = state.viewers?.get(sessionId);
  return {
    seat: viewer?.seat === NO_SEAT ? undefined : viewer?.seat,
    board: state.gameNumber > 0 ? readBoard(state, viewer) : undefined,
    decision: parse(viewer?.decision),
    deck: parse(viewer?.deck),
    preferences: parse(viewer?.preferences),
    proposal: parse(state.proposal),
    pause: parse(state.pause),
  };
}
