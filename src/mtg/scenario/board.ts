import { InputError } from "../../shared/input-error.ts";
import type { CompiledCard } from "../abilities/index.ts";
import type { PrintedCard } from "../cards/card.ts";
import { nameKey } from "../cards/names.ts";
import { changeCounters } from "../engine/actions/counters.ts";
import { type GameEvent, type GameSetup, MagicGame, type ManaKind, type ZoneName } from "../engine/index.ts";
import { printedOf } from "../engine/layers/printed.ts";
import type { Game } from "../engine/state/game.ts";
import type { GameObject } from "../engine/state/object.ts";
import { compileCard } from "../oracle/compile.ts";
import { type Scenario, SEAT_NAMES, type SeatBoard } from "./file.ts";
import { Mismatch } from "./mistakes.ts";
import { Names, readMoment, seatNamed, splitList } from "./names.ts";
import { PROPS } from "./props.ts";

/** Where a scenario finds the cards that it does not define. */
export interface CardSource {
  find(name: string): PrintedCard | undefined;
  suggest(name: string): string | undefined;
}

export interface Board {
  readonly setup: GameSetup;
  readonly names: Names;
  readonly game: MagicGame;
  readonly events: readonly GameEvent[];
}

interface Placement {
  readonly seat: number;
  readonly zone: ZoneName;
  readonly card: number;
  readonly notes: readonly string[];
}

const SEED = "5c".repeat(32);
const STARTING_TURN = 3;
const MOST_CARDS = 2000;
const ZONES = ["battlefield", "hand", "graveyard", "library", "exile", "command"] as const;
const LANDS = new Map(Object.entries({ W: "Plains", U: "Island", B: "Swamp", R: "Mountain", G: "Forest" }));
const ENTRY = /^(?:(\d{1,3}) )?([^#(]+)(#\w+)? *(?:\((.*)\))?$/;

function ownCard(name: string, scenario: Scenario): PrintedCard | undefined {
  const key = nameKey(name);
  const named = (card: PrintedCard): boolean => [card, card.faces[0]].some((part) => nameKey(part.name) === key);
  return scenario.cards.findLast(named) ?? PROPS.find(named);
}

/** Whether the scenario needs a catalogue, which takes a while to load. */
export function namesOtherCards(scenario: Scenario): boolean {
  const entries = SEAT_NAMES.flatMap((seat) =>
    [...ZONES, "sideboard" as const].flatMap((zone) => scenario[seat]?.[zone] ?? []),
  );
  return entries.some((entry) => !ownCard(ENTRY.exec(entry)?.[2] ?? "", scenario));
}

function findCard(name: string, scenario: Scenario, source: CardSource): CompiledCard {
  const printed = ownCard(name, scenario) ?? source.find(name);
  if (!printed) {
    const suggestion = source.suggest(name);
    throw new InputError(`There is no card "${name}".${suggestion ? ` Did you mean "${suggestion}"?` : ""}`);
  }
  const card = compileCard(printed);
  const unread = card.faces.flatMap((face) => face.unread);
  if (unread.length > 0) throw new Mismatch(`${card.name} has text that is not enforced: ${unread.join(" | ")}`);
  return card;
}

function entriesOf(board: SeatBoard, zone: (typeof ZONES)[number]): string[] {
  if (zone === "library") return board.library ?? ["20 Blank"];
  const lands = zone === "battlefield" ? [...(board.lands ?? "")] : [];
  return [...lands.map((letter) => LANDS.get(letter) ?? "Barrens"), ...(board[zone] ?? [])];
}

function create(game: Game, { seat, zone, card, notes }: Placement): GameObject {
  const ownerNote = notes.find((note) => note.startsWith("owned by "));
  const owner = ownerNote ? seatNamed(ownerNote.slice("owned by ".length), game.state.players.length) : seat;
  const isCommander = zone === "command" || notes.includes("commander");
  const commander = game.state.commanders.findIndex((one) => one.card === card && one.owner === owner);
  const compiled = game.cards[card];
  const face = notes.includes("transformed") ? 1 : 0;
  const values = compiled && printedOf(compiled).faces[face];
  const { loyalty, defense } = zone === "battlefield" && values ? values : {};
  const object = game.create({
    ...(notes.includes("token") ? { kind: "token", values } : { kind: "card", card, face }),
    ...(isCommander && { commander }),
    owner,
    zone,
    baseController: seat,
    tapped: notes.includes("tapped"),
    faceDown: notes.includes("face down"),
  });
  if (defense) object.protector = (seat + 1) % game.state.players.length;
  object.summoningSick = notes.includes("new");
  if (loyalty || defense) object.counters = { ...(loyalty && { loyalty }), ...(defense && { defense }) };
  return object;
}

function annotate(game: Game, names: Names, object: GameObject, note: string): void {
  if (/^(tapped|face down|new|token|transformed|commander|owned by .)$/.test(note)) return;
  const [, amount, counter] = /^(\d{1,4}) (?:damage|(.+) counters?)$/.exec(note) ?? [];
  if (counter) changeCounters(game, object, counter, Number(amount) - (object.counters[counter] ?? 0));
  else if (amount) object.damage = Number(amount);
  else if (note.startsWith("on ")) object.attachedTo = names.one(game, note.slice("on ".length));
  else throw new InputError(`"${note}" is not something that a card can start with.`);
}

function arrange(game: Game, scenario: Scenario, placements: readonly Placement[], names: Names): void {
  const { state } = game;
  const { seat = 0, step = "precombatMain" } = readMoment(scenario.start ?? "", state.players.length);
  Object.assign(state.turn, { number: STARTING_TURN - 1, activePlayer: seat, lastRegularPlayer: seat, step });
  for (const zone of game.zones()) zone.length = 0;
  game.reindex();
  const placed = placements.map((placement) => ({ ...placement, object: create(game, placement) }));
  state.turn.number = STARTING_TURN;
  for (const { object, zone } of placed) game.zone(zone, object.owner).push(object);
  for (const player of state.players) {
    const { life = player.life, counters = {}, mana = "" } = scenario[SEAT_NAMES[player.id] ?? "A"] ?? {};
    Object.assign(player, { life, counters, pool: [...mana].map((kind) => ({ kind: kind as ManaKind })) });
    player.library.reverse();
  }
  game.changed();
  for (const { object, notes } of placed) for (const note of notes) annotate(game, names, object, note);
  game.changed();
}

/** Starts the game that a scenario describes. */
export function setUp(scenario: Scenario, source: CardSource): Board {
  const count = Math.max(scenario.players ?? 2, SEAT_NAMES.findLastIndex((seat) => scenario[seat]) + 1);
  // A tagged card gets an entry of its own in the setup, by which it is known in every zone.
  const cards: CompiledCard[] = [];
  const indexes = new Map<string, number>();
  const placements: Placement[] = [];
  SEAT_NAMES.slice(0, count).forEach((seatName, seat) => {
    for (const zone of ZONES) {
      for (const entry of entriesOf(scenario[seatName] ?? {}, zone)) {
        const [, copies = "1", name, tag = "", notes = ""] = ENTRY.exec(entry) ?? [];
        if (!name) throw new InputError(`Cannot read "${entry}". Example: 2 Bear (tapped; 1 +1/+1 counter)`);
        const key = nameKey(name) + tag;
        const card = indexes.get(key) ?? cards.push(findCard(name.trim(), scenario, source)) - 1;
        indexes.set(key, card);
        const placement = { seat, zone, card, notes: splitList(notes, ";") };
        placements.push(...Array.from({ length: Number(copies) }, () => placement));
        if (placements.length > MOST_CARDS) throw new InputError(`A scenario holds at most ${MOST_CARDS} cards.`);
      }
    }
  });

  const sideboards = SEAT_NAMES.map((seat) =>
    scenario[seat]?.sideboard?.map((name) => cards.push(findCard(name, scenario, source)) - 1),
  );
  const fromTheStart = scenario.start === "game";
  const commanders = placements.filter(({ zone, notes }) => zone === "command" || notes.includes("commander"));
  const deck = fromTheStart ? placements.filter(({ zone }) => zone === "library") : [];
  const cardsOf = (among: Placement[], seat: number): number[] =>
    among.filter((placement) => placement.seat === seat).map(({ card }) => card);
  const setup: GameSetup = {
    seed: SEED,
    cards,
    seats: SEAT_NAMES.slice(0, count).map((name, seat) => ({
      name,
      deck: cardsOf(deck, seat),
      commanders: cardsOf(commanders, seat),
      sideboard: sideboards[seat],
    })),
    rules: { commander: commanders.length > 0, startingPlayer: 0 },
  };
  const names = new Names(cards, indexes);
  const started = fromTheStart
    ? MagicGame.start(setup)
    : MagicGame.arranged(setup, (game) => arrange(game, scenario, placements, names));
  if (!started.ok) throw new InputError(started.message);
  return { setup, names, ...started.value };
}
