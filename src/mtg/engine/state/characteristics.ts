import type { Ability } from "../../abilities/index.ts";
import type { Color } from "../../cards/card.ts";
import { indexOfList, type AbilityIndex } from "../layers/ability-index.ts";
import { NONE } from "./shapes.ts";

/** Characteristics as plain data. */
export type Stated = Omit<Characteristics, "index" | "isCreature" | "hasRulesOfItsOwn" | "with" | "withStats">;

/** The types, subtypes and supertypes that some state-based action is about, other than creature (704.5). */
const RULED = new Set(["Planeswalker", "Battle", "Aura", "Saga", "Role", "Legendary", "World"]);

function isRuled(names: readonly string[]): boolean {
  for (const name of names) if (RULED.has(name)) return true;
  return false;
}

const USUAL_SIZES = 16;

function isUsualSize(size: number | undefined): size is number {
  return size !== undefined && size >= 0 && size < USUAL_SIZES;
}

/** 109.3. Never changed in place: many objects share one. Its private fields follow from the others, and are not saved. */
export class Characteristics {
  readonly name: string;
  /** Empty when there is no mana cost. */
  readonly manaCost: string;
  readonly manaValue: number;
  readonly colors: readonly Color[];
  readonly supertypes: readonly string[];
  readonly types: readonly string[];
  readonly subtypes: readonly string[];
  /** It has every creature type, whatever `subtypes` lists. Test with `hasSubtype`. */
  readonly everyCreatureType: boolean;
  readonly abilities: readonly Ability[];
  readonly unread: readonly string[];
  readonly power: number | undefined;
  readonly toughness: number | undefined;
  readonly loyalty: number | undefined;
  readonly defense: number | undefined;
  readonly #index: AbilityIndex;
  readonly #isCreature: boolean;
  readonly #hasRulesOfItsOwn: boolean;
  /** Shared by all that differ only in power and toughness, and lists those. */
  #sizes: Map<number, Characteristics> | undefined;

  /** What anthems change can be given apart, which is quicker than `with`. */
  constructor(
    stated: Stated,
    abilities = stated.abilities,
    { power, toughness }: Pick<Stated, "power" | "toughness"> = stated,
  ) {
    const base = #index in stated ? stated : undefined;
    this.#index = base?.abilities === abilities ? base.#index : indexOfList(abilities);
    this.#isCreature = base ? base.#isCreature : stated.types.includes("Creature");
    this.#hasRulesOfItsOwn = base
      ? base.#hasRulesOfItsOwn
      : isRuled(stated.types) || isRuled(stated.subtypes) || isRuled(stated.supertypes);
    this.name = stated.name;
    this.manaCost = stated.manaCost;
    this.manaValue = stated.manaValue;
    this.colors = orNone(stated.colors);
    this.supertypes = orNone(stated.supertypes);
    this.types = orNone(stated.types);
    this.subtypes = orNone(stated.subtypes);
    this.everyCreatureType = stated.everyCreatureType;
    this.abilities = this.#index.all;
    this.unread = orNone(stated.unread);
    this.power = power;
    this.toughness = toughness;
    this.loyalty = stated.loyalty;
    this.defense = stated.defense;
  }

  get index(): AbilityIndex {
    return this.#index;
  }

  get isCreature(): boolean {
    return this.#isCreature;
  }

  /** Whether a state-based action is about one of its types, other than creature. */
  get hasRulesOfItsOwn(): boolean {
    return this.#hasRulesOfItsOwn;
  }

  /** The usual sizes always give the same object, so that what is cached about it outlives a pass through the layers. */
  withStats(power: number | undefined, toughness: number | undefined): Characteristics {
    if (!isUsualSize(power) || !isUsualSize(toughness))
      return new Characteristics(this, this.abilities, { power, toughness });
    const sizes = (this.#sizes ??= new Map<number, Characteristics>());
    const key = power * USUAL_SIZES + toughness;
    let sized = sizes.get(key);
    if (!sized) {
      sizes.set(key, (sized = new Characteristics(this, this.abilities, { power, toughness })));
      sized.#sizes = sizes;
    }
    return sized;
  }

  with(changes: Partial<Stated>): Characteristics {
    return new Characteristics({
      name: changes.name ?? this.name,
      manaCost: changes.manaCost ?? this.manaCost,
      manaValue: changes.manaValue ?? this.manaValue,
      colors: changes.colors ?? this.colors,
      supertypes: changes.supertypes ?? this.supertypes,
      types: changes.types ?? this.types,
      subtypes: changes.subtypes ?? this.subtypes,
      everyCreatureType: changes.everyCreatureType ?? this.everyCreatureType,
      abilities: changes.abilities ?? this.abilities,
      unread: changes.unread ?? this.unread,
      power: "power" in changes ? changes.power : this.power,
      toughness: "toughness" in changes ? changes.toughness : this.toughness,
      loyalty: this.loyalty,
      defense: this.defense,
    });
  }
}

function orNone<Item>(items: readonly Item[]): readonly Item[] {
  return items.length === 0 ? NONE : items;
}
