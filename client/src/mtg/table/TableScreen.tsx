import "./table.css";
import { type ReactElement, useEffect, useState } from "react";
import { Link, useLocation } from "wouter";
import type { MtgState } from "../../../../schema/mtg.ts";
import { LinkNotice, useRoomLink } from "../../shell/room-link.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Field, Form } from "../../ui/Form.tsx";
import { useRoomState } from "../room-state.ts";
import { Game } from "./Game.tsx";
import { follow, forgetTable, snapshotOf } from "./store.ts";
import { WaitingRoom } from "./WaitingRoom.tsx";

/** Kept for the life of the tab, so that a reload does not ask again. */
export function passwordKey(roomId: string): string {
  return `tickhall:magic:password:${roomId}`;
}

export function TableScreen({
  id,
  spectator = false,
}: {
  readonly id: string;
  readonly spectator?: boolean;
}): ReactElement {
  const [password, setPassword] = useState(sessionStorage.getItem(passwordKey(id)) ?? undefined);
  const [, navigate] = useLocation();
  const link = useRoomLink<MtgState>({ method: "joinById", room: id, options: { spectator, password } }, follow);
  const table = useRoomState(link.room, snapshotOf);
  useEffect(() => forgetTable, []);
  const problem = link.status.phase === "ended" ? link.status.problem : undefined;

  async function tryPassword({ password: typed = "" }: Record<string, string>): Promise<void> {
    sessionStorage.setItem(passwordKey(id), typed);
    setPassword(typed);
  }

  // A room that turns a visitor away sends only a status and a sentence.
  if (problem?.code === "refused_423") {
    return (
      <Dialog title="This table has a password" onClose={() => navigate("/")}>
        {password !== undefined && <p className="problem">{problem.message}</p>}
        <Form submit="Join" onSubmit={tryPassword}>
          <Field label="Password" name="password" type="password" required />
        </Form>
      </Dialog>
    );
  }
  if (!spectator && problem?.code === "refused_409") {
    return (
      <Dialog title="There is no seat for you" onClose={() => navigate("/")}>
        <p>{problem.message}</p>
        <Link className="button primary" href={`/watch/${id}`} replace>
          Watch instead
        </Link>
      </Dialog>
    );
  }
  return (
    <>
      {table &&
        (table.board && table.status !== "waiting" ? (
          <Game key={table.gameNumber} table={table} board={table.board} />
        ) : (
          <WaitingRoom table={table} />
        ))}
      <LinkNotice link={link} />
    </>
  );
}
