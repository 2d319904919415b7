import { type ReactElement, useState } from "react";
import { api, invitationTo, useStatus } from "../shell/api.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Field, Form } from "../ui/Form.tsx";
import { toast, toastFailure } from "../ui/toasts.tsx";
import { PagedTable } from "./PagedTable.tsx";

interface AccountSummary {
  readonly id: string;
  readonly name: string;
  readonly email: string | null;
  readonly role: string;
  readonly banReason: string | null;
}

interface SanctionsProps {
  readonly id: string;
  readonly name: string;
  readonly banned?: boolean;
  readonly onDone: () => void;
}

export function Sanctions({ id, name, banned, onDone }: SanctionsProps): ReactElement {
  const [asking, setAsking] = useState<"Kick" | "Ban">();
  const act = async (action: string, reason?: string): Promise<void> => {
    await api("post", `/api/admin/accounts/${id}/${action.toLowerCase()}`, { reason: reason?.trim() || undefined });
    toast(`${action}: ${name}.`);
    setAsking(undefined);
    onDone();
  };
  if (banned)
    return (
      <button className="compact" onClick={() => act("Unban").catch(toastFailure)}>
        Unban
      </button>
    );
  return (
    <div className="row">
      <button className="compact" onClick={() => setAsking("Kick")}>
        Kick
      </button>
      <button className="compact danger" onClick={() => setAsking("Ban")}>
        Ban
      </button>
      {asking && (
        <Dialog title={`${asking} ${name}`} onClose={() => setAsking(undefined)}>
          <Form submit={asking} onSubmit={({ reason }) => act(asking, reason)}>
            <Field label="Reason, which the player is told" name="reason" maxLength={200} />
          </Form>
        </Dialog>
      )}
    </div>
  );
}

export function Accounts(): ReactElement {
  const [search, setSearch] = useState("");
  const [invitation, setInvitation] = useState("");
  const invitesOnly = useStatus().value?.signup === "invite";
  const invite = async (): Promise<void> => {
    const { code } = await api<{ code: string }>("post", "/api/admin/invitations", {});
    setInvitation(await invitationTo(`/?invite=${code}`));
  };
  return (
    <>
      <Field
        label="Name, email address or id"
        type="search"
        onChange={(event) => setSearch(event.target.value.trim())}
      />
      <PagedTable<AccountSummary>
        key={search}
        path="/api/admin/accounts"
        query={search ? { q: search } : {}}
        empty="Nobody matches."
        keyOf={({ id }) => id}
        columns={{
          Name: ({ name }) => name,
          Standing: ({ role, banReason }) =>
            banReason === null ? role : <span className="problem">banned: {banReason}</span>,
          Actions: ({ id, name, banReason }, reload) => (
            <Sanctions id={id} name={name} banned={banReason !== null} onDone={reload} />
          ),
          Email: ({ email }) => email ?? <span className="muted">guest</span>,
        }}
      />
      {invitesOnly && <button onClick={() => invite().catch(toastFailure)}>Make an invitation</button>}
      {invitation && (
        <Field
          label="This link makes one account"
          value={invitation}
          readOnly
          onFocus={(event) => event.target.select()}
        />
      )}
    </>
  );
}
