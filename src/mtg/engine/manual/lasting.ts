import type { ContinuousEffect, Duration, Filter, Modification } from "../../abilities/index.ts";
import { addContinuousEffect } from "../layers/index.ts";
import { contextOf, withBindings } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { ManualAction, ManualCommand, ManualDuration } from "./command.ts";
import { abilitiesOfKeyword } from "./typed.ts";

type LastingAction = Extract<ManualAction, { duration: ManualDuration }>;

const SOURCE: Filter = { kind: "is", who: { kind: "bound", name: "source" } };

const DURATIONS: Record<ManualDuration, Duration> = {
  endOfTurn: { kind: "endOfTurn" },
  forever: { kind: "forever" },
  whileSourceRemains: {
    kind: "while",
    condition: {
      kind: "matches",
      who: { kind: "all", query: { in: ["battlefield"], filter: SOURCE } },
      filter: SOURCE,
    },
  },
};

function keywordChanges({ keyword, remove }: Extract<ManualAction, { kind: "keyword" }>): Modification[] {
  const abilities = abilitiesOfKeyword(keyword);
  if (!remove) return [{ kind: "addAbilities", abilities }];
  return abilities.flatMap(({ keyword: name }) =>
    name === undefined ? [] : { kind: "removeAbilities", keyword: name },
  );
}

function changesOf(action: LastingAction): Omit<ContinuousEffect, "affects"> {
  switch (action.kind) {
    case "stats": {
      const { power, toughness } = action;
      return { modifications: [{ kind: action.set ? "setStats" : "boost", power, toughness }] };
    }
    case "keyword":
      return { modifications: keywordChanges(action) };
    case "control":
      return { modifications: [{ kind: "control", player: { kind: "bound", name: "receiver" } }] };
    case "combat":
      return { rules: [{ kind: action.rule === "unrestricted" ? "ignoresRestrictions" : action.rule }] };
  }
}

export function beginLasting(game: Game, { player, source }: ManualCommand, action: LastingAction): void {
  const context = withBindings(contextOf(source ?? action.objects[0] ?? 0, player), {
    source: { entities: source === undefined ? [] : [source] },
    chosen: { entities: action.objects },
    receiver: { entities: "player" in action ? [action.player] : [] },
  });
  const effect = { affects: { kind: "bound", name: "chosen" }, ...changesOf(action) } as const;
  addContinuousEffect(game, effect, DURATIONS[action.duration], context);
}
