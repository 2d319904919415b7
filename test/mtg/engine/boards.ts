import assert from "node:assert/strict";
import { MagicGame, setupOf } from "../../../src/mtg/engine/index.ts";
import { compileCard } from "../../../src/mtg/oracle/compile.ts";
import { readOwnCards } from "../../../src/mtg/scenario/own-cards.ts";

export const SEED = "5".repeat(64);

/** A card written as in a scenario file. */
export function card(line) {
  return compileCard(readOwnCards(line)[0]);
}

export function accepted(result) {
  assert.ok(result.ok, result.message);
  return result.value;
}

/** A game in the first seat's main phase. Each seat is an object of zones, each with a list of cards. */
export function board(...seats) {
  const setup = setupOf(
    seats.map((zones, seat) => ({ name: `Seat ${seat}`, deck: Object.values(zones).flat() })),
    {},
    SEED,
  );
  const { game } = accepted(
    MagicGame.arranged(setup, (inner) => {
      seats.forEach((zones, owner) => {
        inner.player(owner).library = [];
        for (const [zone, cards] of Object.entries(zones)) {
          for (const one of cards) {
            const object = inner.create({ kind: "card", card: setup.cards.indexOf(one), owner, zone });
            inner.zone(zone, owner).push(Object.assign(object, { summoningSick: false }));
          }
        }
      });
    }),
  );
  return { game, setup };
}

export function answer(game, given = game.decision.suggested) {
  return accepted(game.submit(game.decision.player, game.decision.id, given));
}

export function actionNamed(game, words) {
  return game.decision.actions.findIndex(({ label }) => label.includes(words));
}

export function act(game, words, payByHand = false) {
  return answer(game, { kind: "priority", action: actionNamed(game, words), payByHand });
}
