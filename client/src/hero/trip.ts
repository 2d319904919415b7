import type { Room } from "@colyseus/sdk";
import { useEffect, useState } from "react";
import { create } from "zustand";
import type { AnswerOf, HeroServerMessages, PayloadOf, PlayerCommand } from "../../../schema/hero-messages.ts";
import type { ExcursionState } from "../../../schema/hero.ts";
import type { AwaySummary } from "../../../src/hero/summary.ts";
import type { HeroView } from "../../../src/hero/view.ts";
import { newCommandId } from "../shell/api.ts";
import { sentenceFor, toast } from "../ui/toasts.tsx";
import { type FeedLine, feedLinesFor } from "./words.ts";

export type HeroSnapshot = HeroView & { name: string };
export type HeroEvent = {
  [Type in keyof HeroServerMessages]: { type: Type; payload: HeroServerMessages[Type] };
}[keyof HeroServerMessages];

interface Trip {
  readonly room?: Room<unknown, ExcursionState>;
  readonly hero?: HeroSnapshot;
  readonly allowSpectators: boolean;
  readonly spectators: number;
  /** `performance.now()` less this is the hero's clock. */
  readonly clockOrigin: number;
  readonly feed: readonly (FeedLine & { id: number })[];
  readonly merchant?: HeroServerMessages["npc_encounter"];
  readonly killedBy?: string;
  readonly away?: AwaySummary;
}

const FEED_LINES = 40;
const SUMMARY_AFTER_MS = 60_000;
const RETRY_PAUSE_MS = 2000;
const RETRIES = 8;

export const useTrip = create<Trip>(() => ({ allowSpectators: false, spectators: 0, clockOrigin: 0, feed: [] }));

const listeners = new Set<(event: HeroEvent) => void>();
let linesWritten = 0;

export function onHeroEvent(listener: (event: HeroEvent) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

function hear(event: HeroEvent): void {
  const lines = feedLinesFor(event).map((line) => ({ ...line, id: ++linesWritten }));
  if (lines.length > 0) useTrip.setState(({ feed }) => ({ feed: [...lines, ...feed].slice(0, FEED_LINES) }));
  if (event.type === "npc_encounter") useTrip.setState({ merchant: event.payload });
  if (event.type === "hero_died") useTrip.setState({ killedBy: event.payload.killedBy });
  if (event.type === "offline_summary" && event.payload.awayMs >= SUMMARY_AFTER_MS)
    useTrip.setState({ away: event.payload });
  for (const listener of listeners) listener(event);
}

/** Feeds the store from a room, which is a new one after each reconnection. */
export function follow(room: Room<unknown, ExcursionState>): void {
  useTrip.setState({ room });
  room.onMessage("*", (type, payload: unknown) => hear({ type, payload } as HeroEvent));
  room.onStateChange(({ hero, allowSpectators, spectators }) => {
    const { hero: before, clockOrigin } = useTrip.getState();
    useTrip.setState({
      hero: hero.toJSON() as unknown as HeroSnapshot,
      allowSpectators,
      spectators,
      clockOrigin: before?.time === hero.time ? clockOrigin : performance.now() - hero.time,
    });
  });
}

export function forgetTrip(): void {
  useTrip.setState(useTrip.getInitialState(), true);
}

/** A command that gets no answer is sent again under the same id, so it is never lost in a drop, nor done twice. */
async function deliver(
  name: string,
  payload: object,
  showProblem = (text: string): void => toast(text, true),
): Promise<unknown> {
  const message = { ...payload, commandId: newCommandId() };
  for (let retries = RETRIES; ; retries--) {
    try {
      const { room } = useTrip.getState();
      if (!room) return undefined;
      if (!room.connection.isOpen) throw new Error("The server cannot be reached. Try again in a moment.");
      return await room.request(name, message);
    } catch (error) {
      if ((error as { reason?: { code?: string } }).reason?.code || retries === 0)
        return void showProblem(sentenceFor(error));
      await new Promise((resolve) => setTimeout(resolve, RETRY_PAUSE_MS));
    }
  }
}

/** Gives undefined after a refusal, which it shows. */
export function command<Name extends PlayerCommand>(
  name: Name,
  payload: PayloadOf<Name>,
  showProblem?: (text: string) => void,
): Promise<AnswerOf<Name> | undefined> {
  return deliver(name, payload, showProblem) as Promise<AnswerOf<Name> | undefined>;
}

export function allowSpectators(allow: boolean): void {
  void deliver("allow_spectators", { allow });
}

/** The hero's clock, read twice a second. */
export function useHeroTime(): number {
  const clockOrigin = useTrip((trip) => trip.clockOrigin);
  const time = useTrip((trip) => trip.hero?.time ?? 0);
  const [now, setNow] = useState(() => performance.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), 500);
    return () => clearInterval(timer);
  }, []);
  return Math.max(time, now - clockOrigin);
}
