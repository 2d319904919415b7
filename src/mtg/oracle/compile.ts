import type { Ability, CompiledCard, CompiledFace } from "../abilities/index.ts";
import type { PrintedCard, PrintedFace } from "../cards/card.ts";
import type { Phrase } from "./grammar/phrase.ts";
import { read, type Reading } from "./grammar/read.ts";
import { newScope, type Outcome } from "./grammar/scope.ts";
import { withVariants } from "./keywords/variants.ts";
import { layoutObstacle } from "./layouts.ts";
import { abilityLine, spellLine } from "./lines.ts";
import { nameCosts } from "./paid-costs.ts";
import { heading, isHeading, sectionLine } from "./sections.ts";
import { forParsing, linesOf } from "./text.ts";

export interface UnreadLine {
  readonly line: string;
  readonly obstacle: string;
}

export interface FaceReading {
  readonly abilities: readonly Ability[];
  readonly unread: readonly UnreadLine[];
}

function readLines<T>(
  grammar: Phrase<T>,
  lines: readonly string[],
  face: PrintedFace,
  paid: readonly Outcome[] = [],
): Reading<T> {
  return read(grammar, lines.map((line) => forParsing(line, face)).join(". "), {
    ...newScope(face, lines.join("\n")),
    paid,
  });
}

/** On an instant or sorcery, only these work without the spell resolving. */
function worksOnSpell(ability: Ability): boolean {
  return (
    ability.kind === "keyword" ||
    ability.kind === "casting" ||
    ability.keyword !== undefined ||
    ("zone" in ability && ability.zone !== undefined)
  );
}

/** Four times the longest printed text. It bounds the time that one card can take. */
const LONGEST_TEXT = 4000;

export function readFace(face: PrintedFace, card: PrintedCard): FaceReading {
  if (face.text.length > LONGEST_TEXT)
    return { abilities: [], unread: [{ line: face.text, obstacle: "text that is too long" }] };
  const lines = linesOf(face.text);
  const obstacle = layoutObstacle(card);
  if (obstacle)
    return { abilities: [], unread: (lines.length > 0 ? lines : [face.name]).map((line) => ({ line, obstacle })) };

  const isSpell = face.types.includes("Instant") || face.types.includes("Sorcery");
  const abilities: Ability[] = [];
  const unread: UnreadLine[] = [];
  const paid: Outcome[] = [];
  // A spell's instructions are read together, since one line may speak of another's target.
  let spell = { lines: [] as string[], abilities: [] as Ability[] };
  let grammar: Phrase<Ability[]> | undefined = abilityLine;
  for (const line of lines) {
    if (isHeading(line, face)) {
      const opened = readLines(heading, [line], face);
      grammar = "value" in opened ? sectionLine(opened.value.gate) : undefined;
      if ("value" in opened) abilities.push(...opened.value.abilities);
      else unread.push({ line, obstacle: opened.obstacle });
      continue;
    }
    const reading = grammar ? readLines(grammar, [line], face) : { obstacle: "an unread heading" };
    if ("value" in reading && (!isSpell || reading.value.every(worksOnSpell))) {
      abilities.push(...(isSpell ? nameCosts(reading.value, paid) : reading.value));
      continue;
    }
    const together = isSpell ? readLines(spellLine, [...spell.lines, line], face, paid) : reading;
    if ("value" in together) spell = { lines: [...spell.lines, line], abilities: together.value };
    else unread.push({ line, obstacle: together.obstacle });
  }
  const stated = spell.abilities.find((ability) => ability.kind === "spell");
  const isWhole = unread.length === 0;
  const variants = withVariants(abilities, isWhole ? stated : undefined, (edit) => {
    const again = isWhole ? readLines(spellLine, spell.lines.map(edit).filter(Boolean), face, paid) : undefined;
    return again && "value" in again ? again.value.find((ability) => ability.kind === "spell")?.body : undefined;
  });
  unread.push(...variants.failed.map((line) => ({ line, obstacle: "a keyword that does not fit its spell" })));
  const instructions = variants.spell ?? stated;
  return { abilities: [...variants.abilities, ...(instructions ? [instructions] : [])], unread };
}

function compileFace(face: PrintedFace, card: PrintedCard, obstacles: UnreadLine[]): CompiledFace {
  const { abilities, unread } = readFace(face, card);
  obstacles.push(...unread);
  // The copy drops fields that are undefined, and shares nothing with other cards.
  return {
    ...face,
    abilities: JSON.parse(JSON.stringify(abilities)) as Ability[],
    unread: unread.map(({ line }) => line),
  };
}

interface Compilation {
  readonly compiled: CompiledCard;
  readonly unread: readonly UnreadLine[];
}

const compilations = new WeakMap<PrintedCard, Compilation>();

function compilationOf(card: PrintedCard): Compilation {
  let compilation = compilations.get(card);
  if (!compilation) {
    const unread: UnreadLine[] = [];
    const [front, ...others] = card.faces;
    const faces = [compileFace(front, card, unread), ...others.map((face) => compileFace(face, card, unread))] as const;
    compilation = { compiled: { ...card, faces, enforced: unread.length === 0 }, unread };
    compilations.set(card, compilation);
  }
  return compilation;
}

/** Turns a card's text into abilities. A line that is not wholly understood is left in `unread`. */
export function compileCard(card: PrintedCard): CompiledCard {
  return compilationOf(card).compiled;
}

/** The unread lines of all of its faces, each with what stopped the reading. */
export function unreadIn(card: PrintedCard): readonly UnreadLine[] {
  return compilationOf(card).unread;
}
