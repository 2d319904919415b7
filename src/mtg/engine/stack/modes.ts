import type { Body, Instructions, Modal, Mode } from "../../abilities/index.ts";
import { mentionsX } from "../costs/bill.ts";
import { Cancelled, choose, chooseNumber, chooseOne, indexesUpTo } from "../decisions/ask.ts";
import { amountOf } from "../select/index.ts";
import type { Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import { type Announcing, canTarget } from "./targets.ts";

/** No player is offered a greater X. */
const GREATEST_X = 10_000;

function legalModes(game: Game, { modes, unchosen }: Modal, context: Context): Mode[] {
  const isSpent = ({ text }: Mode): boolean => {
    const turn = unchosen && game.find(context.self)?.modesChosen?.[text];
    return turn !== undefined && (unchosen === "ever" || turn === game.state.turn.number);
  };
  return modes.filter((mode) => !isSpent(mode) && canTarget(game, mode.targets, context));
}

/** Whether there are enough legal modes and targets for it to be put on the stack. */
export function canAnnounce(game: Game, body: Body, context: Context): boolean {
  if (!("modes" in body)) return (!body.positiveX || !!context.x) && canTarget(game, body.targets, context);
  return legalModes(game, body, context).length >= amountOf(game, body.minimum, context);
}

type IsAffordable = NonNullable<Announcing["isAffordable"]>;

function canAfford(game: Game, parts: readonly Instructions[], context: Context, isAffordable: IsAffordable): boolean {
  const targets = parts.flatMap((part) => part.targets);
  return canTarget(game, targets, context, (chosen) => isAffordable(parts, chosen));
}

function firstAffordable(game: Game, body: Modal, context: Context, isAffordable: IsAffordable): Mode[] | undefined {
  const legal = legalModes(game, body, context);
  const fewest = amountOf(game, body.minimum, context);
  return legal
    .map((_, start) => legal.slice(start, start + fewest))
    .find((modes) => modes.length === fewest && canAfford(game, modes, context, isAffordable));
}

/** Whether some modes and targets make a cost that can be paid. */
export function canAffordAny(game: Game, body: Body, context: Context, isAffordable: IsAffordable): boolean {
  if ("modes" in body) return firstAffordable(game, body, context, isAffordable) !== undefined;
  return canAfford(game, [body], context, isAffordable);
}

/** 601.2b, 700.2. */
export function* chooseModes(
  game: Game,
  body: Body,
  context: Context,
  { name, isAffordable, ...asking }: Announcing,
): Process<Instructions[]> {
  if (!("modes" in body)) return [body];
  const legal = legalModes(game, body, context);
  const [min, max] = [amountOf(game, body.minimum, context), amountOf(game, body.maximum, context)];
  if (legal.length < min) throw new Cancelled();
  const prompt = `Choose ${max > 1 ? "modes" : "a mode"} for ${name}`;
  const choosing = { ...asking, prompt, purpose: "mode", min, max } as const;
  const suggested = isAffordable && firstAffordable(game, body, context, isAffordable);
  const objection = (modes: readonly Instructions[]): string | undefined =>
    !isAffordable || canAfford(game, modes, context, isAffordable) ? undefined : "Those modes could not be paid for.";
  const chosen = yield* choose<Instructions & Pick<Mode, "text">>(
    game,
    suggested ? { ...choosing, suggested, objection } : choosing,
    legal,
    ({ text }) => ({ label: text }),
  );
  const source = body.unchosen && game.find(context.self);
  if (source)
    source.modesChosen = {
      ...source.modesChosen,
      ...Object.fromEntries(chosen.map(({ text }) => [text, game.state.turn.number])),
    };
  return legal.filter((mode) => chosen.includes(mode));
}

/** The greatest number for which `isPayable` holds, given that it holds for all lower ones. -1 if there is none. */
export function greatestPayable(isPayable: (count: number) => boolean): number {
  let [low, high] = [-1, 0];
  while (high <= GREATEST_X && isPayable(high)) [low, high] = [high, high * 2 + 1];
  for (high = Math.min(high, GREATEST_X + 1); high - low > 1;) {
    const middle = (low + high) >> 1;
    if (isPayable(middle)) low = middle;
    else high = middle;
  }
  return low;
}

function targetsDependOnX(body: Body): boolean {
  return ("modes" in body ? body.modes : [body]).some(({ targets, positiveX }) => positiveX || mentionsX(targets));
}

function workableValues(game: Game, body: Body, context: Context, max: number): number[] {
  return indexesUpTo(Math.min(max, 100) + 1).filter((x) => canAnnounce(game, body, { ...context, x }));
}

/** Like `canAnnounce`, with any X that can be paid for. */
export function canAnnounceWithX(game: Game, body: Body, context: Context, isPayable: (x: number) => boolean): boolean {
  if (canAnnounce(game, body, context)) return true;
  return targetsDependOnX(body) && workableValues(game, body, context, greatestPayable(isPayable)).length > 0;
}

/** Asks even when there is one value, since which values there are may rest on a hidden hand. */
export function* chooseXAmong(game: Game, announcing: Announcing, values: readonly number[]): Process<number> {
  const choosing = { ...announcing, prompt: `Choose X for ${announcing.name}`, purpose: "gain", always: true } as const;
  const [x = 0] = yield* choose(game, { ...choosing, min: 1, max: 1 }, values, (value) => ({ label: `X = ${value}` }));
  return x;
}

/** Has the player announce X, offering only values with which the announcement can be completed (107.3a). */
export function* chooseX(
  game: Game,
  body: Body,
  context: Context,
  { name, isAffordable, ...announcing }: Announcing,
  isPayable: (x: number) => boolean,
): Process<number> {
  const asking = { ...announcing, prompt: `Choose X for ${name}`, purpose: "gain" } as const;
  const max = greatestPayable(isPayable);
  if (!targetsDependOnX(body)) return yield* chooseNumber(game, { ...asking, min: 0, max });
  const values = workableValues(game, body, context, max);
  const [min, last] = [values[0], values.at(-1)];
  if (min === undefined || last === undefined) throw new Cancelled();
  if (values.length === last - min + 1) return yield* chooseNumber(game, { ...asking, min, max: last });
  return yield* chooseOne(game, asking, values, (x) => `X = ${x}`);
}
