import { emitAll, mention, tap } from "../actions/index.ts";
import { together } from "../actions/emit.ts";
import { isSummoningSick } from "../costs/other-costs.ts";
import type { Attack, AttackQuestion } from "../decisions/decision.ts";
import { hasType, isUnder, objectHas, permanentsOf } from "../layers/index.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import type { PlayerId } from "../state/vocabulary.ts";
import { addAttacker, defendersAgainst, defendingPlayerOf } from "./state.ts";

/** An untapped creature that is not a battle (506.3f). */
export function isReadyForCombat(game: Game, object: GameObject): boolean {
  return !object.tapped && hasType(game, object, "Creature") && !hasType(game, object, "Battle");
}

function canAttack(game: Game, object: GameObject): boolean {
  if (!isReadyForCombat(game, object) || isSummoningSick(game, object)) return false;
  if (objectHas(game, object, "defender") && !isUnder(game, object.id, "ignoresDefender")) return false;
  return !isUnder(game, object.id, "cantAttack");
}

function candidatesOf(game: Game, player: PlayerId): AttackQuestion["candidates"] {
  const able = permanentsOf(game, player).filter((object) => canAttack(game, object));
  const defenders = able.length > 0 ? defendersAgainst(game, player) : [];
  return able.map(({ id }) => ({ attacker: id, defenders }));
}

function* chooseAttacks(game: Game, player: PlayerId): Process<readonly Attack[]> {
  for (;;) {
    const candidates = game.exists(player) ? candidatesOf(game, player) : [];
    if (candidates.length === 0) return [];
    const required = candidates.filter(({ attacker }) => isUnder(game, attacker, "mustAttack"));
    const attacks = required.flatMap(({ attacker, defenders }) => defenders.slice(0, 1).map((defender) => ({ attacker, defender })));
    const objectTo = (given: readonly Attack[]): string | undefined => {
      const idle = required.find(({ attacker }) => !given.some((attack) => attack.attacker === attacker));
      return idle && `${mention(game, idle.attacker).name} must attack.`;
    };
    const answer = yield {
      question: { kind: "attack", player, prompt: "Declare attackers", candidates },
      suggested: { kind: "attack", attacks },
      objection: required.length > 0 ? (given) => (given.kind === "attack" ? objectTo(given.attacks) : undefined) : undefined,
    };
    if (answer?.kind === "attack") return answer.attacks;
  }
}

/** 508.1. */
export function* declareAttackers(game: Game): Process {
  const attacks = yield* chooseAttacks(game, game.state.turn.activePlayer);
  if (attacks.length === 0) return;
  together(game, () => {
    const tapping = attacks.map(({ attacker }) => attacker).filter((id) => !objectHas(game, game.object(id), "vigilance"));
    for (const { attacker, defender } of attacks) addAttacker(game, attacker, defender);
    game.changed();
    tap(game, tapping);
    emitAll(
      game,
      attacks.map(({ attacker, defender }) => ({
        type: "attacks",
        player: defendingPlayerOf(game, defender),
        object: mention(game, attacker),
        target: mention(game, defender),
      })),
    );
  });
}
