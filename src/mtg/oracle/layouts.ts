import type { PrintedCard } from "../cards/card.ts";

/** Layouts whose lines each stand alone. In a leveler or a Class, a line depends on where it is printed. */
const LINE_BY_LINE = new Set([
  "normal",
  "saga",
  "split",
  "aftermath",
  "prepare",
  "flip",
  "meld",
  "adventure",
  "transform",
  "modal_dfc",
  "mutate",
  "prototype",
  "case",
  "class",
  "leveler",
]);

/** Why none of the card's lines can be read, if that is so. */
export function layoutObstacle({ layout, faces }: PrintedCard): string | undefined {
  if (!LINE_BY_LINE.has(layout)) return `the ${layout} layout`;
  const subtype = faces.flatMap((face) => face.subtypes).find((each) => ["Attraction", "Contraption"].includes(each));
  return subtype && `the ${subtype} layout`;
}
