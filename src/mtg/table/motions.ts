import { refuse } from "../../shared/result.ts";
import type { PlayerId } from "../engine/index.ts";
import type { ManualCommand } from "../engine/manual/command.ts";
import { checkManual, describeManual, secretsTouched } from "../engine/manual/index.ts";
import { pendingDecision } from "./answers.ts";
import { isRemovable } from "./clocks.ts";
import { habitOf } from "./habits.ts";
import { checkPlaying } from "./play.ts";
import { propose } from "./proposals.ts";
import type { Done, Seated, Table } from "./table.ts";

const UNITS = { pause: { name: "minute", ms: 60_000 }, adjourn: { name: "day", ms: 86_400_000 } };

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function proposePause(table: Table, seated: Seated, kind: "pause" | "adjourn", length: number): Done {
  if (table.state.pause?.kind === "admin") return refuse("paused", "An admin has paused the game.");
  const unit = UNITS[kind];
  return propose(table, seated, { kind, ms: length * unit.ms }, `${kind} for up to ${counted(length, unit.name)}`);
}

/** Before the agreed time it needs everyone. After it, nobody can hold the game up by staying away. */
export function proposeResuming(table: Table, seated: Seated): Done {
  const { pause } = table.state;
  if (!pause) return refuse("not_paused", "The game is not paused.");
  if (pause.until === undefined) return refuse("paused", "Only an admin can end this pause.");
  const isDue = table.surroundings.now() >= pause.until;
  if (isDue && table.isContending(seated.number)) table.state.proposal = undefined;
  return propose(table, seated, { kind: "resume" }, "resume", () => isDue);
}

export function proposeRemoval(
  table: Table,
  seated: Seated,
  { seat, replaceWithBot }: { seat: PlayerId; replaceWithBot: boolean },
): Done {
  const absentee = table.state.seats[seat];
  if (table.state.pause) return checkPlaying(table);
  if (!absentee || !isRemovable(table, seat)) {
    return refuse("not_removable", "That player has not been absent for longer than the table allows.");
  }
  const text = replaceWithBot ? `let a bot play for ${absentee.name}` : `vote ${absentee.name} out`;
  return propose(table, seated, { kind: "remove", seat, replaceWithBot }, text);
}

export function proposeTakeBack(table: Table, seated: Seated): Done {
  const playing = checkPlaying(table);
  if (!playing.ok) return playing;
  const point = table.loop ? undefined : table.takeBacks.get(seated.number);
  if (!point) return refuse("cannot_take_back", "You have no move to take back, or it has shown something hidden.");
  return propose(table, seated, { kind: "take_back", moveCount: point.moveCount }, `take back ${point.what}`);
}

/** CR 732.2: everything from the player's last `actions` actions up to now is done again, with the same choices. */
export function proposeLoop(
  table: Table,
  seated: Seated,
  { decisionId, times, actions }: { decisionId: number; times: number; actions: number },
): Done {
  const pending = pendingDecision(table, seated, decisionId);
  if (!pending.ok) return pending;
  const starts = table.answersThisStep.flatMap(({ decision, answer }, index) =>
    decision.player === seated.number && answer.kind === "priority" && answer.action > 0 ? index : [],
  );
  const start = starts.at(-actions);
  if (pending.value.kind !== "priority" || start === undefined) {
    return refuse("nothing_to_repeat", "Go through the loop once in this step, and ask when you have priority again.");
  }
  const habits = table.answersThisStep.slice(start).map(({ decision, answer }) => habitOf(decision, answer));
  const text = `repeat their last ${actions === 1 ? "action" : counted(actions, "action")} ${counted(times, "time")}`;
  return propose(table, seated, { kind: "repeat", times, habits }, text);
}

export function proposeManual(table: Table, seated: Seated, wish: Required<Omit<ManualCommand, "player">>): Done {
  const playing = checkPlaying(table);
  if (!playing.ok || !table.game) return playing;
  if (table.decision?.kind !== "priority" || table.loop) {
    return refuse("not_at_priority", "Manual commands wait until a player has priority.");
  }
  const game = table.game.engine.internals;
  const command = { ...wish, player: seated.number };
  const checked = checkManual(game, command);
  if (!checked.ok) return checked;
  const exposed = secretsTouched(game, command);
  const consents = ({ number, seat }: Seated): boolean => seat.preferences.autoAccept && !exposed.includes(number);
  return propose(table, seated, { kind: "manual", command }, describeManual(game, command), consents);
}
