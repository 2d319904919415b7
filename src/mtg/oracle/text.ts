import { cardTypeOf } from "../abilities/index.ts";
import type { PrintedFace } from "../cards/card.ts";
import { SELF } from "./grammar/words.ts";
import { SUBTYPE_WORDS } from "./nouns/types.ts";

/** Words before a dash that have a meaning in the rules. Any others are ability or flavor words (CR 207.2c, 207.2d). */
const MEANINGFUL_LABEL =
  /^([IVX, ]+|Awaken.*|Boast|Companion|Exhaust|Forecast|Impending.*|Max speed|Power-up|Prize|Prototype.*|Reinforce.*|Solved|Suspend.*|Tiered|To solve|Visit|Ward|.*\b[Cc]hooses? .*)$/;
const LABEL = /(^|• |^[IVX, ]+ — )([\p{Lu}.][^—•:"{]{0,40}?) — /gu;

/** The abilities of a face, as printed but for reminder text. Modes stay with the line that introduces them. */
export function linesOf(text: string): string[] {
  return text
    .replace(/ ?\([^()]*(?:\([^()]*\)[^()]*)?\)/g, "")
    .split(/\r?\n(?!•)/)
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter((line) => line !== "");
}

/** A legendary card may go by the first part of its name (CR 201.5c). */
function namesOf({ name, supertypes }: PrintedFace): string[] {
  if (!supertypes.includes("Legendary")) return [name];
  const short = /^(.+?)(?:,| the | of )/.exec(name)?.[1] ?? name.split(" ")[0] ?? name;
  const isCommonWord =
    /^(The|A|An)$/.test(short) || (SUBTYPE_WORDS.has(short.toLowerCase()) && cardTypeOf(short) !== "Planeswalker");
  return isCommonWord ? [name] : [name, short];
}

function withSelf(line: string, face: PrintedFace): string {
  return namesOf(face).reduce((text, name, index) => {
    const isWord = (character = ""): boolean => /[\p{L}\d-]/u.test(character);
    return text.replaceAll(name, (found, at: number) => {
      const after = text.slice(at + found.length);
      // A short name may begin another name, or stand for a planeswalker type.
      const partOfMore = index > 0 && (/^( \p{Lu}| planeswalker)/u.test(after) || text.endsWith("named ", at));
      return isWord(text[at - 1]) || isWord(after[0]) || partOfMore ? found : SELF;
    });
  }, line);
}

/** Puts a line in the one form that the grammar reads. The full stop of a sentence goes outside its quotation. */
export function forParsing(line: string, face?: PrintedFace): string {
  return (face ? withSelf(line, face) : line)
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replaceAll("−", "-")
    .replace(/^\[([^\]]+)\]:/, "$1:")
    .replace(LABEL, (whole, before: string, label: string) =>
      MEANINGFUL_LABEL.test(label) || /\. |, .*,/.test(label) ? whole : before,
    )
    .replace(/\."(?=$| [\p{Lu}•~])/gu, '".')
    .replace(/,"(?! and)/g, '",')
    .replace(/[.,]"(?= |$)/g, '"')
    .replace(/\.$/, "");
}
