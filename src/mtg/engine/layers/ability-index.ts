import type { Ability, CastingRule, Filter, Replacement } from "../../abilities/index.ts";
import { listOf, NONE } from "../state/shapes.ts";
import { signalOfPattern, type Signals } from "../triggers/signals.ts";
import { uniform } from "./uniform.ts";

export type AbilityOf<Kind extends Ability["kind"]> = Extract<Ability, { kind: Kind }>;

/** A list of abilities sorted by kind. */
export type AbilityIndex = { readonly [Kind in Ability["kind"]]: readonly AbilityOf<Kind>[] } & {
  readonly all: readonly Ability[];
  readonly keywords: ReadonlySet<string>;
  readonly castingRules: readonly CastingRule[];
  /** The replacement abilities that are about how the object itself enters, and the others. */
  readonly ownEntry: readonly AbilityOf<"replacement">[];
  readonly standing: readonly AbilityOf<"replacement">[];
  /** What each of `triggered` listens for. */
  readonly signals: readonly Signals[];
  /** Whether it has a static, triggered or standing replacement ability. */
  readonly watches: boolean;
  /** Whether it has hexproof, shroud or protection. */
  readonly shields: boolean;
  /** Whether it has a characteristic-defining ability. */
  readonly defines: boolean;
  /** Whether any static, replacement or triggered ability works outside the battlefield. */
  readonly worksElsewhere: boolean;
};

function namesSelf(filter: Filter): boolean {
  if (filter.kind === "and") return filter.of.some(namesSelf);
  return filter.kind === "is" && filter.who.kind === "self";
}

/** "This enters tapped", as against "creatures enter tapped", which does not apply to its own source (614.12). */
function isAboutOwnEntry(replacement: Replacement): boolean {
  return replacement.kind === "enters" && namesSelf(replacement.subject);
}

/** Most of an index's lists are empty, and share one. The others take no more room than they need. */
function compact<Item>(items: readonly Item[]): readonly Item[] {
  return items.length === 0 ? NONE : listOf(items).slice();
}

function buildIndex(abilities: readonly Ability[]): AbilityIndex {
  const all = compact(abilities.map(uniform));
  const ofKind = <Kind extends Ability["kind"]>(kind: Kind): readonly AbilityOf<Kind>[] =>
    compact(all.filter((ability): ability is AbilityOf<Kind> => ability.kind === kind));
  const [triggered, statics, replacement] = [ofKind("triggered"), ofKind("static"), ofKind("replacement")];
  const standing = compact(replacement.filter((ability) => !isAboutOwnEntry(ability.replacement)));
  return {
    all,
    spell: ofKind("spell"),
    activated: ofKind("activated"),
    triggered,
    static: statics,
    replacement,
    casting: ofKind("casting"),
    keyword: ofKind("keyword"),
    keywords: new Set(all.flatMap((ability) => ability.keyword ?? [])),
    castingRules: compact(ofKind("casting").map((ability) => ability.rule)),
    ownEntry: compact(replacement.filter((ability) => !standing.includes(ability))),
    standing,
    signals: compact(triggered.map(({ events }) => events.reduce((bits, one) => bits | signalOfPattern(one), 0))),
    watches: triggered.length + statics.length + standing.length > 0,
    shields: all.some(({ keyword }) => keyword === "hexproof" || keyword === "shroud" || keyword === "protection"),
    defines: statics.some(({ defining }) => defining),
    worksElsewhere: [...triggered, ...statics, ...replacement].some(
      ({ zone = "battlefield" }) => zone !== "battlefield",
    ),
  };
}

const indexes = new WeakMap<readonly Ability[], AbilityIndex>();

/** For an object's abilities use `indexOf`, which needs no look-up. */
export function indexOfList(abilities: readonly Ability[]): AbilityIndex {
  const list = abilities.length === 0 ? NONE : abilities;
  let index = indexes.get(list);
  if (!index) indexes.set(list, (index = buildIndex(list))).set(index.all, index);
  return index;
}

export function indexOf(values: { readonly index: AbilityIndex }): AbilityIndex {
  return values.index;
}

export function hasKeyword(values: { readonly index: AbilityIndex }, keyword: string): boolean {
  return values.index.keywords.has(keyword);
}
