import type { Color } from "../../cards/card.ts";
import type { Entity, ManaKind, ObjectId, Outcome, PlayerId, StepName } from "../state/vocabulary.ts";

/** Who is looking. A spectator with `hands` sees every hand, and no library or face-down card. */
export type Viewer = { readonly seat: PlayerId } | { readonly seat?: undefined; readonly hands: boolean };

/** A card's characteristics after all effects, ready to draw. */
export interface CardFace {
  readonly name: string;
  readonly manaCost: string;
  readonly manaValue: number;
  readonly colors: readonly Color[];
  readonly supertypes: readonly string[];
  readonly types: readonly string[];
  readonly subtypes: readonly string[];
  /** Rules text, one ability to a line, with granted abilities and without lost ones. */
  readonly text: string;
  /** Its keyword abilities, in lower case. */
  readonly keywords: readonly string[];
  readonly power?: number;
  readonly toughness?: number;
  /** The lines that the engine does not enforce. */
  readonly manual?: readonly string[];
  /** The other half or the other side. */
  readonly otherFace?: CardFace;
}

/** A card, token, spell, ability or emblem. Fields that do not apply are absent. */
export interface ObjectView {
  readonly id: ObjectId;
  readonly kind: "card" | "token" | "copy" | "ability" | "emblem";
  readonly owner: PlayerId;
  readonly controller: PlayerId;
  /** What everyone who sees the object sees. A face-down object has no name. */
  readonly face: CardFace;
  readonly faceDown?: true;
  /** What a face-down object really is, for those who may look at it. */
  readonly hiddenFace?: CardFace;
  readonly tapped?: true;
  readonly summoningSick?: true;
  readonly phasedOut?: true;
  readonly commander?: true;
  readonly damage?: number;
  readonly counters?: Readonly<Record<string, number>>;
  readonly attachedTo?: Entity;
  readonly attacking?: Entity;
  readonly blocking?: readonly ObjectId[];
  readonly targets?: readonly Entity[];
  /** The object that an ability on the stack came from. */
  readonly source?: ObjectId;
  /** Choices made for it, such as "X = 3" or "Chosen: Elf". */
  readonly notes?: readonly string[];
}

export interface PlayerView {
  readonly seat: PlayerId;
  readonly name: string;
  readonly life: number;
  readonly counters: Readonly<Record<string, number>>;
  readonly mana: readonly ManaKind[];
  readonly left: boolean;
  /** Such as "monarch". */
  readonly designations: readonly string[];
  readonly commanderDamage: readonly { readonly name: string; readonly owner: PlayerId; readonly amount: number }[];
  readonly librarySize: number;
  readonly handSize: number;
  /** Empty unless the viewer may see this hand. */
  readonly hand: readonly ObjectView[];
  /** Oldest first. */
  readonly graveyard: readonly ObjectView[];
  /** The top card of the library, while the viewer may look at it. */
  readonly libraryTop?: CardFace;
}

/** The game as one viewer sees it. */
export interface TableView {
  /** 0 until the opening hands are kept. */
  readonly turn: number;
  readonly step: StepName;
  readonly activePlayer: PlayerId;
  readonly daytime?: "day" | "night";
  /** Who the game is waiting on. */
  readonly waitingOn?: PlayerId;
  readonly players: readonly PlayerView[];
  readonly battlefield: readonly ObjectView[];
  /** The last one resolves first. */
  readonly stack: readonly ObjectView[];
  readonly exile: readonly ObjectView[];
  readonly command: readonly ObjectView[];
  readonly outcome?: Outcome;
}

/**
 * The table with every hand in it, and who may see each secret. It is plain data, so that a replay can store it and
 * later show it to any viewer without an engine. It never leaves the server unredacted.
 */
export interface Observation {
  readonly table: TableView;
  /** By object id: the seats that may see its `hiddenFace`. */
  readonly faceSeenBy: Readonly<Record<ObjectId, readonly PlayerId[]>>;
  /** By seat: who may see that player's hand and library top. */
  readonly handSeenBy: readonly Audience[];
  readonly libraryTopSeenBy: readonly Audience[];
}

export type Audience = "all" | readonly PlayerId[];
