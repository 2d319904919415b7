import type { Ability, CastingRule } from "../../abilities/index.ts";

export type AbilityOf<Kind extends Ability["kind"]> = Extract<Ability, { kind: Kind }>;

/** A list of abilities sorted by kind. */
export type AbilityIndex = { readonly [Kind in Ability["kind"]]: readonly AbilityOf<Kind>[] } & {
  readonly keywords: ReadonlySet<string>;
  readonly castingRules: readonly CastingRule[];
  /** Whether any static, replacement or triggered ability works outside the battlefield. */
  readonly worksElsewhere: boolean;
};

const indexes = new WeakMap<readonly Ability[], AbilityIndex>();

function buildIndex(abilities: readonly Ability[]): AbilityIndex {
  const ofKind = <Kind extends Ability["kind"]>(kind: Kind): AbilityOf<Kind>[] =>
    abilities.filter((ability): ability is AbilityOf<Kind> => ability.kind === kind);
  return {
    spell: ofKind("spell"),
    activated: ofKind("activated"),
    triggered: ofKind("triggered"),
    static: ofKind("static"),
    replacement: ofKind("replacement"),
    casting: ofKind("casting"),
    keyword: ofKind("keyword"),
    keywords: new Set(abilities.flatMap((ability) => ability.keyword ?? [])),
    castingRules: ofKind("casting").map((ability) => ability.rule),
    worksElsewhere: abilities.some(
      (ability) => ability.kind !== "activated" && "zone" in ability && ability.zone !== "battlefield",
    ),
  };
}

export function indexOf({ abilities }: { readonly abilities: readonly Ability[] }): AbilityIndex {
  let index = indexes.get(abilities);
  if (!index) indexes.set(abilities, (index = buildIndex(abilities)));
  return index;
}

export function hasKeyword(holder: { readonly abilities: readonly Ability[] }, keyword: string): boolean {
  return indexOf(holder).keywords.has(keyword);
}
