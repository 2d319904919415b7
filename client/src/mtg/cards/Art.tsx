import type { ReactElement } from "react";
import { Icon, type IconName, isIcon } from "../Icon.tsx";
import { type Face, tintOf } from "./face.ts";
import { ScryfallImage } from "./ScryfallImage.tsx";

const PEOPLE = /^(Human|Elf|Goblin|Dwarf|Merfolk|Vampire|Zombie|Skeleton|Soldier|Warrior|Wizard|Rogue|Cleric|Knight)$/;

/** A stream of numbers from 0 to 1 that is always the same for one name. */
function numbersOf(name: string): () => number {
  let state = [...name].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 7);
  return () => ((state = Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
}

function ridge(next: () => number, base: number, height: number, jagged: boolean): string {
  const rise = (): number => Math.round(base - next() * height);
  const parts = [25, 50, 75, 100].map(
    (x) => `${jagged ? "L" : "Q"}${x - 12} ${rise() - (jagged ? 5 : 0)} ${x} ${rise()}`,
  );
  return `M0 60V${rise()}${parts.join("")}V60z`;
}

function emblemOf({ types, subtypes, text }: Face, tint: string): IconName | undefined {
  if (types.includes("Creature") && /^Flying/m.test(text)) return "wing";
  if (types.includes("Creature") && subtypes.some((type) => PEOPLE.test(type))) return "person";
  return types.includes("Land") && isIcon(tint) ? tint : types.filter(isIcon).at(-1);
}

/** A landscape made from the card's name, or its real illustration if the player has turned those on. */
export function Art({ face, seed = face.name }: { readonly face: Face; readonly seed?: string }): ReactElement {
  const tint = tintOf(face);
  const next = numbersOf(seed);
  const isJagged = "RBC".includes(tint);
  const emblem = emblemOf(face, tint);
  return (
    <span className="mtg-art">
      <svg viewBox="0 0 100 60" preserveAspectRatio="xMidYMid slice" aria-hidden>
        <circle cx={next() < 0.5 ? 12 + next() * 16 : 72 + next() * 16} cy={12 + next() * 12} r={5 + next() * 7} />
        <path d={ridge(next, 42, 16, isJagged)} />
        <path d={ridge(next, 55, 12, isJagged)} />
      </svg>
      {emblem && <Icon name={emblem} />}
      <ScryfallImage name={face.name} version="art_crop" />
    </span>
  );
}
