import type { Catalogue } from "../cards/catalogue.ts";
import { nameKey } from "../cards/names.ts";
import { canBeCommander, canBePartners, isBackground } from "./commander.ts";
import { countOf, type DeckFormat } from "./deck.ts";
import type { DeckList, ListedCard, Section } from "./files/deck-list.ts";

export function inSection({ cards }: DeckList, section: Section): ListedCard[] {
  return cards.filter((listed) => listed.section === section);
}

function identityOf(listed: Pick<ListedCard, "name" | "card">): string {
  return listed.card?.name ?? nameKey(listed.name);
}

function moveAll(list: DeckList, moved: readonly ListedCard[], section: Section): void {
  const chosen = new Set(moved);
  list.cards = list.cards.map((listed) => (chosen.has(listed) ? { ...listed, section } : listed));
}

function moveOneCopy(list: DeckList, moved: ListedCard, section: Section): void {
  const rest = moved.count > 1 ? [{ ...moved, count: moved.count - 1 }] : [];
  list.cards = list.cards.flatMap((listed) => (listed === moved ? [{ ...moved, count: 1, section }, ...rest] : listed));
}

function mayCommand({ card }: ListedCard): boolean {
  return !card || canBeCommander(card) || isBackground(card);
}

/** The cards that a file most likely means as commanders when it does not say so. */
function impliedCommanders(list: DeckList, catalogue: Catalogue): { cards: ListedCard[]; reason: string } | undefined {
  const sideboard = inSection(list, "sideboard");
  const missing = 100 - countOf(inSection(list, "main"));
  const aside = sideboard.filter(mayCommand);
  if (aside.length > 0 && countOf(sideboard) <= 2 && missing > 0) {
    const [first, second] = aside;
    const areStrangers = first?.card && second?.card && !canBePartners(first.card, second.card);
    if (!areStrangers || missing !== 1) return { cards: aside, reason: "the sideboard" };
  }
  const banner = list.banner === undefined ? undefined : catalogue.find(list.banner);
  const shown = banner && canBeCommander(banner) && list.cards.find(({ card }) => card === banner);
  if (shown) return { cards: [shown], reason: "the banner card" };
  // Moxfield's export for Magic Online puts the commanders last, after the real sideboard.
  const last = missing === 1 || missing === 2 ? sideboard.slice(-missing) : [];
  const fits = last.length > 0 && countOf(last) === missing && last.every(mayCommand);
  return fits ? { cards: last, reason: "the end of the sideboard" } : undefined;
}

function pickCommanders(list: DeckList, names: readonly string[], catalogue: Catalogue): void {
  moveAll(list, inSection(list, "commander"), "main");
  for (const name of names) {
    const wanted = identityOf({ name, card: catalogue.find(name) });
    const picked = list.cards.find((listed) => listed.section !== "commander" && identityOf(listed) === wanted);
    if (picked) moveOneCopy(list, picked, "commander");
    else
      list.problems.push({
        code: "commander_not_in_deck",
        message: `${name} is not in the deck, so it cannot be its commander.`,
      });
  }
}

function arrangeCommanderDeck(list: DeckList, picks: readonly string[], catalogue: Catalogue): void {
  const implied = inSection(list, "commander").length === 0 ? impliedCommanders(list, catalogue) : undefined;
  for (const listed of implied?.cards ?? []) {
    moveOneCopy(list, listed, "commander");
    if (picks.length === 0)
      list.notes.push({ line: listed.line, message: `Took ${listed.name} from ${implied?.reason} as commander.` });
  }
  if (picks.length > 0) pickCommanders(list, picks, catalogue);
  for (const { line, name } of inSection(list, "sideboard")) {
    list.notes.push({ line, message: `Line ${line}: skipped ${name}, since Commander has no sideboard.` });
  }
  list.cards = list.cards.filter(({ section }) => section !== "sideboard");
}

/** Arena lists a companion twice: under its own heading, and again in the sideboard. */
function dropRepeatedCompanion(list: DeckList): void {
  const [companion] = inSection(list, "companion");
  const repeat =
    companion && inSection(list, "sideboard").find((listed) => identityOf(listed) === identityOf(companion));
  if (!repeat) return;
  list.cards = list.cards.filter((listed) => listed !== companion);
  moveOneCopy(list, repeat, "companion");
}

/** Puts each card where the format wants it. `picks` are the player's own choice of commanders. */
export function arrange(read: DeckList, format: DeckFormat, picks: readonly string[], catalogue: Catalogue): DeckList {
  const list = { ...read, notes: [...read.notes], problems: [...read.problems] };
  dropRepeatedCompanion(list);
  if (format === "commander") {
    arrangeCommanderDeck(list, picks, catalogue);
    return list;
  }
  const commanders = inSection(list, "commander");
  for (const { line, name } of commanders) {
    list.notes.push({
      line,
      message: `Line ${line}: ${name} is in the main deck, since this format has no commanders.`,
    });
  }
  moveAll(list, commanders, "main");
  return list;
}

/** Commander if the file names a commander or looks like such a deck, and otherwise casual. */
export function likelyFormat(list: DeckList): DeckFormat {
  const main = inSection(list, "main");
  const looksSingleton = countOf(main) >= 95 && countOf(main) <= 105 && main.length >= 50;
  return inSection(list, "commander").length > 0 || looksSingleton ? "commander" : "casual";
}
