import type { Room } from "@colyseus/sdk";
import { type ReactElement, useCallback, useEffect, useEffectEvent, useState } from "react";
import { Link } from "wouter";
import type { CommonServerMessages } from "../../../schema/common.ts";
import { type JoinTarget, type LinkStatus, stayJoined } from "../../../src/sdk/rejoin.ts";
import { toast } from "../ui/toasts.tsx";
import { client } from "./session.ts";

export interface RoomLink<State> {
  /** The latest room whose state has arrived. It stays while the link is down, so that the screen does too. */
  readonly room: Room<unknown, State> | undefined;
  readonly status: LinkStatus;
  readonly canSave: boolean;
  rejoin(): void;
}

/** Stays in a room while the component is mounted. `onRoom` gets each new room before any of its messages. */
export function useRoomLink<State>(target: JoinTarget, onRoom?: (room: Room<unknown, State>) => void): RoomLink<State> {
  const [room, setRoom] = useState<Room<unknown, State>>();
  const [status, setStatus] = useState<LinkStatus>({ phase: "connecting" });
  const [canSave, setCanSave] = useState(true);
  const [rejoins, setRejoins] = useState(0);
  const targetKey = JSON.stringify(target);
  const adopt = useEffectEvent((joined: Room<unknown, State>) => {
    setCanSave(true);
    joined.onMessage("storage", ({ available }: CommonServerMessages["storage"]) => setCanSave(available));
    joined.onMessage("error", ({ message }: CommonServerMessages["error"]) => toast(message, true));
    joined.onMessage("*", () => undefined);
    onRoom?.(joined);
    // Last, because the SDK skips the handler after one that removes itself.
    joined.onStateChange.once(() => setRoom(joined));
  });
  useEffect(
    () =>
      stayJoined<State>(client, JSON.parse(targetKey) as JoinTarget, {
        onRoom: (joined) => adopt(joined),
        onStatus: setStatus,
      }),
    [targetKey, rejoins],
  );
  return { room, status, canSave, rejoin: useCallback(() => setRejoins((count) => count + 1), []) };
}

/** Says what is wrong with the link, if anything, and what to do. Put it last in the screen. */
export function LinkNotice<State>({ link }: { readonly link: RoomLink<State> }): ReactElement | null {
  const { status } = link;
  if (status.phase === "ended") {
    return (
      <div className="centered link-ended">
        <div className="panel stack" role="alert">
          <p>{status.problem.message}</p>
          <div className="row">
            <button className="primary" onClick={link.rejoin}>
              {status.problem.code === "signed_in_elsewhere" ? "Play here instead" : "Try again"}
            </button>
            <Link className="button" href="~/">
              Back to the hall
            </Link>
          </div>
        </div>
      </div>
    );
  }
  const text =
    status.phase === "retrying"
      ? `${status.problem.message} Reconnecting…`
      : !link.room
        ? "Joining…"
        : !link.canSave && "The server cannot save right now. Play goes on by itself when it can.";
  return text ? (
    <p className="toast link-notice" role="status">
      {text}
    </p>
  ) : null;
}
