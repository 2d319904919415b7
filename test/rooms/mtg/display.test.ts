import assert from "node:assert/strict";
import { Decoder } from "@colyseus/schema";
import { MtgState } from "../../../schema/mtg.ts";
import { readTable } from "../../../schema/mtg-view.ts";
import { viewTable } from "../../../src/mtg/engine/index.ts";
import { Audience } from "../../../src/server/mtg/audience.ts";
import { RoomySerializer } from "../../../src/server/replication/roomy-serializer.ts";
import { asStored, Sitting } from "../../mtg/table/sitting.ts";

describe("a Magic table's state tree", () => {
  it("carries exactly each viewer's own view, with face-down cards, shown hands, library tops and nightfall", () => {
    const sitting = Sitting.arranged([
      { battlefield: ["Riddle"], hand: ["Wurm"] },
      { hand: ["Deny"] },
      { hand: ["Bolt"] },
    ]);
    const audience = new Audience("mtg-test");
    const serializer = new RoomySerializer();
    serializer.reset(audience.display.state);
    audience.show(sitting.picture);
    const clients = ["Ada", "Ben", "Cy", "Sam"].map((id) => {
      const decoder = new Decoder(new MtgState());
      const raw = (frame) => decoder.decode(frame, { offset: 1 });
      const connection = { state: 1, raw };
      audience.attach({ sessionId: id, account: { id }, connection });
      return { sessionId: id, state: decoder.state, connection };
    });
    serializer.applyPatches([]);
    for (const { connection } of clients) connection.raw(serializer.getFullState(connection));
    const check = (picture) => {
      audience.show(picture);
      serializer.applyPatches(clients.map(({ connection }) => connection));
      clients.forEach((client, seat) => {
        const expected = viewTable(picture.observation, seat < 3 ? { seat } : { hands: false });
        assert.deepEqual(readTable(client).board, asStored(expected), client.sessionId);
      });
    };

    const action = { kind: "move", objects: [sitting.find("Wurm").id], to: "battlefield", faceDown: true };
    sitting.must(0, "cmd_manual", { source: sitting.find("Riddle").id, action });
    for (const seat of [1, 2]) sitting.must(seat, "cmd_vote", { accept: true });
    check(sitting.picture);
    assert.deepEqual(
      clients.map(({ state }) => JSON.stringify(state).includes("Wurm")),
      [true, false, false, false],
    );

    const observation = structuredClone(sitting.picture.observation);
    observation.table.daytime = "night";
    observation.table.players[2].libraryTop = sitting.find("Riddle").face;
    Object.assign(observation, { handSeenBy: [[0], [0, 1], "all"], libraryTopSeenBy: [[], [], [1]] });
    check({ ...sitting.picture, observation });
    check(sitting.picture);
  });
});
