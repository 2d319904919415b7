import { PREPARED, SADDLED, type Filter } from "../../abilities/index.ts";
import { designation } from "../effects/titles.ts";
import { all, and, not, ofType, or, status, YOU } from "../grammar/build.ts";
import { oneOf, phrase, series, table, word, type Phrase } from "../grammar/phrase.ts";
import { stats } from "./numbers.ts";
import { CARD_TYPE_WORDS, COLOR_WORDS, SUBTYPE_WORDS, SUPERTYPE_WORDS } from "./types.ts";

export function ofSubtype(subtype: string): Filter {
  return { kind: "subtype", subtype };
}

function wearing(subtype: string, ...filters: Filter[]): Filter {
  const attached: Filter = { kind: "attachedTo", host: { kind: "bound", name: "affected" } };
  const amount = { kind: "count", of: all("battlefield", ofSubtype(subtype), attached, ...filters) } as const;
  return { kind: "satisfies", condition: { kind: "compare", amount, is: ">=", to: 1 } };
}

export const UNBLOCKED: Filter = {
  kind: "and",
  of: [
    { kind: "status", status: "attacking" },
    { kind: "not", of: { kind: "status", status: "blocked" } },
    { kind: "satisfies", condition: { kind: "duringStep", steps: ["declareBlockers", "combatDamage", "endOfCombat"] } },
  ],
};

export const OUTLAW = or(...["Assassin", "Mercenary", "Pirate", "Rogue", "Warlock"].map(ofSubtype));
export const ENCHANTED = wearing("Aura");
export const EQUIPPED = wearing("Equipment");

function plainQuality(text: string): Filter | undefined {
  const color = COLOR_WORDS.get(text);
  if (color) return { kind: "color", color };
  const supertype = SUPERTYPE_WORDS.get(text);
  return supertype ? { kind: "supertype", supertype } : undefined;
}

function negatedQuality(text: string): Filter | undefined {
  const stem = /^non-?(.+)/.exec(text)?.[1];
  if (!stem) return undefined;
  if (stem === "token" || stem === "attacking" || stem === "blocking" || stem === "commander") return not(status(stem));
  if (stem === "outlaw") return not(OUTLAW);
  const type = CARD_TYPE_WORDS.get(stem);
  const subtype = SUBTYPE_WORDS.get(stem);
  const quality = type ? ofType(type.name) : subtype ? ofSubtype(subtype.name) : plainQuality(stem);
  return quality && not(quality);
}

const simpleAdjective: Phrase<Filter> = oneOf<Filter>(() => [
  designation,
  word((text) => plainQuality(text) ?? negatedQuality(text)),
  table<Filter>({
    tapped: status("tapped"),
    untapped: not(status("tapped")),
    attacking: status("attacking"),
    blocking: status("blocking"),
    blocked: status("blocked"),
    // An attacker is neither blocked nor unblocked until blockers are declared (CR 509.1h).
    unblocked: UNBLOCKED,
    saddled: { kind: "designated", name: SADDLED },
    prepared: { kind: "designated", name: PREPARED },
    "face-down": status("faceDown"),
    "face-up": not(status("faceDown")),
    colorless: { kind: "compare", statistic: "colors", is: "=", to: 0 },
    monocolored: { kind: "compare", statistic: "colors", is: "=", to: 1 },
    multicolored: { kind: "compare", statistic: "colors", is: ">=", to: 2 },
    enchanted: ENCHANTED,
    equipped: EQUIPPED,
    historic: or(ofType("Artifact"), { kind: "supertype", supertype: "Legendary" }, ofSubtype("Saga")),
    modified: or({ kind: "hasCounter" }, EQUIPPED, wearing("Aura", { kind: "controlledBy", who: YOU })),
  }),
  phrase`${stats}`(({ power, toughness }) =>
    and(
      { kind: "compare", statistic: "power", is: "=", to: power },
      { kind: "compare", statistic: "toughness", is: "=", to: toughness },
    ),
  ),
]);

/** "Red", "nontoken", "attacking or blocking". */
export const adjective: Phrase<Filter> = oneOf<Filter>(() => [
  simpleAdjective,
  phrase`${series(simpleAdjective, "or|and/or")}`((options) => or(...options)),
]);
