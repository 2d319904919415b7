import "./magic.css";
import type { ReactElement } from "react";
import { Link, Redirect, Route, Switch, useLocation } from "wouter";
import { CardSearch } from "./cards/CardSearch.tsx";
import { Zoom } from "./cards/zoom.tsx";
import { DeckEditor } from "./decks/DeckEditor.tsx";
import { DeckList } from "./decks/DeckList.tsx";
import { Lobby } from "./lobby/Lobby.tsx";
import { ReplayList } from "./replay/ReplayList.tsx";
import { ReplayViewer } from "./replay/ReplayViewer.tsx";
import { ImagesToggle } from "./table/TableMenu.tsx";
import { TableScreen } from "./table/TableScreen.tsx";

const TABS = { "/": "Play", "/decks": "Decks", "/cards": "Cards", "/replays": "Replays" };

function Pages(): ReactElement {
  const [path] = useLocation();
  return (
    <div className="page">
      <nav className="tabs" aria-label="Magic">
        {Object.entries(TABS).map(([href, label]) => (
          <Link key={href} href={href} aria-current={`/${path.split("/")[1]}` === href ? "page" : undefined}>
            {label}
          </Link>
        ))}
      </nav>
      <Switch>
        <Route path="/" component={Lobby} />
        <Route path="/decks" component={DeckList} />
        <Route path="/decks/:id">{({ id }) => <DeckEditor key={id} id={id} />}</Route>
        <Route path="/cards">
          <CardSearch />
        </Route>
        <Route path="/replays" component={ReplayList} />
        <Redirect href="/" replace />
      </Switch>
      <footer className="stack small muted">
        <ImagesToggle />
        <p>
          Tickhall is unofficial Fan Content permitted under the Fan Content Policy. Not approved/endorsed by Wizards.
          Portions of the materials used are property of Wizards of the Coast. ©Wizards of the Coast LLC.
        </p>
      </footer>
    </div>
  );
}

export default function MagicScreen(): ReactElement {
  return (
    <>
      <Switch>
        <Route path="/table/:id">{({ id }) => <TableScreen key={id} id={id} />}</Route>
        <Route path="/watch/:id">{({ id }) => <TableScreen key={`watch ${id}`} id={id} spectator />}</Route>
        <Route path="/replays/:id">{({ id }) => <ReplayViewer key={id} id={id} />}</Route>
        <Route component={Pages} />
      </Switch>
      <Zoom />
    </>
  );
}
