import { cardTypeOf, type Ability, type CompiledCard, type CompiledFace } from "../../abilities/index.ts";
import { manaValueOf, parseManaCost } from "../mana/cost.ts";
import type { Game } from "../state/game.ts";
import { Characteristics, type Stated } from "../state/characteristics.ts";
import type { GameObject } from "../state/object.ts";
import { loosened, NONE } from "../state/shapes.ts";
import { indexOfList } from "./ability-index.ts";
import { withLandAbilities } from "./intrinsic.ts";

/** Characteristics whose other fields are empty. */
export function valuesOf(values: Partial<Stated> & { name: string }): Characteristics {
  const { subtypes = NONE, abilities = NONE } = values;
  return new Characteristics({
    name: values.name,
    manaCost: values.manaCost ?? "",
    manaValue: values.manaValue ?? 0,
    colors: values.colors ?? NONE,
    supertypes: values.supertypes ?? NONE,
    types: values.types ?? NONE,
    subtypes,
    everyCreatureType: values.everyCreatureType ?? indexOfList(abilities).keywords.has("changeling"),
    abilities: withLandAbilities(abilities, subtypes),
    unread: values.unread ?? NONE,
    power: values.power,
    toughness: values.toughness,
    loyalty: values.loyalty,
    defense: values.defense,
  });
}

export function hasSubtype(characteristics: Characteristics, subtype: string): boolean {
  if (characteristics.subtypes.includes(subtype)) return true;
  return characteristics.everyCreatureType && cardTypeOf(subtype) === "Creature";
}

/** A `*` counts as 0 until an ability defines it (208.2a). */
function printedNumber(text: string | undefined): number | undefined {
  return text === undefined ? undefined : Number.parseInt(text, 10) || 0;
}

function valuesOfFace(face: CompiledFace, manaCost: string): Characteristics {
  return valuesOf({
    ...face,
    abilities: face.subtypes.includes("Siege") ? [...face.abilities, SIEGE_DEFEATED] : face.abilities,
    manaValue: manaValueOf(parseManaCost(manaCost)),
    power: printedNumber(face.power),
    toughness: printedNumber(face.toughness),
    loyalty: printedNumber(face.loyalty),
    defense: printedNumber(face.defense),
  });
}

/** Off the stack, a split card has the characteristics of both halves (709.4). */
function bothHalves(card: CompiledCard, halves: readonly Characteristics[]): Characteristics {
  const union = <Item>(pick: (half: Characteristics) => readonly Item[]): Item[] => [...new Set(halves.flatMap(pick))];
  return valuesOf({
    name: card.name,
    manaCost: halves.map((half) => half.manaCost).join(""),
    manaValue: halves.reduce((sum, half) => sum + half.manaValue, 0),
    colors: union((half) => half.colors),
    supertypes: union((half) => half.supertypes),
    types: union((half) => half.types),
    subtypes: union((half) => half.subtypes),
    abilities: union((half) => half.abilities),
    unread: union((half) => half.unread),
  });
}

const SELF = { kind: "self" } as const;

/** 310.12b. */
const SIEGE_DEFEATED: Ability = {
  kind: "triggered",
  text: "When the last defense counter is removed from this, exile it. You may then cast it transformed for nothing.",
  events: [{ kind: "countersRemoved", subject: { kind: "is", who: SELF }, counter: "defense", last: true }],
  body: {
    targets: [],
    effect: {
      kind: "sequence",
      effects: [
        { kind: "move", what: SELF, to: { zone: "exile" }, bind: "exiled" },
        {
          kind: "cast",
          who: { kind: "you" },
          what: { kind: "bound", name: "exiled" },
          count: 1,
          free: true,
          transformed: true,
        },
      ],
    },
  },
};

export interface Printed {
  readonly faces: readonly Characteristics[];
  /** What the card is in a hand, library, graveyard or exile. */
  readonly whole: Characteristics;
  /** The faces that can be cast or played (709.3, 712.11b, 715.3). */
  readonly playable: readonly number[];
  readonly doubleFaced: boolean;
  /** For a Room: what it is with neither door unlocked, the left, the right and both (709.5). */
  readonly doors?: readonly Characteristics[];
}

const printedCards = new WeakMap<CompiledCard, Printed>();

function readCard(card: CompiledCard): Printed {
  const { layout } = card;
  const split = layout === "split" || layout === "aftermath";
  const eitherFace = split || layout === "adventure" || layout === "modal_dfc";
  const [front, ...others] = card.faces;
  const first = valuesOfFace(front, front.manaCost ?? "");
  // A back face that cannot be cast has its front face's mana value (712.8e).
  const faces = [
    first,
    ...others.map((face) =>
      valuesOfFace(
        layout === "flip" ? { ...face, manaCost: front.manaCost, colors: front.colors } : face,
        (eitherFace || layout === "prepare" ? face : front).manaCost ?? "",
      ),
    ),
  ];
  const whole = split ? bothHalves(card, faces) : first;
  const { types, subtypes } = first;
  return {
    faces,
    whole,
    doors: split && subtypes.includes("Room") ? [valuesOf({ name: "", types, subtypes }), ...faces, whole] : undefined,
    playable: eitherFace ? faces.map((_, index) => index) : [0],
    doubleFaced: faces.length > 1 && (layout === "transform" || layout === "modal_dfc"),
  };
}

export function printedOf(card: CompiledCard): Printed {
  let printed = printedCards.get(card);
  if (!printed) printedCards.set(card, (printed = readCard(card)));
  return printed;
}

const FACE_DOWN_CREATURE = valuesOf({ name: "", types: ["Creature"], power: 2, toughness: 2 });
const FACE_DOWN_CARD = loosened(valuesOf({ name: "" }));

export function doorDesignation(face: number): string {
  return face === 0 ? "left door unlocked" : "right door unlocked";
}

export function isUnlocked(room: GameObject, face: number): boolean {
  return room.designations?.includes(doorDesignation(face)) ?? false;
}

/** What the object would be if it were face up, before any layer but the first. */
export function faceUpValuesOf(game: Game, object: GameObject): Characteristics {
  if (object.copying) return object.copying;
  if (object.values) return object.values;
  const printed = object.card === undefined ? undefined : game.printed[object.card];
  if (!printed) return FACE_DOWN_CARD;
  const { faces, whole, doors } = printed;
  if (doors && object.zone === "battlefield")
    return doors[Number(isUnlocked(object, 0)) + 2 * Number(isUnlocked(object, 1))] ?? whole;
  return object.zone === "battlefield" || object.zone === "stack" ? (faces[object.face] ?? whole) : whole;
}

/** The object's copiable values: the result of layer 1 (613.2, 708.2a). */
export function baseValuesOf(game: Game, object: GameObject): Characteristics {
  if (!object.faceDown) return faceUpValuesOf(game, object);
  if (object.zone !== "battlefield" && object.zone !== "stack") return FACE_DOWN_CARD;
  return object.disguise ? new Characteristics(FACE_DOWN_CREATURE, object.disguise) : FACE_DOWN_CREATURE;
}

const ENCHANT_CREATURE: Ability = {
  kind: "keyword",
  keyword: "enchant",
  text: "Enchant creature",
  host: { in: ["battlefield"], filter: { kind: "type", type: "Creature" } },
};

const auras = new WeakMap<Characteristics, Characteristics>();

/** 702.103b. */
function asBestowed(values: Characteristics): Characteristics {
  let aura = auras.get(values);
  if (!aura) {
    const abilities = [ENCHANT_CREATURE, ...values.abilities];
    const unsized = { power: undefined, toughness: undefined, everyCreatureType: false };
    auras.set(values, (aura = values.with({ ...unsized, types: ["Enchantment"], subtypes: ["Aura"], abilities })));
  }
  return aura;
}

/** What the way in which it was cast makes of a spell or permanent. X counts on the stack (202.3e). */
export function asCast({ cast, zone }: GameObject, printed: Characteristics): Characteristics {
  const values = cast?.bestowed ? asBestowed(printed) : printed;
  if (!cast?.x || zone !== "stack") return values;
  return values.with({ manaValue: values.manaValue + cast.x * parseManaCost(values.manaCost).variables });
}
