import assert from "node:assert/strict";
import { ClientState } from "@colyseus/core";
import { SchemaSerializer } from "@colyseus/sdk";
import fc from "fast-check";
import { readTable } from "../../../schema/mtg-view.ts";
import { viewDecision, viewTable } from "../../../src/mtg/engine/index.ts";
import { Dice } from "../../../src/mtg/simulation/dice.ts";
import { randomAnswer } from "../../../src/mtg/simulation/random-player.ts";
import { logFor } from "../../../src/mtg/table/log.ts";
import { changeSettings, kick, selectDeck, sit } from "../../../src/mtg/table/seating.ts";
import { Audience, viewerOf } from "../../../src/server/mtg/audience.ts";
import { happeningsIn } from "../../../src/server/mtg/messages.ts";
import { unpack } from "msgpackr";
import { asStored, deckOf, PEOPLE, Sitting } from "../../mtg/table/sitting.ts";

const LOG_HEADER = Buffer.from("\x0d\xa9event_log", "latin1");

/** Stock decoders at one table. */
class Gallery {
  visitors = new Map();
  audience = new Audience("mtg-test", this.visitors);

  constructor(picture) {
    this.show(picture);
  }

  decoderFor(sessionId, decoder) {
    if (!decoder) (decoder = new SchemaSerializer()).handshake(this.audience.handshake(), { offset: 0 });
    decoder.setState(this.audience.getFullState({ sessionId }), { offset: 1 });
    return decoder;
  }

  join(sessionId, id, spectator = false) {
    this.visitors.set(sessionId, { sessionId, account: { id }, spectator });
    this.audience.applyPatches();
    this.connect(this.visitors.get(sessionId));
  }

  connect(visitor) {
    visitor.decoder = this.decoderFor(visitor.sessionId, visitor.decoder);
    visitor.state = visitor.decoder.state;
    visitor.connection = {
      state: ClientState.JOINED,
      raw: (frame) => visitor.decoder.patch(frame, { offset: 1 }),
      enqueueRaw(frame) {
        if (Buffer.from(frame).indexOf(LOG_HEADER) === 0) visitor.log = unpack(frame.subarray(LOG_HEADER.length));
      },
    };
  }

  show(picture, entry) {
    this.audience.show(picture);
    for (const visitor of this.visitors.values()) visitor.log = { entries: [] };
    if (entry) this.audience.tell(entry, picture.state);
    for (const visitor of this.visitors.values()) if (visitor.connection) this.check(visitor, picture, entry);
  }

  check(visitor, { state, observation, decision }, entry) {
    const viewer = viewerOf(visitor, state);
    const names = state.seats.map((seat) => seat?.name ?? "");
    const reading = readTable(visitor);
    assert.equal(reading.seat, viewer.seat);
    assert.deepEqual(reading.board, asStored(observation && viewTable(observation, viewer)));
    assert.deepEqual(reading.decision, asStored(viewDecision(decision, viewer)));
    assert.deepEqual(visitor.log.entries, asStored(entry ? logFor(happeningsIn(entry), viewer, names) : []));
    const fresh = this.decoderFor(visitor.sessionId);
    assert.deepEqual(visitor.state.toJSON(), fresh.state.toJSON());
    assert.equal(visitor.decoder.decoder.root.refs.size, fresh.decoder.root.refs.size, "structures kept by the client");
  }
}

describe("a Magic table's state tree", () => {
  it("carries exactly each viewer's own view, with face-down cards, shown hands, library tops and nightfall", () => {
    const sitting = Sitting.arranged([
      { battlefield: ["Riddle"], hand: ["Wurm"] },
      { hand: ["Deny"] },
      { hand: ["Bolt"] },
    ]);
    const gallery = new Gallery(sitting.picture);
    for (const id of ["Ada", "Ben", "Cy", "Sam"]) gallery.join(id, id, id === "Sam");

    const action = { kind: "move", objects: [sitting.find("Wurm").id], to: "battlefield", faceDown: true };
    sitting.must(0, "cmd_manual", { source: sitting.find("Riddle").id, action });
    for (const seat of [1, 2]) sitting.must(seat, "cmd_vote", { accept: true });
    gallery.show(sitting.picture);
    assert.deepEqual(
      [...gallery.visitors.values()].map(({ state }) => JSON.stringify(state).includes("Wurm")),
      [true, false, false, false],
    );

    const observation = structuredClone(sitting.picture.observation);
    observation.table.daytime = "night";
    observation.table.players[2].libraryTop = sitting.find("Riddle").face;
    Object.assign(observation, { handSeenBy: [[0], [0, 1], "all"], libraryTopSeenBy: [[], [], [1]] });
    gallery.show({ ...sitting.picture, observation });
    gallery.show(sitting.picture);
  });

  it("follows seats that empty and fill, and a watcher who sits down", () => {
    const sitting = new Sitting({ seats: 4 }, 3);
    const gallery = new Gallery(sitting.picture);
    for (const id of ["Ada", "Di"]) gallery.join(id, id, id === "Di");
    const seatsSeen = (action, ...values) => {
      assert.equal(sitting.act(action, ...values), "ok");
      gallery.show(sitting.picture);
      const { seats } = gallery.visitors.get("Di").state;
      return [...seats.values()].map(({ seat, name, hasDeck }) => `${seat} ${name}${hasDeck ? "*" : ""}`).sort();
    };
    assert.deepEqual(seatsSeen(kick, PEOPLE[0], 1), ["0 Ada", "2 Cy"]);
    assert.deepEqual(seatsSeen(sit, PEOPLE[3]), ["0 Ada", "1 Di", "2 Cy"]);
    const seated = sitting.table.find(PEOPLE[3]);
    assert.deepEqual(seatsSeen(selectDeck, seated, deckOf({ Forest: 40 })), ["0 Ada", "1 Di*", "2 Cy"]);
    assert.deepEqual(readTable(gallery.visitors.get("Di")).deck.main, [{ name: "Forest", count: 40 }]);
    assert.equal(readTable(gallery.visitors.get("Ada")).deck, undefined);
    assert.deepEqual(seatsSeen(changeSettings, PEOPLE[0], { format: "modern" }), ["0 Ada", "1 Di", "2 Cy"]);
    assert.equal(gallery.visitors.get("Ada").state.settings.format, "modern");
    assert.equal(gallery.visitors.get("Ada").state.spectatorCount, 1);
  });

  it("stays exact through moves, take-backs, rematches, reloads and reconnections", () => {
    const deck = deckOf({ Forest: 8, Mountain: 6, Bear: 8, Bolt: 6, Ogre: 4, Fountain: 2, Blade: 2, Anthem: 2 });
    const happening = fc.oneof(
      { arbitrary: fc.constant("move"), weight: 24 },
      fc.constantFrom("take back", "take back", "drop", "drop", "reload", "prefer", "rematch"),
    );
    const story = fc.array(fc.tuple(happening, fc.nat(3)), { minLength: 150, maxLength: 200 });
    const property = fc.property(story, (happenings) => {
      const sitting = Sitting.dealt({ spectatorsSeeHands: true }, deck);
      const dice = new Dice(`display ${happenings.length}`);
      const gallery = new Gallery(sitting.picture);
      for (const id of ["Ada", "Ben", "Sam"]) gallery.join(id, id, id === "Sam");
      gallery.join("Ada's phone", "Ada", true);
      for (const [what, number] of happenings) {
        const [shown, seat, visitor] = [sitting.updates.length, number % 2, [...gallery.visitors.values()][number]];
        if (what === "drop" && visitor.connection) visitor.connection = undefined;
        else if (what === "drop") gallery.connect(visitor);
        else if (what === "reload") sitting.reload();
        else if (what === "prefer") sitting.send(seat, "cmd_preferences", { autoAccept: number > 1 });
        else if (what === "take back") {
          if (sitting.send(seat, "cmd_take_back") === "ok") sitting.send(1 - seat, "cmd_vote", { accept: true });
        } else if (sitting.state.phase === "finished") for (const each of [0, 1]) sitting.send(each, "cmd_rematch");
        else if (what === "rematch" && number === 0) sitting.send(seat, "cmd_concede");
        else sitting.send(sitting.decision.player, "cmd_answer", { answer: randomAnswer(sitting.decision, dice) });
        for (const { picture, entry } of sitting.updates.slice(shown)) gallery.show(picture, entry);
      }
    });
    fc.assert(property, { seed: 9, numRuns: 4, endOnFailure: true });
  });
});
