import type {
  Amount,
  BindingName,
  Duration,
  Effect,
  Reference,
  Selection,
  Target,
  Zone,
} from "../../abilities/index.ts";
import type { PrintedFace } from "../../cards/card.ts";
import type { Variation } from "./variations.ts";

export type Meaning<T> = (scope: Scope) => T;

/** Something that the text has named, and that a later pronoun may mean. */
export interface Mention {
  readonly selection: Selection;
  /** An earlier instruction moved it. The engine follows it, so its selection still holds. */
  readonly moved?: boolean;
  /** A `bystander` is the second party to an event, such as the creature that blocks. */
  readonly origin:
    "self" | "host" | "target" | "event" | "bystander" | "choice" | "group" | "result" | "drawn" | "implied";
  readonly plural: boolean;
  /** The singular nouns that it answers to after "that": `creature`, `card`, `player` and so on. */
  readonly nouns: readonly string[];
  /** It was named inside an instruction that may not happen. */
  readonly conditional?: boolean;
  /** It is out of a pronoun's reach, but stops the pronoun from meaning anything earlier. */
  readonly unreachable?: boolean;
}

/** An earlier instruction or cost, for "if you do", "that many" and "this way". */
export interface Outcome {
  readonly effect: Effect;
  readonly name: BindingName;
}

/** What is known at one point in an ability's text. Its fields are replaced and never changed, so a copy can undo. */
export interface Scope {
  readonly face: PrintedFace;
  /** The whole ability, for display. */
  readonly text: string;
  /** Inside quotation marks, where the card's name is not the object that has the ability. */
  readonly granted: boolean;
  /** An object gives this ability to another, and its name can stand for it. */
  readonly hasGrantor?: boolean;
  /** Shared by all copies. It bounds the readings that are tried. */
  readonly effort: { left: number };
  targets: readonly Target[];
  mentions: readonly Mention[];
  outcomes: readonly Outcome[];
  names: number;

  /** The player who carries out the current instruction. */
  actor: Reference;
  /** The object that the current predicate is about. */
  subject: Reference;
  /** What the current verb already has as its subject or object, which "it" therefore cannot mean. */
  partners: readonly Selection[];
  /** What the last condition asked about. */
  inspected: Selection | undefined;
  /** What "the rest" is the rest of, and how many outcomes there were before anything was taken from it. */
  pool: { readonly of: Reference; readonly since: number } | undefined;
  /** The objects that the sentence is about. */
  topic: Reference | undefined;
  variation: Variation | undefined;
  /** Where the cards of a list are, when only its end says so. */
  sharedPlace: { readonly zone: Zone; readonly owner?: Reference } | undefined;
  /** How many outcomes there were as the sentence before this one began, and as this one did. */
  sentenceStarts: readonly [previous: number, current: number];
  /** The last comparison, for "the difference" and "that many". */
  compared: { readonly amount: Amount; readonly to: Amount } | undefined;
  /** The first word of the current instruction. */
  verb: string | undefined;
  /** What that verb implies of its objects, as "sacrifice" does that the actor controls them. */
  confine: { readonly zone: Zone; readonly to: "controlledBy" | "ownedBy" } | undefined;
  /** Choices to be made just before the instruction. */
  choices: readonly Effect[];
  /** Groups whose members the instruction may speak of one by one. */
  members: readonly { readonly name: BindingName; readonly group: Reference }[];
  /** What the card's additional costs did. */
  paid: readonly Outcome[];
  /** A duration that opened the sentence. */
  duration: Duration | undefined;
  /** A duration inside the current clause, as in "attacks this turn if able", until `lasting` takes it. */
  innerDuration: Duration | undefined;
  /** What "where X is" made X. */
  x: Amount | undefined;
  /** The triggering event's "that much". */
  eventAmount: Amount | undefined;
  /** Where the text says that the card itself is, as in "return this card from your graveyard". */
  selfZone: Zone | undefined;
  /** A pronoun in this sentence meant something `conditional`. */
  continuesCondition: boolean;
}

const MOST_READINGS = 2000;

export function newScope(face: PrintedFace, text: string, granted = false): Scope {
  return {
    face,
    text,
    granted,
    effort: { left: MOST_READINGS },
    targets: [],
    mentions: [],
    outcomes: [],
    names: 0,

    actor: { kind: "you" },
    subject: { kind: "self" },
    partners: [],
    inspected: undefined,
    pool: undefined,
    topic: undefined,
    variation: undefined,
    sharedPlace: undefined,
    sentenceStarts: [0, 0],
    compared: undefined,
    verb: undefined,
    confine: undefined,
    choices: [],
    members: [],
    paid: [],
    duration: undefined,
    innerDuration: undefined,
    x: undefined,
    eventAmount: undefined,
    selfZone: undefined,
    continuesCondition: false,
  };
}

/** Thrown by `reject`. It is no `Error`, because a stack trace would cost more than the parse. */
export class Rejection {
  constructor(readonly reason: string) {}
}

/** Refuses a reading that parses but whose meaning is not certain. */
export function reject(reason: string): never {
  throw new Rejection(reason);
}

export function firstThatHolds<T>(first: Meaning<T>, second: Meaning<T>): Meaning<T> {
  return (scope) => {
    if (scope.effort.left-- <= 0) reject("too many readings");
    const before = { ...scope };
    try {
      return first(scope);
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      Object.assign(scope, before);
      return second(scope);
    }
  };
}

/** Works out a meaning with some fields of the scope changed, and then puts those fields back. */
export function within<T>(scope: Scope, changes: Partial<Scope>, meaning: Meaning<T>): T {
  const before = Object.fromEntries(Object.keys(changes).map((key) => [key, scope[key as keyof Scope]]));
  const value = meaning(Object.assign(scope, changes));
  Object.assign(scope, before);
  return value;
}

export function freshName(scope: Scope, stem: string): BindingName {
  return `${stem}${++scope.names}`;
}

export function mention(scope: Scope, mentioned: Mention): Mention {
  const latest = { ...mentioned };
  scope.mentions = [...scope.mentions, latest];
  return latest;
}

/** Names something that a pronoun means only when nothing else could be meant. */
export function mentionInPassing(scope: Scope, mentioned: Mention): void {
  if (scope.mentions.every((each) => each.selection !== mentioned.selection))
    scope.mentions = [mentioned, ...scope.mentions];
}
