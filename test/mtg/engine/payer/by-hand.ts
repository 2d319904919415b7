import { MagicGame } from "../../../../src/mtg/engine/index.ts";
import { accepted } from "../boards.ts";

/** No cost in the tests is near this, and some boards make mana without end. */
const PLENTY = 7;

function subsets(items, size) {
  if (size === 0) return [[]];
  return items.flatMap((item, place) => subsets(items.slice(place + 1), size - 1).map((rest) => [item, ...rest]));
}

function shares(total, parts) {
  if (parts === 1) return [[total]];
  return Array.from({ length: total + 1 }).flatMap((_, own) =>
    shares(total - own, parts - 1).map((rest) => [own, ...rest]),
  );
}

function answersTo(decision) {
  const { kind, min, max, options } = decision;
  const range = Array.from({ length: max - min + 1 }, (_, more) => min + more);
  if (kind === "number") return range.map((value) => ({ kind, value }));
  if (kind === "distribute") return shares(decision.total, options.length).map((amounts) => ({ kind, amounts }));
  // Any other mana ability can just as well be activated before this one.
  if (options[0].label.startsWith("Pay ")) return [{ kind, picks: [0] }];
  const all = range.flatMap((size) => subsets([...options.keys()], size));
  const keyOf = (picks) => picks.map((pick) => options[pick].entity ?? options[pick].label).sort();
  return [...new Map(all.map((picks) => [keyOf(picks).join(), { kind, picks }])).values()];
}

/** What the first seat has. */
export function holdingsOf(game) {
  const { state, cards } = game.internals;
  const [{ pool, life, hand, graveyard, counters }] = state.players;
  const describe = ({ card, tapped, counters: own }) => ({ name: cards[card].name, tapped, counters: own });
  const sorted = (items) => items.sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
  return {
    pool: sorted(pool.map(({ kind, snow, only }) => ({ kind, snow, only: only?.restriction }))),
    life,
    counters,
    used: Object.values(state.usedThisTurn),
    hand: sorted(hand.map(describe)),
    graveyard: graveyard.length,
    battlefield: sorted(state.battlefield.map(describe)),
  };
}

/** The holdings after every sequence of mana abilities, each played through the engine with every answer. */
export function reachedByHand(setup, start) {
  const reached = new Map([[JSON.stringify(holdingsOf(start)), holdingsOf(start)]]);
  const waiting = [start];
  const explore = (snapshot, answers) => {
    const game = accepted(MagicGame.restore(setup, snapshot));
    if (!answers.every((answer) => game.submit(0, game.decision.id, answer).ok)) return;
    if (game.decision.kind !== "priority") {
      for (const answer of answersTo(game.decision)) explore(snapshot, [...answers, answer]);
      return;
    }
    const holdings = holdingsOf(game);
    const key = JSON.stringify(holdings);
    if (!reached.has(key) && holdings.pool.length < PLENTY) waiting.push(game);
    reached.set(key, holdings);
  };
  for (const game of waiting) {
    const snapshot = game.snapshot();
    game.decision.actions.forEach(({ kind }, action) => {
      if (kind === "mana") explore(snapshot, [{ kind: "priority", action, payByHand: true }]);
    });
  }
  return [...reached.values()];
}
