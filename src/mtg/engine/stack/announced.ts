import type { Amount, Body } from "../../abilities/index.ts";
import { amountOf } from "../select/index.ts";
import type { Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";

type Announced = Extract<Amount, { kind: "announced" }>;

const found = new WeakMap<Body, readonly Announced[]>();

function announcedIn(tree: unknown): Announced[] {
  if (typeof tree !== "object" || tree === null) return [];
  if ("kind" in tree && tree.kind === "announced") return [tree as Announced];
  return Object.entries(tree).flatMap(([key, value]) => (key === "abilities" ? [] : announcedIn(value)));
}

/** Works out the numbers that are "as you cast this spell", which later changes do not affect (608.2h). */
export function fixAnnounced(game: Game, body: Body, context: Context): void {
  let amounts = found.get(body);
  if (!amounts) found.set(body, (amounts = announcedIn(body)));
  for (const { name, of } of amounts) context.bindings[name] = { entities: [], amount: amountOf(game, of, context) };
}
