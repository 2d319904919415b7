import { BOUND, type Effect, type Reference } from "../../abilities/index.ts";
import { bound, isIn, not } from "../grammar/build.ts";
import { affectedBy } from "../grammar/outcomes.ts";
import { oneOf, phrase, table, type Phrase } from "../grammar/phrase.ts";

type EffectTest = (effect: Effect) => boolean;

function ofKind(kind: Effect["kind"]): EffectTest {
  return (effect) => effect.kind === kind;
}

function movedTo(zone: string): EffectTest {
  return (effect) => effect.kind === "move" && effect.to.zone === zone;
}

/** "Sacrificed", "exiled": what an earlier instruction or cost of that kind affected. */
export const participle: Phrase<Reference> = oneOf(() => [
  phrase`(put into your graveyard|put into their graveyard|put into a graveyard|put into graveyards|died|dies)`(
    (scope): Reference => {
      const of = affectedBy(
        scope,
        (effect) => movedTo("graveyard")(effect) || ["destroy", "sacrifice", "discard", "mill"].includes(effect.kind),
      );
      // A replacement effect may have sent it somewhere else.
      const elsewhere = (["exile", "library", "hand"] as const).map((zone) => isIn(zone, bound(BOUND.affected)));
      return { kind: "among", of, filter: { kind: "satisfies", condition: not({ kind: "or", of: elsewhere }) } };
    },
  ),
  phrase`${table<EffectTest>({
    "sacrificed|sacrifice": ofKind("sacrifice"),
    "discarded|discard": ofKind("discard"),
    destroyed: ofKind("destroy"),
    "milled|mill": ofKind("mill"),
    "revealed|reveal": ofKind("reveal"),
    "drawn|draw": ofKind("draw"),
    tapped: ofKind("tap"),
    countered: ofKind("counter"),
    chosen: ofKind("select"),
    "dealt damage": ofKind("damage"),
    "exiled|exile": movedTo("exile"),
    "returned|return": (effect) => movedTo("hand")(effect) || movedTo("battlefield")(effect),
    "put onto the battlefield": movedTo("battlefield"),

    "put into your|their hands?": movedTo("hand"),
    "shuffled into your|their library": movedTo("library"),
    untapped: ofKind("untap"),
  })}`((test, scope) => affectedBy(scope, test)),
]);
