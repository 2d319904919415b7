import type { Effect, Reference } from "../../abilities/index.ts";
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
  phrase`${table<EffectTest>({
    "sacrificed|sacrifice": ofKind("sacrifice"),
    "discarded|discard": ofKind("discard"),
    destroyed: ofKind("destroy"),
    "milled|mill": ofKind("mill"),
    "revealed|reveal": ofKind("reveal"),
    drawn: ofKind("draw"),
    tapped: ofKind("tap"),
    countered: ofKind("counter"),
    chosen: ofKind("select"),
    "dealt damage": ofKind("damage"),
    "exiled|exile": movedTo("exile"),
    "returned|return": (effect) => movedTo("hand")(effect) || movedTo("battlefield")(effect),
    "put onto the battlefield": movedTo("battlefield"),
    "put into (your|their|a) graveyards?": movedTo("graveyard"),
    "put into your|their hands?": movedTo("hand"),
    "shuffled into your|their library": movedTo("library"),
    untapped: ofKind("untap"),
  })}`((test, scope) => affectedBy(scope, test)),
]);
