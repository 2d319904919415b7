import { characteristicsOf } from "../layers/index.ts";
import { BASIC_LAND_KEYWORD } from "../layers/intrinsic.ts";
import { faceUpValuesOf, printedOf } from "../layers/printed.ts";
import type { Game } from "../state/game.ts";
import type { Characteristics, GameObject } from "../state/object.ts";
import { copyOf, type Writable } from "../state/shapes.ts";
import type { CardFace } from "./table.ts";

type Wording = Pick<CardFace, "text" | "keywords">;

const wordings = new WeakMap<Characteristics["abilities"], Wording>();
const faces = new WeakMap<Characteristics, CardFace>();

function wordingOf({ abilities, index }: Characteristics): Wording {
  let wording = wordings.get(abilities);
  if (!wording) {
    const keywords = [...index.keywords].filter((keyword) => keyword !== BASIC_LAND_KEYWORD);
    wordings.set(abilities, (wording = { text: [...new Set(abilities.map(({ text }) => text))].join("\n"), keywords }));
  }
  return wording;
}

export function faceOf(values: Characteristics): CardFace {
  const known = faces.get(values);
  if (known) return known;
  const { name, manaCost, manaValue, colors, supertypes, types, subtypes, power, toughness, unread } = values;
  const { text, keywords } = wordingOf(values);
  const face: Writable<CardFace> = { name, manaCost, manaValue, colors, supertypes, types, subtypes, keywords, text };
  if (power !== undefined) [face.power, face.toughness] = [power, toughness ?? 0];
  if (unread.length > 0) [face.text, face.manual] = [[...(text ? [text] : []), ...unread].join("\n"), unread];
  faces.set(values, face);
  return face;
}

/** The face of an object for someone who may look at it, even if it is face down. */
export function faceSeenBy(game: Game, object: GameObject): CardFace {
  const face = faceOf(object.faceDown ? faceUpValuesOf(game, object) : characteristicsOf(game, object));
  const card = game.cardOf(object);
  if (!card || card.faces.length < 2) return face;
  const { faces: sides, whole } = printedOf(card);
  const other = sides[object.face === 0 ? 1 : 0];
  return other && (face.name !== whole.name || whole === sides[0])
    ? Object.assign(copyOf(face), { otherFace: faceOf(other) })
    : face;
}
