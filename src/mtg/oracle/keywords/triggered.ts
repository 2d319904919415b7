import { keywordCost } from "../costs/costs.ts";
import { bound, happened, ifThen, is, ITSELF, not, OPPONENT, sequence } from "../grammar/build.ts";
import { oneOf, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { abilitiesFromRules } from "../lines.ts";
import { integer } from "../nouns/numbers.ts";
import type { Expansion } from "./keywords.ts";

/** What the rules say that each keyword means. N is the keyword's number. */
const PLAIN: Readonly<Record<string, string>> = {
  prowess: "Whenever you cast a noncreature spell, this creature gets +1/+1 until end of turn.",
  persist:
    "When this permanent dies, if it had no -1/-1 counters on it, return it to the battlefield under its owner's control with a -1/-1 counter on it.",
  undying:
    "When this permanent dies, if it had no +1/+1 counters on it, return it to the battlefield under its owner's control with a +1/+1 counter on it.",
  flanking:
    "Whenever this creature becomes blocked by a creature without flanking, that creature gets -1/-1 until end of turn.",
  "battle cry": "Whenever this creature attacks, each other attacking creature gets +1/+0 until end of turn.",
};

const NUMBERED: Readonly<Record<string, string>> = {
  bushido: "Whenever this creature blocks or becomes blocked, it gets +N/+N until end of turn.",
  afflict: "Whenever this creature becomes blocked, defending player loses N life.",
  annihilator: "Whenever this creature attacks, defending player sacrifices N permanents.",
  afterlife: "When this permanent dies, create N 1/1 white and black Spirit creature tokens with flying.",
};

function entries(definitions: Readonly<Record<string, string>>): Phrase<readonly [string, string]> {
  return table(Object.fromEntries(Object.entries(definitions).map((entry) => [entry[0], entry])));
}

export const triggeredKeyword: Phrase<Expansion> = oneOf<Expansion>(() => [
  phrase`${entries(PLAIN)}`(([name, rules], scope) => [name, abilitiesFromRules(rules, scope)]),
  phrase`${entries(NUMBERED)} ${integer}`(([name, rules], number, scope) => [
    name,
    abilitiesFromRules(rules.replaceAll(/\bN\b/g, String(number)), scope),
  ]),
  phrase`ward ${keywordCost}`((costs) => {
    const effect = sequence(
      { kind: "mayPay", who: bound("player"), costs, bind: "paid" },
      ifThen(not(happened("paid")), { kind: "counter", what: bound("other") }),
    );
    return [
      "ward",
      [
        {
          kind: "triggered",
          text: "Ward",
          events: [{ kind: "targeted", subject: is(ITSELF), player: OPPONENT }],
          body: { targets: [], effect },
        },
      ],
    ];
  }),
]);
