import { type ReactElement, useState } from "react";
import { Link, useLocation } from "wouter";
import { AccountDialog } from "../hall/AccountDialog.tsx";
import { GAMES } from "./games.ts";
import { useSession } from "./session.ts";

export function Header(): ReactElement {
  const user = useSession((session) => session.user);
  const [location] = useLocation();
  const [accountIsOpen, setAccountIsOpen] = useState(false);
  const sections = [...GAMES, ...(user?.role === "admin" ? [{ path: "/admin", shortTitle: "Admin" }] : [])];
  return (
    <header className="site-header">
      <Link href="/" className="brand" aria-label="Tickhall">
        <img src="/icon.svg" alt="" width={26} height={26} />
        <span>Tickhall</span>
      </Link>
      <nav className="tabs" aria-label="Games">
        {sections.map(({ path, shortTitle }) => (
          <Link key={path} href={path} aria-current={location.startsWith(path) ? "page" : undefined}>
            {shortTitle}
          </Link>
        ))}
      </nav>
      <button className="compact account-button" onClick={() => setAccountIsOpen(true)}>
        <span>{user?.name ?? "Sign in"}</span>
      </button>
      {accountIsOpen && <AccountDialog onClose={() => setAccountIsOpen(false)} />}
    </header>
  );
}
