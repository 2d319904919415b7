import type { BindingName, ChoiceKind } from "../../abilities/index.ts";
import { loosened } from "./shapes.ts";
import type { Entity, ObjectId, PlayerId } from "./vocabulary.ts";

export interface Binding {
  readonly entities: readonly Entity[];
  readonly amount?: number;
  /** The part of the amount that was excess damage (120.4a). */
  readonly excess?: number;
  /** For a target that something was divided among: each entity's part, in the same order (601.2d). */
  readonly shares?: readonly number[];
}

/** Everything that an ability's text can refer to. Plain data: stack entries and lasting effects keep theirs. */
export interface Context {
  /** The object that has the ability. It may since have left its zone. */
  readonly self: ObjectId;
  readonly you: PlayerId;
  readonly bindings: Record<BindingName, Binding>;
  /** The value announced for X. */
  x?: number;
  /** For a delayed trigger: the timestamp at which it was made. */
  createdAt?: number;
  /** The values chosen during this resolution. */
  chosen?: Readonly<Partial<Record<ChoiceKind, string>>>;
  /** The spell or ability on the stack that this belongs to. */
  stackObject?: ObjectId;
  /** The zone changes that it can follow, from the old object to the new (400.7e, 400.7j). Never changed in place. */
  followed?: Readonly<Record<ObjectId, ObjectId>>;
}

/** Every field is spelled out, so that all contexts share one shape. */
function contextWith(self: ObjectId, you: PlayerId, bindings: Context["bindings"], from?: Context): Context {
  return {
    self,
    you,
    bindings,
    x: from?.x,
    createdAt: from?.createdAt,
    chosen: from?.chosen,
    stackObject: from?.stackObject,
    followed: from?.followed,
  } satisfies Record<keyof Context, unknown>;
}

loosened(contextWith(0, 0, {}));

export function contextOf(self: ObjectId, you: PlayerId): Context {
  return contextWith(self, you, {});
}

/** A copy of the context with more bindings. */
export function withBindings(context: Context, bindings: Record<BindingName, Binding>): Context {
  // A spread that goes on to add keys is many times slower, and so is all later use of its result.
  return contextWith(context.self, context.you, Object.assign({}, context.bindings, bindings), context);
}

/** A copy of the context, whose bindings can be added to. */
export function copyOfContext(context: Context, you = context.you): Context {
  return contextWith(context.self, you, Object.assign({}, context.bindings), context);
}

/** Every entity that the context can still be asked about. */
export function namedBy({ self, stackObject, bindings, followed = {} }: Context): Entity[] {
  return [
    self,
    stackObject ?? self,
    ...Object.values(bindings).flatMap((binding) => binding.entities),
    ...Object.entries(followed).flatMap(([was, became]) => [Number(was), became]),
  ];
}
