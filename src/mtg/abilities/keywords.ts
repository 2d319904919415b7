import type { Filter, Query } from "./filters.ts";

/** The keywords without a parameter that the engine knows by name. The compiler expands all others. */
export const PRIMITIVE_KEYWORDS = [
  "aftermath",
  "changeling",
  "compleated",
  "convoke",
  "daybound",
  "deathtouch",
  "defender",
  "delve",
  "double strike",
  "first strike",
  "flash",
  "flying",
  "haste",
  "hexproof",
  "improvise",
  "indestructible",
  "infect",
  "lifelink",
  "menace",
  "nightbound",
  "partner",
  "reach",
  "shroud",
  "split second",
  "trample",
  "umbra armor",
  "vigilance",
  "wither",
] as const;
export type PrimitiveKeyword = (typeof PRIMITIVE_KEYWORDS)[number];

/** Hexproof, shroud and protection can also be given to a player. */
export type Keyword =
  | { readonly keyword: PrimitiveKeyword }
  | { readonly keyword: "toxic"; readonly amount: number }
  /** A rule for building decks, which does nothing in a game. */
  | { readonly keyword: "deck building" }
  | { readonly keyword: "protection"; readonly from: Filter; readonly sparesItsAura?: true }
  /** What the Aura can be attached to. The engine makes this the target of the Aura spell (CR 303.4a). */
  | { readonly keyword: "enchant"; readonly host: Query };
