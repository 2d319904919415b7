import { COLORS, type Color, type PrintedCard } from "../cards/card.ts";
import { allEntriesOf, type Deck, type DeckProblem } from "./deck.ts";

/** The front face's abilities, without reminder text. */
export function abilityLines(card: PrintedCard): string[] {
  return card.faces[0].text.split("\n").map((line) => line.replace(/ ?\([^()]*\)/g, "").trim());
}

function isLegendary({ faces: [front] }: PrintedCard, subtype?: string): boolean {
  return front.supertypes.includes("Legendary") && (subtype === undefined || front.subtypes.includes(subtype));
}

/** CR 903.3 and 903.3a. A Background also can, beside a commander that chooses one. */
export function canBeCommander(card: PrintedCard): boolean {
  const [front] = card.faces;
  if (/can be your commander/.test(front.text)) return true;
  const isCreature =
    front.types.includes("Creature") || /isn't on the battlefield, it's a [^.]*creature/.test(front.text);
  const isShip =
    front.subtypes.includes("Vehicle") || (front.subtypes.includes("Spacecraft") && front.power !== undefined);
  return isLegendary(card) && (isCreature || isShip);
}

export function isBackground(card: PrintedCard): boolean {
  return isLegendary(card, "Background");
}

function partnerAbilities(card: PrintedCard): string[] {
  return abilityLines(card)
    .flatMap((line) => (/^Partner/.test(line) ? [line] : line.split(", ")))
    .map((line) =>
      line
        .toLowerCase()
        .replace(/^friends forever$/, "partner—friends forever")
        .replace(/ ?— ?/, "—"),
    );
}

function invites(card: PrintedCard, other: PrintedCard): boolean {
  const others = partnerAbilities(other);
  const isDoctor = isLegendary(other) && other.faces[0].subtypes.join(" ") === "Time Lord Doctor";
  return partnerAbilities(card).some((ability) => {
    if (/^partner(—|$)/.test(ability)) return others.includes(ability);
    if (ability === "choose a background") return isBackground(other);
    if (ability === "doctor's companion") return isDoctor;
    const names = (partner: PrintedCard): string => `partner with ${partner.faces[0].name.toLowerCase()}`;
    return ability === names(other) && others.includes(names(card));
  });
}

/** CR 702.124. */
export function canBePartners(first: PrintedCard, second: PrintedCard): boolean {
  return invites(first, second) || invites(second, first);
}

/** The commanders' colours. One that chooses its colour (CR 903.4b) takes the first that the deck needs. */
function identityOf(deck: Deck): Color[] {
  const stated = deck.commanders.flatMap((card) => card.colorIdentity);
  const choices = deck.commanders.filter(({ faces }) => /is your commander, choose a color/.test(faces[0].text)).length;
  const needed = new Set(allEntriesOf(deck).flatMap(({ card }) => card.colorIdentity));
  const chosen = [...needed].filter((color) => !stated.includes(color)).slice(0, choices);
  return COLORS.filter((color) => stated.includes(color) || chosen.includes(color));
}

/** `unknown` counts the commanders that the catalogue lacks: nothing can be said of their colours or their partners. */
export function* commanderProblems(deck: Deck, unknown: number): Generator<DeckProblem> {
  const { commanders } = deck;
  const [first, second] = commanders;
  const count = commanders.length + unknown;
  if (count === 0) {
    yield { code: "commander_missing", message: "The deck names no commander. Pick one of its legendary creatures." };
  }
  if (count > 2)
    yield { code: "commander_pair", message: `The deck names ${count} commanders, and may have two at most.` };
  for (const card of commanders) {
    if (canBeCommander(card) || (count === 2 && isBackground(card))) continue;
    yield { code: "commander_ineligible", message: `${card.name} cannot be a commander (rule 903.3).` };
  }
  if (count === 2 && first && second && !canBePartners(first, second)) {
    yield {
      code: "commander_pair",
      message: `${first.name} and ${second.name} cannot be commanders together (rule 702.124).`,
    };
  }
  if (!first || unknown > 0) return;
  const identity = identityOf(deck);
  for (const { card } of allEntriesOf(deck)) {
    if (card.colorIdentity.every((color) => identity.includes(color))) continue;
    const colors = `${card.colorIdentity.join("")}, outside the commander's ${identity.join("") || "colourless"}`;
    yield { code: "color_identity", message: `${card.name} has the colour identity ${colors}.` };
  }
}
