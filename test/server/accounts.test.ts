import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import jsonwebtoken from "jsonwebtoken";
import { removeExpired } from "../../src/server/accounts/retention.ts";
import { clientFor, refusalOf, watch } from "../support/players.ts";
import { hostProbeRoom } from "../support/probe-room.ts";
import { useServer } from "../support/server.ts";

const SECRET = "a secret shared with another backend";
const newEmail = () => `${randomUUID()}@example.com`;

describe("accounts", () => {
  const server = useServer();
  const stranger = (token) => clientFor(server.url, token);
  const whoIs = async (token) => (await stranger(token).auth.getUserData()).user;
  const age = (client, days) =>
    server.services.database.query(
      `WITH aged AS (UPDATE accounts SET created_at = created_at - make_interval(days => $2) WHERE id = $1)
       UPDATE logins SET last_used_at = last_used_at - make_interval(days => $2) WHERE account_id = $1`,
      [client.user.id, days],
    );

  it("gives a guest a name and no role of their choosing", async () => {
    const { user, token } = await stranger().auth.signInAnonymously({ name: " Ada ", role: "admin", id: "mine" });
    assert.deepEqual(user, { id: user.id, name: "Ada", email: null, anonymous: true, role: "player" });
    assert.deepEqual(Object.keys(jsonwebtoken.decode(token)).sort(), ["iat", "tickhall_login"]);
    assert.equal(await refusalOf(stranger(token).http.get("/api/admin/audit")), "not_admin");
  });

  it("refuses a name that would steer a display or break the database", async () => {
    for (const name of ["", "a\u0000b", "a\nb", "\u202Eevil", "\uD800", "x".repeat(33), 7]) {
      assert.equal(await refusalOf(stranger().auth.signInAnonymously({ name })), "invalid_request");
    }
  });

  it("registers and signs in, whatever the address's letter case", async () => {
    const email = newEmail();
    const { user } = await stranger().auth.registerWithEmailAndPassword(email.toUpperCase(), "sesame", { name: "Bo" });
    assert.deepEqual((await stranger().auth.signInWithEmailAndPassword(` ${email}`, "sesame")).user, user);
    assert.equal(await refusalOf(stranger().auth.signInWithEmailAndPassword(email, "wrong")), "invalid_credentials");
    assert.equal(
      await refusalOf(stranger().auth.registerWithEmailAndPassword(email, "another")),
      "email_already_in_use",
    );
  });

  it("lets a guest register and stay the same account", async () => {
    const ada = await server.guest("Ada");
    const email = newEmail();
    const { user } = await ada.auth.registerWithEmailAndPassword(email, "sesame");
    assert.deepEqual(user, { ...ada.user, email, anonymous: false });
  });

  it("upgrades a guest only from a verified token", async () => {
    const victim = await server.guest();
    const options = { upgradingToken: { id: victim.user.id, ...jsonwebtoken.decode(victim.auth.token) } };
    const { user } = await stranger("lapsed").auth.registerWithEmailAndPassword(newEmail(), "sesame", options);
    assert.notEqual(user.id, victim.user.id);
    assert.equal((await whoIs(victim.auth.token)).anonymous, true);
  });

  it("mounts no password-reset page", async () => {
    assert.equal((await fetch(`${server.url}/auth/reset-password?token=<script>`)).status, 404);
  });

  it("keeps a login for as long as it is used, and lets it lapse after a year without", async () => {
    const ada = await server.guest();
    for (let visit = 0; visit < 3; visit++) {
      await age(ada, 300);
      assert.equal((await whoIs(ada.auth.token)).id, ada.user.id);
    }
    await age(ada, 366);
    assert.equal(await refusalOf(whoIs(ada.auth.token)), "not_signed_in");
  });

  it("revokes one login on signing out, and closes only its connections", async () => {
    hostProbeRoom(server);
    const [laptop, phone, email] = [stranger(), stranger(), newEmail()];
    await laptop.auth.registerWithEmailAndPassword(email, "sesame");
    await phone.auth.signInWithEmailAndPassword(email, "sesame");
    const onLaptop = watch(await laptop.joinOrCreate("probe", { key: "laptop" }));
    const onPhone = watch(await phone.joinOrCreate("probe", { key: "phone" }));
    await laptop.http.post("/auth/logout");
    assert.equal((await onLaptop.closed).reason, "kicked");
    assert.equal(await refusalOf(laptop.auth.getUserData()), "not_signed_in");
    assert.equal(await onPhone.request("look"), 0);
  });

  it("deletes an account, while it plays", async () => {
    const ada = await server.guest();
    const rooms = [await ada.joinOrCreate("world"), await ada.joinOrCreate("excursion")].map(watch);
    await ada.http.delete("/api/account");
    for (const room of rooms) assert.equal((await room.next("disconnect")).message, "This account was deleted.");
    assert.equal(await refusalOf(ada.auth.getUserData()), "not_signed_in");
  });

  it("removes a guest who has nothing and is long gone, and keeps the others", async () => {
    const [empty, withHero, recent] = await Promise.all(["A", "B", "C"].map(server.guest));
    await watch(await withHero.joinOrCreate("excursion")).leave();
    await Promise.all([age(empty, 91), age(withHero, 91), age(recent, 89)]);
    const { database, settings } = server.services;
    await database.query(
      `WITH made AS (INSERT INTO accounts (id, name, created_at)
                     SELECT gen_random_uuid(), 'Long gone', '2000-01-01' FROM generate_series(1, 1100) RETURNING id)
       INSERT INTO logins SELECT id, $1, '2000-01-01' FROM made`,
      [recent.user.id],
    );
    await removeExpired(database, settings);
    const left =
      "SELECT FROM accounts WHERE name = 'Long gone' UNION ALL SELECT FROM logins WHERE last_used_at < '2001-01-01'";
    assert.deepEqual(await database.query(left), []);
    assert.equal(await refusalOf(whoIs(empty.auth.token)), "not_signed_in");
    for (const kept of [withHero, recent]) assert.equal((await whoIs(kept.auth.token)).id, kept.user.id);
  });

  it("takes another backend's tokens only with JWT_SECRET, into accounts of their own", async () => {
    const local = await server.guest();
    const foreign = (claims, options = { expiresIn: 60 }, secret = SECRET) =>
      jsonwebtoken.sign(claims, secret, options);
    assert.equal(await refusalOf(whoIs(foreign({ sub: "42" }))), "not_signed_in");

    await server.restart({ JWT_SECRET: SECRET });
    assert.equal((await whoIs(local.auth.token)).id, local.user.id);
    const first = await whoIs(foreign({ sub: "42", name: "Cy", role: "admin" }));
    assert.deepEqual(first, { id: first.id, name: "Cy", email: null, anonymous: false, role: "player" });
    assert.equal((await whoIs(foreign({ sub: "42" }))).id, first.id);
    assert.notEqual((await whoIs(foreign({ sub: local.user.id }))).id, local.user.id);
    for (const bad of [
      foreign({ sub: "42" }, {}),
      foreign({ sub: "42" }, { expiresIn: -1 }),
      foreign({ sub: "42" }, { expiresIn: 60, algorithm: "HS512" }),
      foreign({ sub: "42" }, { expiresIn: 60, algorithm: "none" }, ""),
      foreign({ sub: "42" }, { expiresIn: 60 }, "another secret"),
      foreign({}),
    ]) {
      assert.equal(await refusalOf(whoIs(bad)), "not_signed_in");
    }
  });

  it("asks new accounts for an invitation with GAME_SIGNUP=invite", async () => {
    const { token } = (await server.admin()).auth;
    await server.restart({ GAME_SIGNUP: "invite", JWT_SECRET: SECRET });
    const { code: invite } = (await stranger(token).http.post("/api/admin/invitations", { body: {} })).data;
    assert.equal(await refusalOf(server.guest()), "invite_required");
    assert.equal(
      await refusalOf(stranger().auth.registerWithEmailAndPassword(newEmail(), "sesame")),
      "invite_required",
    );
    const invited = stranger();
    const { user } = await invited.auth.signInAnonymously({ invite });
    assert.equal(await refusalOf(stranger().auth.signInAnonymously({ invite })), "invite_required");
    assert.equal((await invited.auth.registerWithEmailAndPassword(newEmail(), "sesame")).user.id, user.id);
  });

  it("limits password guesses, also when they are made at once or claim other addresses", async () => {
    await server.restart({ GAME_UNMETERED_IPS: "" });
    const body = { email: newEmail(), password: "a guess" };
    const guesses = Array.from({ length: 14 }, (_, index) => {
      const headers = { "x-forwarded-for": `192.0.2.${index}`, "x-real-ip": `192.0.2.${index}` };
      return refusalOf(stranger().http.post("/auth/login", { body, headers }));
    });
    const codes = (await Promise.all(guesses)).sort();
    assert.deepEqual(codes, [...Array(10).fill("invalid_credentials"), ...Array(4).fill("rate_limited")]);
  });
});
