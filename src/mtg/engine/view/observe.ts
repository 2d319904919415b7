import { controllerOf, isUnder } from "../layers/index.ts";
import { faceUpValuesOf, printedOf } from "../layers/printed.ts";
import type { Game } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import { copyOf, NONE, type Writable } from "../state/shapes.ts";
import type { Player } from "../state/state.ts";
import type { ObjectId, PlayerId } from "../state/vocabulary.ts";
import { faceOf } from "./faces.ts";
import { viewOf } from "./object-view.ts";
import { NO_HIDDEN_FACES } from "./redact.ts";
import type { Audience, ObjectView, Observation, PlayerView, TableView } from "./table.ts";

const alone: Audience[] = [];

function only(player: PlayerId): Audience {
  return (alone[player] ??= [player]);
}

/** Gives `before` in place of a list with the same items. */
function kept<Item>(after: readonly Item[], before: readonly Item[] | undefined): readonly Item[] {
  if (after.length === 0) return NONE;
  if (after.length !== before?.length) return after;
  for (let index = 0; index < after.length; index++) if (after[index] !== before[index]) return after;
  return before;
}

function viewsOf(game: Game, zone: readonly GameObject[]): ObjectView[] {
  return zone.map((object) => viewOf(game, object));
}

function battlefieldOf(game: Game): ObjectView[] {
  const { battlefield, combat } = game.state;
  const views = viewsOf(game, battlefield);
  if (!combat?.joined || combat.attackers.length + combat.blockers.length === 0) return views;
  const places = new Map<ObjectId, number>();
  battlefield.forEach(({ id }, place) => places.set(id, place));
  const update = (id: ObjectId, change: (view: ObjectView) => Partial<ObjectView>): void => {
    const place = places.get(id) ?? -1;
    const view = views[place];
    if (view) views[place] = Object.assign(copyOf(view), change(view));
  };
  for (const id of combat.blockers) update(id, () => ({ blocking: [] }));
  for (const { id, defender, defendingPlayer, blockers } of combat.attackers) {
    update(id, () => ({ attacking: defender ?? defendingPlayer }));
    for (const blocker of blockers) update(blocker, ({ blocking = [] }) => ({ blocking: [...blocking, id] }));
  }
  return views;
}

function commanderDamageTo(game: Game, player: PlayerId): PlayerView["commanderDamage"] {
  if (game.state.commanders.length === 0) return NONE;
  const dealt = game.state.commanders.flatMap(({ card, owner, damage }) => {
    const [amount, compiled] = [damage[player], game.cards[card]];
    return amount && compiled ? { name: printedOf(compiled).whole.name, owner, amount } : [];
  });
  return kept(dealt, undefined);
}

function isSamePlayer(one: PlayerView, other: PlayerView): boolean {
  for (const key in one) if (one[key as keyof PlayerView] !== other[key as keyof PlayerView]) return false;
  return one.libraryTop === other.libraryTop;
}

function playerViewOf(game: Game, player: Player, showsTop: boolean, before: PlayerView | undefined): PlayerView {
  const mana = player.pool.map(({ kind }) => kind);
  const view: Writable<PlayerView> = {
    seat: player.id,
    name: player.name,
    life: player.life,
    counters: player.counters,
    mana: kept(mana, before?.mana),
    left: player.lost !== undefined,
    designations: NONE,
    commanderDamage: commanderDamageTo(game, player.id),
    librarySize: player.library.length,
    handSize: player.hand.length,
    hand: kept(viewsOf(game, player.hand), before?.hand),
    graveyard: kept(viewsOf(game, player.graveyard), before?.graveyard),
  };
  const top = showsTop && player.library.at(-1);
  if (top) view.libraryTop = faceOf(faceUpValuesOf(game, top));
  return before && isSamePlayer(view, before) ? before : view;
}

/** 401.5. */
function libraryTopAudience(game: Game, player: PlayerId): Audience {
  if (isUnder(game, player, "revealsLibraryTop")) return "all";
  return isUnder(game, player, "seesLibraryTop") ? only(player) : NONE;
}

function audiencesOfFaces(game: Game): Observation["faceSeenBy"] {
  const { players, battlefield, stack, exile, outcome } = game.state;
  let audiences: Record<ObjectId, readonly PlayerId[]> | undefined;
  for (const zone of [battlefield, stack, exile]) {
    for (const object of zone) {
      if (!object.faceDown) continue;
      // 708.5, 406.3. Everything face down in play is shown when the game ends (708.9).
      const inPlay = outcome ? players.map(({ id }) => id) : [controllerOf(game, object)];
      (audiences ??= {})[object.id] = [...(object.zone === "exile" ? [] : inPlay), ...(object.seenBy ?? [])];
    }
  }
  return audiences ?? NO_HIDDEN_FACES;
}

/** What has not changed since `before` is the same object as there, which makes the two cheap to keep and to compare. */
export function observe(game: Game, waitingOn: PlayerId | undefined, before?: Observation): Observation {
  const { turn, players, stack, exile, command, daytime, outcome } = game.state;
  const was = before?.table;
  const handSeenBy = players.map(({ id }) => (isUnder(game, id, "revealsHand") ? "all" : only(id)));
  const libraryTopSeenBy = players.map(({ id }) => libraryTopAudience(game, id));
  const playerViews = players.map((player, seat) =>
    playerViewOf(game, player, libraryTopSeenBy[seat] !== NONE, was?.players[seat]),
  );
  const table: Writable<TableView> = {
    turn: turn.number,
    step: turn.step,
    activePlayer: turn.activePlayer,
    players: kept(playerViews, was?.players),
    battlefield: kept(battlefieldOf(game), was?.battlefield),
    stack: kept(viewsOf(game, stack), was?.stack),
    exile: kept(viewsOf(game, exile), was?.exile),
    command: kept(viewsOf(game, command), was?.command),
  };
  if (waitingOn !== undefined) table.waitingOn = waitingOn;
  if (daytime) table.daytime = daytime;
  if (outcome) table.outcome = outcome;
  return {
    table,
    faceSeenBy: audiencesOfFaces(game),
    handSeenBy: kept(handSeenBy, before?.handSeenBy),
    libraryTopSeenBy: kept(libraryTopSeenBy, before?.libraryTopSeenBy),
  };
}
