import { SADDLED } from "../../abilities/index.ts";
import { addCounters, discard, draw, emit, simultaneously, untap } from "../actions/index.ts";
import { declareAttackers } from "../combat/attack.ts";
import { declareBlockers } from "../combat/block.ts";
import { dealCombatDamage, firstStrikersIn } from "../combat/damage.ts";
import { chooseEntities } from "../decisions/ask.ts";
import { characteristicsOf, derive, isUnder, permanentsOf, rulesOn } from "../layers/index.ts";
import { endEffects } from "../layers/lasting.ts";
import { emptyPools } from "../mana/pool.ts";
import { advanceDaytime } from "../rules/daytime.ts";
import { settle } from "../rules/settle.ts";
import { amountOf } from "../select/index.ts";
import type { Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import { STEPS, type PlayerId, type StepName } from "../state/vocabulary.ts";
import { forgetThePast } from "./forget.ts";
import { HAND_SIZE } from "./opening.ts";

function endEffectsUntilTurnOf(game: Game, player: PlayerId): void {
  game.state.delayedTriggers = game.state.delayedTriggers.filter(
    ({ untilYourTurn, context }) => !untilYourTurn || context.you !== player,
  );
  endEffects(
    game,
    ({ duration: { kind }, context }) =>
      context.you === player && (kind === "yourNextTurn" || (kind === "endOfYourNextTurn" && !game.exists(player))),
  );
}

function endEffectsUntilEndStepOf(game: Game, player: PlayerId): void {
  endEffects(game, ({ duration, context }) => duration.kind === "yourNextEndStep" && context.you === player);
}

/** Extra turns come first (500.7). A departed player's effects end as their turn would have begun (800.4m). */
function nextTurnTaker(game: Game): PlayerId {
  const { turn, players } = game.state;
  if (turn.number === 0 && game.exists(turn.activePlayer)) return turn.activePlayer;
  for (;;) {
    const player = turn.extraTurns.pop() ?? (turn.lastRegularPlayer = (turn.lastRegularPlayer + 1) % players.length);
    const taker = game.player(player);
    if (taker.turnsToSkip && !taker.lost) {
      taker.turnsToSkip--;
      continue;
    }
    endEffectsUntilTurnOf(game, player);
    if (game.exists(player)) return player;
  }
}

function beginTurn(game: Game): void {
  const { turn, players } = game.state;
  const previous = turn.activePlayer;
  const player = nextTurnTaker(game);
  forgetThePast(game);
  game.player(player).turnsBegun = (game.player(player).turnsBegun ?? 0) + 1;
  turn.activePlayer = player;
  turn.number++;
  turn.remaining = [...STEPS];
  for (const one of players) one.landsPlayed = 0;
  game.changed();
  for (const object of permanentsOf(game, player)) object.summoningSick = false;
  emit(game, { type: "turn", player, number: turn.number });
  if (turn.number > 1) advanceDaytime(game, game.player(previous).spellsLastTurn ?? 0);
}

/** 502.3. */
function* untapStep(game: Game, player: PlayerId): Process {
  const permanents = permanentsOf(game, player);
  const due = permanents
    .filter(({ id, tapped, skipsNextUntap }) => tapped && !skipsNextUntap && !isUnder(game, id, "doesntUntap"))
    .map(({ id }) => id);
  const optional = due.filter((id) => isUnder(game, id, "mayStayTapped"));
  const choosing = {
    player,
    prompt: "Choose what stays tapped",
    purpose: "other",
    min: 0,
    max: optional.length,
  } as const;
  const staying = optional.length > 0 ? yield* chooseEntities(game, choosing, optional) : [];
  for (const object of permanents) object.skipsNextUntap = undefined;
  const others = (derive(game).rules("untapsEveryTurn") ?? [])
    .flatMap(({ affected }) => affected())
    .filter((id) => !permanents.some((own) => own.id === id));
  untap(game, [...due.filter((id) => !staying.includes(id)), ...others]);
}

/** 402.2. Effects that set it apply in timestamp order with those that change it (613.11). */
function maximumHandSize(game: Game, player: PlayerId): number {
  const unlimited = rulesOn(game, player, "noMaximumHandSize").map(({ context }) => ({
    context,
    change: () => Infinity,
  }));
  const changed = rulesOn(game, player, "maximumHandSize").map(({ rule, context }) => ({
    context,
    change: (size: number) => amountOf(game, rule.size, context) + (rule.add ? size : 0),
  }));
  if (unlimited.length + changed.length === 0) return HAND_SIZE;
  const timeOf = ({ context }: { context: Context }): number => game.find(context.self)?.timestamp ?? 0;
  const inOrder = [...unlimited, ...changed].sort((a, b) => timeOf(a) - timeOf(b));
  return Math.max(
    0,
    inOrder.reduce((size, { change }) => change(size), HAND_SIZE),
  );
}

/** 714.3c. */
function* advanceSagas(game: Game, player: PlayerId): Process {
  for (const object of permanentsOf(game, player)) {
    const { hasRulesOfItsOwn, subtypes, abilities, unread } = characteristicsOf(game, object);
    if (!hasRulesOfItsOwn || !subtypes.includes("Saga")) continue;
    const hasChapters = abilities.some(
      (one) => one.kind === "triggered" && one.events.some(({ kind }) => kind === "chapter"),
    );
    if (hasChapters || unread.length > 0) yield* addCounters(game, object.id, "lore", 1, false);
  }
}

/** 514. If players get priority, another cleanup step follows. */
function* cleanUp(game: Game, player: PlayerId): Process {
  const { state } = game;
  const hand = game.player(player).hand.map(({ id }) => id);
  const excess = hand.length - maximumHandSize(game, player);
  if (excess > 0) {
    const prompt = `Discard down to ${hand.length - excess} cards`;
    yield* discard(
      game,
      yield* chooseEntities(game, { player, prompt, purpose: "lose", min: excess, max: excess }, hand),
    );
  }
  for (const object of state.battlefield) {
    if (object.damage > 0) game.changedOnly("life");
    object.damage = 0;
    object.regenerationShields = undefined;
    if (!object.designations?.includes(SADDLED)) continue;
    object.designations = object.designations.filter((name) => name !== SADDLED);
    game.changed();
  }
  state.shields = [];
  state.delayedTriggers = state.delayedTriggers.filter(({ thisTurn }) => !thisTurn);
  endEffects(game, ({ duration: { kind }, context, since }) => {
    if (kind === "endOfYourNextTurn") return context.you === player && since < state.turn.number;
    return kind === "endOfTurn" || kind === "endOfCombat";
  });
  if (!(yield* settle(game))) return;
  state.turn.remaining.unshift("cleanup");
  state.priority = state.turn.activePlayer;
}

/** The step's turn-based actions (703), if it has any. */
function turnBasedActions(game: Game, step: StepName, player: PlayerId): Process<unknown> | undefined {
  const { combat } = game.state;
  if (step === "draw") return draw(game, player, 1);
  if (step === "precombatMain") return simultaneously(game, advanceSagas(game, player));
  if (step === "declareAttackers") return declareAttackers(game);
  if (step === "declareBlockers") return declareBlockers(game);
  if (!combat || (step !== "firstStrikeDamage" && step !== "combatDamage")) return undefined;
  return dealCombatDamage(game, combat, step === "firstStrikeDamage");
}

function* thenGivePriority({ state }: Game, actions: Process<unknown>): Process {
  yield* actions;
  state.priority = state.turn.activePlayer;
}

/** 103.8a, 508.8 and 510.4. */
function isSkipped(game: Game, step: StepName): boolean {
  const { turn, players, combat } = game.state;
  for (const { rule } of rulesOn(game, turn.activePlayer, "skipsStep")) if (rule.step === step) return true;
  if (step === "draw") return turn.number === 1 && players.length === 2;
  if (step !== "declareBlockers" && step !== "firstStrikeDamage" && step !== "combatDamage") return false;
  if (!combat?.joined) return true;
  if (step === "firstStrikeDamage") combat.firstStrikers = firstStrikersIn(game, combat);
  return step === "firstStrikeDamage" && combat.firstStrikers.length === 0;
}

function endStep(game: Game): void {
  const { state } = game;
  emptyPools(game);
  if (state.turn.step !== "endCombat") return;
  if (state.combat?.joined) game.changed();
  state.combat = undefined;
  endEffects(game, ({ duration }) => duration.kind === "endOfCombat");
}

/**
 * Ends the current step and begins the next. Gives what is left to do of that, after which the active player has
 * priority if the step has it.
 */
export function beginNextStep(game: Game): Process | undefined {
  const { state } = game;
  const { turn } = state;
  endStep(game);
  let step = turn.remaining.shift();
  while (step === undefined || isSkipped(game, step)) {
    if (step === undefined) beginTurn(game);
    step = turn.remaining.shift();
  }
  turn.step = step;
  if (step === "upkeep") for (const one of permanentsOf(game, turn.activePlayer)) one.upkeeps = one.upkeeps ? 2 : 1;
  if (step === "end") endEffectsUntilEndStepOf(game, turn.activePlayer);
  if (step === "beginCombat") state.usedThisTurn.combats = (state.usedThisTurn.combats ?? 0) + 1;
  if (step === "beginCombat" || (step === "declareAttackers" && !state.combat)) {
    state.combat = {
      attackers: [],
      blockers: [],
      firstStrikers: [],
      joined: false,
      historyBefore: state.history.length,
    };
  }
  if (game.reads.step) game.changed();
  game.reads.step = false;
  emit(game, { type: "step", player: turn.activePlayer, step });
  if (step === "untap") return untapStep(game, turn.activePlayer);
  if (step === "cleanup") return cleanUp(game, turn.activePlayer);
  const actions = turnBasedActions(game, step, turn.activePlayer);
  if (!actions) state.priority = turn.activePlayer;
  return actions && thenGivePriority(game, actions);
}
