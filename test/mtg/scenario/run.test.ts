import assert from "node:assert/strict";
import { MAX_FILE_CHARACTERS, readScenarios } from "../../../src/mtg/scenario/file.ts";
import { runScenario } from "../../../src/mtg/scenario/run.ts";
import { InputError } from "../../../src/shared/input-error.ts";
import { NO_CARDS } from "../scenarios/driver.ts";

const BOARD = "name: x\nA: { hand: [Bolt, Heal], battlefield: Bear }\nB: { battlefield: [Ogre, Relic] }\n";

describe("a scenario fails on", () => {
  for (const [what, text, problem] of [
    ["a false fact", `${BOARD}expect: { Bear: 3/3 }`, /Expected Bear: 3\/3\. Found: Bear in battlefield.*2\/2/],
    ["a true fact that is denied", `${BOARD}expect: { Bear: not green }`, /Expected Bear: not green/],
    ["a fact about nothing", "name: x\nA: { graveyard: Bear }\nexpect: { Bear token: not tapped }", /Found: gone/],
    ["a misspelt keyword", `${BOARD}expect: { Bear: not fliying }`, /"fliying" is on none/],
    ["a misspelt subject", `${BOARD}expect: { Baer: gone }`, /"Baer" is on none/],
    ["an unknown fact", `${BOARD}expect: { A: happy }`, /"happy" is not a fact/],
    ["a legal play that is called illegal", `${BOARD}steps: [illegal cast Bolt -> B]`, /Step 1.*was allowed/],
    ["a misspelt card in an illegal play", `${BOARD}steps: [illegal cast Blot]`, /no "Blot"/],
    ["a misspelt target in an illegal play", `${BOARD}steps: [illegal cast Bolt -> Orge]`, /"Orge" is on none/],
    ["an illegal target", `${BOARD}steps: [cast Bolt -> Relic]`, /"Relic" could not be chosen/],
    ["a question without an answer", `${BOARD}steps: [cast Bolt]`, /A is asked.*Ogre/],
    ["an answer without a question", `${BOARD}steps: [cast Heal, resolve -> yes]`, /Step 2.*"yes" could not be/],
    ["the wrong player choosing", `${BOARD}steps: [cast Bolt -> Ogre by B]`, /could not be chosen/],
    ["an unknown play", `${BOARD}steps: [dance]`, /"dance" is not a play/],
    ["an unknown step", `${BOARD}steps: [go to lunch]`, /no step "lunch"/],
    ["a player who is not there", `${BOARD}steps: [C concede]`, /no player "C"/],
    ["an unknown card", "name: x\nA: { hand: Gizmo }", /no card "Gizmo"/],
    ["an unknown note", "name: x\nA: { battlefield: Bear (sleepy) }", /"sleepy" is not/],
    ["text that is not enforced", "name: x\ncards: 'Odd: Artifact | Sing a song.'\nA: { hand: Odd }", /Sing a song/],
    ["too many cards", "name: x\nA: { library: [999 Bear, 999 Bear, 999 Bear] }", /at most 2000/],
  ]) {
    it(what, () => assert.match(runScenario(readScenarios(text)[0], NO_CARDS).problem, problem));
  }
});

describe("a scenario file is refused for", () => {
  for (const [what, text, message] of [
    ["being empty", "", /has "name" and "steps"/],
    ["broken YAML", "name: [", /not valid YAML/],
    ["a misspelt key", "name: x\nA: { batlefield: Bear }", /batlefield/],
    ["a step of the wrong shape", "name: x\nsteps: [{ cast: Bolt }]", /steps #1: A step is a play/],
    ["a card without a size", "name: x\ncards: 'Elk: Creature'", /needs a power and a toughness/],
    ["its size", "#".repeat(MAX_FILE_CHARACTERS + 1), /over 500000 characters/],
    ["deep nesting", `name: ${"[".repeat(20_000)}`, /nests more than 32/],
  ]) {
    it(what, () =>
      assert.throws(
        () => readScenarios(text),
        (error) => error instanceof InputError && message.test(error.message),
      ),
    );
  }

  it("nothing that an editor adds", () => {
    const text = "name: x\ncards: |\n  Elk: Creature 1/1\n  | Reach\nA: { hand: Elk }\n";
    assert.deepEqual(readScenarios(`\uFEFF${text.replaceAll("\n", "\r\n")}`), readScenarios(text));
  });
});
