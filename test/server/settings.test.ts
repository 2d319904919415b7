import assert from "node:assert/strict";
import { resolve } from "node:path";
import { parseSettings } from "../../src/server/settings.ts";

describe("settings", () => {
  it("needs none, and treats an empty value as unset", () => {
    const settings = parseSettings({ GAME_SERVER_PORT: "", DATABASE_URL: "" });
    assert.equal(settings.GAME_SERVER_HOST, "127.0.0.1");
    assert.equal(settings.GAME_SERVER_PORT, 2567);
    assert.equal(settings.GAME_DATA_DIR, resolve("data"));
    assert.equal(settings.GAME_TOKEN_EXPIRY, 31_536_000);
    assert.deepEqual([settings.GAME_PLAYER_TIMEOUT, settings.GAME_MAX_PLAYERS], [30, 8]);
    assert.deepEqual([settings.GAME_TRUSTED_PROXIES, settings.GAME_UNMETERED_IPS], [[], []]);
  });

  it("reads lists as people type them", () => {
    const { GAME_ALLOWED_ORIGINS } = parseSettings({
      GAME_ALLOWED_ORIGINS: "https://A.example/, http://b.example:81,",
    });
    assert.deepEqual(GAME_ALLOWED_ORIGINS, ["https://a.example", "http://b.example:81"]);
  });

  for (const [name, value] of [
    ["GAME_SERVER_PORT", "eighty"],
    ["GAME_SERVER_PORT", "70000"],
    ["GAME_SERVER_HOST", "http://x"],
    ["GAME_MAX_PLAYERS", "9"],
    ["GAME_TOKEN_EXPIRY", "1h"],
    ["GAME_ALLOWED_ORIGINS", "*"],
    ["GAME_TRUSTED_PROXIES", "10.0.0.0/99"],
    ["GAME_MAPS_DIR", "no/such/folder"],
    ["GAME_PUBLIC_ADDRESS", "https://example.com"],
    ["DATABASE_URL", "mysql://x"],
    ["GAME_SIGNUP", "closed"],
  ]) {
    it(`names ${name} when it is ${value}`, () => {
      assert.throws(() => parseSettings({ [name]: value }), { name: "InputError", message: new RegExp(name) });
    });
  }

  it("refuses Redis with the embedded database", () => {
    assert.throws(() => parseSettings({ REDIS_URL: "redis://127.0.0.1" }), /REDIS_URL needs DATABASE_URL/);
  });
});
