import type { Ability } from "../../abilities/index.ts";
import type { GameObject } from "../state/object.ts";
import type { PlayerId } from "../state/vocabulary.ts";
export interface Sourced<Kind extends Ability["kind"]> {
  readonly object: GameObject;
  readonly controller: PlayerId;
  readonly ability: Extract<Ability, { kind: Kind }>;
}
export interface Derived {
  /** The triggered abilities that are in the zone where they work, hands and libraries aside. */
  triggered(): readonly Sourced<"triggered">[];
}
