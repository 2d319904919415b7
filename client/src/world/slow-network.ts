import type { Room } from "@colyseus/sdk";

export interface NetworkFaults {
  /** Added in each direction. */
  readonly delayMs: number;
  readonly jitterMs: number;
  /** The connection is cut this often, or never if 0. */
  readonly dropSeconds: number;
}

export const NO_FAULTS: NetworkFaults = { delayMs: 0, jitterMs: 0, dropSeconds: 0 };

/** Makes a room's connection as bad as `faults` says at each moment. Frames keep their order, as they do in TCP. */
export function slowDown(room: Room, faults: () => NetworkFaults): void {
  const line = (): ((action: () => void) => void) => {
    const waiting: (() => void)[] = [];
    return (action) => {
      const { delayMs, jitterMs } = faults();
      if (delayMs + jitterMs === 0 && waiting.length === 0) return action();
      waiting.push(action);
      setTimeout(() => waiting.shift()?.(), delayMs + (2 * Math.random() - 1) * jitterMs);
    };
  };
  const { connection } = room;
  const { onmessage, onclose } = connection.events;
  const send = connection.send.bind(connection);
  const [inbound, outbound] = [line(), line()];
  connection.events.onmessage = (event: MessageEvent) => inbound(() => onmessage?.(event));
  connection.events.onclose = (event: CloseEvent) => inbound(() => onclose?.(event));
  connection.send = (frame) => {
    // The SDK reuses its buffer.
    const copy = frame.slice();
    outbound(() => connection.isOpen && send(copy));
  };

  let seconds = 0;
  const timer = setInterval(() => {
    const { dropSeconds } = faults();
    if (!connection.isOpen) clearInterval(timer);
    else if (dropSeconds > 0 && ++seconds >= dropSeconds) connection.close();
  }, 1000);
}
