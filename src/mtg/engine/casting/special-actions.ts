import { PREPARED, type Cost } from "../../abilities/index.ts";
import { adjustCounters } from "../actions/counters.ts";
import { addCounters, moveObjects, simultaneously, turnFaceUp } from "../actions/index.ts";
import { billOf, mentionsX } from "../costs/bill.ts";
import { describeCosts } from "../costs/describe.ts";
import { canPay, pay } from "../costs/pay.ts";
import { chooseNumber } from "../decisions/ask.ts";
import { indexOf } from "../layers/ability-index.ts";
import { characteristicsOf, derive } from "../layers/index.ts";
import { faceUpValuesOf, printedOf } from "../layers/printed.ts";
import { costsOfMana } from "../layers/uniform.ts";
import { lockedDoors, unlock } from "../rules/rooms.ts";
import { greatestPayable } from "../stack/modes.ts";
import { contextOf } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import { buildObject, type GameObject } from "../state/object.ts";
import { MANIFESTED, NO_OBJECT, type PlayerId } from "../state/vocabulary.ts";
import { cast, describeWay } from "./cast.ts";
import { anyCardMay, outlookOf } from "./outlook.ts";
import type { Play } from "./plays.ts";
import { castingRulesOf, type RuleOf } from "./spell.ts";
import { hasSorceryTiming, isSplitSecond } from "./timing.ts";
import { considering, isForbidden, isQuick, waysToCast } from "./ways.ts";

/** A special action with a cost (116), if the cost can be paid. */
function priced(
  game: Game,
  player: PlayerId,
  object: GameObject,
  verb: string,
  costs: readonly Cost[],
  act: () => Process<unknown> | undefined,
): Play[] {
  const context = contextOf(object.id, player);
  const isPayableWith = (x: number): boolean => canPay(game, billOf(game, costs, { ...context, x }));
  if (!isPayableWith(0)) return [];
  function* run(byHand: boolean): Process {
    const asking = {
      player,
      prompt: "Choose X",
      purpose: "gain",
      source: object.id,
      cancellable: true,
      min: 0,
    } as const;
    const x = mentionsX(costs)
      ? yield* chooseNumber(game, { ...asking, max: greatestPayable(isPayableWith) })
      : undefined;
    yield* pay(game, billOf(game, costs, { ...context, x }), { byHand, cancellable: true });
    yield* act() ?? [];
  }
  return [
    { action: { kind: "special", label: `${verb} (${describeCosts(game, costs, context)})`, object: object.id }, run },
  ];
}

/** 702.37e and 701.40b. Morph cannot be used if the permanent would not have it when face up. */
function turningUp(game: Game, player: PlayerId, object: GameObject): Play[] {
  const before = game.derived;
  object.faceDown = false;
  game.changed();
  const rules = [...castingRulesOf(characteristicsOf(game, object), "morph")];
  object.faceDown = true;
  game.derived = before;
  const { name, types, manaCost } = faceUpValuesOf(game, object);
  if (object.designations?.includes(MANIFESTED) && types.includes("Creature") && manaCost !== "") {
    rules.push({ kind: "morph", costs: [{ kind: "mana", mana: manaCost }] });
  }
  return rules.flatMap(({ costs, mega }) => {
    function* turnUp(): Process {
      if (turnFaceUp(game, object.id) && mega) yield* addCounters(game, object.id, "+1/+1", 1);
    }
    return priced(game, player, object, `Turn ${name} face up`, costs, () => simultaneously(game, turnUp()));
  });
}

function isTimeFor(game: Game, player: PlayerId, card: GameObject, { timing }: RuleOf<"setAside">): boolean {
  if (timing === "yourTurn") return game.state.turn.activePlayer === player;
  const way = { card, face: 0 };
  if (timing === "sorcery") return hasSorceryTiming(game, player);
  const timely = hasSorceryTiming(game, player) || (isQuick(game, player, way) && !isSplitSecond(game));
  return timely && !considering(game, player, way, (spell) => isForbidden(game, spell));
}

function settingAside(game: Game, player: PlayerId, card: GameObject, rule: RuleOf<"setAside">): Play[] {
  if (!isTimeFor(game, player, card, rule)) return [];
  const { verb, costs, designation, faceDown, timeCounters = 0 } = rule;
  function* exile(): Process {
    const [exiled] = yield* moveObjects(game, [{ object: card.id, to: "exile", faceDown }]);
    if (exiled?.zone !== "exile") return;
    Object.assign(exiled, { designations: designation && [designation], seenBy: faceDown && [player] });
    game.changed();
    adjustCounters(game, exiled.id, "time", timeCounters);
  }
  return priced(game, player, card, `${verb} ${characteristicsOf(game, card).name}`, costs, exile);
}

/** 722.3c. The copy in exile is made only as it is cast, since nothing else can be done with it. */
function preparedSpells(game: Game, player: PlayerId, permanent: GameObject): Play[] {
  const card = game.cardOf(permanent);
  const values = card?.layout === "prepare" ? printedOf(card).faces[1] : undefined;
  if (!values) return [];
  const seed = { kind: "copy", owner: player, zone: "exile", values } as const;
  const imagined = buildObject(seed, { id: NO_OBJECT, timestamp: permanent.timestamp, arrivedOn: permanent.arrivedOn });
  return waysToCast(game, player, imagined, { allowed: true }).map((way) => {
    function* run(byHand: boolean): Process {
      const copy = game.create(seed);
      game.state.exile.push(copy);
      yield* cast(game, player, { ...way, card: copy }, byHand);
      permanent.designations = permanent.designations?.filter((name) => name !== PREPARED);
      game.changed();
    }
    return { action: { kind: "cast", label: describeWay(game, way), object: permanent.id }, run };
  });
}

function unlocking(game: Game, player: PlayerId, room: GameObject): Play[] {
  return lockedDoors(game, room).flatMap(({ face, values }) =>
    priced(
      game,
      player,
      room,
      `Unlock ${values.name}`,
      costsOfMana(values.manaCost),
      () => void unlock(game, room, face),
    ),
  );
}

export function specialActionsOf(game: Game, player: PlayerId): Play[] {
  const plays: Play[] = [];
  const derived = derive(game);
  const isMain = hasSorceryTiming(game, player);
  for (const object of game.state.battlefield) {
    if (derived.controllerOf(object) !== player) continue;
    if (object.faceDown) plays.push(...turningUp(game, player, object));
    if (object.designations?.includes(PREPARED)) plays.push(...preparedSpells(game, player, object));
    if (isMain && derived.of(object).subtypes.includes("Room")) plays.push(...unlocking(game, player, object));
  }
  if (!anyCardMay(game, "actsElsewhere")) return plays;
  for (const card of game.player(player).hand) {
    if (!outlookOf(game, card).actsElsewhere) continue;
    for (const rule of indexOf(characteristicsOf(game, card)).castingRules) {
      if (rule.kind === "setAside") plays.push(...settingAside(game, player, card, rule));
    }
  }
  return plays;
}
