import { canAttach, unattach } from "../actions/attach.ts";
import { removeCounters } from "../actions/counters.ts";
import { simultaneously } from "../actions/emit.ts";
import { dropObjects, moveObjects, type Move } from "../actions/move.ts";
import { destructionOf } from "../actions/permanents.ts";
import { chooseEntity, confirm } from "../decisions/ask.ts";
import { characteristicsOf, controllerOf, derive, hasKeyword, indexOf, isUnder } from "../layers/index.ts";
import { faceUpValuesOf } from "../layers/printed.ts";
import type { Game, Process } from "../state/game.ts";
import { NO_COUNTERS, type Characteristics, type GameObject } from "../state/object.ts";
import type { Player } from "../state/state.ts";
import type { LossReason, ObjectId, PlayerId } from "../state/vocabulary.ts";
import { chooseProtector, possibleProtectors } from "./battles.ts";
import { loseTogether } from "./losing.ts";

const LETHAL_POISON = 10;
const LETHAL_COMMANDER_DAMAGE = 21;

/** All that one check finds, to be done at once (704.3). */
class Findings {
  readonly losses: [PlayerId, LossReason][] = [];
  readonly moves: Move[] = [];
  readonly destroyed: ObjectId[] = [];
  readonly loose: ObjectId[] = [];
  readonly opposedCounters: GameObject[] = [];
  readonly unprotected: GameObject[] = [];
  readonly legends: GameObject[][] = [];
  readonly vanishing: GameObject[] = [];
  readonly commanders: GameObject[] = [];

  bury({ id }: GameObject): void {
    this.moves.push({ object: id, to: "graveyard" });
  }

  get isEmpty(): boolean {
    const { moves, destroyed, loose, opposedCounters, unprotected, legends, vanishing, commanders } = this;
    const onPermanents = moves.length + destroyed.length + loose.length + opposedCounters.length + unprotected.length;
    return this.losses.length + onPermanents + legends.length + vanishing.length + commanders.length === 0;
  }
}

/** 704.5a to 704.5c, and 704.6c. */
function lossOf(game: Game, player: Player): LossReason | undefined {
  if (player.life <= 0) return "life";
  if (player.drewFromEmptyLibrary) return "library";
  if ((player.counters.poison ?? 0) >= LETHAL_POISON) return "poison";
  const beaten = game.state.commanders.some(({ damage }) => (damage[player.id] ?? 0) >= LETHAL_COMMANDER_DAMAGE);
  return beaten ? "commanderDamage" : undefined;
}

/** Whether an ability of the object has triggered and not yet left the stack. */
function awaitsOwnTrigger({ state }: Game, { id }: GameObject, texts?: readonly string[]): boolean {
  const counts = (self: ObjectId, text: string): boolean => self === id && (!texts || texts.includes(text));
  return (
    state.pendingTriggers.some(({ context, text }) => counts(context.self, text)) ||
    state.stack.some(
      ({ stack }) => stack?.ability?.kind === "triggered" && counts(stack.context.self, stack.ability.text),
    )
  );
}

/** 704.5s. A Saga with unread lines may have later chapters, so its controller sacrifices it by hand. */
function isFinishedSaga(game: Game, object: GameObject, values: Characteristics): boolean {
  const chapters = indexOf(values).triggered.flatMap(({ events, text }) =>
    events.flatMap((event) => (event.kind === "chapter" ? { text, last: Math.max(...event.chapters) } : [])),
  );
  if (chapters.length === 0 || values.unread.length > 0) return false;
  const texts = chapters.map(({ text }) => text);
  return chapters.every(({ last }) => (object.counters.lore ?? 0) >= last) && !awaitsOwnTrigger(game, object, texts);
}

/** A `*` toughness, or counters to enter with, may be in a line that its controller has yet to carry out by hand. */
function awaitsManualToughness(game: Game, object: GameObject, values: Characteristics): boolean {
  return values.unread.length > 0 && values.toughness === 0 && !faceUpValuesOf(game, object).toughness;
}

function checkCreature(game: Game, object: GameObject, values: Characteristics, findings: Findings): void {
  const toughness = values.toughness ?? 0;
  if (toughness <= 0) {
    if (!awaitsManualToughness(game, object, values)) findings.bury(object);
  } else if ((object.damage >= toughness || object.deathtouched) && !hasKeyword(values, "indestructible")) {
    findings.destroyed.push(object.id);
  }
}

/** 704.5m, 704.5n and 704.5p. */
function checkAttachment(game: Game, object: GameObject, values: Characteristics, findings: Findings): void {
  const { attachedTo } = object;
  if (attachedTo !== undefined && canAttach(game, object, attachedTo)) return;
  const isAura = values.subtypes.includes("Aura");
  // An Aura whose enchant line is unread waits for its controller to attach it.
  const isManual = attachedTo === undefined && values.unread.length > 0 && !hasKeyword(values, "enchant");
  if (object.cast?.bestowed) findings.loose.push(object.id);
  else if (isAura && !isManual) findings.bury(object);
  else if (attachedTo !== undefined) findings.loose.push(object.id);
}

function checkBattle(game: Game, object: GameObject, findings: Findings): void {
  if (!object.counters.defense && !awaitsOwnTrigger(game, object)) findings.bury(object);
  else if (!possibleProtectors(game, object).includes(object.protector ?? -1)) findings.unprotected.push(object);
}

function groupsOf(objects: readonly GameObject[], keyOf: (object: GameObject) => string): GameObject[][] {
  const groups = new Map<string, GameObject[]>();
  for (const object of objects) groups.set(keyOf(object), [...(groups.get(keyOf(object)) ?? []), object]);
  return [...groups.values()].filter((group) => group.length > 1);
}

function checkPermanents(game: Game, findings: Findings): void {
  const derived = derive(game);
  const legends: GameObject[] = [];
  const newestOnly: GameObject[] = [];
  for (const object of game.state.battlefield) {
    const values = derived.of(object);
    if (values.isCreature) checkCreature(game, object, values, findings);
    object.deathtouched = undefined;
    if (!values.hasRulesOfItsOwn && object.attachedTo === undefined && object.counters === NO_COUNTERS) continue;
    const { types, subtypes, supertypes } = values;
    if (types.includes("Planeswalker") && !object.counters.loyalty) findings.bury(object);
    if (types.includes("Battle")) checkBattle(game, object, findings);
    if (object.attachedTo !== undefined || subtypes.includes("Aura")) checkAttachment(game, object, values, findings);
    if (object.counters["+1/+1"] && object.counters["-1/-1"]) findings.opposedCounters.push(object);
    if (subtypes.includes("Saga") && isFinishedSaga(game, object, values)) {
      findings.moves.push({ object: object.id, to: "graveyard", cause: "sacrifice" });
    }
    if (supertypes.includes("Legendary") && !isUnder(game, object.id, "ignoresLegendRule")) legends.push(object);
    if (supertypes.includes("World") || subtypes.includes("Role")) newestOnly.push(object);
  }
  if (legends.length < 2 && newestOnly.length < 2) return;
  findings.legends.push(...groupsOf(legends, (object) => `${derived.controllerOf(object)} ${derived.of(object).name}`));
  // 704.5k and 704.5z.
  const rivalry = (object: GameObject): string =>
    derived.of(object).supertypes.includes("World") ? "world" : `${derived.controllerOf(object)} ${object.attachedTo}`;
  for (const group of groupsOf(newestOnly, rivalry)) {
    for (const object of group.sort((a, b) => b.timestamp - a.timestamp).slice(1)) findings.bury(object);
  }
}

function check(game: Game): Findings {
  const findings = new Findings();
  const checkZone = (zone: readonly GameObject[]): void => {
    for (const object of zone) {
      if (object.kind !== "card") findings.vanishing.push(object);
      else if (object.mayReturnToCommand) findings.commanders.push(object);
    }
  };
  for (const player of game.state.players) {
    const loss = player.lost ? undefined : lossOf(game, player);
    if (loss && !isUnder(game, player.id, "cantLose")) findings.losses.push([player.id, loss]);
    player.drewFromEmptyLibrary = false;
  }
  checkPermanents(game, findings);
  if (game.state.hasStrays) {
    game.state.hasStrays = false;
    checkZone(game.state.exile);
    for (const { hand, graveyard, library } of game.state.players) [hand, graveyard, library].forEach(checkZone);
  }
  return findings;
}

function* makeChoices(game: Game, findings: Findings): Process {
  for (const group of findings.legends) {
    const [first] = group;
    if (!first) continue;
    const prompt = `Choose the ${characteristicsOf(game, first).name} to keep`;
    const ids = group.map(({ id }) => id);
    const kept = yield* chooseEntity(game, { player: controllerOf(game, first), prompt, purpose: "gain" }, ids);
    for (const object of group) if (object.id !== kept) findings.bury(object);
  }
  for (const card of findings.commanders) {
    card.mayReturnToCommand = undefined;
    const prompt = `Put ${faceUpValuesOf(game, card).name} into the command zone?`;
    if (yield* confirm(game, { player: card.owner, prompt })) findings.moves.push({ object: card.id, to: "command" });
  }
  for (const battle of findings.unprotected) yield* chooseProtector(game, battle);
}

function* carryOut(game: Game, findings: Findings): Process {
  yield* makeChoices(game, findings);
  dropObjects(
    game,
    findings.vanishing.filter(({ id }) => game.current(id)),
  );
  yield* moveObjects(game, [...findings.moves, ...destructionOf(game, findings.destroyed, { byRule: true })]);
  // These come second so that what died is remembered as it was before any of this (704.8).
  for (const id of findings.loose) {
    // 702.103f: a bestowed Aura becomes a creature again.
    const { cast } = game.object(id);
    if (cast?.bestowed) cast.bestowed = false;
    game.changed();
    unattach(game, id);
  }
  for (const { id, counters } of findings.opposedCounters) {
    const pairs = Math.min(counters["+1/+1"] ?? 0, counters["-1/-1"] ?? 0);
    for (const counter of ["+1/+1", "-1/-1"]) removeCounters(game, id, counter, pairs);
  }
}

/** Checks once, and gives what has to be done, if anything (704). */
export function stateBasedActions(game: Game): Process | undefined {
  const findings = check(game);
  return findings.isEmpty ? undefined : actOn(game, findings);
}

function* actOn(game: Game, findings: Findings): Process {
  const losses = new Map(findings.losses);
  const survivors = game.playersInOrder().filter((player) => !losses.has(player));
  if (survivors.length > 1) yield* simultaneously(game, carryOut(game, findings));
  loseTogether(game, losses);
}
