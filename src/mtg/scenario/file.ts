import { z } from "zod";
import { InputError } from "../../shared/input-error.ts";
import type { PrintedCard } from "../cards/card.ts";
import { readOwnCards } from "./own-cards.ts";
import { parseYaml } from "./yaml.ts";

export const MAX_FILE_CHARACTERS = 500_000;
export const SEAT_NAMES = ["A", "B", "C", "D", "E", "F", "G", "H"] as const;

const sentence = z.string().trim().min(1).max(1000);
const cardList = z.preprocess((value) => (typeof value === "string" ? [value] : value), z.array(sentence).max(300));
const manaLetters = z.string().regex(/^[WUBRGC]{1,100}$/, "Give one letter for each mana, such as RRG.");
const expectations = z.record(z.string(), sentence);

const seatShape = z.strictObject({
  life: z.int().min(-1000).max(1_000_000).optional(),
  counters: z.record(z.string(), z.int().min(1).max(1000)).optional(),
  mana: manaLetters.optional(),
  lands: manaLetters.optional(),
  battlefield: cardList.optional(),
  hand: cardList.optional(),
  graveyard: cardList.optional(),
  library: cardList.optional(),
  exile: cardList.optional(),
  sideboard: cardList.optional(),
  command: cardList.optional(),
});

const stepShape = z.union([sentence, z.strictObject({ expect: expectations })], {
  error: 'A step is a play such as "cast Bolt -> B", or "expect:" with facts such as { B: 17 life }.',
});

const scenarioShape = z.strictObject({
  name: sentence,
  cards: z.string().optional(),
  players: z.int().min(2).max(SEAT_NAMES.length).optional(),
  start: sentence.optional(),
  ...(Object.fromEntries(SEAT_NAMES.map((seat) => [seat, seatShape.optional()])) as Record<
    (typeof SEAT_NAMES)[number],
    z.ZodOptional<typeof seatShape>
  >),
  steps: z.array(stepShape).max(500).default([]),
  expect: expectations.optional(),
});

const fileShape = z.strictObject({ cards: z.string().optional(), scenarios: z.array(scenarioShape).min(1) });

export type SeatBoard = z.infer<typeof seatShape>;
export type Step = z.infer<typeof stepShape>;
export type Scenario = Omit<z.infer<typeof scenarioShape>, "cards"> & { readonly cards: readonly PrintedCard[] };

function describeIssue({ path, message }: z.core.$ZodIssue): string {
  const place = path.map((part) => (typeof part === "number" ? `#${part + 1}` : String(part))).join(" ");
  return place ? `${place}: ${message}` : message;
}

/** Reads a file of one scenario, or of several under `scenarios`. */
export function readScenarios(text: string): Scenario[] {
  if (text.length > MAX_FILE_CHARACTERS) throw new InputError(`The file is over ${MAX_FILE_CHARACTERS} characters.`);
  const data = parseYaml(text);
  if (data === null || typeof data !== "object" || Array.isArray(data)) {
    throw new InputError('A scenario file has "name" and "steps", or a list under "scenarios".');
  }
  const parsed = fileShape.safeParse("scenarios" in data ? data : { scenarios: [data] });
  if (!parsed.success) throw new InputError(parsed.error.issues.slice(0, 10).map(describeIssue).join("\n"));
  const shared = readOwnCards(parsed.data.cards ?? "");
  return parsed.data.scenarios.map((scenario) => ({
    ...scenario,
    cards: scenario.cards ? [...shared, ...readOwnCards(scenario.cards)] : shared,
  }));
}
