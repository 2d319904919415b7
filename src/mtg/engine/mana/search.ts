import { arranger } from "./arrange.ts";
import { Balance, type Entry } from "./balance.ts";
import type { ManaCost } from "./cost.ts";
import type { Effort } from "./effort.ts";
import type { Choices } from "./moves.ts";
import type { Ready } from "./ready.ts";
import type { Plan, Task } from "./task.ts";

/** A plan has no more moves than this. Sources that are simply tapped are not moves. */
const MOST_MOVES = 200;

export interface Search {
  readonly task: Task;
  readonly ready: readonly Ready[];
  readonly choices: Choices;
  readonly cost: ManaCost;
  readonly effort: Effort;
}

/**
 * Tells when moves that nothing limits go round in a circle. A few rounds may change colours for a later ability, so
 * only more rounds than there are coloured symbols to pay count as a circle.
 */
function circleWatch(balance: Balance, effort: Effort): (depth: number) => boolean {
  const { entries, firstManaRow, spare } = balance;
  if (entries.every(({ limits, move }) => limits.length > 0 || !move.offer.way)) return () => false;
  const symbols = entries.map(({ move }) => move.offer.cost.pips.length);
  const [rounds, enough] = [Math.max(...symbols), symbols.reduce((sum, count) => sum + count, 0)];
  const path: Int32Array[] = [];
  return (depth) => {
    const now = spare.map((amount, row) =>
      row >= firstManaRow && row < spare.length - 1 ? Math.min(amount, enough) : amount,
    );
    path.length = depth;
    effort.left -= spare.length + 4 * depth;
    const repeats = path.filter((earlier) => earlier.every((amount, row) => amount >= (now[row] ?? 0))).length;
    path.push(now);
    return repeats > rounds;
  };
}

/** Drops the moves that turned out not to be needed, the most harmful first. */
function trimmed(
  balance: Balance,
  chosen: Entry[],
  first: Plan,
  arrange: (entries: Entry[]) => Plan | undefined,
): Plan {
  let plan = first;
  for (let before = Infinity; chosen.length < before;) {
    before = chosen.length;
    for (const entry of new Set(chosen.toSorted((a, b) => b.move.reluctance - a.move.reluctance))) {
      if (!entry.move.offer.way && !entry.move.offer.helper) continue;
      const place = chosen.indexOf(entry);
      balance.apply(entry, -1);
      const leaner = balance.firstShortRow() < 0 ? arrange(chosen.toSpliced(place, 1)) : undefined;
      if (leaner) chosen.splice(place, 1);
      else balance.apply(entry, 1);
      plan = leaner ?? plan;
    }
  }
  return plan;
}

/**
 * Finds moves that pay, by branch and bound. It takes a row of the balance that is short and tries each move that adds
 * to it, leaving a move out of the later branches once it has been tried, so that no set of moves is met twice.
 */
export function search(problem: Search, lean: boolean): Plan | undefined {
  const { task, ready, choices, cost, effort } = problem;
  const given = [...task.given.map(({ drop }) => drop), ...ready.flatMap(({ drops }) => drops)];
  const balance = new Balance(choices, given, cost, effort);
  const lastRow = balance.spare.length - 1;
  const isHopeless = (row: number): boolean => balance.at(row) < 0 && balance.at(row) + balance.potential(row) < 0;
  balance.closeUnreachable();
  if (balance.spare.some((_, row) => isHopeless(row))) return undefined;

  const arrangeMoves = arranger(problem);
  const arrange = (entries: readonly Entry[]): Plan | undefined => arrangeMoves(entries.map(({ move }) => move));
  const isCircling = circleWatch(balance, effort);
  const closings = balance.entries.filter(({ move }) => !move.offer.way && !move.offer.helper);
  const others = balance.entries.filter(({ move }) => move.offer.way ?? move.offer.helper);
  const chosen: Entry[] = [];

  // Each use of a filter must be for the sake of some coloured symbol other than its own.
  const isOverused = (entry: Entry): boolean =>
    entry.filters &&
    chosen.reduce(
      (spare, other) => spare + (other === entry ? -1 : other.move.offer.cost.pips.length),
      cost.pips.length,
    ) <= 0;
  const tryEach = (candidates: readonly Entry[]): Plan | undefined => {
    const tried: Entry[] = [];
    for (const entry of candidates) {
      if (effort.left < 0) return undefined;
      if (!balance.allows(entry) || isOverused(entry)) continue;
      chosen.push(entry);
      balance.apply(entry, 1);
      const plan = visit();
      if (plan) return plan;
      balance.apply(entry, -1);
      chosen.pop();
      entry.open = false;
      tried.push(entry);
    }
    for (const entry of tried) entry.open = true;
    return undefined;
  };
  const withOneMore = (candidates: readonly Entry[]): Plan | undefined => {
    for (const entry of candidates) {
      if (entry.costs || !balance.allows(entry)) continue;
      chosen.push(entry);
      balance.apply(entry, 1);
      const plan = balance.firstShortRow() < 0 ? arrange(chosen) : undefined;
      if (plan) return plan;
      balance.apply(entry, -1);
      chosen.pop();
    }
    return undefined;
  };
  const visit = (): Plan | undefined => {
    const row = balance.firstShortRow();
    const starters = row < 0 ? balance.startersFor(chosen) : undefined;
    const plan = row < 0 && !starters ? arrange(chosen) : undefined;
    if (plan || isCircling(chosen.length)) return plan;
    if (row >= 0 && (isHopeless(row) || (row < lastRow && isHopeless(lastRow)))) return undefined;
    effort.left = chosen.length > MOST_MOVES ? -1 : effort.left - others.length - 10;
    if (row >= 0) return tryEach(others.filter(({ changes }) => (changes[row] ?? 0) > 0));
    // There is enough of everything and no order works. Most often a move that costs no mana is all that is missing.
    const rank = (entry: Entry): number => (chosen.includes(entry) ? 2 : 0) + (entry.costs ? 1 : 0);
    const candidates = starters ?? others.toSorted((a, b) => rank(a) - rank(b));
    return (starters ? undefined : withOneMore(candidates)) ?? tryEach(candidates);
  };

  const plan = task.needs.length > 0 ? tryEach(closings) : visit();
  return plan && lean ? trimmed(balance, chosen, plan, arrange) : plan;
}
