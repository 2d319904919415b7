import type { EventView } from "../state/events.ts";
import type { LossReason, Outcome, ZoneName } from "../state/vocabulary.ts";

type Named = { readonly name?: string };

const LOSSES: Record<LossReason, string> = {
  life: "loses, with no life left",
  poison: "loses to poison",
  library: "loses, unable to draw",
  commanderDamage: "loses to commander damage",
  conceded: "concedes",
  effect: "loses the game",
};

const DRAWS: Partial<Record<Outcome["reason"], string>> = {
  loop: ": a mandatory loop cannot end",
  limit: ": it has grown past the table's limits",
};

const PLACES: Record<ZoneName, string> = {
  library: "the library",
  hand: "hand",
  graveyard: "the graveyard",
  battlefield: "the battlefield",
  stack: "the stack",
  exile: "exile",
  command: "the command zone",
};

const VERBS = { draw: "draws", discard: "discards", mill: "mills", sacrifice: "sacrifices", playLand: "plays" };

function nameOf({ name }: Named): string {
  return name ?? "a card";
}

function describeMove(event: Extract<EventView, { type: "moved" }>, player: string): string | undefined {
  const { cause, from, to } = event;
  const name = event.object.name ?? nameOf(event.was ?? {});
  if (cause === "cast" || cause === "mulligan" || (from === "stack" && to === "graveyard")) return undefined;
  if (cause === "destroy") return `${name} is destroyed.`;
  if (cause && cause !== "resolve" && cause !== "counter") return `${player} ${VERBS[cause]} ${name}.`;
  if (!from) return `${player} creates ${name}.`;
  if (to === "battlefield") return `${name} enters the battlefield.`;
  return from === "battlefield" && to === "graveyard"
    ? `${name} dies.`
    : `${name} goes from ${PLACES[from]} to ${PLACES[to]}.`;
}

function sentenceOf(event: EventView, playerNames: readonly string[]): string | undefined {
  const player = ("player" in event && event.player !== undefined ? playerNames[event.player] : undefined) ?? "";
  const object = "object" in event ? nameOf(event.object) : "";
  const target = "target" in event ? nameOf(event.target) : "";
  const source = "source" in event ? nameOf(event.source) : "";
  switch (event.type) {
    case "gameStarted":
      return `${player} goes first.`;
    case "mulligan":
      return `${player} takes a mulligan to ${event.amount}.`;
    case "kept":
      return `${player} keeps a hand of ${event.amount}.`;
    case "turn":
      return `Turn ${event.number}: ${player}.`;
    case "moved":
      return describeMove(event, player);
    case "cast":
      return `${player} casts ${object}.`;
    case "copied":
      return `${player} copies ${object}.`;
    case "activated":
      return `${player} activates ${object}: ${event.text}`;
    case "triggered":
      return `${object} triggers: ${event.text}`;
    case "targeted":
      return `${source} targets ${target}.`;
    case "resolved":
      return `${object} resolves.`;
    case "countered":
      return `${object} is countered.`;
    case "fizzled":
      return `${object} does not resolve.`;
    case "reversed":
      return `${player} takes back an unfinished action.`;
    case "damage":
      return `${source} deals ${event.amount} damage to ${target}.`;
    case "prevented":
      return `${event.amount} damage from ${source} to ${target} is prevented.`;
    case "life":
      return `${player} ${event.amount > 0 ? "gains" : "loses"} ${Math.abs(event.amount)} life (now ${event.total}).`;
    case "counters": {
      const count = Math.abs(event.amount);
      return `${target} ${event.amount > 0 ? "gets" : "loses"} ${count} ${event.counter} counter${count === 1 ? "" : "s"}.`;
    }
    case "turnedFaceUp":
      return `${object} is turned face up.`;
    case "transformed":
      return `A permanent transforms into ${object}.`;
    case "regenerated":
      return `${object} regenerates.`;
    case "attached":
      return `${object} is attached to ${target}.`;
    case "unattached":
      return `${object} becomes unattached.`;
    case "controlChanged":
      return `${player} gains control of ${object}.`;
    case "attacks":
    case "blocks":
      return `${object} ${event.type} ${target}.`;
    case "revealed":
    case "lookedAt":
      return `${player} ${event.type === "revealed" ? "reveals" : "looks at"} ${event.cards.map(nameOf).join(", ")}.`;
    case "did":
      if (event.deed === "commits a crime" || event.deed === "is unblocked") return undefined;
      return `${[event.subject ? nameOf(event.subject) : player, event.deed, event.other && nameOf(event.other)].filter(Boolean).join(" ")}${event.amount === undefined ? "" : ` (${event.amount})`}.`;
    case "daytime":
      return `It becomes ${event.daytime}.`;
    case "shuffled":
      return `${player} shuffles.`;
    case "note":
      return `${player} ${event.text}.`;
    case "lost":
      return `${player} ${LOSSES[event.reason]}.`;
    case "gameOver": {
      const { winners, reason } = event.outcome;
      if (winners.length === 0) return `The game is a draw${DRAWS[reason] ?? ""}.`;
      return `${winners.map((seat) => playerNames[seat]).join(" and ")} wins.`;
    }
    default:
      return undefined;
  }
}

/** A line for the log, or nothing for an event too small to mention, such as a step or a tap. */
export function describeEvent(event: EventView, playerNames: readonly string[]): string | undefined {
  const sentence = sentenceOf(event, playerNames);
  return sentence?.startsWith("a ") ? sentence.replace(/^a (face-down )?card/, "A $1card") : sentence;
}
