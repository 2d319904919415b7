import { BOUND, type Choice, type Filter, type Reference, type Selection } from "../../abilities/index.ts";
import { chooseEntities } from "../decisions/ask.ts";
import type { Purpose } from "../decisions/decision.ts";
import { askingFor } from "../effects/prompts.ts";
import { obeys } from "../stack/target-limits.ts";
import { type Context, withBindings } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import { shuffled } from "../state/random.ts";
import type { Entity, PlayerId } from "../state/vocabulary.ts";
import { quantityOf } from "./amounts.ts";
import { actedOn, playersOf } from "./references.ts";

export function asChooser(context: Context, player: PlayerId): Context {
  return withBindings(context, { [BOUND.chooser]: { entities: [player] } });
}

/** What `player` can pick from, and how many they are told to pick. */
export function candidatesOf(
  game: Game,
  choice: Choice,
  context: Context,
  player: PlayerId,
): { candidates: Entity[]; min: number; max: number } {
  const choosing = asChooser(context, player);
  const candidates = actedOn(game, choice.from, choosing);
  if (choice.count === "any") return { candidates, min: 0, max: candidates.length };
  const max = quantityOf(game, choice.count, choosing);
  return { candidates, min: choice.upTo ? 0 : max, max };
}

/** The entities to act on, asking for any choice (608.2d). */
export function* select(
  game: Game,
  selection: Selection,
  context: Context,
  prompt: string,
  purpose: Purpose = "other",
): Process<readonly Entity[]> {
  if (selection.kind !== "choice") return actedOn(game, selection, context);
  const picked: Entity[] = [];
  for (const player of playersOf(game, selection.by, context)) {
    const { candidates, min, max } = candidatesOf(game, selection, context, player);
    if (selection.random) picked.push(...shuffled(game.state.random, candidates).slice(0, max));
    else {
      const always = (max > 0 || selection.count === "any") && dependsOnSecrets(game, selection.from, context);
      const asking = askingFor(game, context, player, prompt, purpose);
      picked.push(
        ...(yield* chooseEntities(
          game,
          { ...asking, min, max, always, ...within(game, selection, context) },
          candidates,
        )),
      );
    }
  }
  return [...new Set(picked)].filter((entity) => game.exists(entity));
}

/** A choice with a limit may always be left empty. */
function within(
  game: Game,
  { limit }: Choice,
  context: Context,
): { suggested?: Entity[]; objection?: (picks: readonly Entity[]) => string | undefined } {
  if (!limit) return {};
  return {
    suggested: [],
    objection: (picks) => (obeys(game, limit, picks, context) ? undefined : "Those cannot be chosen together."),
  };
}

/** Whether the number of entities depends on what hidden cards are, so that skipping a question would tell on them. */
export function dependsOnSecrets(game: Game, reference: Reference, context: Context): boolean {
  switch (reference.kind) {
    case "all":
      return reference.query.in.some(isHidden) && readsFaces(reference.query.filter);
    case "among":
      return (
        dependsOnSecrets(game, reference.of, context) ||
        (readsFaces(reference.filter) &&
          actedOn(game, reference.of, context).some((entity) => isHidden(game.find(entity)?.zone)))
      );
    case "union":
      return reference.of.some((part) => dependsOnSecrets(game, part, context));
    default:
      return false;
  }
}

function isHidden(place: string | undefined): boolean {
  return place === "hand" || place === "library";
}

function readsFaces(filter: Filter): boolean {
  if (filter.kind === "and" || filter.kind === "or") return filter.of.some(readsFaces);
  if (filter.kind === "not") return readsFaces(filter.of);
  if (filter.kind === "status") return filter.status !== "token";
  return !["ownedBy", "controlledBy", "inZone", "is"].includes(filter.kind);
}
