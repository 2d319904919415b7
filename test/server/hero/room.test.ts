import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { refusalOf, until, watch } from "../../support/players.ts";
import { useServer } from "../../support/server.ts";
import { ENDLESS_FIGHT, joinHero, tuned } from "./support.ts";

describe("ExcursionRoom", () => {
  describe("with short fights", () => {
    const fast = { MovementTickRate: 100, FirstEncounterWithinMs: 300, HeroAttackSpeed: 10, EnemyBaseHp: 12 };
    const server = useServer(() => tuned(fast));

    it("has a hero walk, fight, gain XP, and be there after a restart", async () => {
      const ada = await server.guest("Ada");
      const room = await joinHero(ada);
      assert.equal((await room.next("route_assigned")).destinationTownId, 2);
      const { xpGained } = await room.next("combat_end");
      const { hero } = room.state;
      assert.deepEqual([hero.name, hero.xp, hero.enemy], ["Ada", xpGained, undefined]);
      assert.ok(hero.x > 0 && room.all("attack").length > 0);
      await server.restart();
      const again = await joinHero(ada);
      assert.deepEqual([again.roomId, again.state.hero.xp], [room.roomId, xpGained]);
      assert.ok(again.state.hero.x >= hero.x);
    });
  });

  describe("in a long fight", () => {
    const server = useServer(() => tuned(ENDLESS_FIGHT));
    async function fighter() {
      const client = await server.guest();
      const room = await joinHero(client);
      await room.next("combat_start");
      return { client, room };
    }

    it("refuses an invalid action with its code, by request and by send", async () => {
      const { room } = await fighter();
      assert.equal(await refusalOf(room.request("revive", {})), "not_dead");
      assert.equal(await refusalOf(room.request("accept_quest", { questId: "one" })), "bad_message");
      room.send("activate_buff", { buffType: "flight" });
      assert.deepEqual(await room.next("error"), { code: "unknown_buff", message: "There is no such buff." });
      room.send("ping", {});
      assert.deepEqual(await room.next("pong"), {});
    });

    it("carries out a commandId once, however often and whenever it is sent", async () => {
      const { client, room } = await fighter();
      const drink = { commandId: "first" };
      const [first, second] = await Promise.all([room.request("use_potion", drink), room.request("use_potion", drink)]);
      assert.deepEqual([second, first.potions, room.all("potion_used").length], [first, 2, 1]);
      assert.equal(await refusalOf(room.request("revive", drink)), "command_id_reused");
      await server.restart();
      const again = await joinHero(client);
      assert.deepEqual(await again.request("use_potion", drink), first);
      assert.equal(again.state.hero.potions, 2);
    });

    it("neither shows nor answers a command until it is committed", async () => {
      const { room } = await fighter();
      const { drinking } = await server.services.database.transaction(async (manager) => {
        await manager.query("LOCK heroes");
        const drinking = room.request("use_potion", {});
        assert.equal(await Promise.race([drinking, sleep(300, "waiting")]), "waiting");
        assert.deepEqual([room.state.hero.potions, room.all("potion_used")], [3, []]);
        return { drinking };
      });
      assert.deepEqual([(await drinking).potions, room.state.hero.potions], [2, 2]);
    });

    it("cannot overwrite the stored hero once its process has lost the lease", async () => {
      const { client, room } = await fighter();
      await room.request("use_potion", {});
      await server.services.database.query("DELETE FROM processes");
      await assert.rejects(room.request("use_potion", {}));
      await room.closed;
      const again = await until(() => joinHero(client).catch(() => undefined));
      assert.equal(again.state.hero.potions, 2);
    });

    it("hands the same room and fight to a second tab, and tells the first", async () => {
      const { client, room } = await fighter();
      const [{ enemy }] = room.all("combat_start");
      const tab = await joinHero(client);
      assert.equal((await room.next("disconnect")).reason, "signed_in_elsewhere");
      assert.equal(tab.roomId, room.roomId);
      assert.equal((await tab.next("combat_start")).enemy.name, enemy.name);
      const respelled = `excursion-${client.user.id.toUpperCase()}`;
      assert.equal(await refusalOf(client.joinById(respelled, { spectator: true })), 404);
    });

    it("lets others watch only while the owner allows, and never command", async () => {
      const { room } = await fighter();
      const other = await server.guest("Grace");
      const listed = async () => (await other.http.get("/api/rooms")).data.some(({ roomId }) => roomId === room.roomId);
      await assert.rejects(other.joinById(room.roomId, { spectator: true }), /does not allow spectators/);
      assert.equal(await listed(), false);
      await room.request("allow_spectators", { allow: true });
      await assert.rejects(other.joinById(room.roomId), /someone else's hero/);

      const onlooker = watch(await other.joinById(room.roomId, { spectator: true }));
      await onlooker.next("attack");
      assert.equal(await listed(), true);
      assert.equal(await refusalOf(onlooker.request("use_potion", {})), "spectator");
      assert.equal(await refusalOf(onlooker.request("allow_spectators", { allow: false })), "spectator");
      await until(() => room.state.spectators === 1);
      await room.request("allow_spectators", { allow: false });
      assert.equal((await onlooker.next("disconnect")).reason, "kicked");
      assert.equal(room.state.hero.potions, 3);
    });

    it("shows the same hero in its state as over HTTP", async () => {
      const { client, room } = await fighter();
      await room.request("activate_buff", { buffType: "rage" });
      const { roomId, allowSpectators, away, weapon, armor, ...json } = (await client.http.get("/api/v1/hero")).data;
      const state = room.state.hero.toJSON();
      assert.deepEqual(Object.keys(state).sort(), Object.keys(json).sort());
      assert.deepEqual([state.buffs, state.attack, state.state], [json.buffs, 15, "fighting"]);
      assert.deepEqual([roomId, allowSpectators, away.awayMs, weapon, armor], [room.roomId, false, 0, null, null]);
    });
  });

  describe("on an adventure", () => {
    const server = useServer(() =>
      tuned({ EncounterChancePerTick: 0, AdventureChancePerTick: 1, TownRadius: 0.1, MovementTickRate: 100 }),
    );

    it("lets an admin, and nobody else, force the hero back", async () => {
      const [client, admin] = [await server.guest(), await server.admin()];
      const room = await joinHero(client);
      await until(() => room.state.hero.excursionPhase === "out" && Math.abs(room.state.hero.y) > 1);
      const path = `/api/admin/rooms/${room.roomId}/force_return`;
      assert.equal(await refusalOf(client.http.post(path, { body: {} })), "not_admin");
      await admin.http.post(path, { body: {} });
      await room.next("excursion_end");
      const types = room.messages.map(({ type, payload }) => payload.phase ?? type);
      assert.equal(types[types.indexOf("excursion_end") - 1], "return");
    });
  });
});
