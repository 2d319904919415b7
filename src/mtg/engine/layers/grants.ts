import type { Ability, Filter, Modification } from "../../abilities/index.ts";
import type { Color } from "../../cards/card.ts";
import type { Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";

function filterFor(choice: string, value: string | undefined): Filter {
  if (value === undefined) return { kind: "or", of: [] };
  return choice === "color"
    ? { kind: "color", color: value as Color }
    : {
        kind: "or",
        of: [
          { kind: "subtype", subtype: value },
          { kind: "type", type: value },
        ],
      };
}

/** Granted abilities belong to the object that gains them, so what they say of their source is spelled out (201.5a, 607.5a). */
export function linkedTo(game: Game, modification: Modification, context: Context): Modification {
  if (modification.kind !== "addAbilities" || !modification.linked) return modification;
  const chosen: Readonly<Record<string, string | undefined>> = {
    ...game.find(context.self)?.chosen,
    ...context.chosen,
  };
  const spelledOut = (_: string, node: { kind?: string; choice?: string } | null): unknown => {
    if (node?.kind === "grantor") return { kind: "grantor", id: context.self };
    return node?.kind === "hasChosen" && node.choice ? filterFor(node.choice, chosen[node.choice]) : node;
  };
  return {
    kind: "addAbilities",
    abilities: JSON.parse(JSON.stringify(modification.abilities), spelledOut) as Ability[],
  };
}
