import { type Ability, BASIC_LAND_MANA, type Modification, type PrimitiveKeyword } from "../../abilities/index.ts";
import { uniform } from "./uniform.ts";

/** Marks the mana abilities that come with basic land types, so that they can go with those types. */
export const BASIC_LAND_KEYWORD = "basic land type";

const LAND_ABILITIES = new Map<string, Ability>(
  Object.entries(BASIC_LAND_MANA).map(([subtype, color]) => [
    subtype,
    uniform({
      kind: "activated",
      text: `{T}: Add {${color}}.`,
      keyword: BASIC_LAND_KEYWORD,
      mana: true,
      costs: [{ kind: "tapSelf" }],
      body: {
        targets: [],
        effect: { kind: "addMana", who: { kind: "you" }, options: [{ kind: "fixed", mana: [color] }] },
      },
    }),
  ]),
);

export function isBasicLandType(subtype: string): boolean {
  return LAND_ABILITIES.has(subtype);
}

/** The abilities, with the mana abilities of exactly these subtypes (305.6). */
export function withLandAbilities(abilities: readonly Ability[], subtypes: readonly string[]): readonly Ability[] {
  if (abilities.length + subtypes.length === 0) return abilities;
  const own = abilities.filter((ability) => ability.keyword !== BASIC_LAND_KEYWORD);
  const intrinsic = subtypes.flatMap((subtype) => LAND_ABILITIES.get(subtype) ?? []);
  const isSame =
    own.length + intrinsic.length === abilities.length && intrinsic.every((one) => abilities.includes(one));
  return isSame ? abilities : [...intrinsic, ...own];
}

const COUNTER_KEYWORDS: readonly PrimitiveKeyword[] = [
  "deathtouch",
  "double strike",
  "first strike",
  "flying",
  "haste",
  "hexproof",
  "indestructible",
  "lifelink",
  "menace",
  "reach",
  "trample",
  "vigilance",
];

/** What each keyword counter does (122.1b). */
export const KEYWORD_COUNTERS = new Map<string, readonly Modification[]>(
  COUNTER_KEYWORDS.map((keyword) => [
    keyword,
    [
      {
        kind: "addAbilities",
        abilities: [{ kind: "keyword", keyword, text: keyword.charAt(0).toUpperCase() + keyword.slice(1) }],
      },
    ],
  ]),
);
