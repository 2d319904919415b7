import * as act from "../actions/index.ts";
import { copyStackObject, offerPayment, putTriggerOnStack } from "../casting/index.ts";
import { copiableValuesOf } from "../layers/index.ts";
import { faceUpValuesOf } from "../layers/printed.ts";
import { contextOf } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import type { ObjectId, PlayerId } from "../state/vocabulary.ts";
import { cardsIn, castFor, place, search } from "./cards.ts";
import { MANUAL_TRIGGER } from "./check.ts";
import type { ManualCommand } from "./command.ts";
import { describeManual } from "./describe.ts";
import { beginLasting } from "./lasting.ts";
import { tokenValues } from "./typed.ts";

function copy(game: Game, player: PlayerId, id: ObjectId): Process<unknown> {
  const original = game.object(id);
  if (original.zone === "stack") return copyStackObject(game, id, player, true);
  return act.createTokens(game, player, [copiableValuesOf(game, original)], 1);
}

/** It does nothing as it resolves. It gives the others their chance to respond, and then stops for its controller. */
function trigger(game: Game, player: PlayerId, source: ObjectId, text: string | undefined): Process {
  return putTriggerOnStack(game, {
    text: text ?? faceUpValuesOf(game, game.object(source)).unread.join("\n"),
    keyword: MANUAL_TRIGGER,
    body: { targets: [], effect: { kind: "sequence", effects: [] } },
    context: contextOf(source, player),
  });
}

function* pay(game: Game, player: PlayerId, source: ObjectId, mana: string): Process {
  const paid = yield* offerPayment(game, player, [{ kind: "mana", mana }], contextOf(source, player));
  act.emit(game, { type: "note", player, text: `${paid ? "pays" : "does not pay"} ${mana}` });
}

/** Gives the process of an action that may ask for decisions. Any other is done by the time that it returns. */
function begin(game: Game, command: ManualCommand): Process<unknown> | undefined {
  const { player, source = 0, action } = command;
  switch (action.kind) {
    case "move":
      return place(game, action.objects, action);
    case "move_top":
      return place(game, cardsIn(game, { player: action.player, zone: "library", top: action.amount }), action);
    case "tap":
    case "untap":
      return void act[action.kind](game, action.objects);
    case "transform":
      return void action.objects.forEach((id) => act.transform(game, id));
    case "turn_face_up":
      return void action.objects.forEach((id) => act.turnFaceUp(game, id));
    case "destroy":
    case "sacrifice":
      return act[action.kind](game, action.objects);
    case "counters":
      if (action.amount > 0) return act.addCounters(game, action.target, action.counter, action.amount);
      return void act.removeCounters(game, action.target, action.counter, -action.amount);
    case "life":
      return (action.amount < 0 ? act.loseLife : act.gainLife)(game, action.player, Math.abs(action.amount));
    case "draw":
      return act.draw(game, action.player, action.amount);
    case "damage":
      return act.dealDamage(game, [{ source, target: action.target, amount: action.amount }]);
    case "mana":
      return void act.addMana(game, action.player, action.mana, contextOf(source, player));
    case "pay":
      return pay(game, player, source, action.cost);
    case "token":
      return act.createTokens(game, action.player, [tokenValues(action.token)], action.amount);
    case "look":
      return void act.lookAt(game, player, cardsIn(game, action));
    case "reveal":
      return void act.reveal(game, action.player, cardsIn(game, action));
    case "reveal_cards":
      return void act.reveal(game, player, action.objects);
    case "search":
      return search(game, player, action);
    case "shuffle":
      return void act.shuffleLibrary(game, action.player);
    case "attach":
      return void (action.target === undefined
        ? act.unattach(game, action.object)
        : act.attach(game, action.object, action.target));
    case "copy":
      return copy(game, player, action.object);
    case "trigger":
      return trigger(game, player, source, action.text);
    case "cast":
      return castFor(game, player, action);
    default:
      return void beginLasting(game, command, action);
  }
}

/** Does a checked command through the engine's own actions, so that replacement effects and triggers apply. */
export function* carryOut(game: Game, command: ManualCommand): Process {
  act.emit(game, { type: "note", player: command.player, text: `acts by hand to ${describeManual(game, command)}` });
  yield* begin(game, command) ?? [];
}
