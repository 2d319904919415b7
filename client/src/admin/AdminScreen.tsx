import type { ReactElement } from "react";
import { Link, Route, Switch, useLocation } from "wouter";
import { serverUrl, useSession } from "../shell/session.ts";
import { Accounts } from "./Accounts.tsx";
import { AuditLog } from "./AuditLog.tsx";
import { Rooms } from "./Rooms.tsx";

const SECTIONS = [
  { path: "/", title: "Rooms", Section: Rooms },
  { path: "/players", title: "Players", Section: Accounts },
  { path: "/audit", title: "Audit log", Section: AuditLog },
];

export default function AdminScreen(): ReactElement {
  const [location] = useLocation();
  const user = useSession((session) => session.user);
  if (user?.role !== "admin") {
    return (
      <div className="centered">
        <p>
          This page is for admins. The host can make you one with{" "}
          <code>tickhall user grant {user?.email ?? user?.id}</code>.
        </p>
      </div>
    );
  }
  return (
    <div className="page">
      <div className="row spread">
        <h1>Admin</h1>
        <a
          href={`${serverUrl}/monitor/`}
          target="_blank"
          rel="noreferrer"
          title="It asks for your email address and password"
        >
          Colyseus monitor ↗
        </a>
      </div>
      <nav className="tabs" aria-label="Admin">
        {SECTIONS.map(({ path, title }) => (
          <Link key={path} href={path} aria-current={location === path ? "page" : undefined}>
            {title}
          </Link>
        ))}
      </nav>
      <Switch>
        {SECTIONS.map(({ path, Section }) => (
          <Route key={path} path={path} component={Section} />
        ))}
      </Switch>
    </div>
  );
}
