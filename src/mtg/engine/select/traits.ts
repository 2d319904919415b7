import { BASIC_LAND_MANA, cardTypeOf, CREATURE_TYPES, type Trait } from "../../abilities/index.ts";
import { characteristicsOf, hasSubtype } from "../layers/index.ts";
import type { Game } from "../state/game.ts";
import type { Entity } from "../state/vocabulary.ts";

const PARTY_ROLES = ["Cleric", "Rogue", "Warrior", "Wizard"];

/** The values that an object has of a trait. A player has none. */
export function traitsOf(game: Game, entity: Entity, trait: Trait): readonly (string | number)[] {
  const object = game.find(entity);
  if (!object) return [];
  const values = characteristicsOf(game, object);
  switch (trait) {
    case "name":
      return values.name === "" ? [] : values.name.split(" // ");
    case "color":
      return values.colors;
    case "cardType":
      return values.types;
    case "creatureType":
      return values.everyCreatureType
        ? CREATURE_TYPES
        : values.subtypes.filter((each) => cardTypeOf(each) === "Creature");
    case "basicLandType":
      return values.subtypes.filter((each) => Object.hasOwn(BASIC_LAND_MANA, each));
    case "counterKind":
      return Object.keys(object.counters);
    case "power":
    case "manaValue":
      return [values[trait] ?? []].flat();
  }
}

/** 700.8: the most roles that different creatures can fill. */
export function partySize(game: Game, creatures: readonly Entity[]): number {
  const roleOf = new Map<Entity, string>();
  const fill = (role: string, tried: Set<Entity>): boolean =>
    creatures.some((creature) => {
      if (tried.has(creature) || !hasSubtype(characteristicsOf(game, game.object(creature)), role)) return false;
      tried.add(creature);
      const taken = roleOf.get(creature);
      if (taken !== undefined && !fill(taken, tried)) return false;
      roleOf.set(creature, role);
      return true;
    });
  return PARTY_ROLES.filter((role) => fill(role, new Set())).length;
}
