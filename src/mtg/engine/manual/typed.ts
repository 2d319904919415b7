import type { Ability } from "../../abilities/index.ts";
import { cardFromTyped, type TypedCard } from "../../cards/typed-card.ts";
import { compileCard } from "../../oracle/compile.ts";
import { printedOf } from "../layers/printed.ts";
import type { Characteristics } from "../state/object.ts";
import type { ManualToken } from "./command.ts";

function valuesTyped(card: TypedCard, text: string): Characteristics {
  return printedOf(compileCard(cardFromTyped(card, text))).whole;
}

/** Its text is enforced as far as it is understood, like any card's. */
export function tokenValues({ name, typeLine, colors, text, power, toughness }: ManualToken): Characteristics {
  return valuesTyped({ name, type: typeLine }, text).with({ colors, power, toughness });
}

/** What "flying" or "ward {2}" gives a creature. Empty if it is not understood. */
export function abilitiesOfKeyword(keyword: string): readonly Ability[] {
  return valuesTyped({ name: "This permanent", type: "Creature" }, keyword).abilities;
}
