import { controllerOf, isUnder } from "../layers/index.ts";
import { faceUpValuesOf, printedOf } from "../layers/printed.ts";
import type { Game } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import type { Player } from "../state/state.ts";
import type { ObjectId, PlayerId } from "../state/vocabulary.ts";
import { faceOf } from "./faces.ts";
import { viewOf } from "./object-view.ts";
import type { Audience, ObjectView, Observation, PlayerView } from "./table.ts";

function battlefieldOf(game: Game): ObjectView[] {
  const { battlefield, combat } = game.state;
  const views = battlefield.map((object) => viewOf(game, object));
  if (!combat?.joined) return views;
  const places = new Map(battlefield.map(({ id }, place) => [id, place]));
  const update = (id: ObjectId, change: (view: ObjectView) => Partial<ObjectView>): void => {
    const place = places.get(id) ?? -1;
    const view = views[place];
    if (view) views[place] = { ...view, ...change(view) };
  };
  for (const id of combat.blockers) update(id, () => ({ blocking: [] }));
  for (const { id, defender, defendingPlayer, blockers } of combat.attackers) {
    update(id, () => ({ attacking: defender ?? defendingPlayer }));
    for (const blocker of blockers) update(blocker, ({ blocking = [] }) => ({ blocking: [...blocking, id] }));
  }
  return views;
}

function playerViewOf(game: Game, player: Player): PlayerView {
  const commanderDamage = game.state.commanders.flatMap(({ card, owner, damage }) => {
    const [amount, compiled] = [damage[player.id], game.cards[card]];
    return amount && compiled ? { name: printedOf(compiled).whole.name, owner, amount } : [];
  });
  const top = player.library.at(-1);
  return {
    seat: player.id,
    name: player.name,
    life: player.life,
    counters: player.counters,
    mana: player.pool.map(({ kind }) => kind),
    left: player.lost !== undefined,
    designations: [],
    commanderDamage,
    librarySize: player.library.length,
    handSize: player.hand.length,
    hand: player.hand.map((card) => viewOf(game, card)),
    graveyard: player.graveyard.map((card) => viewOf(game, card)),
    ...(top && libraryTopAudience(game, player.id).length > 0 && { libraryTop: faceOf(faceUpValuesOf(game, top)) }),
  };
}

/** 401.5. */
function libraryTopAudience(game: Game, player: PlayerId): Audience {
  if (isUnder(game, player, "revealsLibraryTop")) return "all";
  return isUnder(game, player, "seesLibraryTop") ? [player] : [];
}

export function observe(game: Game, waitingOn: PlayerId | undefined): Observation {
  const { turn, players, battlefield, stack, exile, command, outcome } = game.state;
  const faceSeen: Record<ObjectId, readonly PlayerId[]> = {};
  for (const object of [...battlefield, ...stack, ...exile]) {
    if (!object.faceDown) continue;
    // 708.5, 406.3. Everything face down in play is shown when the game ends (708.9).
    const inPlay = outcome ? players.map(({ id }) => id) : [controllerOf(game, object)];
    faceSeen[object.id] = [...(object.zone === "exile" ? [] : inPlay), ...(object.seenBy ?? [])];
  }
  const views = (zone: readonly GameObject[]): ObjectView[] => zone.map((object) => viewOf(game, object));
  return {
    table: {
      turn: turn.number,
      step: turn.step,
      activePlayer: turn.activePlayer,
      ...(game.state.daytime && { daytime: game.state.daytime }),
      ...(waitingOn !== undefined && { waitingOn }),
      players: players.map((player) => playerViewOf(game, player)),
      battlefield: battlefieldOf(game),
      stack: views(stack),
      exile: views(exile),
      command: views(command),
      ...(outcome && { outcome }),
    },
    faceSeenBy: faceSeen,
    handSeenBy: players.map(({ id }) => (isUnder(game, id, "revealsHand") ? "all" : [id])),
    libraryTopSeenBy: players.map(({ id }) => libraryTopAudience(game, id)),
  };
}
