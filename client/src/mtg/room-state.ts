import type { Room } from "@colyseus/sdk";
import { useEffect, useState } from "react";

/** What `read` makes of a room's state, made anew after each patch. `read` must be the same function every time. */
export function useRoomState<State, Value>(
  room: Room<unknown, State> | undefined,
  read: (room: Room<unknown, State>) => Value,
): Value | undefined {
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    if (!room) return;
    const update = (): void => setValue(read(room));
    update();
    room.onStateChange(update);
    return () => room.onStateChange.remove(update);
  }, [room, read]);
  return value;
}
