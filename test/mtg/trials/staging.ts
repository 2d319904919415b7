import { randomAnswer } from "../../../src/mtg/simulation/random-player.ts";

/** Takes every option that it can, so that as much of the card as possible is carried out. */
export function eagerAnswer(decision, dice) {
  const willing = { ...decision, cancellable: false };
  if (decision.kind === "choose" && decision.options[0]?.label === "Yes" && dice.chance(0.8))
    return { kind: "choose", picks: [0] };
  if (decision.kind === "choose")
    return randomAnswer({ ...willing, min: Math.max(decision.min, Math.min(1, decision.max)) }, dice);
  if (decision.kind === "number") return { kind: "number", value: Math.min(decision.max, Math.max(decision.min, 2)) };
  return randomAnswer(willing, dice);
}

/** The card blocks or is blocked wherever it can be, and a few other creatures block too. */
function blocksWith({ candidates }, isSubject) {
  const blocks = candidates.flatMap(({ blocker, attackers }, index) => {
    const attacker = attackers.find(isSubject) ?? attackers[0];
    return index < 3 || isSubject(blocker) || isSubject(attacker) ? [{ blocker, attacker }] : [];
  });
  return { kind: "block", blocks };
}

/** Plays the round of turns so that there are attackers, blockers and spells to aim at. */
export function stagingFor({ staged, holdsBack, attackers }, isSubject, dice) {
  const played = new Set();

  function actionAt({ state: { stack, turn } }, { player, actions }) {
    if (!turn.step.endsWith("Main") || stack.length > 0) return -1;
    if (staged) {
      const key = ({ label }) => `${turn.number} ${player} ${label}`;
      const index = actions.findIndex((action) => staged.test(action.label) && !played.has(key(action)));
      if (index >= 0) played.add(key(actions[index]));
      return index;
    }
    const wanted = player === 1 ? /^Cast (Spark|Chore|Paragon)$/ : /^(Cast (Spark|Mite)|Play Forest)$/;
    return player === 1 || turn.step === "postcombatMain" ? actions.findIndex(({ label }) => wanted.test(label)) : -1;
  }

  return (game, decision) => {
    const mine = (id) => isSubject(game, id);
    if (decision.kind === "priority")
      return { kind: "priority", action: Math.max(0, actionAt(game.internals, decision)) };
    if (decision.kind === "attack" && !decision.constrained) {
      const going = decision.candidates.filter(({ attacker }) => !(holdsBack && mine(attacker))).slice(0, attackers);
      return { kind: "attack", attacks: going.map(({ attacker, defenders: [defender] }) => ({ attacker, defender })) };
    }
    if (staged && decision.kind === "block") return blocksWith(decision, mine);
    if (decision.kind === "choose" && decision.prompt.includes("Volley"))
      return { kind: "choose", picks: [...decision.options.keys()].slice(0, decision.max) };
    const own = decision.prompt.startsWith("Boon") ? decision.options.findIndex(({ entity }) => mine(entity)) : -1;
    return own < 0 ? eagerAnswer(decision, dice) : { kind: "choose", picks: [own] };
  };
}
