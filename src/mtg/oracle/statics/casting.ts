import type {
  Ability,
  Amount,
  Condition,
  ContinuousEffect,
  Filter,
  ManaCostText,
  Reference,
  Rule,
  Zone,
} from "../../abilities/index.ts";
import { genericMana, manaCost, yours } from "../costs/costs.ts";
import { all, and, ANYTHING, is, ITSELF, not, OPPONENT, or, PLAYER, status, times, YOU } from "../grammar/build.ts";
import { flag, list, oneOf, optional, phrase, series, table, type Phrase } from "../grammar/phrase.ts";
import { reject } from "../grammar/scope.ts";
import { countNodes, replaceX } from "../grammar/tree.ts";
import { keyword } from "../keywords/keywords.ts";
import { ofSubtype } from "../nouns/adjectives.ts";
import { multiplier } from "../nouns/amounts.ts";
import { description, plural, type Description } from "../nouns/descriptions.ts";
import { timing } from "../nouns/durations.ts";
import { integer, ordinal } from "../nouns/numbers.ts";
import { askedObject, objectReference } from "../nouns/objects.ts";
import { qualifier } from "../nouns/qualifiers.ts";
import { definitionOfX } from "../sentences/sentences.ts";
import { rule, type Change } from "./changes.ts";
import { occasion } from "./object-rules.ts";
import { staticAbility } from "./statics.ts";

export interface Adjustment {
  readonly change: Amount;
  readonly mana?: ManaCostText;
}

const direction = table({ less: -1, more: 1 });

function genericChange(purpose: string): Phrase<Amount> {
  return phrase`${genericMana} ${direction} ${table({ [purpose]: true })} ${multiplier} ${optional(definitionOfX)}`(
    (amount, sign, _, factor, x) => times(sign, times(x === undefined ? amount : replaceX(amount, x), factor)),
  );
}

/** "{2} less to activate", as a signed amount. */
export const activationChange: Phrase<Amount> = oneOf(() => [genericChange("to activate")]);

/** "{2} less to cast", "{B} more to cast". A coloured reduction says that it leaves generic mana alone. */
export const costChange: Phrase<Adjustment> = oneOf<Adjustment>(() => [
  phrase`${genericChange("to cast")}`((change) => ({ change })),
  phrase`${manaCost} more to cast ${multiplier}`((mana, change) => ({ change, mana })),
  phrase`${manaCost} less to cast . this effect reduces only the amount of colored mana you pay`((mana) => ({
    change: -1,
    mana,
  })),
]);

function spellFilter({ filter, nouns }: Description): Filter {
  return nouns.includes("spell") ? filter : reject("something that is not cast");
}

/** "Creature spells", "a Zombie spell", "artifact spells and colorless spells". */
const spells: Phrase<Filter> = oneOf<Filter>(() => {
  const one = phrase`[a|an] ${description}`(spellFilter);
  return [one, phrase`${series(one, "and|or")}`((kinds) => or(...kinds))];
});

interface SpellsCast {
  readonly by: Reference;
  readonly spells: Filter;
  readonly nth?: number;
}

/** "Creature spells you cast with power 4 or greater", "the first spell you cast each turn". */
const spellsCast: Phrase<SpellsCast> = oneOf<SpellsCast>(() => {
  const casters = table({
    "you cast": YOU,
    "(your opponents cast|an opponent casts)": all("players", OPPONENT),
    "enchanted player casts": { kind: "host" },
  });
  const more = phrase`${optional(list(qualifier))}`((qualifiers = []) =>
    and(
      ...qualifiers.map(({ filter, zones = [] }) =>
        and(filter, zones.length > 0 ? or(...zones.map((zone): Filter => ({ kind: "castFrom", zone }))) : ANYTHING),
      ),
    ),
  );
  return [
    phrase`[each] ${spells} ${casters} ${more}`((kind, by, also) => ({ by, spells: and(kind, also) })),
    phrase`${spells} ${casters} ${timing}`((kind, by, condition) => ({
      by,
      spells: and(kind, { kind: "satisfies", condition }),
    })),
    phrase`[each] ${spells}`((kind) => ({ by: all("players", PLAYER), spells: kind })),
    phrase`the ${ordinal} ${spells} ${casters} ${more} each turn`((nth, kind, by, also) => ({
      by,
      spells: and(kind, also),
      nth,
    })),
  ];
});

/** The keywords that work when a spell has them only while it is on the stack. */
const GIVEN_TO_SPELLS = [
  "affinity",
  "cascade",
  "convoke",
  "delve",
  "improvise",
  "rebound",
  "split second",
  "storm",
  "lifelink",
  "deathtouch",
  "wither",
  "undaunted",
  "conspire",
  "casualty",
  "replicate",
];

/** Effects on what spells and abilities cost, and on what spells have. */
export const castingEffect: Phrase<ContinuousEffect> = oneOf<ContinuousEffect>(() => {
  const floor = flag(". this effect can't reduce the mana in that cost to less than one mana");
  return [
    phrase`${spellsCast} ${occasion} costs? ${costChange}`(({ by, spells, nth }, _, adjustment) => ({
      affects: by,
      rules: [{ kind: "spellCost", spells, nth, ...adjustment }],
    })),
    phrase`${spellsCast} has|have ${keyword}`(({ by, spells, nth }, abilities, scope) => {
      const works = abilities.every((ability) => GIVEN_TO_SPELLS.includes(ability.keyword ?? ""));
      if (!works || nth !== undefined || scope.duration) reject("an ability that a spell cannot be given");
      const affects = all("stack", status("spell"), spells, { kind: "controlledBy", who: by }, { kind: "castFrom" });
      return { affects, modifications: [{ kind: "addAbilities", abilities }] };
    }),
    phrase`${spellsCast} can't be countered`(({ by, spells, nth }) => ({
      affects: nth
        ? reject("a counted spell")
        : all("stack", status("spell"), spells, { kind: "controlledBy", who: by }),
      rules: [{ kind: "cantBeCountered" }],
    })),
    phrase`${spells} can't be cast`((kind) => ({
      affects: all("players", PLAYER),
      rules: [{ kind: "cantCast", spells: kind }],
    })),
    phrase`activated abilities of ${objectReference} cost ${activationChange} ${flag("unless they're mana abilities")} ${floor}`(
      (affects, change, exceptMana, keepsOne) => ({
        affects,
        rules: [{ kind: "abilityCost", change, exceptMana: exceptMana || undefined, keepsOne: keepsOne || undefined }],
      }),
    ),
    phrase`equip abilities you activate that target ${askedObject} cost ${activationChange}`((targeting, change) => ({
      affects: yours(),
      rules: [{ kind: "abilityCost", change, keyword: "equip", targeting }],
    })),
    phrase`equip abilities you activate of other equipment cost ${activationChange}`((change) => ({
      affects: yours(ofSubtype("Equipment"), not(is(ITSELF))),
      rules: [{ kind: "abilityCost", change, keyword: "equip" }],
    })),
    phrase`you may activate abilities of ${objectReference} as though those creatures had haste`((affects) => ({
      affects,
      rules: [{ kind: "activatesWithHaste" }],
    })),
    phrase`equip (abilities you activate|costs you pay) cost ${oneOf(() => [activationChange, genericChange("")])}`(
      (change) => ({
        affects: yours(),
        rules: [{ kind: "abilityCost", change, keyword: "equip" }],
      }),
    ),
  ];
});

const origin = table<Zone>({
  "from your graveyard": "graveyard",
  "from the top of your library": "library",
  "from your hand": "hand",
});

type Allowance = Pick<Extract<Rule, { kind: "mayCastFrom" }>, "spells" | "lands">;

const allowance: Phrase<Allowance> = oneOf<Allowance>(() => {
  const lands = phrase`play ${plural}`(({ filter, nouns }) =>
    nouns.includes("land") ? filter : reject("something that is not a land"),
  );
  return [
    phrase`cast ${spells}`((kind) => ({ spells: kind })),
    phrase`${lands}`((kind) => ({ lands: kind })),
    phrase`${lands} and cast ${spells}`((land, kind) => ({ lands: land, spells: kind })),
  ];
});

/** What a player may or may not cast. */
export const castingChange: Phrase<Change> = oneOf<Change>(() => [
  table<Change>({
    "can't play lands or cast spells from your|their hand": rule(
      { kind: "cantPlayLands", from: "hand" },
      { kind: "cantCast", spells: { kind: "castFrom", zone: "hand" } },
    ),
    "can't play lands": rule({ kind: "cantPlayLands" }),
    "can cast spells only any time they could cast a sorcery": rule({ kind: "castAsSorceryOnly" }),
  }),
  phrase`can't cast ${plural}`((kind) => rule({ kind: "cantCast", spells: spellFilter(kind) })),
  phrase`can't cast spells from ${table({ graveyards: ["graveyard"], "graveyards or libraries": ["graveyard", "library"], "graveyards or exile": ["graveyard", "exile"] })}`(
    (zones) => rule({ kind: "cantCast", spells: or(...zones.map((zone): Filter => ({ kind: "castFrom", zone }))) }),
  ),
  phrase`can't cast spells from anywhere other than their hands`(() =>
    rule({ kind: "cantCast", spells: not({ kind: "castFrom", zone: "hand" }) }),
  ),
  phrase`(can't cast more than|can cast no more than) ${integer} ${description} each turn`((count, kind) =>
    rule({ kind: "spellLimit", spells: spellFilter(kind), count }),
  ),
  phrase`may cast ${spells} ${occasion} as though they had flash`((kind) =>
    rule({ kind: "castWithFlash", spells: kind }),
  ),
  phrase`may ${allowance} ${origin} ${flag("without paying their mana costs")}`((what, from, free, scope) =>
    /\bcast an? /.test(scope.text) || (from === "hand" && !free)
      ? reject("a permission for one spell")
      : rule({ kind: "mayCastFrom", ...what, from, free: free || undefined }),
  ),
]);

/** "Once during each of your turns, you may cast a Zombie spell from your graveyard." */
export const limitedPermission: Phrase<Ability[]> = oneOf(() => [
  phrase`${table<Condition | undefined>({ "once during each of your turns": { kind: "turnOf", who: YOU }, "once each turn": undefined })} , you may cast ${spells} ${origin} ${flag("without paying its mana cost")}`(
    (test, kind, from, free, scope) => {
      if (countNodes(kind, (node) => node.kind === "castFrom") > 0) reject("two origins of one spell");
      const permission: Rule = { kind: "mayCastFrom", spells: kind, from, free: free || undefined, oncePerTurn: true };
      return staticAbility({ affects: YOU, rules: [permission] }, test, scope);
    },
  ),
]);
