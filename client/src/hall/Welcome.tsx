import type { ReactElement } from "react";
import { useStatus } from "../shell/api.ts";
import { playAsGuest, useSession } from "../shell/session.ts";
import { Field, Form } from "../ui/Form.tsx";

export function NameField({ required = false }: { readonly required?: boolean }): ReactElement {
  return <Field label="Your name" name="name" maxLength={32} autoComplete="nickname" required={required} autoFocus />;
}

/** Shown only on a server that asks for one. A link can carry the code as `?invite=`. */
export function InviteField(): ReactElement | null {
  if (useStatus().value?.signup !== "invite") return null;
  const fromLink = new URLSearchParams(location.search).get("invite") ?? "";
  return <Field label="Invitation code" name="invite" defaultValue={fromLink} required />;
}

export function enterAsGuest({ name, invite }: Record<string, string>): Promise<void> {
  return playAsGuest({ name: name?.trim() || undefined, invite });
}

/** For someone who arrives by a link straight into a game. */
export function Welcome(): ReactElement {
  const problem = useSession((session) => session.problem);
  return (
    <div className="centered">
      <div className="panel stack welcome">
        <h1>Come in</h1>
        <p className={problem ? "problem" : "muted"}>{problem ?? "A name is all you need. You can register later."}</p>
        <Form submit="Join" onSubmit={enterAsGuest}>
          <NameField />
          <InviteField />
        </Form>
      </div>
    </div>
  );
}
