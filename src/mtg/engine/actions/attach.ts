import type { Ability, Query } from "../../abilities/index.ts";
import { hasKeyword } from "../layers/ability-index.ts";
import { characteristicsOf, controllerOf, hasType, indexOf } from "../layers/index.ts";
import { isProtectedFrom } from "../rules/protection.ts";
import { matches, search } from "../select/index.ts";
import { linkedTo } from "../layers/grants.ts";
import { contextOf } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { Characteristics, GameObject } from "../state/object.ts";
import { isPlayer, type Entity, type ObjectId } from "../state/vocabulary.ts";
import { emit, mention } from "./emit.ts";

/** What each of an Aura's enchant abilities allows (702.5). */
export function enchantQueries(values: Characteristics): Query[] {
  const queries: Query[] = [];
  for (const ability of indexOf(values).keyword) if (ability.keyword === "enchant") queries.push(ability.host);
  return queries;
}

/** The protection that an Aura gives and that does not remove it (702.16n). */
function sparing(game: Game, { id, owner }: GameObject, values: Characteristics): Ability[] {
  return indexOf(values)
    .static.flatMap(({ modifications = [] }) => modifications)
    .map((one) => linkedTo(game, one, contextOf(id, owner)))
    .flatMap((one) => (one.kind === "addAbilities" ? one.abilities : []))
    .filter((ability) => "sparesItsAura" in ability);
}

/** 301.5, 303.4 and 702.16c. */
export function canAttach(game: Game, object: GameObject, host: Entity): boolean {
  const values = characteristicsOf(game, object);
  if (host === object.id || !game.exists(host)) return false;
  const isProtected = (ignored?: Ability[]): boolean => isProtectedFrom(game, host, object.id, ignored);
  if (isProtected() && isProtected(sparing(game, object, values))) return false;
  if ((values.types.includes("Creature") && !hasKeyword(values, "reconfigure")) || values.types.includes("Battle"))
    return false;
  const place = isPlayer(host) ? "players" : game.object(host).zone;
  if (values.subtypes.includes("Aura")) {
    const context = contextOf(object.id, controllerOf(game, object));
    return enchantQueries(values).every(
      (query) => query.in.includes(place) && matches(game, host, query.filter, context),
    );
  }
  if (place !== "battlefield") return false;
  if (values.subtypes.includes("Equipment")) return hasType(game, game.object(host), "Creature");
  return values.subtypes.includes("Fortification") && hasType(game, game.object(host), "Land");
}

export function hostsFor(game: Game, aura: GameObject): Entity[] {
  const [query] = enchantQueries(characteristicsOf(game, aura));
  const found = query ? search(game, query, contextOf(aura.id, controllerOf(game, aura))) : [];
  return found.filter((host) => canAttach(game, aura, host));
}

/** 701.3. */
export function attach(game: Game, id: ObjectId, host: Entity): boolean {
  const object = game.current(id);
  if (object?.zone !== "battlefield" || object.attachedTo === host || !canAttach(game, object, host)) return false;
  object.attachedTo = host;
  object.timestamp = game.timestamp();
  game.changed();
  emit(game, { type: "attached", object: mention(game, id), target: mention(game, host) });
  return true;
}

export function unattach(game: Game, id: ObjectId): boolean {
  const object = game.current(id);
  if (object?.attachedTo === undefined) return false;
  object.attachedTo = undefined;
  game.changed();
  emit(game, { type: "unattached", object: mention(game, id) });
  return true;
}

export function attachmentsOf(game: Game, host: Entity): ObjectId[] {
  const attached: ObjectId[] = [];
  for (const object of game.state.battlefield) if (object.attachedTo === host) attached.push(object.id);
  return attached;
}
