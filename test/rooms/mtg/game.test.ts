import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { readTable } from "../../../schema/mtg-view.ts";
import { applyPatch } from "../../../src/mtg/table/patch.ts";
import { refusalOf, until } from "../../support/players.ts";
import { useServer } from "../../support/server.ts";
import { getReady, playSeat } from "../../support/table-player.ts";
import { deciding, entering, logOf, spectate, startGame, useFixedShuffles } from "./support.ts";

const atTurn = (turn) => ({ done: ({ board }) => board?.turn >= turn });

describe("a Magic game over stock clients", () => {
  const server = useServer();
  useFixedShuffles();

  it("is played to a win, with each hand hidden, and leaves a replay", async () => {
    const { clients, rooms, ada, ben, roomId } = await startGame(server);
    const sam = await spectate(server, roomId);
    const handSizes = (room) => readTable(room).board.players.map(({ hand }) => hand.length);
    assert.deepEqual([ada, ben, sam].map(handSizes), [
      [7, 0],
      [0, 7],
      [0, 0],
    ]);
    assert.equal(ada.state.viewers.size, 1);

    const [{ board }] = await Promise.all([...rooms, sam].map((room) => playSeat(room)));
    assert.equal(ada.state.status, "finished");
    assert.deepEqual(board.outcome.winners, [ada.state.winner]);
    for (const type of ["event_active_player", "event_active_phase", "event_play_card"]) await sam.next(type);
    await until(() => logOf(sam).some((line) => line.endsWith("wins the match.")));

    const { http } = clients[0];
    const {
      data: [summary],
    } = await http.get("/api/replays");
    assert.deepEqual([summary.id, summary.seat, summary.players], [ada.state.replayId, 0, ["Ada", "Ben"]]);
    const {
      data: [last],
    } = await http.get(`/api/replays/${summary.id}/frames?from=${summary.frames - 1}`);
    assert.deepEqual(last.board, board);
    assert.equal((await http.post(`/api/replays/${summary.id}/verify`)).data.verified, true);

    let before;
    const whole = (await http.get(`/api/replays/${summary.id}/download`)).data.frames.map((frame, index) => ({
      index,
      board: (before = applyPatch(before, frame.board)),
      log: frame.log,
    }));
    assert.ok(whole.length === summary.frames && whole.length > 100);
    for (const from of [100, 0, 97, whole.length - 2, whole.length]) {
      const { data: page } = await http.get(`/api/replays/${summary.id}/frames?from=${from}&limit=5`);
      assert.deepEqual(page, whole.slice(from, from + 5));
    }
  });

  it("refuses a stale, repeated, illegal or borrowed answer, and changes nothing", async () => {
    const { rooms } = await startGame(server);
    const room = await deciding(rooms);
    const { decision } = readTable(room);
    const reply = { decisionId: decision.id, answer: decision.suggested };
    const other = rooms.find((one) => one !== room);
    assert.equal(await refusalOf(other.request("cmd_answer", reply)), "not_your_decision");
    assert.equal(
      await refusalOf(room.request("cmd_answer", { ...reply, answer: { kind: "choose", picks: [9] } })),
      "illegal_answer",
    );
    assert.deepEqual(readTable(room).decision, decision);
    const [first, second] = [room.request("cmd_answer", reply), refusalOf(room.request("cmd_answer", reply))];
    await first;
    assert.equal(await second, "stale_decision");
  });

  it("neither acknowledges nor shows a move until it is saved", async () => {
    const { rooms, roomId } = await startGame(server);
    const everyone = [...rooms, await spectate(server, roomId)];
    const room = await deciding(rooms);
    const { decision } = readTable(room);
    const seen = () => everyone.map((one) => [readTable(one), one.messages.length]);
    await room.request("cmd_history", {});
    let acknowledged = false;
    let answering;
    await server.services.database.transaction(async (manager) => {
      await manager.query("LOCK TABLE game_events");
      const before = seen();
      answering = room
        .request("cmd_answer", { decisionId: decision.id, answer: decision.suggested })
        .then(() => (acknowledged = true));
      await sleep(150);
      assert.deepEqual([acknowledged, seen()], [false, before]);
    });
    await answering;
    assert.equal(readTable(room).decision, undefined);
  });

  it("plays a card too new for the catalogue by hand, unless the table refuses such cards", async () => {
    const client = await server.guest();
    const customCards = [
      { name: "Tomorrow's Hero", type: "Creature — Human", manaCost: "{0}", power: "2", toughness: "1" },
    ];
    const { data: deck } = await client.http.post("/api/decks", { body: { text: "30 Tomorrow's Hero", customCards } });
    const ada = await entering(client.create("mtg", { waiveLegality: true, refuseManual: true }));
    assert.equal(await refusalOf(getReady(ada, deck.id)), "deck_not_legal");
    await ada.request("cmd_settings", { refuseManual: false });
    await ada.request("cmd_add_bot", { deckId: "starter-old-growth" });
    await getReady(ada, deck.id);
    const castIn = ({ decision }) => decision?.actions?.find(({ kind }) => kind === "cast");
    const reading = await playSeat(ada, { done: castIn, policy: ({ suggested }) => suggested });
    await ada.request("cmd_play_card", { decisionId: reading.decision.id, cardId: castIn(reading).object });
    const heroIn = ({ board }) => board.battlefield.find(({ owner }) => owner === 0);
    const { id, face } = heroIn(await playSeat(ada, { done: (now) => now.decision && heroIn(now) }));
    assert.deepEqual([face.power, face.manual.length], [2, 1]);
    await ada.request("cmd_manual", {
      source: id,
      action: { kind: "counters", target: id, counter: "+1/+1", amount: 3 },
    });
    assert.equal(heroIn(readTable(ada)).face.power, 5);
  });

  it("seats a bot anywhere", async () => {
    const ada = await entering((await server.guest()).create("mtg", { seats: 3 }));
    assert.deepEqual(await ada.request("cmd_add_bot", { seat: 2, deckId: "starter-dawn-watch" }), { seat: 2 });
    await ada.request("cmd_add_bot", { deckId: "starter-old-growth" });
    await getReady(ada);
    const { board } = await playSeat(ada, atTurn(7));
    assert.equal(new Set(board.battlefield.map(({ controller }) => controller)).size >= 2, true);
  });

  it("comes back after a restart at the same decision, with its log", async () => {
    const { clients, rooms, roomId } = await startGame(server);
    await Promise.all(rooms.map((room) => playSeat(room, atTurn(5))));
    await deciding(rooms);
    const before = rooms.map(readTable);
    await server.restart();
    const again = await Promise.all(clients.map((client) => entering(client.joinById(roomId))));
    assert.deepEqual(again.map(readTable), before);
    const { entries } = await again[0].request("cmd_history", {});
    const ofTheGame = (lines) => lines.filter(({ kind }) => kind === "game");
    assert.deepEqual(ofTheGame(entries), ofTheGame(rooms[0].all("event_log").flatMap((message) => message.entries)));
    await Promise.all(again.map((room) => playSeat(room, atTurn(6))));
    await again[0].request("cmd_concede", {});
    assert.equal((await clients[0].http.post(`/api/replays/${again[0].state.replayId}/verify`)).data.verified, true);
  });
});
