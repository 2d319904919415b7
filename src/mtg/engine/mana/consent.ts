import { mention } from "../actions/index.ts";
import type { Bill } from "../costs/bill.ts";
import type { Settlement } from "../costs/other-costs.ts";
import { chooseEntities, chooseOne, type Asking } from "../decisions/ask.ts";
import type { Game, Process } from "../state/game.ts";
import type { Entity } from "../state/vocabulary.ts";
import { formatCost } from "./cost.ts";
import { HARM, harmOfLosing, lifeLostTo } from "./harm.ts";
import { amountHeld, type Need } from "./needs.ts";
import type { Payment, Step } from "./steps.ts";

export type PaymentAsking = Pick<Asking, "player" | "purpose" | "source" | "cancellable">;

const [AS_PLANNED, BY_HAND] = ["Pay this way", "Pay by hand"];

/** The steps that use the same ability of the same object in the same way, together. */
function repeated(steps: readonly Step[]): Step[][] {
  const groups: Step[][] = [];
  for (const step of steps) {
    const group = groups.find(([first]) => first?.object === step.object && first.way === step.way);
    if (group) group.push(step);
    else groups.push([step]);
  }
  return groups;
}

/** Asks first if the payment gives up a card, a permanent or life to speak of. False if they would rather pay by hand. */
export function* consents(game: Game, bill: Bill, { steps }: Payment, asking: PaymentAsking): Process<boolean> {
  if (steps.every(({ harm }) => harm < HARM.drawback)) return true;
  const life = steps.reduce((sum, { way }) => sum + lifeLostTo(way), 0);
  const isPainful = harmOfLosing(game, asking.player, life) >= HARM.loss;
  const costly = steps.filter(({ harm, way }) => harm >= HARM.loss || (isPainful && lifeLostTo(way) > 0));
  if (costly.length === 0) return true;
  const names = costly.map(
    ({ object, way }) => `${mention(game, object.id).name} (${way.ability.text.replace(/\.$/, "")})`,
  );
  const counted = [...new Set(names)].map((name) => {
    const times = names.filter((other) => other === name).length;
    return times > 1 ? `${times} × ${name}` : name;
  });
  const pain = life > 0 ? ` You will lose ${life} life.` : "";
  const prompt = `Pay ${formatCost(bill.mana)} with ${counted.join(" and ")}?${pain}`;
  const choosing = { ...asking, purpose: "spending", prompt } as const;
  return (yield* chooseOne(game, choosing, [AS_PLANNED, BY_HAND], (label) => label)) === AS_PLANNED;
}

/** What the rest of the payment keeps from meeting a need of these steps. */
function claimedFrom(
  own: readonly Step[],
  { resource }: Need,
  { steps, helpers }: Payment,
  settlements: readonly Settlement[],
): Set<Entity> {
  const first = steps.findIndex((step) => own.includes(step));
  const last = steps.findLastIndex((step) => own.includes(step));
  const claimed = new Set(helpers.map(({ object }) => object.id));
  for (const { entities, uses } of settlements)
    if (resource === "leave" || uses !== "leave") for (const entity of entities) claimed.add(entity);
  steps.forEach(({ object, way, picks }, place) => {
    // A source can be given up once it has done its part, even to its own last activation.
    const isStillWanted = resource === "leave" && place > first;
    if (isStillWanted) claimed.add(object.id);
    way.needs.forEach((need, index) => {
      if (isStillWanted || need.resource === resource || (need.resource === "leave" && place < last))
        for (const entity of picks[index] ?? []) claimed.add(entity);
    });
  });
  return claimed;
}

/** Lets the player say what is tapped, sacrificed or discarded for each source, among what the payment can spare. */
export function* choosePicks(
  game: Game,
  payment: Payment,
  settlements: readonly Settlement[],
  asking: PaymentAsking,
): Process {
  // What is untapped along the way was tapped for that very purpose.
  if (payment.steps.some(({ way }) => way.nature.untaps) && payment.steps.length > 1) return;
  const hasChoice = ({ way }: Step): boolean => way.needs.some(({ from }) => typeof from !== "string");
  for (const own of repeated(payment.steps.filter(hasChoice))) {
    const [first] = own;
    for (const [index, need] of first?.way.needs.entries() ?? []) {
      const suggested = own.flatMap(({ picks }) => picks[index] ?? []);
      if (!first || typeof need.from === "string" || need.random || new Set(suggested).size < suggested.length)
        continue;
      const claimed = claimedFrom(own, need, payment, settlements);
      const isFit = (entity: Entity): boolean =>
        !claimed.has(entity) && amountHeld(game, entity, need.resource) >= need.amount;
      const from = need.from.filter((entity) => suggested.includes(entity) || isFit(entity));
      const choosing = {
        ...asking,
        purpose: "lose",
        prompt: `Choose what pays for ${mention(game, first.object.id).name} (${first.way.ability.text.replace(/\.$/, "")})`,
        min: suggested.length,
        max: suggested.length,
        suggested,
        // Not asking would tell the table how many cards in the hand fit.
        always: from.some((entity) => game.find(entity)?.zone === "hand"),
      } as const;
      const picked = yield* chooseEntities(game, choosing, from);
      const fresh = picked.filter((entity) => !suggested.includes(entity));
      for (const { picks } of own)
        picks[index] = (picks[index] ?? []).map((entity) =>
          picked.includes(entity) ? entity : (fresh.pop() ?? entity),
        );
    }
  }
}
