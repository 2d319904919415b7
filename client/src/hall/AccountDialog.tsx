import { type ReactElement, useState } from "react";
import { deleteAccount, register, rename, signIn, signOut, useSession } from "../shell/session.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Field, Form } from "../ui/Form.tsx";
import { toastFailure } from "../ui/toasts.tsx";
import { InviteField, NameField } from "./Welcome.tsx";

type Tab = "Profile" | "Register" | "Sign in" | "Delete";

function Credentials({ isNew = false }: { readonly isNew?: boolean }): ReactElement {
  return (
    <>
      <Field label="Email address" name="email" type="email" autoComplete="email" required />
      <Field
        label="Password"
        name="password"
        type="password"
        autoComplete={isNew ? "new-password" : "current-password"}
        minLength={isNew ? 6 : 1}
        required
      />
    </>
  );
}

export function AccountDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  const user = useSession((session) => session.user);
  const tabs: Tab[] = !user
    ? ["Sign in", "Register"]
    : user.anonymous
      ? ["Register", "Profile", "Sign in", "Delete"]
      : ["Profile", "Delete"];
  const [tab, setTab] = useState(tabs[0]);
  return (
    <Dialog title="Your account" onClose={onClose}>
      <div className="tabs">
        {tabs.map((name) => (
          <button key={name} aria-pressed={name === tab} onClick={() => setTab(name)}>
            {name}
          </button>
        ))}
      </div>
      {tab === "Sign in" && (
        <Form submit="Sign in" onSubmit={({ email = "", password = "" }) => signIn(email, password).then(onClose)}>
          {user && (
            <p className="muted">This leaves your guest hero and decks behind. To keep them, register instead.</p>
          )}
          <Credentials />
        </Form>
      )}
      {tab === "Register" && (
        <Form
          submit="Register"
          onSubmit={({ email = "", password = "", name, invite }) =>
            register(email, password, { name, invite }).then(onClose)
          }
        >
          {user ? (
            <p className="muted">
              You are a guest on this browser. Register to keep everything and play from any device.
            </p>
          ) : (
            <>
              <NameField required />
              <InviteField />
            </>
          )}
          <Credentials isNew />
        </Form>
      )}
      {tab === "Profile" && user && (
        <>
          <Form submit="Save" onSubmit={({ name = "" }) => rename(name).then(onClose)}>
            <Field label="Your name" name="name" defaultValue={user.name} maxLength={32} required />
          </Form>
          <p className="muted small">
            {user.email ?? "Guest"} · {user.id}
          </p>
          {!user.anonymous && <button onClick={() => signOut().then(onClose, toastFailure)}>Sign out</button>}
        </>
      )}
      {tab === "Delete" && (
        <Form submit="Delete my account" onSubmit={() => deleteAccount().then(onClose)}>
          <p>This removes your account, your hero and your decks for good.</p>
          <Field label="Type “delete” to confirm" pattern="[Dd]elete" required />
        </Form>
      )}
    </Dialog>
  );
}
