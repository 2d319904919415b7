import type { Ability } from "../../abilities/index.ts";
import { list, oneOf, phrase, table, word, type Phrase } from "../grammar/phrase.ts";
import { reject, type Scope } from "../grammar/scope.ts";
import { rewrite } from "../grammar/tree.ts";
import { abilitiesFromRules } from "../lines.ts";
import { integer } from "../nouns/numbers.ts";

const anyWords = oneOf(() => [list(word((text) => (text !== "" && text !== "." ? text : undefined)))]);

/** Abilities that work only before the game (CR 113.6n). The deck check applies them. */
export const deckBuildingLine: Phrase<Ability[]> = oneOf<Ability[]>(() => {
  const rule = ({ text }: Scope): Ability[] => [{ kind: "keyword", keyword: "deck building", text }];
  return [
    phrase`~ can be your commander`(rule),
    phrase`(choose a background|doctor's companion|friends forever)`(rule),
    phrase`partner — (character select|father & son|friends forever|survivors)`(rule),
    phrase`a deck can have ${oneOf(() => [table({ "any number of": 0 }), phrase`up to ${integer}`((most) => most)])} cards named ~`(
      (_, scope) => rule(scope),
    ),
    // CR 702.124j.
    phrase`partner with ${anyWords}`((_, scope) => {
      const name = scope.text.replace(/^partner with /i, "");
      const rules =
        "When this permanent enters, target player may search their library for a card named Partner, reveal it, put it into their hand, then shuffle.";
      const [search] = abilitiesFromRules(rules, scope);
      const renamed = rewrite(search ?? reject("a partner"), (node) =>
        node.kind === "named" ? { ...node, name } : node,
      );
      return [{ ...renamed, keyword: "partner with", text: scope.text } as Ability];
    }),
  ];
});
