import assert from "node:assert/strict";
import { MTG_COMMANDS } from "../../../schema/mtg-messages.ts";
import { MagicGame, setupOf, viewTable } from "../../../src/mtg/engine/index.ts";
import { compileCard } from "../../../src/mtg/oracle/compile.ts";
import { readOwnCards } from "../../../src/mtg/scenario/own-cards.ts";
import { PROPS } from "../../../src/mtg/scenario/props.ts";
import { advance } from "../../../src/mtg/table/advance.ts";
import { attend, elapse } from "../../../src/mtg/table/clocks.ts";
import { Journal } from "../../../src/mtg/table/journal.ts";
import { logFor } from "../../../src/mtg/table/log.ts";
import { RecordedGame } from "../../../src/mtg/table/recorded-game.ts";
import { selectDeck, sit } from "../../../src/mtg/table/seating.ts";
import { DEFAULT_SETTINGS } from "../../../src/mtg/table/settings.ts";
import { newTableState } from "../../../src/mtg/table/state.ts";
import { Table } from "../../../src/mtg/table/table.ts";
import { PLAYER_COMMANDS } from "../../../src/server/mtg/commands.ts";

export const PEOPLE = ["Ada", "Ben", "Cy", "Di", "Ed", "Flo", "Gil", "Hal"].map((name) => ({ id: name, name }));

const CARDS = [
  ...PROPS,
  ...readOwnCards(`
    Riddle: Creature — Sphinx 2/2 | Whenever the moon is full, ponder deeply.
    Whim: Instant | Do something whimsical.
    Fountain: Artifact | {0}: You gain 1 life.
    Battery: Artifact | Remove a charge counter from this artifact: You gain 1 life.
    Chime: Artifact | Whenever you gain life, you may put a charge counter on this artifact.
    Blade: Artifact — Equipment | Equipped creature gets +1/+0. | Equip {5}
    Pup: Creature — Wolf 1/1
    //transform Dire Wolf: green Creature — Wolf 4/4
  `),
];

export function card(name) {
  return CARDS.find((one) => one.faces[0].name === name) ?? assert.fail(`There is no test card ${name}`);
}

export function deckOf(main, sideboard = {}) {
  const entries = (counts) => Object.entries(counts).map(([name, count]) => ({ card: card(name), count }));
  return { name: "Deck", main: entries(main), sideboard: entries(sideboard), commanders: [] };
}

export const asStored = (value) => value && JSON.parse(JSON.stringify(value));

/** A table without a server: what the room does around one, with its storage in memory. */
export class Sitting {
  time = 0;
  updates = [];
  #seeds = 0;
  surroundings = { now: () => this.time, newSeed: () => String(++this.#seeds).padStart(64, "0") };

  constructor(settings = {}, seated = settings.seats ?? 2) {
    const state = newTableState({ ...DEFAULT_SETTINGS, ...settings }, "Ada");
    this.journal = new Journal(new Table(state, new Map(), this.surroundings));
    for (const person of PEOPLE.slice(0, seated)) sit(this.table, person);
    this.present(...Array(seated).keys());
  }

  /** With opening hands dealt from the deck. */
  static dealt(settings = {}, deck = deckOf({ Forest: 20, Bear: 20 }, { Ogre: 5 })) {
    const sitting = new Sitting(settings);
    for (const seated of sitting.table.seated()) {
      selectDeck(sitting.table, seated, deck);
      sitting.must(seated.number, "cmd_ready");
    }
    return sitting;
  }

  /** In Ada's first main phase. Each side names its cards by zone. Libraries end with Blanks. */
  static arranged(sides, settings = {}) {
    const sitting = new Sitting({ seats: sides.length, ...settings });
    const cards = CARDS.map(compileCard);
    const entrants = sides.map((_, seat) => ({ name: PEOPLE[seat].name, deck: cards }));
    const setup = setupOf(entrants, {}, sitting.surroundings.newSeed());
    const { game } = MagicGame.arranged(setup, (internals) => {
      for (const zone of internals.zones()) zone.length = 0;
      sides.forEach(({ library = [], ...zones }, owner) => {
        const stocked = { ...zones, library: [...library, ...Array(20).fill("Blank")].reverse() };
        for (const [zone, names] of Object.entries(stocked)) {
          for (const name of names) {
            const index = setup.cards.indexOf(compileCard(card(name)));
            internals
              .zone(zone, owner)
              .push(
                Object.assign(internals.create({ kind: "card", card: index, owner, zone }), { summoningSick: false }),
              );
          }
        }
      });
    }).value;
    const { table } = sitting;
    Object.assign(table.state, { phase: "playing", gameNumber: 1, gamesInMatch: 1 });
    for (const { seat } of table.seated()) seat.clockMs = table.state.settings.clockSeconds * 1000;
    table.game = new RecordedGame(setup, game, game.snapshot());
    table.unsaved.opening = [];
    sitting.settle();
    return sitting;
  }

  get table() {
    return this.journal.table;
  }

  get state() {
    return this.table.state;
  }

  get picture() {
    return this.updates.at(-1).picture;
  }

  get decision() {
    return this.picture.decision;
  }

  /** Such as "Ben declareBlockers": who is being asked, and when. */
  get moment() {
    return `${PEOPLE[this.decision.player].name} ${this.board().step}`;
  }

  board(seat = 0) {
    return viewTable(this.picture.observation, { seat });
  }

  /** The first object with that name that the seat can see. */
  find(name, seat = 0) {
    const { battlefield, stack, exile, players } = this.board(seat);
    const zones = [stack, battlefield, ...players.flatMap(({ hand, graveyard }) => [hand, graveyard]), exile];
    return zones.flat().find(({ face }) => face.name === name);
  }

  log(viewer = { hands: false }) {
    const names = PEOPLE.map(({ name }) => name);
    const entries = this.updates.flatMap(({ entry }) => entry ?? []);
    return entries
      .flatMap(({ game, table }) => logFor({ ...game, ...table }, viewer, names))
      .flatMap(({ text }) => text ?? []);
  }

  settle({ closing = false } = {}) {
    for (let hasMore = true; hasMore;) {
      hasMore = !closing && advance(this.table);
      this.updates.push(this.journal.takeUpdate({ closing }));
    }
  }

  /** Runs one of the table's own functions, and gives "ok" or the code of its refusal. */
  act(action, ...values) {
    const result = action(this.table, ...values);
    this.settle();
    return result?.code ?? "ok";
  }

  send(seat, name, payload = {}) {
    const parsed = MTG_COMMANDS[name].parse({
      decisionId: this.table.decisionId,
      proposalId: this.state.proposal?.id ?? 0,
      ...payload,
    });
    return this.act(PLAYER_COMMANDS[name], this.table.find(PEOPLE[seat]), parsed);
  }

  must(seat, name, payload = {}) {
    assert.equal(this.send(seat, name, payload), "ok", name);
  }

  answer(answer = this.decision.suggested, extra = {}) {
    this.must(this.decision.player, "cmd_answer", { answer, ...extra });
  }

  /** Casts, plays or activates the named card. */
  use(name, extra = {}) {
    const action = this.decision.actions.findIndex(({ label }) => label.includes(name));
    assert.ok(action > 0, `${name} is not among ${this.decision.actions.map(({ label }) => label)}`);
    this.answer({ kind: "priority", action }, extra);
  }

  pick(label, extra = {}) {
    this.answer(
      { kind: "choose", picks: [this.decision.options.findIndex((option) => option.label === label)] },
      extra,
    );
  }

  present(...seats) {
    this.act(attend, new Map(seats.map((seat) => [PEOPLE[seat].id, "connected"])));
  }

  wait(seconds) {
    for (let second = 0; second < seconds; second++) elapse(this.table, 1000);
    this.time += seconds * 1000;
    this.settle();
  }

  /** What a database would hold now. */
  stored() {
    const at = this.updates.findLastIndex(({ checkpoint }) => checkpoint);
    return {
      checkpoint: asStored(this.updates[at].checkpoint),
      entries: asStored(this.updates.slice(at + 1).flatMap(({ entry }) => entry ?? [])),
      setup: asStored(this.updates.findLast(({ setup }) => setup)?.setup),
      sequence: this.updates.at(-1).sequence,
      decks: new Map(this.table.decks),
    };
  }

  /** As after a crash. */
  reload(stored = this.stored()) {
    const { attendance } = this.table;
    this.journal = Journal.load(stored, this.surroundings).value;
    this.act(attend, attendance);
  }
}
