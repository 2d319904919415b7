import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { starterCatalogue } from "../../../src/server/cards/starter.ts";
import { deckForPlay } from "../../../src/server/decks/decks.ts";
import { verdictKeyOf } from "../../../src/server/decks/verdicts.ts";
import { tickhall } from "../../support/cli.ts";
import { temporaryDirectory } from "../../support/data-directory.ts";
import { refusalOf } from "../../support/players.ts";
import { useServer } from "../../support/server.ts";

describe("stored decks", () => {
  const server = useServer();
  const upload = async (client, body) => (await client.http.post("/api/decks", { body })).data;

  it("saves, lists, replaces and deletes a deck", async () => {
    const ada = await server.guest();
    const draft = await upload(ada, { name: "Trees", text: "20 Forrest" });
    assert.deepEqual([draft.status, draft.unknown[0].suggestion], ["DRAFT", "Forest"]);
    const finals = async () => (await ada.http.get(`/api/users/${ada.user.id}/decks?status=FINAL`)).data.items;
    assert.deepEqual(await finals(), []);

    const body = { text: "// Name: Woods\n18 Forest\n2 Acorn Tender" };
    const { data: mended } = await ada.http.put(`/api/decks/${draft.id}`, { body });
    assert.deepEqual(
      mended.cards.map(({ count, card }) => `${count} ${card.name}`),
      ["18 Forest", "2 Acorn Tender"],
    );
    const summary = { id: draft.id, name: "Woods", format: "casual", status: "FINAL", size: 20, colors: ["G"] };
    assert.deepEqual(await finals(), [{ ...summary, commanders: [], manual: 0 }]);
    assert.equal((await ada.http.get(`/api/decks/${draft.id}?format=modern`)).data.legal, false);

    await ada.http.delete(`/api/decks/${draft.id}`);
    assert.equal(await refusalOf(ada.http.get(`/api/decks/${draft.id}`)), "deck_not_found");
  });

  it("pages a list, and trusts what it stored about the cards only while their wording stands", async () => {
    const ada = await server.guest();
    const ids = [];
    for (let size = 20; size < 32; size++) ids.unshift((await upload(ada, { text: `${size} Forest` })).id);
    const list = async (query) => (await ada.http.get(`/api/decks?${query}`)).data;
    const { items, total } = await list("offset=1&limit=11");
    assert.deepEqual([items.map(({ id }) => id), total], [ids.slice(1), 12]);

    const manualWith = async (card) => {
      const verdicts = JSON.stringify({ [verdictKeyOf(card)]: false });
      await server.services.database.query("UPDATE mtg_decks SET verdicts = $2 WHERE id = $1", [ids[0], verdicts]);
      return (await list("limit=1")).items[0].manual;
    };
    const forest = starterCatalogue().find("Forest");
    const reworded = { ...forest, faces: [{ ...forest.faces[0], text: "It rustles." }] };
    assert.deepEqual([await manualWith(forest), await manualWith(reworded)], [1, 0]);
  });

  it("keeps a deck from everyone but its owner", async () => {
    const [ada, bob] = await Promise.all([server.guest("Ada"), server.guest("Bob")]);
    const path = `/api/decks/${(await upload(ada, { text: "20 Forest" })).id}`;
    const attempts = [
      bob.http.get(path),
      bob.http.get(`${path}/export`),
      bob.http.put(path, { body: { text: "1 Island" } }),
      bob.http.delete(path),
    ];
    assert.deepEqual(await Promise.all(attempts.map(refusalOf)), Array(4).fill("deck_not_found"));
    assert.equal(await refusalOf(bob.http.get(`/api/users/${ada.user.id}/decks`)), "not_admin");
    assert.equal((await (await server.admin()).http.get(`/api/users/${ada.user.id}/decks`)).data.total, 1);
  });

  it("refuses what is no deck, and says why", async () => {
    const ada = await server.guest();
    for (const text of ["", "<html>", "4 Forest\0"])
      assert.equal(await refusalOf(upload(ada, { text })), "unreadable_deck");
    const customCards = [{ name: "New", type: "Creature" }];
    await assert.rejects(upload(ada, { text: "20 New", customCards }), /needs a power and a toughness/);
  });

  it("exports under a file name that cannot steer a header", async () => {
    const ada = await server.guest();
    const { id } = await upload(ada, { name: 'a"; b/..\\c', text: "20 Forest" });
    const reply = await fetch(`${server.url}/api/decks/${id}/export?as=cod`, {
      headers: { Authorization: `Bearer ${ada.auth.token}` },
    });
    assert.equal(reply.headers.get("content-disposition"), "attachment; filename=a-b-c.cod");
    assert.match(await reply.text(), /<card number="20" name="Forest"\/>/);
  });

  it("gives a table only a deck that its rules allow", async () => {
    const ada = await server.guest();
    const customCards = [{ name: "Too New", manaCost: "{G}", type: "Sorcery" }];
    const { id } = await upload(ada, { text: "20 Forest\n1 Too New", customCards });
    const play = (rules) => deckForPlay(server.services.database, ada.user.id, id, rules);
    await assert.rejects(play({ format: "modern" }), { code: "deck_not_legal", message: /Too New.*at least 60/ });
    assert.deepEqual((await play({ format: "modern", waiveLegality: true })).report.manual, ["Too New"]);
  });

  it("offers five starter decks, each wholly enforced", async () => {
    const { items } = await (await fetch(`${server.url}/api/decks/starters`)).json();
    assert.deepEqual(
      items.map(({ status, size }) => [status, size]),
      Array(5).fill(["FINAL", 60]),
    );
    for (const { id } of items)
      await deckForPlay(server.services.database, undefined, id, { format: "casual", refuseManual: true });
  });

  it("checks a file from the command line, without making a database", async () => {
    const folder = await temporaryDirectory();
    await writeFile(join(folder, "deck.txt"), "20 Forest\n1 Reel");
    const environment = { GAME_DATA_DIR: join(folder, "none"), DATABASE_URL: "" };
    const run = await tickhall(
      ["deck", "check", join(folder, "deck.txt"), "--format", "Casual", "--json"],
      environment,
    );
    const { legal, main, problems, notes } = run.json();
    assert.deepEqual([run.code, legal, main, problems], [1, false, 21, ['Line 2: no card is named "Reel".']]);
    assert.match(notes[0], /tickhall cards import/);
  });
});
