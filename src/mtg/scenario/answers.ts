import { nameKey } from "../cards/names.ts";
import type { Answer, Decision, Option } from "../engine/index.ts";
import type { Game } from "../engine/state/game.ts";
import { isSeatName, type Names, splitList } from "./names.ts";

/** Letter case and the kind of dash do not count, but signs do: "+1" is not "−1". */
export function labelHas(label: string, words: string): boolean {
  const plain = (text: string): string => text.toLowerCase().replace(/[−–—]/g, "-");
  return plain(label).includes(plain(words));
}

/** The index of a different option for each word, or nothing if a word fits none. */
function pick(game: Game, names: Names, options: readonly Option[], words: readonly string[]): number[] | undefined {
  const picks: number[] = [];
  for (const word of words) {
    const isText = ({ entity }: Option): boolean => entity === undefined || game.find(entity)?.kind === "ability";
    const tests = [
      ({ entity }: Option) => entity !== undefined && names.matches(game, word, entity),
      (option: Option) => isText(option) && option.label === word,
      (option: Option) => isText(option) && nameKey(option.label) === nameKey(word.replace(/#\w+$/, "")),
      (option: Option) =>
        isText(option) && !isSeatName(word) && !/^(no|\d+)$/.test(word) && labelHas(option.label, word),
    ];
    const index = tests
      .map((test) => options.findIndex((option, at) => !picks.includes(at) && test(option)))
      .find((found) => found >= 0);
    if (index === undefined) return undefined;
    picks.push(index);
  }
  return picks;
}

/** The names in an answer such as `Bear=2 + B=1 by A`, and what goes with them. */
export function readAnswer(text: string): { words: string[]; amounts: number[]; by?: string } {
  const [, body = "", by] = /^(.*?)(?: by ([A-H]))?$/s.exec(text.replace(/\?$/, "")) ?? [];
  const parts = (body === "none" ? [] : splitList(body, " + ")).map((part) => part.split("="));
  return {
    words: parts.map(([word = ""]) => word.trim()),
    amounts: parts.flatMap(([, amount]) => (amount === undefined ? [] : [Number(amount)])),
    by,
  };
}

/** The answer that the text gives to this decision, or nothing if it is meant for another. */
export function answerFrom(game: Game, names: Names, decision: Decision, text: string): Answer | undefined {
  const { words, amounts, by } = readAnswer(text);
  if (by && game.player(decision.player).name !== by) return undefined;
  if (words[0] === "cancel") return { kind: "cancel" };
  if (decision.kind === "number") {
    return /^\d+$/.test(words.join()) ? { kind: "number", value: Number(words[0]) } : undefined;
  }
  if (!("options" in decision) || (decision.kind === "distribute") !== amounts.length > 0) return undefined;
  const isTakeItOrLeaveIt = decision.kind === "choose" && decision.options.length === 1 && decision.min === 0;
  if (isTakeItOrLeaveIt && /^(yes|no)$/.test(words.join()))
    return { kind: "choose", picks: words[0] === "yes" ? [0] : [] };
  const picks = pick(game, names, decision.options, words);
  if (!picks) return undefined;
  const indexes = decision.options.map((_, index) => index);
  switch (decision.kind) {
    case "choose":
      return picks.length === 0 && decision.min > 0 ? undefined : { kind: "choose", picks };
    case "order":
      if (picks.length < 2) return undefined;
      return { kind: "order", order: [...picks, ...indexes.filter((index) => !picks.includes(index))] };
    case "distribute":
      return { kind: "distribute", amounts: indexes.map((index) => amounts[picks.indexOf(index)] ?? 0) };
  }
}

/** Whether a scenario may leave the decision to the engine's suggestion. A real choice must be written down. */
export function hasDefault(decision: Decision): boolean {
  if (decision.kind === "number") return false;
  if (decision.kind === "distribute") return decision.purpose === "damage";
  if (decision.kind !== "choose" || ["triggers", "replacement", "spending", "call"].includes(decision.purpose))
    return true;
  if (decision.min === decision.options.length || decision.max === 0) return true;
  const labels = new Set(decision.options.map(({ label }) => label));
  return labels.size === 1 && decision.min === decision.max && decision.purpose !== "target";
}

export function describeDecision(game: Game, decision: Decision): string {
  const options = "options" in decision ? ` (${decision.options.map(({ label }) => label).join(" / ")})` : "";
  const range = "min" in decision ? ` [${decision.min} to ${decision.max}]` : "";
  return `${game.player(decision.player).name} is asked "${decision.prompt}"${options}${range}`;
}
