import type { PrintedCard } from "../cards/card.ts";
import { manaSymbolsOf } from "../cards/type-line.ts";
import { abilityLines } from "./commander.ts";
import { cardsOf, type Deck, type DeckProblem } from "./deck.ts";

interface StartingDeck {
  readonly cards: readonly PrintedCard[];
  readonly spareCards: number;
}

type Condition = (deck: StartingDeck, words: string) => boolean;

const typesOf = (card: PrintedCard): readonly string[] => card.faces[0].types;
const isLand = (card: PrintedCard): boolean => typesOf(card).includes("Land");
const isPermanent = (card: PrintedCard): boolean => !typesOf(card).some((type) => /^(Instant|Sorcery)$/.test(type));
const nonlands = ({ cards }: StartingDeck): PrintedCard[] => cards.filter((card) => !isLand(card));
const allDiffer = (values: readonly string[]): boolean => new Set(values).size === values.length;

/** CR 709.4b: a split card's cost is both its halves'. */
function symbolsOf({ layout, faces }: PrintedCard): string[] {
  return (/^(split|aftermath)$/.test(layout) ? faces : [faces[0]]).flatMap((face) => manaSymbolsOf(face.manaCost));
}

function hasActivatedAbility({ faces: [front] }: PrintedCard): boolean {
  const unquoted = front.text.replace(/"[^"]*"/g, "");
  const keyword = /^(Equip|Crew|Saddle|Station|Fortify|Reconfigure|Level up|Outlast|Unearth|Ninjutsu|\w*[Cc]ycling)\b/m;
  return (
    unquoted.includes(":") ||
    keyword.test(unquoted) ||
    front.subtypes.some((type) => /^(Plains|Island|Swamp|Mountain|Forest)$/.test(type))
  );
}

const CONDITIONS: [RegExp, Condition][] = [
  [/even mana values/, ({ cards }) => cards.every((card) => card.manaValue % 2 === 0)],
  [/odd mana values and land/, (deck) => nonlands(deck).every((card) => card.manaValue % 2 === 1)],
  [
    /mana value (\d+) or greater and land/,
    (deck, least) => nonlands(deck).every((card) => card.manaValue >= Number(least)),
  ],
  [
    /permanent card .* mana value (\d+) or less/,
    ({ cards }, most) => cards.filter(isPermanent).every((card) => card.manaValue <= Number(most)),
  ],
  [/more than one of the same mana symbol/, ({ cards }) => cards.every((card) => allDiffer(symbolsOf(card)))],
  [/nonland card .* different name/, (deck) => allDiffer(nonlands(deck).map((card) => card.name))],
  [/twenty cards more than the minimum/, ({ spareCards }) => spareCards >= 20],
  [/permanent card .* activated ability/, ({ cards }) => cards.filter(isPermanent).every(hasActivatedAbility)],
  [
    /nonland card .* shares a card type/,
    (deck) => {
      const [first, ...rest] = nonlands(deck);
      return !first || typesOf(first).some((type) => rest.every((card) => typesOf(card).includes(type)));
    },
  ],
  [
    /creature card in your starting deck is an? (.+) card/,
    ({ cards }, listed) => {
      const allowed = listed.split(/,? or |, /);
      const fits = ({ faces: [front] }: PrintedCard): boolean =>
        /^Changeling\b/m.test(front.text) || front.subtypes.some((type) => allowed.includes(type));
      return cards.filter((card) => typesOf(card).includes("Creature")).every(fits);
    },
  ],
];

/** CR 702.139. `spareCards` is how far the deck is over its format's minimum size. */
export function* companionProblems(deck: Deck, spareCards: number): Generator<DeckProblem> {
  const { companion } = deck;
  if (!companion) return;
  const condition = abilityLines(companion)
    .find((line) => /^Companion ?—/.test(line))
    ?.replace(/^Companion ?— ?/, "");
  if (condition === undefined) {
    yield { code: "companion", message: `${companion.name} has no companion ability.` };
    return;
  }
  const starting = { cards: [...deck.commanders, ...cardsOf(deck.main)], spareCards };
  const isMet = CONDITIONS.some(([pattern, holds]) => {
    const match = pattern.exec(condition);
    return match !== null && holds(starting, match[1] ?? "");
  });
  if (!isMet) yield { code: "companion", message: `${companion.name} cannot be this deck's companion: ${condition}` };
}
