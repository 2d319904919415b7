import "./shell.css";
import { Component, lazy, type ReactElement, type ReactNode, Suspense } from "react";
import { Link, Route, Switch, useLocation } from "wouter";
import { Hall } from "../hall/Hall.tsx";
import { StatusPage } from "../hall/StatusPage.tsx";
import { Welcome } from "../hall/Welcome.tsx";
import { Toasts } from "../ui/toasts.tsx";
import { GAMES } from "./games.ts";
import { Header } from "./Header.tsx";
import { useSession } from "./session.ts";

const AdminScreen = lazy(() => import("../admin/AdminScreen.tsx"));

class Contained extends Component<{ readonly children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return (
      <div className="centered stack">
        <p>This screen could not be shown. Your game is safe on the server.</p>
        <button className="primary" onClick={() => location.reload()}>
          Reload
        </button>
      </div>
    );
  }
}

function SignedIn({ children }: { readonly children: ReactNode }): ReactElement {
  const { user, restoring, problem } = useSession();
  if (restoring) return <p className="centered muted">{problem ? `${problem} Trying again…` : "Signing in…"}</p>;
  if (!user) return <Welcome />;
  return (
    <Suspense key={user.id} fallback={<p className="centered muted">Loading…</p>}>
      {children}
    </Suspense>
  );
}

export function App(): ReactElement {
  const [path] = useLocation();
  return (
    <>
      <Header />
      <main>
        <Contained key={path.split("/")[1]}>
          <Switch>
            <Route path="/" component={Hall} />
            <Route path="/status" component={StatusPage} />
            {[...GAMES, { path: "/admin", Screen: AdminScreen }].map(({ path, Screen }) => (
              <Route key={path} path={path} nest>
                <SignedIn>
                  <Screen />
                </SignedIn>
              </Route>
            ))}
            <Route>
              <div className="centered stack">
                <p>There is no such page.</p>
                <Link className="button primary" href="/">
                  Go to the hall
                </Link>
              </div>
            </Route>
          </Switch>
        </Contained>
      </main>
      <Toasts />
    </>
  );
}
