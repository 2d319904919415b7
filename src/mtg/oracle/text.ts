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
    .replace(/\r?\n(?=\+ \{)/g, " ")
    .split(/\broll a d\d/i.test(text) ? /\r?\n(?!•|[\d—+-]+ \|)/ : /\r?\n(?!•)/)
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter((line) => line !== "");
}

/** A legendary card may go by the first part of its name (CR 201.5c). */
function shortNameOf({ name, supertypes }: PrintedFace): string | undefined {
  const short = /^(.+?)(?:,| the | of )/.exec(name)?.[1] ?? name.split(" ")[0];
  return supertypes.includes("Legendary") && short !== name && !/^(The|A|An)$/.test(short ?? "") ? short : undefined;
}

function replaceName(
  line: string,
  name: string,
  isName: (before: string, after: string) => boolean,
  by = SELF,
): string {
  return line.replaceAll(name, (found, at: number) => {
    const [before, after] = [line.slice(0, at), line.slice(at + found.length)];
    return /[\p{L}\d-]$/u.test(before) || /^[\p{L}\d-]/u.test(after) || !isName(before, after) ? found : by;
  });
}

/** Where a word that is also a type stands with no article or adjective, it is a name. */
const BEFORE_A_NAME =
  /(^|[,.:—] |\b(?:[Ww]hen(?:ever)?|[Ii]f|as|on|to|from|by|of|with|[Ss]acrifice|[Rr]eturn|[Uu]ntap|[Ee]xile|[Tt]ransform) )$/;

function withSelf(line: string, face: PrintedFace): string {
  const whole = replaceName(line, face.name, (_, after) => !after.startsWith(" target "));
  const short = shortNameOf(face);
  if (!short) return whole;
  const isType = SUBTYPE_WORDS.has(short.toLowerCase()) && cardTypeOf(short) !== "Planeswalker";
  return replaceName(whole, short, (before, after) => {
    const partOfMore = /^( \p{Lu}| planeswalker)/u.test(after) || before.endsWith("named ");
    return (
      !partOfMore &&
      (!isType ||
        (BEFORE_A_NAME.test(before) &&
          !/^,? (cards?|spells?|creatures?|permanents?|tokens?|you control|and|or)\b/.test(after)))
    );
  });
}

/** A token that is introduced by name goes by that name in its own text, and in the sentences that follow. */
function withTokenNames(line: string): string {
  const [introduction = "", name] = /^.*?\b[Cc]reates? (\p{Lu}[^,."]*), an? /u.exec(line) ?? [];
  if (!name) return line;
  const rest = line.slice(introduction.length).split('"');
  return (
    introduction +
    rest.map((part, index) => replaceName(part, name, () => true, index % 2 ? "this token" : "that token")).join('"')
  );
}

/** Puts a line in the one form that the grammar reads. The full stop of a sentence goes outside its quotation. */
export function forParsing(line: string, face?: PrintedFace): string {
  return withTokenNames(face ? withSelf(line, face) : line)
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replaceAll("−", "-")
    .replace(/\[([^\]]+)\]:/g, "$1:")
    .replace(/[[\]]/g, "")
    .replace(/ '(\S.*?)[.,]?'(?="|\s[a-z])/g, " ‹$1›")
    .replace(/›"(?=$| \p{Lu})/u, '›."')
    .replace(LABEL, (whole, before: string, label: string) =>
      MEANINGFUL_LABEL.test(label) || /\. |, .*,/.test(label) ? whole : before,
    )
    .replace(/\."(?=$| [\p{Lu}•~])/gu, '".')
    .replace(/,"(?! and)/g, '",')
    .replace(/[.,]"(?= |$)/g, '"')
    .replace(/\.$/, "");
}
