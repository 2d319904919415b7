import "./hall.css";
import { type ReactElement, type SubmitEvent, useState } from "react";
import { Link, useLocation } from "wouter";
import { useStatus } from "../shell/api.ts";
import { GAMES } from "../shell/games.ts";
import { chooseServer, serverUrl, useSession } from "../shell/session.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Field, Form } from "../ui/Form.tsx";
import { toastFailure } from "../ui/toasts.tsx";
import { enterAsGuest, InviteField, NameField } from "./Welcome.tsx";

function ServerDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  return (
    <Dialog title="Choose a server" onClose={onClose}>
      <p className="muted">
        Each server has its own accounts, and its host must allow {location.origin}. Leave the address empty for the
        server that sent this page.
      </p>
      <Form submit="Connect" onSubmit={({ address = "" }) => chooseServer(address)}>
        <Field label="Address" name="address" type="url" defaultValue={serverUrl} placeholder={location.origin} />
      </Form>
    </Dialog>
  );
}

export function Hall(): ReactElement {
  const { user, restoring, problem } = useSession();
  const status = useStatus();
  const [, navigate] = useLocation();
  const [entering, setEntering] = useState(false);
  const [choosingServer, setChoosingServer] = useState(false);
  const isStranger = !user && !restoring;

  function enter(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(event.currentTarget, event.nativeEvent.submitter)) as Record<
      string,
      string
    >;
    setEntering(true);
    (isStranger ? enterAsGuest(fields) : Promise.resolve())
      .then(() => navigate(fields.game ?? "/"), toastFailure)
      .finally(() => setEntering(false));
  }

  return (
    <div className="hall">
      <form className="page" onSubmit={enter}>
        <section className="hall-greeting">
          <h1>{user ? `Welcome, ${user.name}` : "Three games, one hall"}</h1>
          <p className="muted">
            {isStranger ? "Type a name and pick a door. There is nothing to install." : "Pick a door."}
          </p>
          {problem && <p className="problem">{problem}</p>}
          {isStranger && (
            <div className="row">
              <NameField />
              <InviteField />
            </div>
          )}
        </section>
        <div className="doors">
          {GAMES.map(({ path, room, title, pitch }) => {
            const players = status.value?.games[room]?.players ?? 0;
            return (
              <button
                key={path}
                className="door"
                name="game"
                value={path}
                disabled={entering}
                aria-label={`Play ${title}`}
              >
                <img src={`/doors${path}.svg`} alt="" />
                <span className="door-text">
                  <span className="row spread">
                    <strong>{title}</strong>
                    <span className={players > 0 ? "badge lit" : "badge"}>{players} playing</span>
                  </span>
                  <span className="muted">{pitch}</span>
                </span>
              </button>
            );
          })}
        </div>
      </form>
      <footer className="page small muted">
        <p className="row">
          <Link href="/status">
            {status.problem ? "The server is not answering" : `${status.value?.online ?? 0} online`}
          </Link>
          <span>on {new URL(serverUrl).host}</span>
          <button className="compact" onClick={() => setChoosingServer(true)}>
            Change server
          </button>
        </p>
        <p>
          Tickhall is unofficial Fan Content permitted under the Fan Content Policy. Not approved/endorsed by Wizards.
          Portions of the materials used are property of Wizards of the Coast. ©Wizards of the Coast LLC.
        </p>
      </footer>
      {choosingServer && <ServerDialog onClose={() => setChoosingServer(false)} />}
    </div>
  );
}
