import { mention } from "../actions/index.ts";
import { faceUpValuesOf } from "../layers/printed.ts";
import type { Game } from "../state/game.ts";
import type { Entity } from "../state/vocabulary.ts";
import { entitiesIn } from "./check.ts";
import type { ManualAction, ManualCommand, Placement } from "./command.ts";

const MOST_NAMED = 8;
const PLACES = {
  hand: "its owner's hand",
  battlefield: "the battlefield",
  graveyard: "the graveyard",
  exile: "exile",
  command: "the command zone",
  top: "the top of the library",
  bottom: "the bottom of the library",
};
const DURATIONS = { endOfTurn: " until end of turn", whileSourceRemains: " while the source remains", forever: "" };
const COMBAT = {
  unrestricted: "attack and block without restriction",
  cantAttack: "unable to attack",
  cantBlock: "unable to block",
  cantBeBlocked: "unblockable",
};

/** Everyone reads this before anything is done, so it names no hidden card. */
function nameOf(game: Game, entity: Entity): string {
  const { name, hiddenIn } = mention(game, entity);
  return hiddenIn ? "a card in their hand" : name;
}

function listOf(game: Game, entities: readonly Entity[]): string {
  const more = entities.length - MOST_NAMED;
  const names = entities.slice(0, MOST_NAMED).map((entity) => nameOf(game, entity));
  return names.join(", ") + (more > 0 ? ` and ${more} more` : "");
}

function placeOf({ to, tapped, faceDown }: Placement): string {
  return `to ${PLACES[to]}${tapped ? " tapped" : ""}${faceDown ? " face down" : ""}`;
}

function signed(amount: number): string {
  return amount < 0 ? String(amount) : `+${amount}`;
}

function deedOf(game: Game, action: ManualAction): string {
  const them = listOf(game, entitiesIn(action));
  const who = "player" in action ? nameOf(game, action.player) : "";
  const cards =
    "zone" in action
      ? `${action.top && action.zone === "library" ? `the top ${action.top} of ` : ""}${who}'s ${action.zone}`
      : "";
  switch (action.kind) {
    case "move": {
      const control = action.controller === undefined ? "" : ` under ${nameOf(game, action.controller)}'s control`;
      return `move ${them} ${placeOf(action)}${control}`;
    }
    case "move_top":
      return `move the top ${action.amount} of ${who}'s library ${placeOf(action)}`;
    case "turn_face_up":
      return `turn ${them} face up`;
    case "counters":
      return `change the ${action.counter} counters on ${them} by ${signed(action.amount)}`;
    case "life":
      return `have ${who} ${action.amount < 0 ? "lose" : "gain"} ${Math.abs(action.amount)} life`;
    case "draw":
      return `have ${who} draw ${action.amount}`;
    case "damage":
      return `deal ${action.amount} damage to ${them}`;
    case "mana":
      return `have ${who} add ${action.mana.map((kind) => `{${kind}}`).join("")}`;
    case "pay":
      return `pay ${action.cost}`;
    case "token": {
      const { name, typeLine, colors, power, toughness, text } = action.token;
      const traits = [
        power === undefined ? "" : `${power}/${toughness}`,
        colors.join(""),
        typeLine,
        text && `with "${text}"`,
      ];
      return `have ${who} create ${action.amount} ${name} (${traits.filter(Boolean).join(" ")})`;
    }
    case "look":
      return `look at ${cards}`;
    case "reveal":
      return `reveal ${cards}`;
    case "reveal_cards":
      return `reveal ${them}`;
    case "search":
      return `search ${cards} and move up to ${action.amount} ${placeOf(action)}${action.reveal ? ", revealed" : ""}`;
    case "shuffle":
      return `shuffle ${who}'s library`;
    case "stats":
      return action.set
        ? `make ${them} ${action.power}/${action.toughness}`
        : `give ${them} ${signed(action.power)}/${signed(action.toughness)}`;
    case "keyword":
      return action.remove ? `take ${action.keyword} from ${them}` : `give ${them} ${action.keyword}`;
    case "control":
      return `give ${who} control of ${them}`;
    case "combat":
      return `make ${them} ${COMBAT[action.rule]}`;
    case "attach":
      return action.target === undefined
        ? `unattach ${them}`
        : `attach ${nameOf(game, action.object)} to ${nameOf(game, action.target)}`;
    case "trigger":
      return `put a trigger on the stack${action.text ? ` ("${action.text}")` : ""}`;
    case "cast":
      return `cast ${them} ${action.cost ? `for ${action.cost}` : "for free"}`;
    default:
      return `${action.kind} ${them}`;
  }
}

/** Completes "proposes to". Using a card as the source shows which card it is. */
export function describeManual(game: Game, { source, action }: ManualCommand): string {
  const duration = "duration" in action ? DURATIONS[action.duration] : "";
  const reason = source === undefined ? "by an admin's order" : `for ${faceUpValuesOf(game, game.object(source)).name}`;
  return `${deedOf(game, action)}${duration}, ${reason}`;
}
