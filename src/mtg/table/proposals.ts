import { accept, refuse } from "../../shared/result.ts";
import type { PlayerId } from "../engine/index.ts";
import { concede, play, rewind } from "./play.ts";
import type { Motion, Proposal } from "./state.ts";
import { DONE, type Done, type Seated, type Table } from "./table.ts";

/** Motions that those present decide alone. The others wait for an absent player. */
const FOR_THOSE_PRESENT = new Set<Motion["kind"]>(["pause", "adjourn", "remove"]);

function remove(table: Table, number: PlayerId, replaceWithBot: boolean): Done {
  const seat = table.seat(number);
  if (!table.isAbsent(seat)) return refuse("not_removable", `${seat.name} has come back.`);
  if (replaceWithBot) {
    Object.assign(seat, { bot: true, ready: table.state.phase === "sideboarding" });
    table.announce(`A bot plays for ${seat.name}.`);
    return DONE;
  }
  const seatChange = { type: "event_leave", seat: number, name: seat.name, reason: "absent" } as const;
  table.announce(`${seat.name} is voted out.`, { seatChange });
  return concede(table, number, { match: true });
}

function enact(table: Table, { motion, by }: Proposal): Done {
  const { state, game } = table;
  switch (motion.kind) {
    case "pause":
    case "adjourn":
      state.pause = { kind: motion.kind, until: table.surroundings.now() + motion.ms };
      return DONE;
    case "resume":
      state.pause = undefined;
      return DONE;
    case "remove":
      return remove(table, motion.seat, motion.replaceWithBot);
    case "repeat":
      table.loop = { by, habits: motion.habits, times: motion.times, done: 0 };
      return DONE;
    case "take_back":
      if (!game || table.takeBacks.get(by)?.moveCount !== motion.moveCount) {
        return refuse("cannot_take_back", "That move can no longer be taken back.");
      }
      rewind(table, game, motion.moveCount);
      table.seat(by).hold = table.decision?.kind === "priority";
      return DONE;
    case "manual": {
      const played = play(table, { kind: "manual", command: motion.command }, { seat: by, what: "a manual command" });
      // A line often takes several commands.
      if (played.ok && table.decision?.player === by) table.seat(by).hold = true;
      return played;
    }
  }
}

function hasVote(table: Table, motion: Motion, number: PlayerId): boolean {
  const seat = table.seat(number);
  return !seat.bot && table.isContending(number) && !(FOR_THOSE_PRESENT.has(motion.kind) && table.isAbsent(seat));
}

/** Carries the proposal once nobody who has a vote is left to cast it. */
export function tally(table: Table): Done {
  const { proposal } = table.state;
  if (!proposal) return DONE;
  proposal.waitingOn = proposal.waitingOn.filter((number) => hasVote(table, proposal.motion, number));
  if (proposal.waitingOn.length > 0) return accept({ proposalId: proposal.id });
  table.state.proposal = undefined;
  // A manual command writes its own line in the game's log.
  if (proposal.motion.kind !== "manual") table.announce(`Agreed: ${proposal.text}.`);
  const enacted = enact(table, proposal);
  if (!enacted.ok) table.announce(`It could not be done: ${enacted.message}`);
  return enacted;
}

/** `text` completes "NAME proposes to". `consents` picks out those who need not be asked. */
export function propose(
  table: Table,
  { number: by, seat }: Seated,
  motion: Motion,
  text: string,
  consents: (other: Seated) => boolean = () => false,
): Done {
  const { state } = table;
  if (!table.isContending(by)) return refuse("not_playing", "You are not in a game at this table.");
  // A proposal that waits on someone who has gone must not stand in the way of voting them out.
  const overrules = motion.kind === "remove" && state.proposal?.motion.kind !== "remove";
  if (state.proposal && !overrules) return refuse("proposal_open", "Another proposal is waiting for votes.");
  const voters = table.seated().filter((other) => other.number !== by && hasVote(table, motion, other.number));
  const waitingOn = voters.filter((other) => !consents(other)).map(({ number }) => number);
  state.proposal = { id: ++state.serial, by, motion, text: `${seat.name} proposes to ${text}`, waitingOn };
  if (waitingOn.length > 0) table.announce(`${state.proposal.text}.`);
  return tally(table);
}

export function vote(
  table: Table,
  { number, seat }: Seated,
  ballot: { proposalId: number; accept: boolean; times?: number },
): Done {
  const { proposal } = table.state;
  if (proposal?.id !== ballot.proposalId) return refuse("stale_proposal", "That proposal is no longer open.");
  const withdraws = number === proposal.by && !ballot.accept;
  if (!withdraws && !proposal.waitingOn.includes(number)) return refuse("no_vote", "You have no vote to cast on that.");
  if (!ballot.accept) {
    table.state.proposal = undefined;
    table.announce(`${seat.name} ${withdraws ? "withdraws" : "declines"} the proposal.`);
    return DONE;
  }
  const { motion } = proposal;
  if (motion.kind === "repeat" && ballot.times !== undefined && ballot.times < motion.times) {
    motion.times = ballot.times;
    table.announce(`${seat.name} shortens the loop to ${motion.times} times.`);
  }
  proposal.waitingOn = proposal.waitingOn.filter((other) => other !== number);
  tally(table);
  return DONE;
}
