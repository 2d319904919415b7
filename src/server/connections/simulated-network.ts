import type { WebSocket } from "ws";
import type { Settings } from "../settings.ts";

/** Holds each action back for the delay and some jitter, and keeps their order as TCP would. */
function delayLine(delayMs: number, jitterMs: number): (action: () => void) => void {
  let previous: Promise<unknown> = Promise.resolve();
  return (action) => {
    const wait = new Promise((resolve) =>
      setTimeout(resolve, Math.max(0, delayMs + (2 * Math.random() - 1) * jitterMs)),
    );
    previous = previous.then(() => wait).then(action);
  };
}

/** For development: delay and jitter in each direction, and a connection that drops now and then. */
export function simulateNetwork(socket: WebSocket, settings: Settings): void {
  const { GAME_SIMULATED_DELAY_MS: delay, GAME_SIMULATED_JITTER_MS: jitter } = settings;
  if (delay > 0 || jitter > 0) {
    const outbound = delayLine(delay, jitter);
    for (const method of ["send", "ping", "close"] as const) {
      const original = socket[method].bind(socket) as (...values: unknown[]) => void;
      socket[method] = (...values: unknown[]): void => outbound(() => original(...values));
    }
    const inbound = delayLine(delay, jitter);
    const emit = socket.emit.bind(socket);
    socket.emit = (event, ...values: unknown[]): boolean => {
      inbound(() => emit(event, ...values));
      return true;
    };
  }
  if (settings.GAME_SIMULATED_DROP_SECONDS > 0) {
    const lifeMs = (0.5 + Math.random()) * settings.GAME_SIMULATED_DROP_SECONDS * 1000;
    const timer = setTimeout(() => socket.terminate(), lifeMs);
    socket.once("close", () => clearTimeout(timer));
  }
}
