import { type ReactElement, useState } from "react";
import type { RoomInspection, RoomListing } from "../../../schema/status.ts";
import { api, useResource } from "../shell/api.ts";
import { GAMES } from "../shell/games.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { toast, toastFailure } from "../ui/toasts.tsx";
import { Sanctions } from "./Accounts.tsx";
import { PagedTable } from "./PagedTable.tsx";

function RoomDialog({ roomId, onClose }: { readonly roomId: string; readonly onClose: () => void }): ReactElement {
  const path = `/api/admin/rooms/${roomId}`;
  const { value: room, problem } = useResource<RoomInspection>(path);
  const labelOf = (action: string): string => action.charAt(0).toUpperCase() + action.slice(1).replaceAll("_", " ");
  return (
    <Dialog title="Room" wide onClose={onClose}>
      <code className="small muted">{roomId}</code>
      {problem && <p className="problem">{problem}</p>}
      <div className="row">
        {room?.actions
          .filter(({ needsDetail }) => !needsDetail)
          .map(({ name }) => (
            <button
              key={name}
              onClick={() =>
                api("post", `${path}/${name}`, {}).then(() => toast(`${labelOf(name)}: done.`), toastFailure)
              }
            >
              {labelOf(name)}
            </button>
          ))}
      </div>
      <table>
        <tbody>
          {room?.visitors.map(({ sessionId, accountId, name, spectator, roundTripMs }) => (
            <tr key={sessionId}>
              <td>
                {name} {spectator && <span className="badge">watching</span>}
              </td>
              <td className="muted">{roundTripMs === null ? "dropped" : `${roundTripMs} ms`}</td>
              <td>
                <Sanctions id={accountId} name={name} onDone={onClose} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}

export function Rooms(): ReactElement {
  const [name, setName] = useState("");
  const [opened, setOpened] = useState<string>();
  return (
    <>
      <label className="field">
        <span>Game</span>
        <select onChange={(event) => setName(event.target.value)}>
          <option value="">All</option>
          {GAMES.map(({ room, title }) => (
            <option key={room} value={room}>
              {title}
            </option>
          ))}
        </select>
      </label>
      <PagedTable<RoomListing>
        key={name}
        path="/api/admin/rooms"
        query={name ? { name } : {}}
        empty="No room is open."
        keyOf={({ roomId }) => roomId}
        columns={{
          Game: (listing) => GAMES.find(({ room }) => room === listing.name)?.title ?? listing.name,
          Clients: ({ clients }) => clients,
          Actions: ({ roomId }) => (
            <button className="compact" onClick={() => setOpened(roomId)}>
              Manage
            </button>
          ),
          Id: ({ roomId }) => <code className="small muted">{roomId}</code>,
        }}
      />
      {opened && <RoomDialog roomId={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
