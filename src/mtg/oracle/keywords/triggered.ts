import type { Ability, Cost } from "../../abilities/index.ts";
import { costs, keywordCost } from "../costs/costs.ts";
import { definitions } from "../effects/rules-text.ts";
import { titleKeyword } from "../effects/titles.ts";
import { oneOf, phrase, type Phrase } from "../grammar/phrase.ts";
import { reject, type Scope } from "../grammar/scope.ts";
import { rewrite } from "../grammar/tree.ts";
import { abilitiesFromRules } from "../lines.ts";
import { integer } from "../nouns/numbers.ts";
import { definitionOfX } from "../sentences/sentences.ts";
import type { Expansion } from "./keywords.ts";
import { castTriggerKeyword } from "./triggered-as-cast.ts";
import { combatKeyword } from "./triggered-combat.ts";
import { permanentKeyword } from "./triggered-permanents.ts";

const EQUIP_TOKEN = (token: string): string =>
  `When this Equipment enters, create a ${token} creature token, then attach this Equipment to it.`;
const TIME_RUNS_OUT =
  "At the beginning of your upkeep, if this permanent has a time counter on it, remove a time counter from it.\nWhen the last time counter is removed from this permanent, sacrifice it.";

/** What the rules say that each keyword means (CR 702). */
const PLAIN: Readonly<Record<string, string>> = {
  prowess: "Whenever you cast a noncreature spell, this creature gets +1/+1 until end of turn.",
  persist:
    "When this permanent dies, if it had no -1/-1 counters on it, return it to the battlefield under its owner's control with a -1/-1 counter on it.",
  undying:
    "When this permanent dies, if it had no +1/+1 counters on it, return it to the battlefield under its owner's control with a +1/+1 counter on it.",
  flanking:
    "Whenever this creature becomes blocked by a creature without flanking, that creature gets -1/-1 until end of turn.",
  "battle cry": "Whenever this creature attacks, each other attacking creature gets +1/+0 until end of turn.",
  exalted: "Whenever a creature you control attacks alone, that creature gets +1/+1 until end of turn.",
  "living weapon": EQUIP_TOKEN("0/0 black Phyrexian Germ"),
  "for mirrodin!": EQUIP_TOKEN("2/2 red Rebel"),
  "job select": EQUIP_TOKEN("1/1 colorless Hero"),
  evolve:
    "Whenever a creature you control enters, if that creature's power is greater than this creature's power or that creature's toughness is greater than this creature's toughness, put a +1/+1 counter on this creature.",
  extort:
    "Whenever you cast a spell, you may pay {W/B}. If you do, each opponent loses 1 life and you gain life equal to the life lost this way.",
  dethrone:
    "Whenever this creature attacks the player with the most life or tied for most life, put a +1/+1 counter on this creature.",
  ingest: "Whenever this creature deals combat damage to a player, that player exiles the top card of their library.",
  mentor:
    "Whenever this creature attacks, put a +1/+1 counter on target attacking creature with power less than this creature's power.",
  training:
    "Whenever this creature and at least one other creature with power greater than this creature's power attack, put a +1/+1 counter on this creature.",
  decayed: "This creature can't block.\nWhen this creature attacks, sacrifice it at end of combat.",
  vanishing: TIME_RUNS_OUT,
};

/** N is the keyword's number. */
const NUMBERED: Readonly<Record<string, string>> = {
  bushido: "Whenever this creature blocks or becomes blocked, it gets +N/+N until end of turn.",
  afflict: "Whenever this creature becomes blocked, defending player loses N life.",
  annihilator: "Whenever this creature attacks, defending player sacrifices N permanents.",
  afterlife: "When this permanent dies, create N 1/1 white and black Spirit creature tokens with flying.",
  soulshift:
    "When this permanent dies, you may return target Spirit card with mana value N or less from your graveyard to your hand.",
  modular:
    "This permanent enters with N +1/+1 counters on it.\nWhen this permanent dies, you may put a +1/+1 counter on target artifact creature for each +1/+1 counter on this permanent.",
  graft:
    "This permanent enters with N +1/+1 counters on it.\nWhenever another creature enters, if this permanent has a +1/+1 counter on it, you may move a +1/+1 counter from this permanent onto that creature.",
  fading:
    "This permanent enters with N fade counters on it.\nAt the beginning of your upkeep, remove a fade counter from this permanent. If you can't, sacrifice this permanent.",
  vanishing: `This permanent enters with N time counters on it.\n${TIME_RUNS_OUT}`,
  bloodthirst: "If an opponent was dealt damage this turn, this permanent enters with N +1/+1 counters on it.",
  frenzy: "Whenever this creature attacks and isn't blocked, it gets +N/+0 until end of turn.",
  poisonous: "Whenever this creature deals combat damage to a player, that player gets N poison counters.",
  fabricate:
    "When this permanent enters, you may put N +1/+1 counters on it. If you don't, create N 1/1 colorless Servo artifact creature tokens.",
  mobilize:
    "Whenever this creature attacks, create N tapped and attacking 1/1 red Warrior creature tokens. Sacrifice those tokens at the beginning of the next end step.",
  firebending:
    "Whenever this creature attacks, add N {R}. Until end of combat, you don't lose this mana as steps and phases end.",
};

const HIDEAWAY =
  "When this permanent enters, look at the top N cards of your library. Exile one of them face down, then put the rest on the bottom of your library in a random order.";

/** `{0}` is the keyword's cost. */
const PRICED: Readonly<Record<string, string>> = {
  unearth:
    "{0}: Return this card from your graveyard to the battlefield. It gains haste. Exile it at the beginning of the next end step. If it would leave the battlefield, exile it instead of putting it anywhere else. Activate only as a sorcery.",
  scavenge:
    "{0}, Exile this card from your graveyard: Put X +1/+1 counters on target creature, where X is this card's power. Activate only as a sorcery.",
  outlast: "{0}, {T}: Put a +1/+1 counter on this creature. Activate only as a sorcery.",
  transmute:
    "{0}, Discard this card: Search your library for a card with mana value equal to this card's mana value, reveal it, put it into your hand, then shuffle. Activate only as a sorcery.",
  embalm:
    "{0}, Exile this card from your graveyard: Create a token that's a copy of this card, except it's white and it's a Zombie in addition to its other types. Activate only as a sorcery.",
  eternalize:
    "{0}, Exile this card from your graveyard: Create a token that's a copy of this card, except it's black, it's 4/4, and it's a Zombie in addition to its other types. Activate only as a sorcery.",
  recover:
    "Whenever another creature is put into your graveyard from the battlefield, you may pay {0}. If you do, return this card from your graveyard to your hand. Otherwise, exile this card.",
};

/** Puts the keyword's cost in place of `{0}`. A token copy that a keyword makes has no mana cost (CR 702.128a). */
export function pricedAt(abilities: readonly Ability[], price: readonly Cost[]): readonly Ability[] {
  return rewrite(abilities, (node) => {
    const [first, ...rest] = Array.isArray(node.costs) ? (node.costs as Cost[]) : [];
    if (first?.kind === "mana" && first.mana === "{0}") return { ...node, costs: [...price, ...rest] };
    return node.kind === "createCopy" && node.except ? { ...node, noManaCost: true } : node;
  });
}

/** Holds the place of X while the rules' wording is read. */
const STAND_IN = 9999;

function numbered(rules: string, number: number, scope: Scope): readonly Ability[] {
  const singular =
    number === 1 ? rules.replace("N permanents", "a permanent").replace("those tokens", "that token") : rules;
  return abilitiesFromRules(singular.replaceAll(/\bN\b/g, String(number)), scope);
}

export const triggeredKeyword: Phrase<Expansion> = oneOf<Expansion>(() => [
  phrase`${definitions(NUMBERED)} x ${definitionOfX}`(([name, rules], amount, scope) =>
    name === "firebending" || name === "mobilize"
      ? [
          name,
          rewrite(numbered(rules, STAND_IN, scope), (node) =>
            Object.fromEntries(Object.entries(node).map(([key, value]) => [key, value === STAND_IN ? amount : value])),
          ),
        ]
      : reject("a keyword with X"),
  ),
  phrase`${definitions(PLAIN)}`(([name, rules], scope) => [name, abilitiesFromRules(rules, scope)]),
  phrase`${definitions(NUMBERED)} ${integer}`(([name, rules], number, scope) => [name, numbered(rules, number, scope)]),
  phrase`hideaway ${integer}`((number, scope) => [
    "hideaway",
    rewrite(numbered(HIDEAWAY, number, scope), (node) => (node.faceDown ? { ...node, hiddenAway: true } : node)),
  ]),
  phrase`${definitions(PRICED)} ${keywordCost}`(([name, rules], price, scope) => [
    name,
    pricedAt(abilitiesFromRules(rules, scope), price),
  ]),
  phrase`reinforce ${integer} — ${costs}`((number, price, scope) => [
    "reinforce",
    pricedAt(numbered("{0}, Discard this card: Put N +1/+1 counters on target creature.", number, scope), price),
  ]),
  combatKeyword,
  castTriggerKeyword,
  permanentKeyword,
  titleKeyword,
]);
